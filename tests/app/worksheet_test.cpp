#include <doctest/doctest.h>

#include <algorithm>

#include "app/activities/worksheet/lessons.h"
#include "app/activities/worksheet/page_view.h"
#include "app/activities/worksheet/progress_code.h"
#include "app/activities/worksheet/sheet_work.h"
#include "app/embed/host_channel.h"
#include "app/fake_storage.h"
#include "app/fake_worker.h"
#include "app/storage/library.h"
#include "app/storage/saved_work.h"
#include "app/worksheets.h"
#include "base/catalogue.h"
#include "base/text.h"
#include "formats/problem/json.h"
#include "formats/problem/pieces.h"
#include "formats/problem/problem_file.h"
#include "formats/source.h"
#include "formats/worksheet/worksheet_file.h"
#include "support/brute_force.h"
#include "support/refusal.h"

using namespace pincer;
using namespace pincer::test;

namespace {

/// Written by the first release that had worksheets.
const std::string frozen_file = R"({"pincerWorksheet": 1, "title": "Week 1", "homework": true, "tries": 2, "pages": [
  {"title": "Fit", "task": "hypothesis", "points": 2, "problem": {"pincer": 1, "attributes": [
     {"name": "size", "values": ["big", "small"]}, {"name": "wheels", "ordered": true, "values": [2, 3, 4]}],
     "examples": [{"values": ["big", 2], "positive": true}, {"values": ["big", 4], "positive": false}]}},
  {"title": "Trace", "task": "trace", "problem": {
     "examples": [{"values": ["small", 3], "positive": true}, {"values": ["big", 3], "positive": false}]}}]})";
const std::string frozen_link =
    "p1-AADo_8APcA1b0NESPLOiqRyEn9ej_NE1k-_LEIrXR_O5hLOir55xQSX16X7wGJL8KoL8Kif8wSV9z4e6ZySRL97kNnL6K-"
    "LgrIz9O9DREj9BBOcUBpMkvwqVoGE-8kZJ_UC6El-E4UG-8mAWv9NT2OQi5fuiMkSD-a4aEvT-vU_"
    "JcDHrJL8KkuEzIV7pImipPnSXCZkpxUwvycQCJ8rziARPnothUlwmdJcdJcJmSXF872fee1c3";
const std::string frozen_code = "w1-AAAVWuHVjeAa3_yJCJQCKShMA4314819b";

Sitting named(const Worksheet& worksheet) {
  Sitting sitting(write_worksheet(worksheet));
  sitting.set_student("Zoë Adeyemi", "s123");
  return sitting;
}

/// Gives each question so many wrong answers, and then the right one if it is still open.
void walk(Sitting& sitting, int wrong_answers, unsigned seed = 1) {
  Random random(seed);
  for (std::size_t place = 0; place < sitting.worksheet().pages.size(); ++place) {
    sitting.go_to(place);
    const WorksheetPage& page = sitting.page();
    INFO(page.title);
    for (std::size_t question = 0; question < questions_of(page).size(); ++question) {
      if (page.is_stepped()) sitting.turn_to(question);
      for (int left = wrong_answers; left > 0; --left) {
        sitting.give(wrong_answer(random, page, question).value());
        REQUIRE_FALSE(sitting.mark()->is_right());
        CHECK_FALSE(sitting.mark()->reasons.empty());
        CHECK_FALSE(sitting.mark()->mistakes.empty());
        CHECK(PageView(sitting).feedback.kind != Feedback::Kind::right);
        if (!sitting.worksheet().is_homework) CHECK_FALSE(sitting.may_go_to(place + 1));
      }
      if (sitting.is_revealed()) continue;
      sitting.give(right_answer(page, question));
      REQUIRE(sitting.mark()->is_right());
      CHECK(PageView(sitting).feedback.kind == Feedback::Kind::right);
    }
  }
}

void run_random_command(Random& random, Sitting& sitting) {
  if (random.one_in(200)) return sitting.hand_in();
  if (random.one_in(4) || !sitting.takes_answer()) {
    return random.one_in(2) ? sitting.go_to(random.below(sitting.progress().page + 3))
                            : sitting.turn_to(random.below(4));
  }
  if (random.one_in(6)) return sitting.show_me();
  const SheetAnswer answer = random.one_in(3) ? right_answer(sitting.page(), sitting.question())
                                              : random_answer(random, sitting.page(), sitting.question());
  random.one_in(3) ? sitting.set_draft(answer) : sitting.give(answer);
}

std::string with_page(const std::string& page) { return R"({"pincerWorksheet": 1, "pages": [)" + page + "]}"; }

bool is_right(const WorksheetPage& page, const SheetAnswer& answer) {
  return mark_sheet_answer(page, 0, answer).is_right();
}

}  // namespace

TEST_CASE("worksheet: each lesson can be walked with wrong answers and right ones, or with Show me") {
  for (const std::string_view name : {lesson::idea, lesson::misses}) {
    Sitting sitting{std::string(name)};
    walk(sitting, 2);
    CHECK(sitting.marks().points == sitting.marks().out_of);
    CHECK(Sitting(sitting.source(), sitting.code()).progress() == sitting.progress());

    Sitting shown{std::string(name)};
    while (!shown.is_at_end()) {
      shown.show_me();
      CHECK(mark_sheet_answer(shown.page(), shown.question(), shown.answer()).is_right());
      const bool has_more = shown.page().is_stepped() && shown.may_turn_to(shown.question() + 1);
      has_more ? shown.turn_to(shown.question() + 1) : shown.go_to(shown.progress().page + 1);
    }
    CHECK(shown.marks().points == 0);
  }
}

TEST_CASE("worksheet: the lesson's numbers are those that it tells, and it ends on the student's own pieces") {
  Sitting sitting{std::string(lesson::idea)};
  const std::vector<WorksheetPage>& pages = sitting.worksheet().pages;
  REQUIRE(pages.size() == 8);
  CHECK(BruteForce(pages[3].problem, 0).members.size() == 49);
  CHECK(BruteForce(pages[4].problem, 1).members.size() == 8);
  CHECK(BruteForce(pages[5].problem, 2).members.size() == 6);
  CHECK(BruteForce(pages[6].problem, 3).members.empty());
  const Problem own = problem_from(pages[0].problem.language, {"+ small blue square", "- big red circle"});
  sitting.give(own.examples);
  const Work after = work_after(sitting);
  CHECK(after.problem->examples == own.examples);
  CHECK(piece_of(*after.problem, own.examples[0].values) ==
        Piece{Piece::Size::small, Piece::Colour::blue, Piece::Shape::square});
}

TEST_CASE("worksheet: a translated lesson keeps its pieces, and takes up progress made in English") {
  Sitting english{std::string(lesson::idea)};
  english.show_me();
  Catalogue catalogue;
  catalogue.add({"Learn the idea", "Think of a rule", "", {"Piensa en una regla"}});
  catalogue.add({"Learn the idea", "red", "", {"rojo"}});
  set_catalogue(std::move(catalogue));
  const Sitting spanish(english.source(), english.code());
  set_catalogue(Catalogue());
  CHECK(spanish.page().title == "Piensa en una regla");
  CHECK(piece_name(spanish.page().problem, Instance{1, 1, 1}) == "big rojo circle");
  CHECK(piece_of(spanish.page().problem, Instance{1, 1, 1})->colour == Piece::Colour::red);
  CHECK(spanish.progress() == english.progress());
}

TEST_CASE("worksheet: homework earns full points at once, half later, and nothing when its tries are gone") {
  Sitting first = named(every_task());
  walk(first, 0);
  CHECK(first.marks().points == 16);
  CHECK(first.marks().answered == 9);

  Sitting sitting = named(every_task());
  sitting.go_to(8);
  const SheetAnswer too_wide = Guess{Hypothesis::top(6)};
  sitting.give(too_wide);
  sitting.give(too_wide);
  CHECK(sitting.tries().size() == 1);
  Sitting second = sitting;
  second.give(right_answer(second.page(), 0));
  CHECK(second.marks().points == 0.5);
  sitting.give(Guess());
  sitting.give(too_wide);
  CHECK_REFUSED(sitting.give(right_answer(sitting.page(), 0)), "cannot be done");

  // A code that has been given a fourth try gains nothing by it.
  SheetProgress forged = sitting.progress();
  forged.pages[8].questions[0].push_back(right_answer(sitting.page(), 0));
  CHECK(Sitting(sitting.source(), write_progress_code(sitting.worksheet(), forged)).marks().points == 0);
}

TEST_CASE("worksheet: marks agree with trying every hypothesis") {
  Random random(16);
  for (int round = 0; round < 60; ++round) {
    WorksheetPage page{.problem = as_learned(random_problem(random, 100))};
    const Problem& problem = page.problem;
    const BruteForce truth(problem, problem.examples.size());
    const auto can_set = [&](Task task) {
      page.task = task;
      try {
        check_page(page);
        CHECK(is_right(page, right_answer(page, 0)));
        return true;
      } catch (const InputError&) {
        return false;
      }
    };
    if (can_set(Task::hypothesis)) {
      const SheetAnswer answer = random_answer(random, page, 0);
      CHECK(is_right(page, answer) == std::ranges::binary_search(truth.members, *std::get<Guess>(answer).hypothesis));
      CHECK(is_right(page, Guess()) == truth.members.empty());
    }
    if (can_set(Task::boundaries)) {
      CHECK(is_right(page, Boundaries{truth.specific, truth.general}));
      CHECK(is_right(page, Boundaries()) == truth.members.empty());
    }
    if (can_set(Task::question)) {
      const auto smaller = [&](const Instance& instance) {
        const std::size_t yes =
            std::ranges::count_if(truth.members, [&](const Hypothesis& one) { return one.covers(instance); });
        return std::min(yes, truth.members.size() - yes);
      };
      const std::size_t best = smaller(std::ranges::max(all_instances(problem.language), {}, smaller));
      const Instance asked = random_instance(random, problem.language, false);
      CHECK(is_right(page, PickedInstance{asked}) == (smaller(asked) == best));
    }
    for (const Task task : {Task::conflict, Task::widen, Task::strike, Task::edges}) can_set(task);
    for (const Method method : {Method::elimination, Method::focusing, Method::find_s, Method::list}) {
      page.method = method;
      if (!can_set(Task::trace)) continue;
      Sitting sitting(write_worksheet({.pages = {page}}));
      walk(sitting, 0);
      CHECK(Sitting(sitting.source(), sitting.code()).progress() == sitting.progress());
    }
  }
}

TEST_CASE("worksheet: a wrong hypothesis is told its fault, and not that nothing fits") {
  WorksheetPage page = every_task().pages.back();
  page.task = Task::hypothesis;
  const std::string told = joined(mark_sheet_answer(page, 0, Guess{Hypothesis::top(6)}).reasons, " ");
  CHECK(told.find("covers negative") != std::string::npos);
  CHECK(told.find("collapsed") == std::string::npos);
}

TEST_CASE("worksheet: a half-built answer to a trace waits while the student looks back") {
  Sitting sitting(frozen_file);
  sitting.set_student("Ada");
  sitting.go_to(1);
  sitting.give(right_answer(sitting.page(), 0));
  sitting.turn_to(1);
  const SheetAnswer draft = Boundaries();
  REQUIRE((sitting.answer() != draft));
  sitting.set_draft(draft);
  sitting.turn_to(0);
  sitting = Sitting(frozen_file, sitting.code());
  CHECK((sitting.is_revealed() && sitting.answer() == right_answer(sitting.page(), 0)));
  sitting.turn_to(1);
  CHECK((sitting.answer() == draft));
}

TEST_CASE("worksheet: until homework is handed in, hidden marks show nowhere and an answer can be changed") {
  Worksheet worksheet = every_task();
  worksheet.marks_at_once = false;
  Desk desk(work_from(named(worksheet), {.embedded = true}));
  Workspace& workspace = desk.workspace;
  FakeFrameStore store;
  FrameSaver saver(workspace, store);
  HostChannel channel(workspace, saver, [](const std::string&) {});
  const auto last_message = [&] { return parse_json(channel.take_messages().back()); };
  workspace.change_sitting([](Sitting& sitting) {
    sitting.go_to(5);
    sitting.give(Boundaries());
    sitting.set_draft(right_answer(sitting.page(), 0));
    sitting.go_to(6);
    sitting.go_to(5);
  });
  CHECK(workspace.sitting()->mark() == nullptr);
  CHECK(workspace.policy().last_step == 0);
  CHECK_REFUSED(workspace.go_to(4), "chooses which step");
  CHECK_REFUSED(workspace.start_exercise(), "cannot be done");
  CHECK_REFUSED(workspace.change_sitting(&Sitting::show_me), "cannot be done");
  CHECK(last_message()["points"].is(Json::Kind::null));

  workspace.change_sitting(&Sitting::hand_in);
  const Json score = last_message();
  CHECK(score["points"].text == "2");
  CHECK(score["finished"].is_true());
  CHECK(workspace.policy().shows_outcome);
  CHECK_REFUSED(workspace.change_sitting([](Sitting& sitting) { sitting.give(Boundaries()); }), "cannot be done");

  const SheetProgress handed_in = workspace.sitting()->progress();
  const std::string load = R"({"pincer": 1, "type": "load", )";
  channel.receive(load + R"("progress": "", "student": "Ann", "worksheet": )" +
                  json_string(write_worksheet(worksheet)) + "}");
  CHECK(workspace.sitting()->progress().student == "Ann");
  CHECK(workspace.sitting()->marks().answered == 0);
  channel.receive(load + R"("progress": )" + json_string(score["progress"].text) + "}");
  CHECK(workspace.sitting()->progress() == handed_in);
}

TEST_CASE("worksheet: after any command it can be shown and restored, and a refused one changes nothing") {
  Random random(17);
  Worksheet hidden = every_task();
  hidden.marks_at_once = false;
  for (const Sitting& start : {Sitting(std::string(lesson::idea)), named(every_task()), named(hidden)}) {
    Desk desk(work_from(start));
    for (int round = 0; round < 150; ++round) {
      const SheetProgress before = desk.workspace.sitting()->progress();
      try {
        desk.workspace.change_sitting([&](Sitting& sitting) { run_random_command(random, sitting); });
      } catch (const InputError&) {
        REQUIRE(desk.workspace.sitting()->progress() == before);
      }
      const Sitting& sitting = *desk.workspace.sitting();
      REQUIRE(read_progress_code(sitting.worksheet(), sitting.code()) == sitting.progress());
      if (!sitting.is_on_page()) continue;
      const Feedback feedback = PageView(sitting).feedback;
      REQUIRE((sitting.shows_marks() || feedback.kind == Feedback::Kind::plain));
    }
    const Sitting restored = *restore_work(save_work(desk.workspace.work(), 0)).sitting;
    CHECK(restored.marks().points == desk.workspace.sitting()->marks().points);
  }
}

TEST_CASE("worksheet: twenty tasks with every try used fit in 4,096 characters") {
  Worksheet worksheet = every_task();
  worksheet.pages.assign(20, every_task().pages[1]);
  Sitting sitting = named(worksheet);
  walk(sitting, 3);
  const std::string code = sitting.code();
  CHECK(code.size() <= 4096);
  CHECK(read_progress_code(sitting.worksheet(), code) == sitting.progress());
}

TEST_CASE("worksheet: a code that is cut, altered or for another worksheet is recognised") {
  Sitting sitting = named(every_task());
  walk(sitting, 1);
  const std::string code = sitting.code();
  CHECK(read_progress_code(sitting.worksheet(), code.substr(0, 30) + "\r\n " + code.substr(30)) == sitting.progress());
  CHECK(read_code_heading(code).student == "Zoë Adeyemi");
  for (std::size_t at = 1; at < code.size(); at += 7) {
    CHECK_REFUSED(read_code_heading(code.substr(0, at)), "cut short");
    std::string altered = code;
    altered[at] = altered[at] == 'A' ? 'B' : 'A';
    CHECK_THROWS_AS(read_code_heading(altered), InputError);
  }
  CHECK_REFUSED(Sitting(frozen_file, code), "another worksheet");
  Worksheet reworded = every_task();
  reworded.pages[1].text = "Put right.";
  CHECK(Sitting(write_worksheet(reworded), code).progress() == sitting.progress());
}

TEST_CASE("worksheet: the first release's file, link and code still read") {
  Sitting sitting(frozen_file);
  sitting.set_student("Ann");
  sitting.give(Guess());
  sitting.give(right_answer(sitting.page(), 0));
  sitting.go_to(1);
  sitting.give(right_answer(sitting.page(), 0));
  CHECK(sitting.code() == frozen_code);
  CHECK(write_link({}, {.worksheet = frozen_file}) == frozen_link);
  CHECK(Sitting(frozen_file, frozen_code).marks().points == 1.5);
  CHECK(work_from(read_link(frozen_link)).work.sitting->worksheet() == sitting.worksheet());
}

TEST_CASE("worksheet: it comes back from a file, a link and storage, and a shared link has no answers") {
  CHECK(read_worksheet(write_worksheet(every_task())) == every_task());
  CHECK(read_worksheet(write_worksheet({}), Strictness::draft) == Worksheet());
  Source source("week.json");
  source.set_text(frozen_file);
  CHECK(source.open({}).view->worksheet == frozen_file);

  Sitting sitting = named(every_task());
  walk(sitting, 1);
  const Work work = work_from(sitting);
  const auto through_link = [&](const ViewSettings& view) {
    return work_from(read_link(write_link(*work.problem, view))).work;
  };
  CHECK(restore_work(save_work(work, 0)).sitting->progress() == sitting.progress());
  CHECK(through_link(view_with_progress(work)).sitting->progress() == sitting.progress());
  CHECK_FALSE(through_link(view_to_share(work)).sitting->is_begun());
}

TEST_CASE("worksheet: opening it afresh carries on from its record in My problems") {
  FakeProblemStore store;
  Desk desk(enjoy_sport());
  Library library(desk.workspace, store, [](std::string_view) {});
  const auto open = [&](Work work) {
    library.open(std::move(work));
    store.deliver();
  };
  open(work_from(Sitting(frozen_file)));
  CHECK(library.listings().empty());
  desk.workspace.change_sitting([](Sitting& sitting) { sitting.set_student("Ann"); });
  open(work_from(vehicles()));
  REQUIRE(library.listings().size() == 1);
  CHECK(library.listings()[0].summary == "Worksheet, 0 of 2 answered");
  open(work_from(read_link(frozen_link)).work);
  CHECK(desk.workspace.sitting()->progress().student == "Ann");
  CHECK(library.listings().size() == 1);
}

TEST_CASE("worksheet: a file that cannot be worked is refused with its page and the cause") {
  const std::string problem = R"("problem": {"attributes": [{"name": "a", "values": ["x", "y"]}]})";
  CHECK_REFUSED(read_worksheet(R"({"pincerWorksheet": 2})"), "Update Pincer");
  CHECK_REFUSED(read_worksheet(with_page("")), "no pages");
  CHECK_REFUSED(read_worksheet(with_page(R"({}, {"task": "essay"})")), "Page 2: The page has \"essay\"");
  CHECK_REFUSED(read_worksheet(with_page(R"({"pionts": 2})")), "Spell it");
  CHECK_REFUSED(read_worksheet(with_page(R"({"points": 1.5})")), "whole number");
  CHECK_REFUSED(read_worksheet(with_page(R"({"task": "trace"})")), "needs a \"problem\"");
  CHECK_REFUSED(read_worksheet(with_page(R"({"task": "conflict", )" + problem + "}")), "no conflict");
  CHECK_REFUSED(read_worksheet(with_page(R"({"task": "sort", )" + problem + "}")), "\"pieces\"");
  CHECK_REFUSED(read_worksheet(with_page(R"({"instances": [["z"]], )" + problem + "}")), "Instance 1");
  CHECK_REFUSED(read_worksheet(with_page(std::string(300'000, ' '))), "limit");
  CHECK_REFUSED(Sitting("algebra"), "no lesson");
}

TEST_CASE("worksheet: a problem keeps its pieces in a file, a link and storage") {
  const Problem problem = Sitting(std::string(lesson::idea)).worksheet().pages[1].problem;
  REQUIRE(has_pieces(problem));
  CHECK(read_problem_file(write_problem_file(problem)) == problem);
  CHECK(read_link(write_link(problem)).problem == problem);
  CHECK(read_snapshot(write_snapshot(problem)) == problem);
  CHECK_FALSE(piece_of(problem, Instance{1, unknown, 1}));
  CHECK_REFUSED(read_problem_file(R"({"pincer": 1, "attributes": [], "pieces": {"a": "mauve"}})"), "\"mauve\"");
}
