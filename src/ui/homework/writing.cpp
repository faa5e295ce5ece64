#include <algorithm>
#include <utility>

#include "app/activities/worksheet/variants.h"
#include "app/homework/tasks.h"
#include "base/error.h"
#include "base/text.h"
#include "formats/worksheet/worksheet_file.h"
#include "ui/homework/control_row.h"
#include "ui/homework/desk.h"
#include "ui/homework/homework.h"
#include "ui/kit/popups.h"
#include "ui/shell/fitting.h"
#include "ui/shell/language.h"

namespace pincer {
namespace {

constexpr float header_height = 52;

/// What each folded page says under its name.
struct Summaries {
  struct Line {
    std::string text;
    bool is_fault = false;
  };
  std::size_t version = 0;
  /// Checking a page may be slow, so a line stays for as long as its page does.
  std::vector<std::pair<WorksheetPage, Line>> lines;
  /// The same, but for a page that gives another away, which says so instead.
  std::vector<Line> shown;
};

Summaries::Line summary_of(const WorksheetPage& page, std::uint32_t seed) {
  try {
    check_page(variant_for(page, seed, ""));
  } catch (const InputError& error) {
    return {error.what(), true};
  }
  std::vector<std::string> parts;
  if (!trimmed(page.title).empty()) parts.push_back(task_name(page.task));
  if (page.generate.empty()) {
    if (!page.problem.title.empty()) parts.push_back(on_one_line(page.problem.title));
  } else {
    const Generated generated = read_generated(page.generate);
    parts.push_back(generated.varies ? tr("A variant for each student") : tr("Generated"));
    parts.push_back(tr(difficulty_names.at(static_cast<std::size_t>(generated.difficulty))));
  }
  if (page.task != Task::read) parts.push_back(trn("{count} point", "{count} points", page.points));
  return {joined(parts, " · ")};
}

void move_page(Page& page, std::size_t from, std::size_t to) {
  page.later([&page, from, to] {
    Desk& desk = desk_of(page);
    desk.maker.move(from, to);
    desk.unfolded = desk.unfolded == from ? std::optional(to) : std::nullopt;
    page.ui.announce(tr("It is now page {number}.", {{"number", to + 1}}));
  });
}

void replace_draft(Page& page, const std::string& news, const std::function<void(Maker&)>& command) {
  page.later([&page, news, command] {
    desk_of(page).replace_draft(command);
    offer_draft_undo(page, news);
  });
}

void draw_page_menu(Page& page, Rect rect, std::size_t index, std::size_t count) {
  const std::string label = tr("Change page {number}", {{"number", index + 1}});
  Menu menu(page.ui, icon_button(page.ui, rect, Icon::more, label), label, 170);
  if (!menu) return;
  if (menu.item(tr("Move up"), index == 0)) move_page(page, index, index - 1);
  if (menu.item(tr("Move down"), index + 1 == count)) move_page(page, index, index + 1);
  if (menu.item(tr("Duplicate"))) {
    page.later([&desk = desk_of(page), index] {
      desk.maker.duplicate(index);
      desk.unfolded = index + 1;
    });
  }
  if (menu.item(tr("Remove"))) {
    page.later([&page, index] {
      desk_of(page).maker.remove(index);
      offer_draft_undo(page, tr("The page is removed."));
    });
  }
}

void draw_page(Page& page, Rect& area, std::size_t index, const Summaries::Line& summary) {
  Ui& ui = page.ui;
  Desk& desk = desk_of(page);
  const std::vector<WorksheetPage>& pages = desk.maker.worksheet().pages;
  const bool is_unfolded = desk.unfolded == index;
  const std::string number = std::to_string(index + 1);
  Rect header = area.cut_top(header_height, 6);
  Group item(ui, header, {.role = Role::list_item, .key = number});
  const std::optional<std::size_t> carried = ui.dragged("page");
  const bool is_target = carried && carried != index && ui.hovers(header);
  ui.decorate(header, {.fill = is_unfolded || is_target ? Tone::sunken : Tone::card,
                       .border = is_target ? Tone::ink : Tone::line});
  if (const auto from = ui.dropped(header, "page"); from && from != index) move_page(page, *from, index);

  const std::string name = tr("{number}. {task}", {{"number", index + 1}, {"task", page_name(pages[index])}});
  drag_handle(ui, header.cut_left(30), {"page", index, name});
  const Rect more = header.cut_right(44);
  if (ui.item(header.inset(0, 2), {.role = Role::button, .label = name, .key = "unfold"})) {
    desk.unfolded = is_unfolded ? std::nullopt : std::optional(index);
  }
  ui.attribute("aria-expanded", is_unfolded ? "true" : "false");
  ui.attribute("aria-description", summary.text);
  header = header.inset(4, 6);
  ui.decorate(header.cut_right(20, 4), look::quiet, {}, is_unfolded ? Icon::up : Icon::down);
  ui.decorate(header.cut_top(22), text_look({14, true}), name);
  ui.decorate(header, fitted(ui, header, summary.text, summary.is_fault ? text_look({12}, Tone::no) : look::small),
              summary.text);
  draw_page_menu(page, more, index, pages.size());
  if (!is_unfolded) return;

  Rect inside = area.inset(area.w > 500 ? 34 : 4, 0);
  inside.cut_top(4);
  if (summary.is_fault) paragraph(ui, inside, summary.text, look::warning, 10, Role::alert);
  draw_page_editor(page, inside, index);
  area.cut_top(inside.y - area.y, 10);
  item.end_at(area.y);
}

void draw_pages(Page& page, Rect& area) {
  const Maker& maker = desk_of(page).maker;
  const Worksheet& sheet = maker.worksheet();
  if (sheet.pages.empty()) {
    return paragraph(page.ui, area,
                     tr("Each page has a problem and a task. A generated problem gives every student a variant of "
                        "their own, as hard as everyone else's."),
                     look::note, 10);
  }
  Summaries& summaries = page.state<Summaries>();
  if (changed(summaries.version, maker.version())) {
    summaries.lines.resize(sheet.pages.size());
    summaries.shown.clear();
    for (std::size_t index = 0; index < sheet.pages.size(); ++index) {
      auto& [summarised, line] = summaries.lines[index];
      if (changed(summarised, sheet.pages[index])) line = summary_of(summarised, sheet.seed);
      const std::optional<Message> shared = shared_answer_warning(sheet, index);
      summaries.shown.push_back(shared ? Summaries::Line{text_of(*shared), true} : line);
    }
  }
  Group list(page.ui, area, Role::list, tr("Pages"));
  for (std::size_t index = 0; index < sheet.pages.size(); ++index) draw_page(page, area, index, summaries.shown[index]);
  list.end_at(area.cut_top(4).y);
}

void draw_adding(Page& page, Rect& area) {
  Desk& desk = desk_of(page);
  const auto add = [&](const std::function<void()>& command) {
    page.later([&desk, command] {
      command();
      desk.unfolded = desk.maker.worksheet().pages.size() - 1;
    });
  };
  ControlRow row(page.ui, area);
  if (row.button(tr("Add a generated problem"), look::primary)) add([&desk] { desk.maker.add_generated(); });
  // A worksheet's key would give away the answers of an exercise on it.
  const bool may_add = page.policy().shows_outcome && !page.problem().examples.empty();
  if (row.button(tr("Add the open problem"), look::outlined, !may_add)) {
    add([&page, &desk] { desk.maker.add_problem(page.problem()); });
  }
}

void draw_options(Page& page, Rect& area) {
  const Worksheet& sheet = desk_of(page).maker.worksheet();
  ControlRow row(page.ui, area, 32);
  if (const auto picked =
          row.select(tr("Marks show"), {tr("At once"), tr("After handing in")}, sheet.marks_at_once ? 0 : 1)) {
    change_draft(page, [picked](Worksheet& changed) { changed.marks_at_once = picked == 0U; });
  }
  std::vector<std::string> tries{tr("Any number")};
  while (tries.size() <= std::max(5U, sheet.tries)) tries.push_back(local_number(tries.size()));
  if (const auto picked = sheet.marks_at_once ? row.select(tr("Tries"), Names(tries.begin(), tries.end()), sheet.tries)
                                              : std::nullopt) {
    change_draft(page, [picked](Worksheet& changed) { changed.tries = *picked; });
  }
  const bool has_seed =
      std::ranges::any_of(sheet.pages, [](const WorksheetPage& one) { return !one.generate.empty(); });
  if (const auto seed = has_seed ? row.number(page, tr("Seed"), sheet.seed, 100) : std::nullopt) {
    change_draft(page, [seed](Worksheet& changed) { changed.seed = *seed; });
  }
  const float language_width = std::max(select_width(page.ui, {tr("The student’s own")}), 190.0F);
  if (const auto tag = select_fixed_language(page, row.labelled(tr("Language"), language_width), sheet.language)) {
    change_draft(page, [tag](Worksheet& changed) { changed.language = *tag; });
  }
  paragraph(page.ui, area,
            sheet.marks_at_once ? tr("A right answer after the first try earns half.")
                                : tr("Students may change an answer until they hand in, and the last one counts."),
            look::small, 0);
  if (has_seed) paragraph(page.ui, area, tr("Another seed gives each student another variant."), look::small, 0);
}

void draw_worksheet_menu(Page& page, Rect rect) {
  const std::string& label = tr("Other worksheets");
  Menu menu(page.ui, icon_button(page.ui, rect, Icon::more, label), label, 260);
  if (!menu) return;
  if (menu.item(tr("Start a new worksheet"))) {
    replace_draft(page, tr("This is a new worksheet."),
                  [seed = fresh_seed(page)](Maker& maker) { maker.start_afresh(seed); });
  }
  if (menu.item(tr("Open a worksheet file"))) page.lasting<HomeworkServices>().pick_files(false);
  const std::vector<Worksheet>& earlier = desk_of(page).marker.worksheets();
  if (!earlier.empty()) menu.heading(tr("Earlier"));
  for (const Worksheet& sheet : earlier) {
    if (menu.entry(on_one_line(sheet.title), false, trn("{count} page", "{count} pages", sheet.pages.size()))) {
      replace_draft(page, tr("The worksheet is open."), [sheet](Maker& maker) { maker.open(sheet); });
    }
  }
}

}  // namespace

void draw_writing(Page& page, Rect& area) {
  Ui& ui = page.ui;
  Rect row = area.cut_top(40, 14);
  const Rect more = row.cut_right(44);
  Field title{.label = tr("Title of the worksheet"),
              .value = desk_of(page).maker.worksheet().title,
              .placeholder = tr("Title")};
  title.look.font = {16, true};
  if (const auto typed = field(ui, row, title).edited) {
    change_draft(page, [typed](Worksheet& sheet) { sheet.title = *typed; });
  }
  draw_worksheet_menu(page, more);
  draw_pages(page, area);
  draw_adding(page, area);
  area.cut_top(12);
  section(ui, area, tr("Options"));
  draw_options(page, area);
}

}  // namespace pincer
