#include <doctest/doctest.h>

#include <algorithm>

#include "answers.h"
#include "app/activities/check/check_view.h"
#include "app/activities/exercise/typed_answer.h"
#include "app/scenes/hasse.h"
#include "app/storage/saved_activity.h"
#include "base/text.h"
#include "fake_worker.h"
#include "learner/methods/find_s.h"
#include "support/problems.h"
#include "support/refusal.h"

namespace pincer::test {
namespace {

struct Checking {
  explicit Checking(Problem problem = enjoy_sport(), Method method = Method::elimination)
      : workspace(worker, work_from(Document{std::move(problem), {.method = method}}).work) {}

  void show(CheckTab tab) {
    worker.settle(workspace, [&] { view.update(workspace, tab); });
  }
  std::string in_lattice(const std::string& hypothesis) const {
    return view.overlay.description(key_of(hypothesis_from(workspace.problem().language, hypothesis)));
  }
  /// Types it into the exercise and checks it. Gives the reasons why it is wrong.
  std::string type(const std::string& text) {
    const Method method = workspace.view().method;
    workspace.set_board(
        with_typed_answer(*workspace.exercise()->prediction(), workspace.exercise()->board(method), text));
    workspace.check_answer();
    return joined(workspace.exercise()->reasons(method), "\n");
  }

  FakeWorker worker;
  Workspace workspace;
  CheckView view;
};

}  // namespace

TEST_CASE("Check: an answer is marked and drawn at the step that it is about") {
  Checking checking;
  checking.workspace.set_draft(
      answer_draft(),
      "S: <Sunny, Warm, ?, Strong, ?, ?>\nG: <Sunny, Warm, ?, ?, ?, ?>, <Sunny, ?, ?, ?, ?, ?>, <?, ?, ?, ?, ?, Same>");
  checking.show(CheckTab::answer);
  const CheckView::Marked& marked = checking.view.marked;
  CHECK(marked.verdicts == Sentences{"S is right, but G is wrong."});
  CHECK(checking.in_lattice("Sunny ? ? ? ? ?") == ", right in your answer");
  CHECK(checking.in_lattice("Sunny Warm ? ? ? ?") == ", wrong in your answer");
  CHECK(checking.in_lattice("? Warm ? ? ? ?") == ", missing from your answer");
  CHECK(checking.view.overlay.misfits().at(0).reason == "misses example 4");

  checking.workspace.go_to(3);
  checking.show(CheckTab::answer);
  CHECK(marked.step == 3);
  CHECK(checking.in_lattice("? ? ? ? ? Same") == ", right in your answer");

  checking.workspace.set_draft(answer_draft(),
                               "G1: <?, ?, ?, ?, ?, ?>\nG2: <Sunny, ?, ?, ?, ?, ?>\nG4: <Sunny, ?, ?, ?, ?, ?>");
  checking.show(CheckTab::answer);
  CHECK(marked.verdicts.at(0) == "The first wrong step is at example 2.");
  CHECK(marked.telling_step == 2);
  CHECK(checking.view.overlay.is_empty());
  checking.workspace.go_to(1);
  checking.show(CheckTab::answer);
  CHECK(marked.remarks.size() == 1);
  CHECK(marked.remarks.at(0).text == "G: ⟨?, ?, ?, ?, ?, ?⟩ is right.");
}

TEST_CASE("Check: it tells nothing during an exercise") {
  Checking checking;
  checking.workspace.set_draft(hypothesis_draft(0), "Sky = Sunny");
  checking.workspace.go_to(0);
  checking.show(CheckTab::hypothesis);
  CHECK_FALSE(checking.view.typed[0].sentences.empty());
  checking.workspace.start_exercise();
  checking.show(CheckTab::hypothesis);
  CHECK(checking.view.typed[0].sentences.empty());
  CHECK(checking.view.overlay.is_empty());
}

TEST_CASE("Check: an open tab is saved only along with something typed") {
  Checking checking;
  Workspace& workspace = checking.workspace;
  CHECK_FALSE(check_tab_to_save(workspace, CheckTab::compare));
  workspace.set_draft(hypothesis_draft(1), "Sky");
  const auto [key, text] = check_tab_to_save(workspace, CheckTab::compare).value();
  workspace.set_draft(key, text);
  CHECK(saved_check_tab(workspace) == CheckTab::compare);
  CHECK(check_tab_to_save(workspace, std::nullopt).value().second == std::nullopt);
}

TEST_CASE("Check: a paste goes to the tab that it belongs in") {
  const Problem problem = enjoy_sport();
  CHECK(tab_for_paste(problem, "<Sunny, ?, ?, ?, ?, ?>\n") == CheckTab::hypothesis);
  CHECK(tab_for_paste(problem, "Sky is Sunny") == CheckTab::hypothesis);
  CHECK(tab_for_paste(problem, "S: <Suny, ?>") == CheckTab::answer);
  CHECK_FALSE(tab_for_paste(problem, "Sunny,Warm,Normal,Strong,Warm,Same"));
  CHECK_FALSE(tab_for_paste(problem, "Sky,Play\nSunny,yes\n?,no"));
}

TEST_CASE("Check: an exercise takes a typed answer, and its hints keep the answer back") {
  Checking checking(problem_from({Attribute::ordered("x", {"1", "2", "3", "4"})}, {"+ 2", "- 4", "- 2"}));
  checking.workspace.start_exercise();
  CHECK_REFUSED(checking.type("<2>"), "put S: or G:");
  const std::string open_end = checking.type("S: x >= 2");
  CHECK(open_end.find("it can be tighter in x. An open end") != std::string::npos);
  CHECK(checking.type("S: <2>").empty());
  checking.workspace.next_question();
  const std::string closed_end = checking.type("G: <1-3>");
  CHECK(closed_end.find("a range of x stays open") != std::string::npos);
  CHECK(closed_end.find("≤ 3") == std::string::npos);
  CHECK(checking.type("G: x <= 3").empty());
  checking.workspace.next_question();
  CHECK(checking.type("S: <2>").find("collapse") == std::string::npos);
  CHECK(checking.type("S = {}, G = {}").empty());
}

TEST_CASE("Check: Focusing's markers can be typed") {
  Checking checking(vehicles(), Method::focusing);
  checking.workspace.start_exercise();
  for (const char* lower : {"<med, moped>", "L: (small, vehicle)"}) {
    CHECK(checking.type(lower).empty());
    checking.workspace.next_question();
  }
  CHECK_REFUSED(checking.type("<small, vehicle>"), "not one move of U");
  CHECK(checking.type("U: <small, ?>, <?, vehicle>") == "First say which kind of no it is.");
  MarkerBoard board = std::get<MarkerBoard>(checking.workspace.exercise()->board(Method::focusing));
  CHECK(board.moves.mark(Call::far_miss).empty());
}

TEST_CASE("Check: the exercises of Find-S and the list are right exactly when they are") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Problem problem = random_problem(random, 150);
    const std::vector<Hypothesis> all = all_hypotheses(problem.language);
    for (std::size_t index = 0; index < problem.examples.size(); ++index) {
      const BruteForce before(problem, index);
      if (before.members.empty() || problem.examples[index].set_aside) continue;
      const Prediction prediction(problem, index);
      const auto is_right = [&](const Board& board) { return prediction.mark(board, Notation::angle).empty(); };
      const Hypothesis& other = all[random.below(all.size())];
      CHECK(is_right(FindSBoard{find_s(problem, index + 1)}));
      CHECK(is_right(FindSBoard{other}) == (other == find_s(problem, index + 1)));

      const BruteForce after(problem, index + 1);
      ListBoard board;
      for (const Hypothesis& listed : prediction.listed) {
        CHECK(std::ranges::binary_search(before.members, listed));
        if (!std::ranges::binary_search(after.members, listed)) board.struck.insert(listed);
      }
      CHECK(board.struck.empty() == (after.members == before.members));
      CHECK(is_right(board));
      if (board.struck.erase(prediction.listed.at(0)) == 0) board.struck.insert(prediction.listed[0]);
      CHECK_FALSE(is_right(board));
    }
  }
}

TEST_CASE("Check: the boards of Find-S and the list are read from version 2 of a saved exercise") {
  const auto problem = std::make_shared<const Problem>(problem_from(switches(1), {"+ on"}));
  ByteWriter frozen;
  for (const std::uint32_t number : {2, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 2, 1, 0, 1, 1, 1, 1, 0})
    frozen.number(number);
  const std::string bytes = frozen.finish();
  ByteReader in(bytes);
  const Activity activity = read_activity(in, problem);
  const auto& exercise = std::get<Exercise>(activity);
  CHECK(exercise.board(Method::find_s) == Board(FindSBoard{hypothesis_from(problem->language, "on")}));
  CHECK(exercise.board(Method::list) == Board(ListBoard{{Hypothesis::empty()}}));
  ByteWriter again;
  write_activity(again, activity, Detail::undo);
  CHECK(again.finish() == bytes);
}

}  // namespace pincer::test
