#include "app/homework/maker.h"

#include <doctest/doctest.h>

#include "app/homework/giving_out.h"
#include "app/homework/marker.h"
#include "app/homework/printed.h"
#include "app/homework/tasks.h"
#include "app/workspace/built_ins.h"
#include "base/markup.h"
#include "fake_storage.h"
#include "formats/link/link.h"
#include "homework.h"
#include "support/problems.h"
#include "support/refusal.h"

using namespace pincer;
using namespace pincer::test;

TEST_CASE("maker: the draft is saved at each change, and a refused change loses nothing") {
  FakeFrameStore store;
  Maker maker(store, 5);
  CHECK_REFUSED(check_homework(maker.worksheet()), "no task");
  for (int count = 0; count < 6; ++count) maker.add_generated();
  maker.add_problem(worked_example());
  maker.change([](Worksheet& sheet) { set_task(sheet.pages[6], Task::classify); });
  maker.move(6, 0);
  check_homework(maker.worksheet());
  const Worksheet made = maker.worksheet();
  CHECK(made.pages[0].instances.size() == 5);
  CHECK(Maker(store, 6).worksheet() == made);

  CHECK_REFUSED(maker.change([](Worksheet& sheet) { sheet.pages[1].points = 1001; }), "Page 2");
  maker.remove(3);
  maker.undo();
  maker.start_afresh(9);
  maker.undo();
  CHECK(Maker(store, 6).worksheet() == made);

  maker.change([](Worksheet& sheet) { set_task(sheet.pages[0], Task::conflict); });
  CHECK_REFUSED(check_homework(maker.worksheet()), "Page 1");
  store.is_allowed = false;
  maker.add_generated();
  maker.refresh();
  CHECK_FALSE(maker.is_saved());
  CHECK(maker.worksheet().pages.size() == 8);
}

TEST_CASE("maker: any problem takes any task, and is either refused or can be printed and done") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    FakeFrameStore store;
    Maker maker(store, seed);
    maker.add_problem(random_problem(random, 150));
    for (const Task task : homework_tasks) {
      maker.change([&](Worksheet& sheet) { set_task(sheet.pages[0], task); });
      try {
        check_homework(maker.worksheet());
      } catch (const InputError&) {
        continue;
      }
      Sitting sitting(write_worksheet(maker.worksheet()));
      sitting.set_student("Ada", "");
      const SheetAnswer right = right_answer(sitting.page(), 0);
      CHECK(printed_key(maker.worksheet(), {}).find(markup_escaped(answer_text(sitting.page(), right))) !=
            std::string::npos);
      CHECK(printed_sheets(maker.worksheet(), {}).find("<table>") != std::string::npos);
    }
  }
}

TEST_CASE("giving out: each student's link, sheet and key are of their own variant, and text stays text") {
  Worksheet sheet = short_homework();
  sheet.title = "<script>A & B";
  sheet.pages[0].text = "<img src=x> **bold** <b>";
  const Student ada{"<i>Ada", "1815"};
  const ViewSettings view = read_link(student_fragment(sheet, ada)).view;
  const Sitting sitting(view.worksheet, view.worksheet_progress);
  CHECK_FALSE(sitting.needs_name());
  CHECK(sitting.worksheet() == variant_for(sheet, "1815"));
  CHECK(worksheet_in("https://example.org/#" + student_fragment(sheet, ada)) == sheet);

  const std::string sheets = printed_sheets(sheet, {ada});
  const std::string answer = markup_escaped(answer_text(sitting.page(), right_answer(sitting.page(), 0)));
  CHECK(sheets.find(sitting.page().problem.title) != std::string::npos);
  CHECK(sheets.find("&#60;img src=x&#62; <b>bold</b> &#60;b&#62;") != std::string::npos);
  CHECK(sheets.find(answer) == std::string::npos);
  CHECK(printed_key(sheet, {ada}).find(answer) != std::string::npos);
  for (const std::string& markup :
       {sheets, printed_key(sheet, {ada}), scorm_files(sheet).manifest, scorm_files(sheet).launcher}) {
    CHECK(markup.find("<script>A") == std::string::npos);
    CHECK(markup.find("<i>Ada") == std::string::npos);
  }
}

TEST_CASE("marker: it marks by the worksheet that went out, and keeps all through a reload") {
  FakeFrameStore store;
  Marker marker(store);
  marker.add(hand_ins_in("", short_code({"Ada"}, false) + "\n" + short_code({"Ada"}) + "\nnothing"));
  CHECK_FALSE(marker.mark(Budget::unlimited()));
  marker.remember(short_homework(1));
  marker.remember(short_homework(2));
  marker.set_roster({{"Ada"}, {"Bob", "2"}});
  marker.choose(1);

  Marker again(store);
  const Gradebook* book = again.mark(Budget::unlimited());
  REQUIRE(book);
  CHECK(again.worksheet()->seed == 1);
  CHECK(again.hand_ins() == marker.hand_ins());
  CHECK(again.roster() == marker.roster());
  CHECK(book->rows[0].hand_in == 1U);
  CHECK(book->uncounted.size() == 2);

  Worksheet dearer = short_homework(1);
  dearer.pages[0].points = 10;
  again.remember(dearer);
  again.mark(Budget::unlimited());
  CHECK(again.marked()[1].total == 10);
}

TEST_CASE("marker: what version 1 saved still opens, and damage leaves it empty") {
  FakeFrameStore store;
  store.items["marking"] =
      R"({"version":1,"worksheets":["{\"pincerWorksheet\":1,\"homework\":true,\"seed\":1,\"tries\":1,\"pages\":[)"
      R"({\"task\":\"hypothesis\",\"points\":2,\"generate\":{\"difficulty\":\"easy\",\"pattern\":1}}]}"],)"
      R"("roster":[{"name":"Bob","id":"2"}],"handIns":[{"source":"a.txt","code":"w1-AAAPkwiNxeAGD_4RSMg37934f61"},)"
      R"({"source":"b.pdf","damage":"It holds no code."}],"chosen":[0]})";
  Marker marker(store);
  const Gradebook* book = marker.mark(Budget::unlimited());
  REQUIRE(book);
  CHECK(book->rows.size() == 2);
  CHECK(marker.marked()[0].total == 2);
  store.items["marking"].resize(90);
  CHECK(Marker(store).hand_ins().empty());
}

TEST_CASE("marker: Undo after clearing brings back the hand-ins and the choice among them") {
  FakeFrameStore store;
  Marker marker(store);
  marker.remember(short_homework());
  marker.add(hand_ins_in("", short_code({"Ada"}, false) + "\n" + short_code({"Ada"})));
  marker.choose(1);
  marker.clear_hand_ins();
  CHECK(Marker(store).hand_ins().empty());
  marker.add(hand_ins_in("", short_code({"Bob"})));
  marker.undo_clearing();
  Marker again(store);
  const Gradebook* book = again.mark(Budget::unlimited());
  REQUIRE(again.hand_ins().size() == 3);
  CHECK(book->rows[0].student.name == "Ada");
  CHECK(again.marked()[*book->rows[0].hand_in].total == 2);
}

TEST_CASE("marker: the same files again add only the latecomers, and unused text outlasts a reload") {
  FakeFrameStore store;
  Marker marker(store);
  marker.add(hand_ins_in("monday.txt", short_code({"Ada"})));
  marker.add(hand_ins_in("friday.txt", short_code({"Ada"}) + "\n" + short_code({"Bob"})));
  CHECK(marker.hand_ins().size() == 2);
  marker.type(Marker::Typed::roster, "Ada, 18");
  CHECK(Marker(store).typed(Marker::Typed::roster) == "Ada, 18");
  CHECK(Marker(store).typed(Marker::Typed::codes).empty());
}

TEST_CASE("writing: pages that give each other's answers away are pointed out, and not made unasked") {
  Worksheet sheet{
      .pages = {generated_page(Task::trace, Difficulty::easy, 1), generated_page(Task::classify, Difficulty::easy, 1),
                generated_page(Task::boundaries, Difficulty::easy, 2),
                generated_page(Task::boundaries, Difficulty::easy, 1)},
      .is_homework = true};
  CHECK_FALSE(shared_answer_warning(sheet, 1));
  CHECK_FALSE(shared_answer_warning(sheet, 2));
  for (const bool at_once : {true, false}) {
    sheet.marks_at_once = at_once;
    CHECK(text_of(shared_answer_warning(sheet, 3).value()).starts_with("Pages 1 and 4"));
  }
  sheet.pages[0].task = Task::hypothesis;
  CHECK_FALSE(shared_answer_warning(sheet, 3));

  FakeFrameStore store;
  Maker maker(store, 1);
  maker.add_problem(worked_example());
  maker.add_problem(worked_example());
  CHECK_FALSE(shared_answer_warning(maker.worksheet(), 1));
  maker.change([](Worksheet& changed) { set_task(changed.pages[1], Task::trace); });
  CHECK(shared_answer_warning(maker.worksheet(), 1));
}

TEST_CASE("giving out: a worksheet whose answers a course site could not keep has no SCORM package") {
  Worksheet sheet{.is_homework = true, .tries = 2};
  for (std::uint32_t page = 0; page < 20; ++page)
    sheet.pages.push_back(generated_page(Task::trace, Difficulty::hard, page));
  CHECK(scorm_refusal(sheet).empty());
  sheet.tries = 0;
  CHECK(scorm_refusal(sheet).find("4,096") != std::string::npos);
  sheet.marks_at_once = false;
  CHECK(scorm_refusal(sheet).empty());
}
