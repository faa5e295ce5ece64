#include <algorithm>

#include "app/homework/gradebook_text.h"
#include "base/message.h"
#include "ui/homework/student.h"
#include "ui/kit/scroll.h"
#include "ui/shell/fitting.h"
#include "ui/worksheet/parts.h"

namespace pincer {
namespace {

std::string state_of(const Sitting& sitting, const PageMarks& marks) {
  if (marks.questions.empty()) return "";
  if (marks.questions[0].tries.empty()) return tr("Not answered");
  if (!sitting.shows_marks()) return marks.is_answered ? tr("Answered") : tr("Partly answered");
  if (!sitting.worksheet().is_homework) return tr("Done");
  return tr("{points} of {total}", {{"points", points_text(marks.points)}, {"total", marks.out_of}});
}

void draw_page_list(Page& page, Rect& area, const Sitting& sitting) {
  Ui& ui = page.ui;
  for (std::size_t place = 0; place < sitting.worksheet().pages.size(); ++place) {
    const PageMarks& marks = sitting.marks().pages[place];
    Rect row = area.cut_top(38, 1);
    ui.decorate({row.x, row.bottom(), row.w, 1}, filled(Tone::line, 0));
    const std::string state = state_of(sitting, marks);
    const Rect right = row.cut_right(ui.width(state, {14}) + 8, 4);
    if (button(ui, row, page_label(sitting, place), {.font = {15}, .align = Align::left, .padding = 4})) {
      change_sitting(page, [place](Sitting& changed) { changed.go_to(place); });
    }
    if (!state.empty())
      ui.text(right, state, text_look({14}, marks.is_answered ? Tone::muted : Tone::no, Align::right));
  }
  area.cut_top(18);
}

}  // namespace

void draw_cover(Page& page, Rect rect) {
  Ui& ui = page.ui;
  const Sitting& sitting = *page.workspace.sitting();
  rect = rect.inset(std::max(static_cast<int>((rect.w - 620) / 2), 0), 0);
  const Group card(ui, rect, {.role = Role::region, .look = look::card, .label = tr("Worksheet")});
  const float padding = rect.w >= 480 ? 30 : 14;
  Scroll scroll(ui, rect.inset(1), sitting.needs_name() ? tr("The start") : tr("The end"), {padding, padding});
  Rect& area = scroll.area;
  paragraph(ui, area, sitting.worksheet().title, text_look({24, true}), 12, Role::heading);
  if (sitting.needs_name()) return draw_name_entry(page, area);
  draw_page_list(page, area, sitting);
  if (sitting.worksheet().is_homework) return draw_hand_in(page, area);
  paragraph(ui, area, tr("That was the last page. Well done."), text_look({16}), 14);
  if (page.policy().may_move_on && fitted_wide_button(ui, area, tr("Go to the workbench"), look::primary))
    leave_worksheet(page);
}

}  // namespace pincer
