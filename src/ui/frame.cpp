#include "ui/frame.h"

#include <utility>

#include "app/built_ins.h"
#include "formats/input_error.h"
#include "formats/text.h"
#include "ui/address.h"
#include "ui/layout.h"
#include "ui/panels.h"

namespace pincer {
namespace {

/// Tells screen readers of each new step.
void announce_step(Page& page) {
  struct Announced {
    std::size_t version = 0;
    std::string text;
  };
  const Narration& narration = page.moment.narration;
  auto& [version, last] = page.state<Announced>();
  if (!changed(version, page.moment.version) || narration.title.empty() || !page.moment.size) return;
  const bool is_first = last.empty();
  const std::string text =
      concat({narration.title, ". ", joined(narration.sentences, " "), " ", page.moment.headline, "."});
  if (changed(last, text) && !is_first) page.ui.announce(text);
}

}  // namespace

bool run_frame(Page& page, const Screen& screen, Event event, double milliseconds, bool paints) {
  page.run_commands();
  const Theme theme = page.view().theme;
  const bool dark = theme == Theme::dark || (theme == Theme::system && screen.prefers_dark);
  const float scale = !page.view().large_text ? 1 : screen.size.x >= 480 ? 1.3F : 1.15F;
  Ui& ui = page.ui;
  ui.begin_frame({screen, std::move(event), milliseconds, paints, dark, scale});
  hold_exercise_step(page);
  page.is_locked = page.view().exercise || problem_behind_rule(page);
  page.moment.update(page.session);
  page.pointed = {};
  page.scene = nullptr;

  ui.begin_layer("page", ui.bounds(), true);
  lay_out(page);
  draw_tour(page);
  if (page.dialog) page.dialog(page);
  draw_notice(page);
  ui.end_layer();

  announce_step(page);
  keep_address(page);
  if (changed(page.lit, page.pointed) || page.has_commands()) ui.keep_drawing();
  Analyst& analyst = page.session.analyst();
  const bool was_working = analyst.is_working();
  analyst.end_frame();
  if (analyst.is_working() != was_working) ui.keep_drawing();
  ui.end_frame();
  return page.run_commands() && ui.event_was_used();
}

std::unique_ptr<Page> open_page(Browser& browser, std::string_view fragment) {
  std::optional<Notice> failure;
  if (!fragment.empty()) {
    try {
      return std::make_unique<Page>(browser, read_link(fragment));
    } catch (const InputError& error) {
      failure = {error.what(), true};
    }
  }
  auto page = std::make_unique<Page>(browser, Shared{worked_example()});
  page->notice = failure;
  if (!failure && browser.is_first_visit()) start_tour(*page, true);
  return page;
}

}  // namespace pincer
