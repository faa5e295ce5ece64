#include "ui/panels/exercise.h"

#include <algorithm>
#include <utility>

#include "formats/input_error.h"

namespace pincer {
namespace {

Exercise& current_exercise(Page& page) {
  Exercise& exercise = page.state<Exercise>();
  if (exercise.revision != page.session.revision()) {
    const std::size_t step = page.view().step.value_or(0);
    exercise = {page.session.revision(), page.view().embedded ? step : 0, Score(page.session.learned(), step)};
    exercise.next();
  }
  if (changed(exercise.method, page.view().method)) exercise.reasons.clear();
  return exercise;
}

std::string points_text(double points) {
  const auto halves = static_cast<std::size_t>(points * 2);
  return concat({halves == 1 ? "" : std::to_string(halves / 2), halves % 2 == 1 ? "½" : ""});
}

/// A branch in which the example has work to do, if there is one.
MarkerBoard first_markers(Page& page, Exercise& exercise, const Hypothesis& lower, std::vector<Hypothesis> uppers) {
  const std::optional<FocusStep>& focus = page.moment.focus;
  std::vector<BranchId> living;
  if (focus) {
    living = focus->followed ? std::vector{*focus->followed} : focus->living;
    uppers.clear();
    for (const BranchId id : living) uppers.push_back(focus->branches[id].upper);
  }
  const InstanceView instance = page.session.learned().examples[*exercise.example].values;
  const auto covers = [&](const Hypothesis& upper) { return upper.covers(instance); };
  const std::size_t place = (std::ranges::find_if(uppers, covers) - uppers.begin()) % uppers.size();
  exercise.branch = !focus                     ? " for this branch"
                    : focus->living.size() > 1 ? " for branch " + branch_name(living[place])
                                               : "";
  return {MarkerMoves(page.session.learned(), *exercise.example, {uppers[place], lower})};
}

/// False while the learner is still working out the step before.
bool set_up_board(Page& page, Exercise& exercise) {
  const job::General::Result* general = page.ask(job::General{*exercise.example, most_members_asked});
  std::vector<Attempt>& attempts = exercise.attempts().all;
  if (!attempts.empty()) return true;
  if (!general || general->members.empty() || !page.moment.basics) return false;
  const Hypothesis& specific = *page.moment.basics->specific;
  if (exercise.method == Method::focusing) {
    attempts.emplace_back().markers = first_markers(page, exercise, specific, general->members);
  } else {
    attempts.emplace_back().boundaries = {{specific, general->members},
                                          Hypothesis::top(page.problem().language.size())};
  }
  return true;
}

void check(Page& page, Exercise& exercise, std::size_t general_count) {
  const std::size_t index = *exercise.example;
  const auto& [board, markers] = exercise.attempts().all[exercise.attempts().at];
  if (board) {
    exercise.reasons =
        mark_boundaries(page.session.learned(), index, board->claims_collapse ? Boundaries{} : board->answer,
                        general_count, page.view().notation);
  } else {
    exercise.reasons = markers->moves.left_to_do(markers->call);
    if (!exercise.reasons.empty()) return;
    exercise.reasons = markers->moves.mark(markers->call);
  }
  exercise.is_answered = exercise.reasons.empty();
  exercise.score.record(index, exercise.is_answered);
}

std::string status_of(const Exercise& exercise) {
  const Score& score = exercise.score;
  const std::string total = concat({points_text(score.points()), " of ", std::to_string(score.out_of())});
  if (score.out_of() == 0) return "There is no example to predict.";
  if (exercise.is_predicting()) return "Score " + total;
  if (!exercise.example) return "Final score " + total;
  const double points = score.points_for(*exercise.example);
  return concat({points == 1  ? "Right! "
                 : points > 0 ? "Right this time. "
                              : "",
                 score.first_unanswered() ? "Score " : "Final score ", total});
}

void leave(Page& page) {
  page.state<Exercise>() = {};
  ViewSettings view = page.view();
  view.exercise = false;
  view.step.reset();
  page.session.set_view(view);
}

void draw_bar(Page& page, Rect rect, Exercise& exercise, const job::General::Result* after) {
  Ui& ui = page.ui;
  const Group card(ui, rect, {.role = Role::region, .look = look::card, .label = "Exercise"});
  Rect text = rect.inset(14, 8);
  Rect row =
      rect.h > 80 ? text.cut_bottom(control_height, 4) : text.cut_right(330, 8).inset(0, (text.h - control_height) / 2);
  const std::string status = status_of(exercise);
  const bool was_predicting = exercise.is_predicting();
  const bool is_right = exercise.example && exercise.is_answered && exercise.score.points_for(*exercise.example) > 0;
  ui.text(text.cut_top(24), status, text_look({15, true}, is_right ? Tone::specific : Tone::ink));
  ui.text(text, "For practice only: your browser has the answers.", text_look({11}, Tone::muted));

  const bool has_more = exercise.score.first_unanswered().has_value();
  const std::string_view main = exercise.is_predicting() ? "Check" : has_more ? "Next example" : "Try again";
  const Rect main_rect = row.cut_right(124, 4);
  const Look minor{.ink = Tone::muted, .font = {13}};
  if (page.view().freedom == Freedom::everything && button(ui, row.cut_left(56), "Leave", minor)) {
    page.later([&page] { leave(page); });
  }
  if (exercise.is_predicting() && button(ui, row.cut_right(std::min(row.w, 130.0F)), "Show the answer", minor)) {
    exercise.score.reveal(*exercise.example);
    exercise.is_answered = exercise.takes_focus = true;
  }
  const Response response = ui.item(main_rect, {.role = Role::button,
                                                .text = main,
                                                .look = look::primary,
                                                .key = "main",
                                                .disabled = exercise.is_predicting() && !after});
  if (std::exchange(exercise.takes_focus, false)) ui.focus(response.id);
  if (response.clicked && exercise.is_predicting()) {
    check(page, exercise, after->members.size());
  } else if (response.clicked) {
    if (!has_more) exercise.score = Score(page.session.learned(), exercise.first);
    exercise.next();
  }
  if (status != status_of(exercise)) ui.announce(status_of(exercise));
  if (response.clicked || exercise.is_predicting() != was_predicting) ui.keep_drawing();
}

}  // namespace

bool is_predicting(Page& page) { return page.view().exercise && current_exercise(page).is_predicting(); }

std::size_t last_step_shown(Page& page) {
  const std::size_t last = page.problem().examples.size();
  return page.view().exercise ? current_exercise(page).score.first_unanswered().value_or(last) : last;
}

bool can_retrace_answer(Page& page, bool forward) {
  if (!is_predicting(page)) return false;
  const auto& [all, at] = current_exercise(page).attempts();
  return forward ? at + 1 < all.size() : at > 0;
}

void retrace_answer(Page& page, bool forward) {
  std::size_t& at = current_exercise(page).attempts().at;
  forward ? ++at : --at;
}

void hold_exercise_step(Page& page) {
  if (!page.view().exercise) return;
  if (page.problem().language.size() > most_exercise_attributes) {
    const std::string most = std::to_string(most_exercise_attributes);
    page.notify(Notice{concat({"An exercise can have at most ", most, " attributes. Remove some first."}), true});
    leave(page);
    return;
  }
  Exercise& exercise = current_exercise(page);
  if (!exercise.example) return;
  const std::size_t step = *exercise.example + (exercise.is_answered ? 1 : 0);
  const bool is_astray = exercise.is_predicting() ? page.session.step() != step || page.view().operation
                                                  : page.session.step() > last_step_shown(page);
  if (changed(exercise.held_step, step) || is_astray) page.session.go_to(step);
}

void draw_exercise(Page& page, Rect rect, float gap) {
  Ui& ui = page.ui;
  Exercise& exercise = current_exercise(page);
  const Rect bar = rect.cut_bottom(rect.w < 660 ? 98 : 62, gap);
  const job::General::Result* after = nullptr;
  if (exercise.is_predicting()) {
    const Group card(ui, rect, {.role = Role::region, .look = look::card, .label = "Prediction"});
    if (set_up_board(page, exercise)) {
      after = page.ask(job::General{*exercise.example + 1, most_members_asked});
      auto& [all, at] = exercise.attempts();
      Attempt attempt = all[at];
      draw_prediction(page, rect, exercise, attempt, after && after->has_more);
      if (attempt != all[at]) {
        all.resize(++at);
        all.push_back(std::move(attempt));
      }
    }
  } else {
    const bool was_shown = exercise.example && exercise.score.points_for(*exercise.example) == 0;
    if (was_shown && page.shape != Shape::wide && exercise.method == Method::elimination) draw_answer(page, rect);
    draw_picture(page, rect);
  }
  draw_bar(page, bar, exercise, after);
  page.host.report_score(exercise.score);
}

}  // namespace pincer
