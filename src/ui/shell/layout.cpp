#include "ui/shell/layout.h"

#include <algorithm>
#include <cmath>

#include "app/embed/embed_code.h"
#include "base/message.h"
#include "ui/activities/activities.h"
#include "ui/activities/check.h"
#include "ui/activities/game.h"
#include "ui/shell/sheet.h"
#include "ui/shell/shell.h"
#include "ui/worksheet/player.h"

namespace pincer {
namespace {

Shape shape_for(Point size) {
  if (size.x >= 1120 && size.y >= 600) return Shape::wide;
  return size.x >= least_width_beside && size.x > size.y * 0.9F ? Shape::short_and_wide : Shape::narrow;
}

/// Work that opens in a box with tabs shows what it was left on: its editing, or the explanation of an earlier step.
void show_opened_work(Page& page) {
  struct Shown {
    std::size_t opening = 0;
  };
  if (!changed(page.state<Shown>().opening, page.workspace.versions().opening) || page.shape == Shape::wide) return;
  const ViewSettings& view = page.view();
  if (page.editing() || page.side_tab == SideTab::attributes) {
    open_sheet(page, page.side_tab, SheetStop::high);
  } else if ((view.step || view.operation) && !view.embedded && page.workspace.work().is_free()) {
    open_sheet(page, SideTab::step);
  }
}

void draw_centre(Page& page, Rect rect, float gap) {
  if (page.view().exercise) {
    draw_exercise(page, rect, gap);
    return;
  }
  const bool is_roomy = rect.h >= 520 && rect.w >= 480;
  const Rect timeline = page.shows(panel::timeline) ? rect.cut_bottom(is_roomy ? 116 : 60, gap) : Rect{};
  draw_picture(page, rect);
  if (timeline.h > 0) draw_timeline(page, timeline);
}

}  // namespace

void lay_out(Page& page) {
  Ui& ui = page.ui;
  Rect rest = ui.bounds();
  page.shape = shape_for(rest.size());
  const bool is_wide = page.shape == Shape::wide;
  const float gap = is_wide ? (rest.w < 1400 ? 12 : 16) : 8;
  show_opened_work(page);
  follow_game(page);
  ui.decorate(rest, filled(Tone::page, 0));
  if (page.workspace.sitting()) return draw_player(page);
  draw_top_bar(page, rest.cut_top(page.view().embedded ? 42 : is_wide ? 56 : 48));
  draw_strips(page, rest, gap);
  const Group main(ui, rest, Role::main);
  rest = rest.inset(gap);
  const bool has_examples = page.shows(panel::examples);
  const bool is_checking = follow_check(page);
  const bool has_explanation = page.shows(panel::explanation) || is_checking;
  if (is_wide) {
    const float total = rest.w;
    const Rect left =
        has_examples ? rest.cut_left(std::round(std::clamp(total * 0.289F, 320.0F, 420.0F)), gap) : Rect{};
    // The offer goes at the first new example, and Yes and No must not then move from under the pointer.
    if (!is_checking) draw_lesson_offer(page, rest, gap);
    if (has_examples) draw_side(page, left);
    const Rect right =
        has_explanation
            ? rest.cut_right(std::round(std::clamp(total * 0.222F, is_checking ? 330.0F : 284.0F, 380.0F)), gap)
            : Rect{};
    draw_centre(page, rest, gap);
    if (is_checking) return draw_check(page, right);
    if (!has_explanation) return;
    const Group card(ui, right, {.role = Role::region, .look = look::card, .label = tr("Explanation")});
    draw_explanation(page, right);
    return;
  }
  if (!is_checking) draw_lesson_offer(page, rest, gap);
  Rect side;
  if ((has_examples || has_explanation) && !page.workspace.is_predicting()) {
    side = page.shape == Shape::narrow
               ? rest.cut_bottom(is_checking ? std::round(rest.h * 0.54F) : place_sheet(page, rest.h), gap)
               : rest.cut_right(std::round(std::clamp(rest.w * 0.38F, 268.0F, 370.0F)), gap);
  }
  draw_centre(page, rest, gap);
  if (side.h > 0) (is_checking ? draw_check : draw_side)(page, side);
}

}  // namespace pincer
