#include <doctest/doctest.h>

#include <set>
#include <string>

#include "app/activities/check/check_view.h"
#include "app/activities/worksheet/sitting.h"
#include "app/answers.h"
#include "app/edits/attribute_edits.h"
#include "app/fake_storage.h"
#include "app/fake_worker.h"
#include "app/files/reading_choices.h"
#include "app/homework/maker.h"
#include "app/saved_samples.h"
#include "app/storage/first_form.h"
#include "app/storage/listing.h"
#include "app/storage/progress.h"
#include "app/storage/saved_work.h"
#include "formats/problem/problem_file.h"
#include "formats/saved/snapshot.h"
#include "support/problems.h"
#include "support/refusal.h"

using namespace pincer;
using namespace pincer::test;

namespace {

std::string from_hex(std::string_view hex) {
  std::string bytes;
  for (std::size_t at = 0; at < hex.size(); at += 2)
    bytes += static_cast<char>(std::stoi(std::string(hex.substr(at, 2)), nullptr, 16));
  return bytes;
}

/// Each sample is of the vehicles, with a right answer, then a wrong one, and a marker moved.
void check_exercise(const Workspace& workspace) {
  CHECK(workspace.exercise()->score().marks() == std::vector{Score::Mark::right});
  CHECK(workspace.exercise()->score().has_missed());
  CHECK(workspace.step() == 1);
}

/// Every setting that links have gained since the first release, away from its default.
ViewSettings later_settings() {
  return {.method = Method::list,
          .view = View::list,
          .notation = Notation::logic,
          .presenting = true,
          .class_guesses = true,
          .figure = {false, true, true, false, true, FigureSettings::Steps::one_sheet, 800, 600},
          .experiment = {true, ExperimentSettings::Tab::teaching, hypothesis_from(vehicles().language, "small ?"), 7,
                         300, 20, 10},
          .language = "fr"};
}

}  // namespace

TEST_CASE("saved work of version 1 opens whole") {
  Desk desk(restore_work(from_hex(saved_work_1)));
  Workspace& workspace = desk.workspace;
  CHECK(workspace.game()->questions_asked() == 1);
  CHECK(workspace.view().notation == Notation::words);
  CHECK(*workspace.draft({DraftKey::Field::outline, "size"}) == "typed");
  const Origin origin = workspace.work().origin.value();
  CHECK(origin.file_name == "vehicles.csv");
  CHECK(read_reading_choices(origin.choices).options.orders.at(0).values == std::vector<std::string>{"low", "high"});
  CHECK(read_reading_choices(origin.conventions).options.decimal_mark == ',');
  workspace.undo();
  workspace.undo();
  check_exercise(workspace);
  CHECK(std::get<MarkerBoard>(workspace.exercise()->board(Method::focusing)).moves.lower(0) == Constraint::any());

  Work work = workspace.work();
  work.activity = FreePlay();
  work.replaced.reset();
  workspace.open(work);
  CHECK(workspace.problem().title == "Renamed");
  workspace.undo();
  workspace.undo();
  CHECK(workspace.problem() == vehicles());
}

TEST_CASE("links and progress with an activity of version 1 keep their meaning") {
  check_exercise(Desk(work_from(read_link(exercise_link_1)).work).workspace);
  check_exercise(Desk(with_progress(Desk(vehicles(), {.exercise = true}).workspace.work(), progress_1)).workspace);
  const Desk rules(work_from(read_link(rules_link_1)).work);
  CHECK(rules.workspace.rules()->found().rules.size() == 2);
  CHECK(rules.workspace.rules()->chosen() == 1);
}

TEST_CASE("saved links keep their settings for Present, figures and experiments, and their noisy rules") {
  CHECK(read_link(later_settings_link_1).view == later_settings());
  const Desk noisy(work_from(read_link(noisy_rules_link_1)).work);
  CHECK(kind_of(noisy.workspace.rules()->found()) == RuleKind::noisy);
}

TEST_CASE("a saved code of version 1 keeps its answer to every kind of task") {
  const LinkedWork linked = work_from(read_link(every_task_link_1));
  REQUIRE_FALSE(linked.trouble.has_value());
  const Sitting& sitting = *linked.work.sitting;
  std::set<Task> tasks;
  for (const WorksheetPage& page : sitting.worksheet().pages) tasks.insert(page.task);
  CHECK(tasks.size() == 11);
  CHECK(sitting.progress().student == "Zoë");
  CHECK(sitting.marks().answered == sitting.marks().tasks);
  CHECK(sitting.marks().points == sitting.marks().out_of);
}

TEST_CASE("saved work of version 1 keeps a worksheet's draft answer, sets, pieces and what was typed into Check") {
  Desk desk(restore_work(from_hex(saved_sitting_1)));
  Workspace& workspace = desk.workspace;
  CHECK(workspace.sitting()->progress().student_id == "7");
  CHECK(workspace.sitting()->answer() == SheetAnswer(right_answer(workspace.sitting()->page(), 0)));
  CHECK(workspace.sitting()->tries().empty());
  workspace.swap_replaced();
  CHECK(workspace.problem().language.at(0).is_set());
  CHECK(workspace.problem().pieces == read_problem_file(sets_and_pieces).pieces);
  CHECK(*workspace.draft(answer_draft()) == "S: <red>");
  CHECK(*workspace.draft(hypothesis_draft(1)) == "<?>");
}

TEST_CASE("an embed's work, the worksheet being written and the list of problems are found as they were saved") {
  FakeFrameStore store;
  store.items[std::string(vehicles_frame_key)] = from_hex(saved_work_1);
  Desk frame(vehicles(), {.embedded = true});
  const FrameSaver saver(frame.workspace, store);
  CHECK(frame.workspace.game() != nullptr);

  store.items["worksheet-draft"] = R"({"pincerWorksheet":1,"title":"Week 2","homework":true,"seed":5,"pages":[]})";
  CHECK(Maker(store, 1).worksheet() == Worksheet{.title = "Week 2", .is_homework = true, .seed = 5});

  const auto summary = [](std::string_view facts) { return read_listing("1", facts, "").summary; };
  CHECK(summary(R"({"pincer":1,"title":"A","examples":4,"answered":1,"outOf":3})") ==
        "4 examples · Exercise, 1 of 3 answered");
  CHECK(summary(R"({"pincer":1,"title":"A","tasks":5,"answered":2,"handedIn":false})") == "Worksheet, 2 of 5 answered");
}

TEST_CASE("the view that Pincer 0.1 stored is read field by field") {
  Problem problem = problem_from({Attribute::tree("size", {{"small", 1}, {"tiny", 2}, {"med", 2}, {"big", 1}}),
                                  Attribute::ordered("wheels", {"2", "3", "4"}), Attribute::flat("colour", {"red"})},
                                 std::vector<std::string>(18'000, "+ tiny 2 red"));
  const Work work = restore_first_form(write_snapshot(problem), from_hex(first_form_view));
  CHECK(*work.problem == problem);
  CHECK(work.view == ViewSettings{.view = View::table, .step = 17'999, .theme = Theme::dark, .card = {4, 3, 1}});
  CHECK(*restore_first_form(write_snapshot(problem), "").problem == problem);
}

TEST_CASE("saved work that is cut, altered or from a later release is refused, or opens safely") {
  const std::string whole = from_hex(saved_work_1);
  CHECK_REFUSED(restore_work("\2" + whole.substr(1)), "later Pincer");
  std::size_t opened = 0;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    CHECK_THROWS_AS(restore_work(whole.substr(0, at)), InputError);
    for (const char change : {'\x01', '\x80'}) {
      std::string altered = whole;
      altered[at] = static_cast<char>(altered[at] ^ change);
      try {
        Desk desk(restore_work(altered));
        while (desk.workspace.next_in_history(false)) desk.workspace.undo();
        ++opened;
      } catch (const InputError&) {
        continue;
      }
    }
  }
  CHECK(opened > 0);
}
