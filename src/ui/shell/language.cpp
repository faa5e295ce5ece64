#include "ui/shell/language.h"

#include <algorithm>

#include "app/activities/worksheet/sitting.h"
#include "app/storage/work_link.h"
#include "app/workspace/built_ins.h"
#include "base/error.h"
#include "base/message.h"
#include "formats/link/plain.h"
#include "ui/kit/popups.h"
#include "ui/shell/file_tasks.h"
#include "ui/worksheet/player.h"

namespace pincer {
namespace {

const std::string& fixed_language(const Work& work) {
  return work.sitting && !work.sitting->worksheet().language.empty() ? work.sitting->worksheet().language
                                                                     : work.view.language;
}

/// A lesson or a built-in problem follows the language. Anything that the user has made or changed stays as it is.
void translate_open_work(Page& page) {
  const Work& work = page.workspace.work();
  if (work.sitting) {
    page.workspace.change_sitting([](Sitting& sitting) { sitting = Sitting(sitting.source(), sitting.code()); });
  } else if (const auto problem =
                 work.is_free() && !work.is_touched() ? in_this_language(*work.problem) : std::nullopt) {
    page.saver().open(work_from(Document{*problem, work.view}).work);
  }
}

}  // namespace

std::string language_of_link(const std::string& fragment) {
  try {
    if (is_plain_link(fragment)) return read_plain_link(fragment).view.language;
    return looks_like_link(fragment) ? fixed_language(work_from(read_link(fragment)).work) : "";
  } catch (const InputError&) {
    // Opening the link will say what is wrong with it.
    return "";
  }
}

void follow_fixed_language(Page& page) {
  struct Fixed {
    std::optional<std::string> tag;
  };
  // A plain link's settings arrive only once its table has been read.
  if (page.dialog || file_task_time(page)) return;
  const std::string& tag = fixed_language(page.workspace.work());
  if (changed(page.state<Fixed>().tag, tag)) page.browser.fix_language(tag);
}

void take_up_language(Page& page) {
  page.later([&page] {
    const bool is_choosing = page.dialog == language_dialog;
    const bool was_offered = offers_lesson(page);
    end_file_task(page);
    if (is_choosing) page.dialog = language_dialog;
    page.forget_states();
    page.notice.reset();
    page.step_view = {};
    page.workspace.scheduler().study(page.workspace.work().shown());
    translate_open_work(page);
    if (was_offered) offer_lesson(page);
  });
}

bool can_choose_language(const Page& page) { return fixed_language(page.workspace.work()).empty(); }

void language_dialog(Page& page) {
  Ui& ui = page.ui;
  Dialog dialog(ui, tr("Language"), 400);
  if (dialog.was_dismissed()) page.dialog = nullptr;
  Rect& area = dialog.area();
  {
    Group list(ui, area, Role::radio_group, tr("Language"));
    for (const LanguageEntry& entry : page.browser.languages()) {
      const std::string text = entry.is_model_made ? entry.name + " *" : entry.name;
      const Item item{.role = Role::radio,
                      .text = text,
                      .look = entry.is_in_use ? look::primary : look::outlined,
                      .label = entry.name,
                      .selected = entry.is_in_use};
      if (ui.item(area.cut_top(control_height, 8), item)) page.browser.choose_language(entry.tag);
      ui.attribute("lang", entry.tag);
    }
    list.end_at(area.y);
  }
  paragraph(ui, area,
            tr("* These translations were made by a language model, and no native speaker has checked them. Your own "
               "names are never translated."),
            look::note);
}

std::optional<std::string> select_fixed_language(Page& page, Rect rect, const std::string& tag) {
  std::vector<LanguageEntry> entries = page.browser.languages();
  entries.insert(entries.begin(), {"", tr("The student’s own")});
  Names names;
  for (LanguageEntry& entry : entries) {
    if (entry.is_model_made) entry.name = tr("{language} (model-made)", {{"language", entry.name}});
    names.push_back(entry.name);
  }
  const std::size_t selected = std::ranges::find(entries, tag, &LanguageEntry::tag) - entries.begin();
  const auto picked = select(page.ui, rect, tr("Language"), names, selected < entries.size() ? selected : 0);
  return picked ? std::optional(entries[*picked].tag) : std::nullopt;
}

}  // namespace pincer
