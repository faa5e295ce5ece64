#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

#include "app/activities/check/check_view.h"
#include "app/activities/present/presentation.h"
#include "app/activities/worksheet/sitting.h"
#include "app/answers.h"
#include "app/fake_worker.h"
#include "app/narration/phrases.h"
#include "app/narration/step_view.h"
#include "app/narration/votes.h"
#include "app/random_commands.h"
#include "base/error.h"
#include "formats/problem/problem_file.h"

using namespace pincer;
using namespace pincer::test;

namespace {

constexpr std::size_t commands_per_seed = 250;

unsigned seed_count() {
  const char* wanted = std::getenv("PINCER_STRESS_COMMANDS");
  return (wanted != nullptr ? std::stoul(wanted) : 4000) / commands_per_seed;
}

/// False if it is refused.
bool run(const Command& command, Workspace& workspace) {
  try {
    command(workspace);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

using Numbers = std::vector<std::size_t>;

/// Commas between digits are thousands marks.
Numbers numbers_in(std::string text) {
  std::erase(text, ',');
  Numbers numbers;
  for (std::size_t at = text.find_first_of("0123456789"); at != std::string::npos;) {
    std::size_t length = 0;
    numbers.push_back(std::stoul(text.substr(at), &length));
    at = text.find_first_of("0123456789", at + length);
  }
  return numbers;
}

std::size_t covering(const std::vector<Hypothesis>& hypotheses, InstanceView instance) {
  return std::ranges::count_if(hypotheses, [&](const Hypothesis& one) { return one.covers(instance); });
}

void check_headline(const std::string& headline, const Problem& problem, std::size_t step, std::size_t size) {
  CAPTURE(headline);
  std::size_t aside = 0;
  for (std::size_t index = 0; index < step; ++index) aside += problem.examples[index].set_aside ? 1 : 0;
  Numbers expected{all_hypotheses(problem.language).size()};
  const bool is_last = step == problem.examples.size();
  if (step == aside) {
    REQUIRE(headline.starts_with("All "));
    REQUIRE(size == expected[0]);
    if (step > 0) expected.push_back(step);
  } else {
    REQUIRE(headline.starts_with("None ") == (size == 0));
    if (size > 0) expected.insert(expected.begin(), size);
    if (aside > 0 && is_last) expected.push_back(step - aside);
    if (aside > 0 && !is_last) expected.insert(expected.end(), {step, aside});
    if (aside == 0 && step > (is_last ? 2U : 1U)) expected.push_back(step);
  }
  REQUIRE(numbers_in(headline) == expected);
}

void check_narration(const StepView& step_view, const Workspace& workspace) {
  const std::size_t step = workspace.step();
  if (step == 0) return;
  REQUIRE(numbers_in(step_view.narration.title) == Numbers{step});
  if (workspace.view().method != Method::elimination) return;
  const Example example = workspace.learned().examples[step - 1];
  const std::vector<Hypothesis> general = BruteForce(workspace.learned(), step - 1).general;
  const std::size_t covered = covering(general, example.values);
  for (const std::string& sentence : step_view.narration.sentences) {
    CAPTURE(sentence);
    const auto counts = [&](std::size_t count) { return sentence.starts_with(phrase::leading_number(count) + " "); };
    if (sentence.find(" members of G miss ") != std::string::npos) REQUIRE(counts(general.size() - covered));
    if (sentence.find(" members of G cover ") != std::string::npos) REQUIRE(counts(covered));
  }
}

void check_votes(Desk& desk, const std::vector<Hypothesis>& members) {
  Workspace& workspace = desk.workspace;
  const auto votes_on = [&](const Instance& instance) {
    const std::size_t yes = covering(members, workspace.problem().as_learned_instance(instance));
    return Numbers{yes, members.size() - yes};
  };
  const Numbers votes = votes_on(workspace.card());
  const std::string verdict =
      verdict_sentence(*desk.worker.answer(workspace, job::Classify{workspace.step(), workspace.card()}));
  CAPTURE(verdict);
  REQUIRE(numbers_in(verdict) == (votes[0] > 0 && votes[1] > 0 ? votes : Numbers()));
  REQUIRE((verdict.find("is a yes") != std::string::npos) == (votes[1] == 0));
  if (const auto question = desk.worker.answer(workspace, job::Ask{workspace.step()})->question) {
    REQUIRE(numbers_in(merit_of(*question)) == votes_on(question->instance));
  }
}

void check_sentences(Desk& desk, StepView& step_view) {
  Workspace& workspace = desk.workspace;
  desk.worker.settle(workspace, [&] { step_view.update(workspace); });
  const BruteForce truth(workspace.learned(), workspace.step());
  check_headline(step_view.headline, workspace.learned(), workspace.step(), truth.members.size());
  check_narration(step_view, workspace);
  if (!truth.members.empty()) check_votes(desk, truth.members);
}

/// Gives the number of hypotheses that Check had something to say about.
std::size_t check_check(Desk& desk) {
  CheckView view;
  desk.worker.settle(desk.workspace, [&] { view.update(desk.workspace, CheckTab::answer); });
  desk.worker.settle(desk.workspace, [&] { view.update(desk.workspace, CheckTab::compare); });
  REQUIRE_FALSE(view.is_working());
  const std::vector<Hypothesis> members = BruteForce(desk.workspace.learned(), desk.workspace.step()).members;
  std::size_t checked = 0;
  for (const CheckView::Typed& typed : view.typed) {
    if (!typed.hypothesis) continue;
    REQUIRE(typed.fits == (std::ranges::find(members, *typed.hypothesis) != members.end()));
    ++checked;
  }
  return checked;
}

/// A press of the clicker moves by at most one example, and only the way that it was pressed.
void check_clicker(Desk& desk, StepView& step_view, Presentation& presentation, Random& random) {
  Workspace& workspace = desk.workspace;
  desk.worker.settle(workspace, [&] { step_view.update(workspace); });
  const std::size_t before = workspace.step();
  const bool forward = !random.one_in(3);
  presentation.by_operation = random.one_in(2);
  presentation.go(workspace, step_view, forward);
  REQUIRE((forward ? workspace.step() - before : before - workspace.step()) <= 1);
  REQUIRE(presentation.example(workspace).value_or(0) <= workspace.step());
}

bool is_small(const Problem& problem) { return language_size(problem.language).at_most(1500); }

}  // namespace

TEST_CASE("after random edits the problem can be saved, and undoing them all restores it") {
  for (unsigned seed = 0; seed < seed_count(); ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Problem start = random_problem(random);
    Desk desk(start);
    Workspace& workspace = desk.workspace;
    for (std::size_t done = 0; done < commands_per_seed; ++done) {
      CAPTURE(done);
      const Problem before = workspace.problem();
      if (!run([&](Workspace& any) { random_edit_command(random, any)(any); }, workspace))
        REQUIRE(workspace.problem() == before);
      const Document shared = read_link(write_link(workspace.problem(), workspace.view()));
      REQUIRE(shared.problem == workspace.problem());
      REQUIRE(shared.view == workspace.view());
      if (!shared.problem.language.empty()) {
        REQUIRE(read_problem_file(write_problem_file(shared.problem)) == shared.problem);
      }
    }
    const Problem end = workspace.problem();
    std::size_t undone = 0;
    for (; workspace.next_in_history(false); ++undone) workspace.undo();
    REQUIRE(workspace.problem() == start);
    for (; undone > 0; --undone) workspace.redo();
    REQUIRE(workspace.problem() == end);
  }
}

TEST_CASE("in any activity, restored work goes on as the original does, and what is said is true") {
  std::array<std::size_t, std::variant_size_v<Activity>> commands_by_activity{};
  std::size_t jobs = 0;
  std::size_t in_worksheets = 0;
  std::size_t presses = 0;
  std::size_t checked = 0;
  for (unsigned seed = 0; seed < seed_count(); ++seed) {
    CAPTURE(seed);
    Random random(seed + 1000);
    Desk desk(random_problem(random, 150));
    Workspace& workspace = desk.workspace;
    StepView step_view;
    Presentation presentation;
    for (std::size_t done = 0; done < commands_per_seed; ++done) {
      CAPTURE(done);
      Command command;
      if (!run([&](Workspace& any) { command = random_command(random, any); }, workspace)) continue;
      if (!is_small(*workspace.work().problem)) command = [](Workspace& any) { any.open(work_from(vehicles())); };
      const std::string before = saved(workspace);
      Desk restored(restore_work(before));
      REQUIRE(saved(restored.workspace) == before);
      REQUIRE(restored.workspace.problem() == workspace.problem());
      // What is picked in a worksheet's picture is not kept.
      REQUIRE(restored.workspace.step() == workspace.step());
      if (workspace.sitting() == nullptr) REQUIRE(restored.workspace.view() == workspace.view());

      const bool was_done = run(command, workspace);
      REQUIRE(run(command, restored.workspace) == was_done);
      REQUIRE(saved(restored.workspace) == saved(workspace));
      if (!was_done) REQUIRE(saved(workspace) == before);
      commands_by_activity.at(workspace.work().activity.index()) += was_done ? 1 : 0;

      // A link holds less, but must put the user in the same place.
      const Work& work = workspace.work();
      const LinkedWork linked = work_from(read_link(write_link(*work.problem, view_with_progress(work))));
      REQUIRE_FALSE(linked.trouble.has_value());
      REQUIRE(*linked.work.shown() == workspace.problem());
      REQUIRE(view_with_progress(linked.work).activity == view_with_progress(work).activity);
      if (const Sitting* sitting = workspace.sitting()) {
        REQUIRE(linked.work.sitting->progress() == sitting->progress());
        REQUIRE(linked.work.sitting->marks().points == sitting->marks().points);
        in_worksheets += was_done ? 1 : 0;
      } else if (is_small(workspace.problem())) {
        check_sentences(desk, step_view);
        if (can_check(workspace)) checked += check_check(desk);
      }
      if (is_presenting(workspace)) {
        check_clicker(desk, step_view, presentation, random);
        ++presses;
      }
    }
    jobs += desk.worker.jobs_done;
  }
  CHECK(std::ranges::min(commands_by_activity) > 50);
  CHECK(std::min({in_worksheets, presses, checked}) > 20);
  CHECK(jobs > 1000);
}
