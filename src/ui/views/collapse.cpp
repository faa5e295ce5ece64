#include <algorithm>

#include "app/narration/example_numbers.h"
#include "base/message.h"
#include "base/sentences.h"
#include "base/text.h"
#include "formats/notation/notation.h"
#include "ui/kit/scroll.h"
#include "ui/shell/fitting.h"
#include "ui/views/cures.h"
#include "ui/views/views.h"

namespace pincer {
namespace {

constexpr std::size_t most_columns = 40;
constexpr std::size_t most_rows = 24;
constexpr float row_height = 32;

/// A line of the conflict's table: an example, or the hypothesis that its positives force.
struct Line {
  std::string title;
  std::optional<bool> positive;
  std::vector<std::string> cells;
};

struct ConflictTable {
  std::vector<Line> lines;
  float title_width = 0;
  std::vector<float> widths;
  std::string reason;
};

ConflictTable table_of(Page& page, const Conflict& conflict) {
  const Problem& problem = page.workspace.learned();
  const std::size_t columns = std::min(problem.language.size(), most_columns);
  ConflictTable table{{Line{}}};
  Hypothesis forced = Hypothesis::empty();
  std::vector<std::size_t> yeses;
  std::size_t no = 0;
  for (const std::size_t index : conflict.examples) {
    const Example example = problem.examples[index];
    if (example.positive) forced = generalise(problem.language, std::move(forced), example.values);
    example.positive ? yeses.push_back(index) : void(no = index);
  }
  const auto add_example = [&](std::size_t index) {
    const Example example = problem.examples[index];
    Line& line = table.lines.emplace_back(Line{std::to_string(index + 1), example.positive});
    for (std::size_t a = 0; a < columns; ++a)
      line.cells.emplace_back(value_text(problem.language[a], example.values[a]));
  };
  for (std::size_t a = 0; a < columns; ++a) table.lines[0].cells.push_back(problem.language[a].name);
  for (std::size_t at = 0; at < std::min(yeses.size(), most_rows); ++at) add_example(yeses[at]);
  if (conflict.cause == Conflict::Cause::language) {
    Line& line = table.lines.emplace_back(Line{"S"});
    for (std::size_t a = 0; a < columns; ++a)
      line.cells.push_back(constraint_text(problem.language[a], forced[a], page.view().notation));
    table.reason =
        // Translators: {yeses} and {no} are phrases such as "examples 1 and 2" and "example 3".
        tr("Even the most specific hypothesis that covers {yeses}, their S, covers {no}, which is a no. No smaller "
           "part of these examples conflicts.",
           {{"yeses", example_numbers(yeses)}, {"no", example_numbers({no})}});
  } else {
    table.reason =
        tr("No hypothesis can say yes to {yeses} and no to {no}. Either a tag is wrong, or the attributes miss what "
           "tells them apart.",
           {{"yeses", example_numbers(yeses)}, {"no", example_numbers({no})}});
  }
  add_example(no);
  if (columns < problem.language.size() || yeses.size() > most_rows)
    table.reason = as_paragraph({table.reason, tr("The table shows only a part.")});
  table.title_width = page.ui.width(std::to_string(conflict.examples.back() + 1), {13, true}) + 48;
  table.widths.resize(columns);
  for (const Line& line : table.lines) {
    for (std::size_t a = 0; a < columns; ++a) {
      table.widths[a] = std::max(table.widths[a], std::min(page.ui.width(line.cells[a], {13, true}) + 18, 180.0F));
    }
  }
  return table;
}

void draw_table(Ui& ui, Rect& area, const ConflictTable& table) {
  float width = table.title_width;
  for (const float column : table.widths) width += column;
  const float spare = std::max(area.w - width, 0.0F) / static_cast<float>(table.widths.size());
  const float height = table.lines.size() * (row_height + 2);
  Scroll scroll(ui, area.cut_top(height + (width > area.w ? 14 : 0), 16), tr("Conflict"));
  scroll.widen(width);
  scroll.area.w = std::max(width, area.w);
  const Group whole(ui, {scroll.area.x, scroll.area.y, scroll.area.w, height}, Role::table, tr("Examples in conflict"));
  for (const Line& line : table.lines) {
    const bool is_head = &line == &table.lines.front();
    const Tone fill = is_head ? Tone::none : line.positive ? tag_look(*line.positive).fill : Tone::sunken;
    const Look look = is_head ? look::section : text_look({13, !line.positive});
    const Role role = is_head ? Role::column_header : Role::cell;
    Rect rect = scroll.area.cut_top(row_height, 2);
    const Group row(ui, rect, {.role = Role::row, .look = filled(fill, 6)});
    const std::string title = is_head          ? "#"
                              : !line.positive ? line.title
                                               : concat({line.title, *line.positive ? "  +" : "  −"});
    ui.item(rect.cut_left(table.title_width).inset(4, 0).moved({6, 0}),
            {.role = role,
             .text = title,
             .look = line.positive ? text_look({13, true}, tag_look(*line.positive).ink) : look});
    for (std::size_t a = 0; a < line.cells.size(); ++a) {
      ui.item(rect.cut_left(table.widths[a] + spare), {.role = role, .text = line.cells[a], .look = look});
    }
  }
}

}  // namespace

void offer_more_time(Page& page, Rect& area) {
  JobScheduler& scheduler = page.workspace.scheduler();
  const bool is_busy = scheduler.is_working();
  if (fitted_button(page.ui, area.cut_top(30, 8), is_busy ? tr("Searching…") : tr("Search for longer"),
                    {.border = Tone::line, .font = {13}}, is_busy)) {
    page.later([&scheduler] { scheduler.keep_going(); });
  }
}

bool shows_collapse(const Page& page) {
  const job::Basics::Result* basics = page.step_view.basics;
  return basics && basics->status == Status::collapsed && !page.view().operation;
}

void draw_collapse(Page& page, Rect rect) {
  Ui& ui = page.ui;
  Scroll scroll(ui, rect, tr("Why nothing fits"), {std::max((rect.w - 620) / 2, 8.0F), rect.h > 480 ? 12.0F : 2.0F});
  Rect& area = scroll.area;
  const job::Explain::Result* explained = page.ask(job::Explain{page.workspace.step()});
  if (!explained) {
    paragraph(ui, area, tr("Looking for the cause…"), look::note);
    return;
  }
  const Conflict& conflict = explained->conflict.value();
  struct Shown {
    std::tuple<std::size_t, std::size_t, Notation> key;
    ConflictTable table;
  };
  auto& [key, table] = page.state<Shown>();
  if (changed(key, {page.workspace.revision(), page.workspace.step(), page.view().notation}))
    table = table_of(page, conflict);
  const bool is_language = conflict.cause == Conflict::Cause::language;
  paragraph(
      ui, area,
      is_language ? tr("No single conjunction can express this concept") : tr("The same instance is tagged both ways"),
      text_look({15, true}), 4, Role::subheading);
  paragraph(ui, area, table.reason);
  // In a short box the table would push the cures out of sight.
  const bool table_leads = rect.h >= 440;
  if (table_leads) draw_table(ui, area, table);
  if (page.may_edit_examples()) draw_cures(page, area);
  if (!table_leads) draw_table(ui, area, table);
  if ((!is_language && page.problem().switched_off.empty()) || !page.may_edit_language()) return;
  area.cut_top(8);
  section(ui, area, tr("Or widen the language"));
  paragraph(
      ui, area,
      page.problem().switched_off.empty()
          ? tr("A group of values, or a range, lets one conjunction say more. Both are made in the Attributes tab.")
          : tr("Some attributes are switched off, and may be what is missing. The Attributes tab switches them on."),
      look::note);
}

void draw_collapse_note(Page& page, Rect& area) {
  // Find-S has its own picture in place of the lattice, and never notices a collapse.
  const bool is_find_s = page.view().method == Method::find_s;
  if (shows_collapse(page) && (page.view().view != View::lattice || is_find_s) && page.shows(panel::tabs) &&
      fitted_wide_button(page.ui, area, tr("See why nothing fits"), look::primary)) {
    if (is_find_s) page.change_view(&ViewSettings::method, Method::elimination);
    page.change_view(&ViewSettings::view, View::lattice);
  }
}

}  // namespace pincer
