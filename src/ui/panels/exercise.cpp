#include "ui/panels/exercise.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "app/exercise/score.h"
#include "app/story/phrases.h"
#include "formats/input_error.h"
#include "formats/notation.h"
#include "formats/text.h"
#include "ui/kit/scroll.h"

namespace pincer {
namespace {

constexpr std::size_t most_reasons = 4;
constexpr std::size_t most_recalled = 8;

struct Exercise {
  std::size_t revision = 0;
  std::size_t first = 0;
  Score score;
  /// The example in hand. Once it is answered, the usual picture shows what it did.
  std::optional<std::size_t> example;
  bool is_answered = false;
  Reasons reasons;
  bool takes_focus = false;
  std::size_t held_step = 0;

  Method method = Method::elimination;
  std::optional<BoundaryBoard> boundaries;
  std::optional<MarkerBoard> markers;
  /// Which branch the markers are those of, if there are several.
  std::string branch;

  bool is_predicting() const { return example && !is_answered; }
  void clear_board() {
    boundaries.reset();
    markers.reset();
    reasons.clear();
  }
  void next() {
    example = score.first_unanswered();
    is_answered = false;
    clear_board();
  }
};

Exercise& current_exercise(Page& page) {
  Exercise& exercise = page.state<Exercise>();
  if (exercise.revision != page.session.revision()) {
    const std::size_t first = page.view().step.value_or(0);
    exercise = {page.session.revision(), first, Score(page.session.learned(), first)};
    exercise.next();
  }
  if (changed(exercise.method, page.view().method)) exercise.clear_board();
  return exercise;
}

std::string points_text(double points) {
  const auto halves = static_cast<std::size_t>(points * 2);
  return concat({halves == 1 ? "" : std::to_string(halves / 2), halves % 2 == 1 ? "½" : ""});
}

/// A branch in which the example has work to do, if there is one.
void set_up_markers(Page& page, Exercise& exercise, const Hypothesis& lower, std::vector<Hypothesis> uppers) {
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
  exercise.markers = {MarkerMoves(page.session.learned(), *exercise.example, {uppers[place], lower})};
}

/// False while the learner is still working out the step before.
bool set_up_board(Page& page, Exercise& exercise) {
  const job::General::Result* general = page.ask(job::General{*exercise.example, most_members_asked});
  if (exercise.boundaries || exercise.markers) return true;
  if (!general || general->members.empty() || !page.moment.basics) return false;
  const Hypothesis& specific = *page.moment.basics->specific;
  if (exercise.method == Method::focusing) {
    set_up_markers(page, exercise, specific, general->members);
  } else {
    exercise.boundaries = {{specific, general->members}, Hypothesis::top(page.problem().language.size())};
  }
  return true;
}

std::string task_of(const Exercise& exercise, bool positive, bool general_is_large) {
  if (exercise.boundaries) {
    return concat({"Here are S and G so far. Build hypotheses on the card, drag them in, and remove any that must go.",
                   general_is_large ? concat({" G will be large, so any ", std::to_string(most_members_asked),
                                              " of its members will do."})
                                    : ""});
  }
  return positive ? "Drag each L marker that must move to its new place, or tap the place."
                  : concat({"Make your call", exercise.branch,
                            ". Then drag U to each place that it can move to, or tap the place."});
}

void draw_example(Page& page, Rect& area, std::size_t index, bool is_new) {
  Ui& ui = page.ui;
  const Example example = page.problem().examples[index];
  const Look tag = tag_look(example.positive);
  const Look look = is_new ? text_look({14, true}) : look::note;
  const std::string number = concat({std::to_string(index + 1), example.positive ? "  +" : "  −"});
  const std::string values = instance_text(page.problem().language, example.values, " · ");
  const float indent = ui.width(number, {13, true}) + 20;
  const float padding = is_new ? 7 : 1;
  const float height = wrapped(ui, values, look.font, area.w - indent - 6).size() * look.font.line_height();
  const Rect row = area.cut_top(height + 2 * padding, is_new ? 8 : 2);
  if (is_new) ui.decorate(row, filled(tag.fill, 8));
  ui.text({row.x + 10, row.y + padding, indent - 12, look.font.line_height()}, number, text_look({13, true}, tag.ink));
  Rect text{row.x + indent, row.y + padding, area.w - indent - 6, height};
  paragraph(ui, text, values, look);
}

void draw_reasons(Ui& ui, Rect& rect, const Reasons& reasons) {
  if (reasons.empty()) return;
  const std::size_t shown = std::min(reasons.size(), rect.h < 420 ? 2 : most_reasons);
  std::string text = joined({reasons.begin(), reasons.begin() + shown}, "\n");
  if (shown < reasons.size()) text += concat({" And ", std::to_string(reasons.size() - shown), " more."});
  const Look look = text_look({13});
  const float height = wrapped(ui, text, look.font, rect.w - 44).size() * look.font.line_height() + 16;
  const Rect box = rect.cut_bottom(std::min(height, rect.h / 2) + 10).inset(10, 5).moved({0, -4});
  ui.decorate(box, {.fill = Tone::no_fill, .border = Tone::no});
  Scroll scroll(ui, box, "Why not", {12, 8});
  paragraph(ui, scroll.area, text, look, 0, Role::alert);
}

void draw_board(Page& page, Rect rect, Exercise& exercise, bool general_is_large) {
  Ui& ui = page.ui;
  const std::size_t index = *exercise.example;
  const bool positive = page.problem().examples[index].positive;
  const bool is_wide = page.shape == Shape::wide;
  draw_reasons(ui, rect, exercise.reasons);
  Scroll scroll(ui, rect.inset(1, 4), concat({"Prediction for ", phrase::example(index)}),
                {is_wide ? 20.0F : 12.0F, is_wide ? 12.0F : 4.0F});
  Rect& area = scroll.area;
  ui.item(area.cut_top(28, 6), {.role = Role::heading,
                                .text = concat({"Predict what ", phrase::example(index), " does"}),
                                .look = text_look({18, true})});
  // Without the list at the side, the examples that a reason may name are here.
  if (!is_wide || !page.shows(panel::examples)) {
    for (std::size_t earlier = index - std::min(index, most_recalled); earlier < index; ++earlier) {
      if (!page.problem().examples[earlier].set_aside) draw_example(page, area, earlier, false);
    }
  }
  draw_example(page, area, index, true);
  paragraph(ui, area, task_of(exercise, positive, general_is_large), look::note, 12);
  exercise.boundaries ? draw_boundary_board(page, area, *exercise.boundaries)
                      : draw_marker_board(page, area, *exercise.markers);
}

void check(Page& page, Exercise& exercise, std::size_t general_count) {
  const std::size_t index = *exercise.example;
  if (const std::optional<BoundaryBoard>& board = exercise.boundaries) {
    exercise.reasons =
        mark_boundaries(page.session.learned(), index, board->claims_collapse ? Boundaries{} : board->answer,
                        general_count, page.view().notation);
  } else if (exercise.markers->call || page.problem().examples[index].positive) {
    exercise.reasons = exercise.markers->moves.mark(exercise.markers->call);
  } else {
    exercise.reasons = {"Make your call first."};
    return;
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
                 : points > 0 ? "Right, for ½. "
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
  ui.text(text.cut_top(24), status, text_look({15, true}));
  ui.text(text, "For practice only: your browser works out the answers.", text_look({11}, Tone::muted));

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
                                                  : page.session.step() > step && exercise.score.first_unanswered();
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
      draw_board(page, rect, exercise, after && after->has_more);
    }
  } else {
    draw_picture(page, rect);
  }
  draw_bar(page, bar, exercise, after);
  page.host.report_score(exercise.score);
}

}  // namespace pincer
