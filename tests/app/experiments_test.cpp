#include <doctest/doctest.h>

#include "app/edits/attribute_edits.h"
#include "app/experiments/plan.h"
#include "app/experiments/trial_progress.h"
#include "app/fake_worker.h"
#include "app/workspace/carry_over.h"
#include "formats/link/link.h"
#include "support/brute_force.h"
#include "support/problems.h"

using namespace pincer;
using namespace pincer::test;

TEST_CASE("experiments: the page finds through its worker what one call finds") {
  Desk desk(enjoy_sport());
  const Language& language = desk.workspace.learned().language;
  const Plan plan = plan_from({.seed = 7, .runs = 40}, language, std::nullopt);
  for (const Trial trial : {Trial::curve, Trial::convergence, Trial::questions, Trial::halving}) {
    TrialProgress progress;
    desk.worker.settle(desk.workspace, [&] { progress.update(desk.workspace, plan, trial); });
    Findings direct;
    Budget budget = Budget::unlimited();
    run_trial(language, plan, trial, direct, budget);
    CHECK(progress.update(desk.workspace, plan, trial) == TrialProgress::State::done);
    CHECK(progress.findings() == direct);
  }
}

TEST_CASE("experiments: a trial that runs out of time says so, and goes on when given more") {
  Desk desk(enjoy_sport());
  const Plan plan = plan_from({.runs = 5}, desk.workspace.learned().language, std::nullopt);
  TrialProgress progress;
  TrialProgress::State state{};
  const auto update = [&] { state = progress.update(desk.workspace, plan, Trial::halving); };
  desk.worker.milliseconds = 0;
  desk.worker.settle(desk.workspace, update);
  CHECK(state == TrialProgress::State::out_of_time);
  desk.worker.milliseconds = 60'000;
  desk.workspace.scheduler().keep_going();
  desk.worker.settle(desk.workspace, update);
  CHECK(state == TrialProgress::State::done);
}

TEST_CASE("experiments: the settings travel in a link, with a target of any kind") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Problem problem{.language = {Attribute::sets("s", {"a", "b", "c"}), Attribute::ordered("o", {"x", "y", "z"}),
                                       vehicles().language[0]},
                          .examples = Examples(3)};
    ViewSettings view{.experiment = {true, ExperimentSettings::Tab::mistakes, Hypothesis(), seed, 30, 20, 10}};
    for (const Attribute& attribute : problem.language) {
      const std::vector<Constraint> all = all_constraints(attribute);
      view.experiment.target->constraints.push_back(all[random.below(all.size())]);
    }
    CHECK(read_link(write_link(problem, view)).view.experiment == view.experiment);
  }
}

TEST_CASE("experiments: the target is the same concept after an attribute is moved, and after Undo") {
  Desk desk(enjoy_sport());
  Workspace& workspace = desk.workspace;
  const auto is_target = [&](const char* text) {
    return workspace.view().experiment.target == hypothesis_from(workspace.problem().language, text);
  };
  workspace.set_view({.experiment = {.target = hypothesis_from(workspace.problem().language, "Sunny ? ? ? ? ?")}});
  workspace.edit(move_attribute(workspace.problem(), 0, 1));
  CHECK(is_target("? Sunny ? ? ? ?"));
  workspace.undo();
  CHECK(is_target("Sunny ? ? ? ? ?"));
}

TEST_CASE("experiments: the target follows its attributes through an edit, and is S where it cannot be used") {
  const Language from = enjoy_sport().language;
  const Language to{from[1], from[2], from[0]};
  const ViewSettings view{.experiment = {.target = hypothesis_from(from, "Sunny Warm ? Strong ? ?")}};
  CHECK(carried_over(view, from, to).experiment.target == hypothesis_from(to, "Warm ? Sunny"));

  Problem narrowed = enjoy_sport();
  narrowed.switched_off = {0};
  const Hypothesis specific = hypothesis_from(from, "? Warm ? ? ? ?");
  CHECK(plan_from(view.experiment, as_learned(narrowed).language, specific).target == specific);
}
