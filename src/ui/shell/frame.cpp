#include "ui/shell/frame.h"

#include <utility>

#include "app/activities/present/presentation.h"
#include "app/figures/fitted_scene.h"
#include "app/storage/work_link.h"
#include "app/workspace/built_ins.h"
#include "base/error.h"
#include "base/message.h"
#include "base/sentences.h"
#include "base/text.h"
#include "ui/dialogs/classes.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/experiments.h"
#include "ui/editor/editor.h"
#include "ui/shell/file_tasks.h"
#include "ui/shell/language.h"
#include "ui/shell/layout.h"
#include "ui/shell/present.h"
#include "ui/shell/shell.h"
#include "ui/shell/theme.h"
#include "ui/worksheet/player.h"

namespace pincer {
namespace {

/// Tells screen readers of each new step.
void announce_step(Page& page) {
  struct Announced {
    std::size_t version = 0;
    std::string text;
  };
  const Narration& narration = page.step_view.narration;
  auto& [version, last] = page.state<Announced>();
  if (!changed(version, page.step_view.version) || narration.title.empty() || !page.step_view.size) return;
  const bool is_first = last.empty();
  const std::string sentences = as_paragraph(narration.sentences);
  const std::string text =
      page.step_view.is_midway
          // Translators: This is read aloud. {title} and {headline} are headings, and {explanation} is whole sentences.
          ? tr("{title}. {explanation}", {{"title", narration.title}, {"explanation", sentences}})
          : tr("{title}. {explanation} {headline}.",
               {{"title", narration.title}, {"explanation", sentences}, {"headline", page.step_view.headline}});
  if (changed(last, text) && !is_first) page.ui.announce(text);
}

}  // namespace

bool run_frame(Page& page, const Screen& screen, Event event, double milliseconds, bool paints) {
  page.run_commands();
  const Theme theme = viewer_theme(page);
  const bool dark = theme == Theme::dark || (theme == Theme::system && screen.prefers_dark);
  const float text_scale = !page.view().large_text ? 1 : screen.size.x >= 480 ? 1.3F : 1.15F;
  const float scale = is_presenting(page.workspace) ? hall_scale(screen.size) : text_scale;
  Ui& ui = page.ui;
  ui.begin_frame({screen, std::move(event), milliseconds, paints, dark, scale});
  page.step_view.update(page.workspace);
  resume_typing(page);
  resume_classes(page);
  page.pointed = {};

  ui.begin_layer("page", ui.bounds(), true);
  if (!draw_presentation(page)) lay_out(page);
  page.dialog ? page.dialog(page) : draw_experiments(page);
  draw_notice(page);
  ui.end_layer();

  follow_fixed_language(page);
  if (!page.workspace.sitting()) announce_step(page);
  if (changed(page.lit, page.pointed) || page.has_commands()) ui.keep_drawing();
  JobScheduler& scheduler = page.workspace.scheduler();
  const bool was_working = scheduler.is_working();
  scheduler.end_frame();
  if (scheduler.is_working() != was_working) ui.keep_drawing();
  ui.end_frame();
  const bool all_ran = page.run_commands();
  if (const std::optional<double> wait = page.saver().update(milliseconds)) ui.wake_in(*wait);
  return all_ran && ui.event_was_used();
}

std::unique_ptr<Page> open_page(Browser& browser, const std::string& fragment, const std::string& entry_id) {
  const bool is_link = !fragment.empty() && (browser.is_framed() || !Library::is_kept_address(fragment));
  LinkedWork first;
  try {
    // A plain link is read later, as a file is.
    first = work_from(!is_link                  ? Document{worked_example()}
                      : is_plain_link(fragment) ? Document{}
                                                : read_link(fragment));
  } catch (const InputError& error) {
    first = {work_from(worked_example()), error.message()};
  }
  auto page = std::make_unique<Page>(browser, std::move(first.work));
  if (first.trouble) page->notify(Notice{text_of(*first.trouble), true});
  if (page->library) page->library->start(fragment, entry_id);
  if (page->frame && is_plain_link(fragment)) take_plain_address(*page, fragment);
  if (fragment.empty() && browser.is_first_visit()) offer_lesson(*page);
  return page;
}

void arrive(Page& page, const std::string& fragment, const std::string& entry_id) {
  if (!page.library) return page.browser.reload();
  // Any open dialog belongs to the work that is being left, so it closes.
  if (page.dialog) end_file_task(page);
  page.later([&page, fragment, entry_id] { page.library->arrive(fragment, entry_id); });
}

}  // namespace pincer
