#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <map>
#include <sstream>

#include "app/homework/gradebook_text.h"
#include "app/workspace/built_ins.h"
#include "base/seeded_random.h"
#include "base/text.h"
#include "formats/problem/numbers.h"
#include "homework.h"

using namespace pincer;
using namespace pincer::test;

namespace {

/// The mistakes that one student makes, a task at a time.
struct Habits {
  /// Says that the second example collapses the space, and then puts that right.
  bool cries_collapse;
  bool forgets_a_member;
  /// Calls one undecided instance a yes.
  bool decides_early;
  /// Tries the most general hypothesis, and then says that none fits.
  bool finds_no_fit;
  /// Picks every example, and then the right ones.
  bool picks_all;
  bool skips_the_last;
};

Worksheet five_tasks() {
  return {"Five tasks",
          {generated_page(Task::trace, Difficulty::easy, 1, 4),
           generated_page(Task::boundaries, Difficulty::medium, 2, 2),
           generated_page(Task::classify, Difficulty::hard, 3, 5),
           {.problem = worked_example(), .task = Task::hypothesis},
           generated_page(Task::conflict, Difficulty::medium, 5, 3)},
          true,
          2024,
          2};
}

std::vector<Habits> class_of_200() {
  SeededRandom random(17);
  const auto one_in = [&](std::size_t odds) { return random.below(odds) == 0; };
  std::vector<Habits> all;
  while (all.size() < 200) all.push_back({one_in(4), one_in(2), one_in(3), one_in(8), one_in(5), one_in(10)});
  return all;
}

Student student_number(std::size_t number) {
  return {"Student " + std::to_string(1000 + number), std::to_string(70'000 + number)};
}

std::string play(const std::string& worksheet, const Student& student, const Habits& habits) {
  Sitting sitting(worksheet);
  sitting.set_student(student.name, student.id);
  for (std::size_t step = 0; step < 4; ++step) {
    sitting.turn_to(step);
    if (step == 1 && habits.cries_collapse) sitting.give(Boundaries{});
    sitting.give(right_answer(sitting.page(), step));
  }
  sitting.go_to(1);
  auto last = std::get<Boundaries>(right_answer(sitting.page(), 0));
  if (habits.forgets_a_member) last.general.pop_back();
  sitting.give(last);

  sitting.go_to(2);
  auto verdicts = std::get<Verdicts>(right_answer(sitting.page(), 0));
  if (habits.decides_early) *std::ranges::find(verdicts, std::optional(Verdict::undecided)) = Verdict::yes;
  sitting.give(verdicts);

  sitting.go_to(3);
  if (habits.finds_no_fit) sitting.give(Guess{Hypothesis::top(6)});
  sitting.give(habits.finds_no_fit ? Guess{} : right_answer(sitting.page(), 0));

  sitting.go_to(4);
  if (habits.picks_all && !habits.skips_the_last) sitting.give(PickedExamples{0, 1, 2, 3, 4, 5});
  if (!habits.skips_the_last) sitting.give(right_answer(sitting.page(), 0));
  sitting.hand_in();
  return hand_in_text(sitting);
}

/// Worked out from the rules of marking, and from nothing that Pincer computes.
std::string expected_csv(const std::vector<Habits>& all) {
  std::string csv =
      "Name,Number,1. Trace a method (4),2. Give the final S and G (2),3. Classify instances (5),"
      "4. Build a hypothesis that fits (1),5. Find the conflict (3),Total (15),Percent,Notes\r\n";
  for (std::size_t number = 0; number < all.size(); ++number) {
    const Habits& habits = all[number];
    csv += student_number(number).name + "," + student_number(number).id;
    double total = 0;
    for (const double points : {habits.cries_collapse ? 3.5 : 4, habits.forgets_a_member ? 1.0 : 2,
                                habits.decides_early ? 4.0 : 5, habits.finds_no_fit ? 0.0 : 1,
                                habits.skips_the_last ? 0
                                : habits.picks_all    ? 1.5
                                                      : 3}) {
      csv += "," + number_text(points);
      total += points;
    }
    csv += concat({",", number_text(total), ",", number_text(std::round(total * 10'000 / 15) / 100), ",\r\n"});
  }
  return csv;
}

std::vector<MarkedHandIn> marked_by(const Worksheet& worksheet, std::string_view pasted) {
  std::vector<MarkedHandIn> marked;
  for (const HandIn& hand_in : hand_ins_in("", pasted)) marked.push_back(mark_hand_in(worksheet, hand_in));
  return marked;
}

std::string sample(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(PINCER_ROOT "/tests/samples/homework/" + name).rdbuf();
  return text.str();
}

}  // namespace

TEST_CASE("gradebook: 200 students with known mistakes get exactly the expected one") {
  const Worksheet worksheet = five_tasks();
  const std::vector<Habits> all = class_of_200();
  std::string codes;
  std::map<std::string, std::size_t> expected;
  for (std::size_t number = 0; number < all.size(); ++number) {
    const Habits& habits = all[number];
    codes += play(write_worksheet(worksheet), student_number(number), habits);
    const auto count = [&](SheetMistake mistake, bool is_made) {
      expected[sheet_mistake_name(mistake)] += is_made ? 1 : 0;
    };
    count(SheetMistake::false_collapse, habits.cries_collapse || habits.finds_no_fit);
    count(SheetMistake::g_incomplete, habits.forgets_a_member);
    count(SheetMistake::decided_too_soon, habits.decides_early);
    count(SheetMistake::covers_negative, habits.finds_no_fit);
    count(SheetMistake::conflict_too_large, habits.picks_all && !habits.skips_the_last);
  }
  const std::vector<MarkedHandIn> marked = marked_by(worksheet, codes);
  const Gradebook book = gradebook_of(worksheet, marked, {});
  CHECK(gradebook_csv(book, marked) == expected_csv(all));
  std::map<std::string, std::size_t> found;
  for (const Gradebook::CommonMistake& mistake : book.mistakes) found[mistake.name] = mistake.students;
  CHECK(found == expected);
  CHECK(book.mistakes.front().name == sheet_mistake_name(SheetMistake::g_incomplete));
  CHECK(book.mistakes.front().tasks == std::set<std::size_t>{1});
  CHECK(std::ranges::is_sorted(book.mistakes, std::greater(), &Gradebook::CommonMistake::students));
}

TEST_CASE("gradebook: the same class's frozen worksheet and codes still give it") {
  const Worksheet worksheet = read_worksheet(sample("five-tasks.json"));
  const std::vector<MarkedHandIn> marked = marked_by(worksheet, sample("codes.txt"));
  CHECK(gradebook_csv(gradebook_of(worksheet, marked, {}), marked) == expected_csv(class_of_200()));
}

TEST_CASE("gradebook: what does not count is listed, and can be made to count") {
  const Roster roster{{"Lovelace, Ada", "1815"}, {"Bob Stone", "7"}, {"Cy Young", ""}, {"=cmd|' /C calc'!A0", "9"}};
  const std::string ada = short_code({"Ada Lovelace", "01815"}, false);
  const std::vector<MarkedHandIn> marked =
      marked_by(short_homework(),
                joined({ada, short_code({"Bob Stone"}).substr(0, 20), short_code({"Bob Stone"}, true, 2),
                        short_code({"ada lovelace"}), ada, short_code({"@Eve"}), short_code({"YOUNG Cy", "44"})},
                       "\n"));
  const auto outcomes = [](const Gradebook& book) {
    std::map<std::size_t, Outcome> found;
    for (const Gradebook::Uncounted& entry : book.uncounted) found[entry.hand_in] = entry.outcome;
    return found;
  };
  using enum Outcome;
  const Gradebook book = gradebook_of(short_homework(), marked, roster);
  CHECK(outcomes(book) == std::map<std::size_t, Outcome>{
                              {1, damaged}, {2, other_worksheet}, {3, repeat}, {4, repeat}, {5, not_on_roster}});
  const std::string csv = gradebook_csv(book, marked);
  CHECK(
      csv.starts_with("Name,Number,1. Build a hypothesis that fits (2),Total (2),Percent,Notes\r\n"
                      "\"Lovelace, Ada\",1815,0,0,0,\"Another hand-in, not counted, would earn 2.\"\r\n"
                      "Bob Stone,7,,,,No hand-in.\r\n"
                      "Cy Young,,2,2,100,\r\n"
                      "\"'=cmd|' /C calc'!A0\",9,,,,No hand-in.\r\n"));
  CHECK(std::ranges::count(csv, '\n') == 1 + 4 + 5);

  const Gradebook second = gradebook_of(short_homework(), marked, roster, {3, 5});
  CHECK(outcomes(second) ==
        std::map<std::size_t, Outcome>{{0, repeat}, {1, damaged}, {2, other_worksheet}, {4, repeat}});
  CHECK(second.rows[0].hand_in == 3U);
  CHECK(gradebook_csv(second, marked).find("\r\n'@Eve,,2,2,100,Not on the roster.\r\n") != std::string::npos);
}

TEST_CASE("gradebook: without a roster, namesakes are told apart only by their numbers") {
  const std::vector<MarkedHandIn> marked = marked_by(
      short_homework(),
      joined({short_code({"Li Wei", "1"}), short_code({"Li Wei", "2"}), short_code({"li wei"}), short_code({"Wei Li"})},
             "\n"));
  const Gradebook book = gradebook_of(short_homework(), marked, {});
  CHECK(book.counted() == 3);
  REQUIRE(book.uncounted.size() == 1);
  CHECK(book.uncounted[0].hand_in == 2);
}

TEST_CASE("gradebook: those who type n/a or 0 for a number are not one student") {
  const std::vector<MarkedHandIn> marked = marked_by(
      short_homework(), joined({short_code({"Ada", "n/a"}), short_code({"Bob", "N/A"}), short_code({"Cy", "0"}),
                                short_code({"Di", "00"}), short_code({"ada", "n/a"}, false)},
                               "\n"));
  const Gradebook book = gradebook_of(short_homework(), marked, {});
  CHECK(book.counted() == 4);
  REQUIRE(book.uncounted.size() == 1);
  CHECK(book.uncounted[0].hand_in == 4);
}

TEST_CASE("gradebook: it rounds an eighth of a point as the student's page does") {
  CHECK(points_text(0.125) == "0.13");
  CHECK(rounded_points(0.125) == 0.13);
}

TEST_CASE("hand-ins: 20 hard traces, each step put right at the second try, fit SCORM's 4,096 characters") {
  Worksheet worksheet{.is_homework = true, .tries = 2};
  for (std::uint32_t page = 0; page < 20; ++page)
    worksheet.pages.push_back(generated_page(Task::trace, Difficulty::hard, page));
  Sitting sitting(write_worksheet(worksheet));
  sitting.set_student("Augusta Ada King, Countess of Lovelace", "1815");
  for (std::size_t page = 0; page < 20; ++page) {
    sitting.go_to(page);
    for (std::size_t step = 0; step < 6; ++step) {
      sitting.turn_to(step);
      sitting.give(sitting.answer());
      sitting.give(right_answer(sitting.page(), step));
    }
  }
  CHECK(sitting.marks().points < 20);
  CHECK(sitting.code().size() <= 4096);
}
