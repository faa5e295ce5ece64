#include "app/workspace/workspace.h"

#include <doctest/doctest.h>

#include "app/answers.h"
#include "app/edits/attribute_edits.h"
#include "app/edits/value_edits.h"
#include "app/embed/figure.h"
#include "app/fake_worker.h"
#include "app/files/prepared_task.h"
#include "app/narration/step_view.h"
#include "support/problems.h"
#include "support/refusal.h"

using namespace pincer;
using namespace pincer::test;

namespace {

StepView step_view_of(Desk& desk) {
  StepView step_view;
  desk.worker.settle(desk.workspace, [&] { step_view.update(desk.workspace); });
  return step_view;
}

}  // namespace

TEST_CASE("Undo goes back to the step of the edit, and leaves the method and the view alone") {
  Desk desk(enjoy_sport(), {.step = 2});
  Workspace& workspace = desk.workspace;
  workspace.remove_example(0);
  workspace.set_view({.method = Method::focusing, .view = View::table});
  workspace.undo();
  CHECK(workspace.problem() == enjoy_sport());
  CHECK(workspace.view() == ViewSettings{.method = Method::focusing, .view = View::table, .step = 2});
}

TEST_CASE("the followed branch, the card and a draft outlast renaming, moving and deleting") {
  Desk desk(vehicles(), {.method = Method::focusing, .follow = true});
  Workspace& workspace = desk.workspace;
  workspace.go_to(3);
  ViewSettings view = workspace.view();
  view.choices = {step_view_of(desk).focus->offered.at(1)};
  view.card = {workspace.problem().language[0].values()[1], workspace.problem().language[1].values()[1]};
  workspace.set_view(view);
  const std::string name = workspace.problem().language[1].name;
  workspace.set_draft({DraftKey::Field::outline, name}, "typed");
  const auto followed = [&] { return step_view_of(desk).focus->followed; };
  const auto before = followed();

  for (const Value node : {view.choices[0].way.constraint.node(), view.card[1]}) {
    workspace.edit(rename_node(workspace.problem(), 1, node, "name " + std::to_string(node)));
    CHECK(followed() == before);
    CHECK(workspace.card() == view.card);
  }
  workspace.edit(rename_attribute(workspace.problem(), 1, "means"));
  CHECK(*workspace.draft({DraftKey::Field::outline, "means"}) == "typed");
  workspace.edit(move_attribute(workspace.problem(), 1, 0));
  CHECK(workspace.card() == Instance{view.card[1], view.card[0]});
  workspace.remove_example(0);
  CHECK(workspace.view().choices == std::vector<Choice>{{1, {0, view.choices[0].way.constraint}}});
  workspace.edit(remove_attribute(workspace.problem(), 0));
  CHECK(workspace.work().drafts.empty());
}

TEST_CASE("an exercise gives no answer away, whatever asks for it") {
  Desk desk(enjoy_sport());
  Workspace& workspace = desk.workspace;
  workspace.start_exercise();
  answer_rightly(workspace);
  CHECK_REFUSED(workspace.go_to(2), "give an answer away");
  workspace.go_to(0);
  workspace.next_question();
  CHECK(workspace.step() == 1);
  CHECK_REFUSED(workspace.go_to(2), "stays at step 1");
  CHECK_REFUSED(workspace.set_view({}), "stays at step 1");
  CHECK_REFUSED(workspace.remove_example(0), "cannot");
  CHECK(desk.worker.answer(workspace, job::Size{1}) != nullptr);
  CHECK(desk.worker.answer(workspace, job::Size{2}) == nullptr);
  CHECK(desk.worker.answer(workspace, job::Timeline{}) == nullptr);
  for (const ExportFormat format : {ExportFormat::result_json, ExportFormat::markdown, ExportFormat::latex}) {
    CHECK(read_snapshot(prepare_to_write(workspace, format).snapshot).examples.size() == 1);
  }
  CHECK(read_snapshot(prepare_to_write(workspace, ExportFormat::problem_json).snapshot) == enjoy_sport());
  const Figure figure = figure_of(workspace, {.step = 4, .exercise = false});
  CHECK(figure.view.exercise);
  CHECK(figure.view.step == 1U);
}

TEST_CASE("each phase takes only its own command, and Undo brings back a score that was set aside") {
  Desk desk(enjoy_sport());
  Workspace& workspace = desk.workspace;
  workspace.start_exercise();
  CHECK_REFUSED(workspace.next_question(), "cannot");
  CHECK_REFUSED(workspace.try_again(0), "cannot");
  for (int question = 0; question < 4; ++question) {
    if (question > 0) workspace.next_question();
    answer_rightly(workspace);
    CHECK_REFUSED(workspace.check_answer(), "cannot");
  }
  CHECK(workspace.exercise()->phase() == Exercise::Phase::finished);
  workspace.try_again(0);
  CHECK(workspace.exercise()->score().half_points() == 0);
  workspace.undo();
  CHECK(workspace.exercise()->score().half_points() == 8);
  workspace.leave_activity();
  CHECK(workspace.next_in_history(false) == "leaving the exercise");
  workspace.undo();
  CHECK(workspace.exercise()->score().half_points() == 8);
}

TEST_CASE("a typed answer stays with its exercise") {
  Desk desk(built_in("economy car"));
  Workspace& workspace = desk.workspace;
  const DraftKey typed{DraftKey::Field::typed_answer};
  workspace.start_exercise();
  workspace.set_draft(typed, "S: <Japan");
  workspace.leave_activity();
  CHECK(workspace.draft(typed) == nullptr);
  workspace.undo();
  CHECK((workspace.exercise() && workspace.draft(typed)));
}

TEST_CASE("the board holds all of the last G, so that dropping what misses a yes is a right answer") {
  Desk desk(built_in("economy car"));
  Workspace& workspace = desk.workspace;
  workspace.move_example(1, 0);
  workspace.start_exercise();
  workspace.show_answer();
  workspace.next_question();
  auto board = std::get<BoundaryBoard>(workspace.exercise()->board(Method::elimination));
  REQUIRE(board.answer.general.size() > most_members_asked);
  const InstanceView yes = workspace.problem().examples[1].values;
  std::erase_if(board.answer.general, [&](const Hypothesis& member) { return !member.covers(yes); });
  board.answer.specific = most_specific(workspace.learned().language, yes);
  workspace.set_board(board);
  workspace.check_answer();
  CHECK(workspace.exercise()->score().marks().back() == Score::Mark::right);
}

TEST_CASE("where the last G is too large for the board, S alone is asked for") {
  std::vector<std::string> values;
  values.reserve(50);
  for (int value = 0; value < 50; ++value) values.push_back("v" + std::to_string(value));
  Desk desk(problem_from({Attribute::flat("many", values)}, {"- v0", "+ v1"}), {.step = 1, .exercise = true});
  CHECK_FALSE(desk.workspace.exercise()->prediction()->asks_for_general);
  answer_rightly(desk.workspace);
  CHECK(desk.workspace.exercise()->score().half_points() == 2);
}

TEST_CASE("an embedded exercise starts where there is something to predict") {
  Desk desk(built_in("stair light"));
  const std::size_t collapse = VersionSpace(desk.workspace.problem()).collapsed_at().value();
  const Figure figure = figure_of(desk.workspace, {.step = 99, .exercise = true});
  CHECK(figure.last_step == collapse);
  CHECK(Desk(desk.workspace.problem(), figure.view).workspace.exercise()->score().out_of() == 1);
  CHECK_FALSE(figure_of(Desk(enjoy_sport().without_examples()).workspace, {.exercise = true}).view.exercise);
}

TEST_CASE("an embed's freedom is enforced by the commands, and no view can lift it") {
  Desk desk(enjoy_sport(), {.embedded = true, .freedom = Freedom::examples});
  Workspace& workspace = desk.workspace;
  workspace.set_view({});
  workspace.remove_example(0);
  CHECK_REFUSED(workspace.edit(add_attribute(workspace.problem(), "More")), "cannot");
  CHECK_REFUSED(workspace.start_game(true, 1), "cannot");
  CHECK_REFUSED(Desk(enjoy_sport(), {.freedom = Freedom::steps_only}).workspace.remove_example(0), "cannot");
}

TEST_CASE("the headline is plain about examples that are set aside") {
  Desk desk(enjoy_sport());
  desk.workspace.set_aside({0}, true);
  CHECK(step_view_of(desk).headline.ends_with("fit the 3 examples not set aside"));
  desk.workspace.go_to(1);
  CHECK(step_view_of(desk).headline == "All 973 hypotheses still fit, with 1 example set aside");
  desk.workspace.go_to(2);
  CHECK(step_view_of(desk).headline == "64 of 973 hypotheses fit the first 2 examples, less 1 set aside");
}

TEST_CASE("Focusing that runs out of time says so, and does not blame far misses") {
  Problem problem = enjoy_sport().without_examples();
  const Problem days = enjoy_sport();
  for (int copy = 0; copy < 5000; ++copy) problem.examples.push_back(days.examples[0]);
  Desk desk(problem, {.method = Method::focusing});
  desk.worker.milliseconds = 0;
  CHECK(step_view_of(desk).narration.title == "Focusing ran out of time");
  desk.worker.milliseconds = 60'000;
  desk.workspace.scheduler().keep_going();
  CHECK(step_view_of(desk).narration.title == "Example 5,000 is a yes");
}

TEST_CASE("an exercise that was left does not stand between Undo and the edits before it") {
  Desk desk(enjoy_sport());
  Workspace& workspace = desk.workspace;
  workspace.remove_example(0);
  workspace.start_exercise();
  answer_rightly(workspace);
  workspace.leave_activity();
  CHECK(workspace.next_in_history(false) == "delete example 1");
  workspace.swap_replaced();
  CHECK(workspace.exercise()->score().half_points() == 2);
}
