#include "ui/activities/exercise.h"

#include <algorithm>

#include "base/message.h"
#include "base/text.h"
#include "ui/activities/activities.h"
#include "ui/editor/editor.h"
#include "ui/shell/fitting.h"
#include "ui/shell/shell.h"

namespace pincer {
namespace {

using Phase = Exercise::Phase;

constexpr Look minor{.ink = Tone::muted, .font = {13}};

struct Bar {
  bool takes_focus = false;
  std::string announced;
};

std::string points_text(std::size_t halves) {
  return concat({halves == 1 ? "" : std::to_string(halves / 2), halves % 2 == 1 ? "½" : ""});
}

/// The mark for the example that the picture shows the answer to.
std::optional<Score::Mark> last_mark(const Exercise& exercise) {
  const std::vector<Score::Mark>& marks = exercise.score().marks();
  return exercise.prediction() || marks.empty() ? std::nullopt : std::optional(marks.back());
}

std::string status_of(const Exercise& exercise) {
  const Score& score = exercise.score();
  if (score.out_of() == 0) return tr("There is no example to predict.");
  const std::optional<Score::Mark> mark = last_mark(exercise);
  const std::string points = points_text(score.half_points());
  const std::string tally = exercise.phase() == Phase::finished
                                ? tr("Final score {points} of {total}", {{"points", points}, {"total", score.out_of()}})
                                : tr("Score {points} of {total}", {{"points", points}, {"total", score.out_of()}});
  if (mark == Score::Mark::right) return concat({tr("Right!"), " ", tally});
  return mark == Score::Mark::put_right ? concat({tr("Right this time."), " ", tally}) : tally;
}

void go_on(Page& page, Phase phase) {
  Workspace& workspace = page.workspace;
  if (phase == Phase::predicting) {
    // What is still in the field is part of the answer. If it cannot be read, no try is used up.
    if (const std::string* typed = workspace.draft(typed_answer_draft)) take_typed_answer(page, std::string(*typed));
    return workspace.check_answer();
  }
  if (phase == Phase::reviewing) return workspace.next_question();
  workspace.try_again(page.frame ? page.frame->first_question() : 0);
}

void leave(Page& page) {
  const bool was_begun = page.workspace.exercise()->is_begun();
  page.workspace.leave_activity();
  if (was_begun) notify_with_undo(page, tr("You have left the exercise."), &Workspace::swap_replaced);
}

const std::string& main_label(Phase phase) {
  return phase == Phase::predicting ? tr("Check") : phase == Phase::reviewing ? tr("Next example") : tr("Try again");
}

/// The line under the score.
Item caveat_of(Page& page) {
  if (page.frame && !page.frame->can_keep()) {
    return {.text = tr("A reload loses this score. A new tab keeps it."), .look = text_look({12, true}, Tone::no)};
  }
  return {.text = tr("For practice only: your browser has the answers."), .look = text_look({12}, Tone::muted)};
}

/// The sizes of the bar and its buttons, for a given width.
struct BarLayout {
  BarLayout(Page& page, Phase phase, float width)
      : leave_width(room_for(page.ui, {tr("Leave")}, minor, 56)),
        answer_width(room_for(page.ui, {tr("Show the answer")}, minor, 130)),
        main_width(room_for(page.ui, {main_label(phase)}, look::primary, 124)) {
    const Item caveat = caveat_of(page);
    const float inside = width - 28;
    is_stacked = width < 660 || buttons_width() + 8 + page.ui.width(caveat.text, caveat.look.font) > inside;
    const std::size_t lines = wrapped(page.ui, caveat.text, caveat.look.font, inside).size();
    height = is_stacked ? 98 + (lines - 1) * caveat.look.font.line_height() : 62;
  }

  float buttons_width() const { return leave_width + answer_width + main_width + 20; }

  float leave_width;
  float answer_width;
  float main_width;
  /// Whether the buttons are under the score rather than beside it.
  bool is_stacked = false;
  float height = 0;
};

void draw_bar(Page& page, Rect rect, const Exercise& exercise, const BarLayout& layout) {
  Ui& ui = page.ui;
  Bar& bar = page.state<Bar>();
  const Phase phase = exercise.phase();
  const Group card(ui, rect, {.role = Role::region, .look = look::card, .label = tr("Exercise")});
  Rect text = rect.inset(14, 8);
  Rect row = layout.is_stacked ? text.cut_bottom(control_height, 4)
                               : text.cut_right(layout.buttons_width(), 8).inset(0, (text.h - control_height) / 2);
  const std::string status = status_of(exercise);
  const bool is_right = last_mark(exercise) > Score::Mark::shown;
  fitted_text(ui, text.cut_top(24), status, text_look({15, true}, is_right ? Tone::specific : Tone::ink));
  if (const bool is_first = bar.announced.empty(); changed(bar.announced, status) && !is_first) ui.announce(status);
  wrapping_line(ui, text, text.h, 0, caveat_of(page));

  const Rect main_rect = row.cut_right(layout.main_width, 4);
  if (page.policy().may_move_on && button(ui, row.cut_left(layout.leave_width), tr("Leave"), minor))
    page.later([&page] { leave(page); });
  if (phase == Phase::predicting &&
      fitted_button(ui, row.cut_right(std::min(row.w, layout.answer_width)), tr("Show the answer"), minor)) {
    page.later([&page, &bar] {
      page.workspace.show_answer();
      page.workspace.set_draft(typed_answer_draft, std::nullopt);
      bar.takes_focus = true;
    });
  }
  if (exercise.score().out_of() == 0) return;
  const Response response =
      ui.item(main_rect, {.role = Role::button, .text = main_label(phase), .look = look::primary, .key = "main"});
  if (std::exchange(bar.takes_focus, false)) ui.focus(response.id);
  if (response.clicked) page.later([&page, phase] { go_on(page, phase); });
}

}  // namespace

void draw_exercise(Page& page, Rect rect, float gap) {
  const Exercise& exercise = *page.workspace.exercise();
  const BarLayout layout(page, exercise.phase(), rect.w);
  const Rect bar = rect.cut_bottom(layout.height, gap);
  if (exercise.prediction()) {
    const Group card(page.ui, rect, {.role = Role::region, .look = look::card, .label = tr("Prediction")});
    draw_prediction(page, rect);
  } else {
    const bool was_shown = last_mark(exercise) == Score::Mark::shown;
    if (was_shown && page.shape != Shape::wide && page.view().method == Method::elimination) draw_answer(page, rect);
    draw_picture(page, rect);
  }
  draw_bar(page, bar, exercise, layout);
}

}  // namespace pincer
