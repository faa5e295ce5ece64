#include <algorithm>

#include "app/workspace/built_ins.h"
#include "app/workspace/stepping.h"
#include "base/message.h"
#include "ui/activities/activities.h"
#include "ui/dialogs/counts.h"
#include "ui/dialogs/dialogs.h"
#include "ui/editor/editor.h"
#include "ui/kit/scroll.h"
#include "ui/shell/fitting.h"
#include "ui/shell/shell.h"
#include "ui/views/views.h"

namespace pincer {
namespace {

constexpr float section_gap = 14;

/// These stand above the text and outside its scrolling, so that they stay under the pointer from click to click.
void draw_operation_buttons(Page& page, Rect& area, Point margin) {
  Ui& ui = page.ui;
  if (page.problem().examples.empty() || page.workspace.is_predicting()) return;
  const std::size_t operations = page.step_view.operations;
  const std::optional<std::size_t> done = page.view().operation;
  area.cut_top(margin.y);
  Rect row = area.cut_top(32).inset(margin.x, 0);
  ui.decorate(row, filled(Tone::sunken, 8));
  const Rect next = row.cut_right(32);
  if (step_button(ui, row.cut_left(32), Icon::left, tr("Previous operation"), page.workspace.step() == 0)) {
    page.later([&page, operations] { operate_back(page.workspace, operations); });
  }
  const std::string text =
      done ? tr("Operation {number} of {total}", {{"number", std::min(*done, operations)}, {"total", operations}})
           : tr("Step by single operations");
  fitted_text(ui, row, text, text_look({13}, done ? Tone::ink : Tone::muted, Align::centre));
  if (step_button(ui, next, Icon::right, tr("Next operation"), !can_step_forward(page.workspace))) {
    page.later([&page, operations] { operate_forward(page.workspace, operations); });
  }
}

void draw_step(Page& page, Rect& area) {
  const Narration& narration = page.step_view.narration;
  const bool is_wide = page.shape == Shape::wide;
  if (is_wide) section(page.ui, area, page.workspace.is_predicting() ? tr("The step before") : tr("This step"));
  wrapping_line(page.ui, area, 28, 2,
                {.role = is_wide ? Role::subheading : Role::heading,
                 .text = narration.title.empty() ? tr("Working it out…") : narration.title,
                 .look = look::subheading});
  for (const std::string& sentence : narration.sentences) paragraph(page.ui, area, sentence, look::body, 5);
  if (page.view().method == Method::focusing && page.step_view.focus_ran_out_of_time) offer_more_time(page, area);
}

void draw_algorithm(Page& page, Rect& area) {
  Ui& ui = page.ui;
  section(ui, area, tr("Algorithm"));
  Group list(ui, area, Role::list, tr("Pseudocode"));
  std::uint32_t bit = 1;
  for (const CodeLine& line : pseudocode(page.view().method)) {
    const bool is_lit = (page.step_view.narration.lit_lines & bit) != 0;
    bit <<= 1U;
    const std::string& text = tr(line.text);
    const float indent = line.is_heading ? 7 : 20;
    const float width = area.w + 14;
    Look look = text_look({13}, is_lit ? Tone::ink : Tone::muted);
    if (ui.width(text, look.font) > width - 24) look.font.size = 12;
    const std::size_t lines = wrapped(ui, text, look.font, width - indent).size();
    const Rect row = area.cut_top(lines > 1 ? lines * look.font.line_height() + 4 : 22, 1).inset(-7, 0);
    const Group item(
        ui, row,
        {.role = Role::list_item, .look = filled(is_lit ? Tone::lit_fill : Tone::none, 6), .selected = is_lit});
    if (is_lit) ui.decorate({row.x, row.y + 3, 3, row.h - 6}, filled(Tone::lit, 2));
    Rect inside = Rect{row.x + indent, row.y, row.w - indent, row.h}.inset(0, lines > 1 ? 2 : 0);
    wrapping_line(ui, inside, inside.h, 0, {.text = text, .look = look});
  }
  list.end_at(area.y);
}

void draw_unknown_values(Page& page, Rect& area) {
  const job::Basics::Result* basics = page.step_view.basics;
  if (!basics || basics->unknown_values == 0) return;
  section(page.ui, area, tr("Unknown values"));
  paragraph(
      page.ui, area,
      page.view().step
          ? trn("The examples so far have {count} unknown value, which only “any” covers.",
                "The examples so far have {count} unknown values, which only “any” covers.", basics->unknown_values)
          : trn("The examples have {count} unknown value, which only “any” covers.",
                "The examples have {count} unknown values, which only “any” covers.", basics->unknown_values),
      look::note);
}

void draw_set_aside(Page& page, Rect& area) {
  const job::Basics::Result* basics = page.step_view.basics;
  if (!basics || basics->set_aside == 0) return;
  section(page.ui, area, trc("heading", "Set aside"));
  paragraph(page.ui, area,
            trn("The learner skips {count} example, struck through in the list.",
                "The learner skips {count} examples, struck through in the list.", basics->set_aside));
  if (page.may_edit_examples() &&
      wide_button(page.ui, area, trn("Bring it back", "Bring them back", basics->set_aside))) {
    page.later([&page] { page.workspace.bring_back(); });
  }
}

void draw_about(Page& page, Rect& area) {
  // An exercise hides the note, because it may give away what a step does.
  const std::string_view about = page.problem().about;
  if (page.view().exercise || (about.empty() && !page.may_edit_language())) return;
  const BuiltIn* original = built_in_behind(page.problem());
  const bool is_edited = original && original->problem != page.problem();
  section(page.ui, area, is_edited ? tr("Before your changes") : tr("About this problem"));
  if (!about.empty()) {
    paragraph(page.ui, area, about, look::note);
    if (original && !original->source.empty()) paragraph(page.ui, area, original->source, look::small);
  } else if (!draw_missing_values(page, area)) {
    paragraph(page.ui, area,
              tr("The counts use only the values listed under Attributes. If your course has more, add them there."),
              look::note);
  }
}

/// The sections of the explanation, from top to bottom. One with nothing to say takes no room.
const std::vector<void (*)(Page&, Rect&)> parts{
    draw_likely_typos, draw_game,      draw_rules,          draw_collapse_note, draw_set_aside, draw_bias_note,
    draw_step,         draw_algorithm, draw_unknown_values, draw_suggestion,    draw_explore,   draw_about,
};

}  // namespace

void draw_explanation(Page& page, Rect rect) {
  const bool is_wide = page.shape == Shape::wide;
  const Point padding = is_wide ? Point{15, 8} : Point{13, 4};
  rect = rect.inset(1, 4);
  draw_operation_buttons(page, rect, padding);
  Scroll scroll(page.ui, rect, tr("Explanation text"), padding);
  if (page.problem().language.empty()) {
    paragraph(page.ui, scroll.area, tr("Each step will be explained here."), look::note);
    return;
  }
  for (const auto draw : parts) {
    const float top = scroll.area.y;
    draw(page, scroll.area);
    if (scroll.area.y > top) scroll.area.cut_top(section_gap);
  }
}

}  // namespace pincer
