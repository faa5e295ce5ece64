#include "formats/classify/evaluation.h"

#include <doctest/doctest.h>

#include "formats/classify/class_verdicts.h"
#include "formats/classify/cures.h"
#include "formats/classify/evaluation_text.h"
#include "formats/classify/report.h"
#include "formats/tables.h"
#include "support/refusal.h"

using namespace pincer;
using namespace pincer::test;

namespace {

using Counts = std::vector<std::vector<std::size_t>>;

Evaluation tested(std::string_view examples, std::string_view table, const TableOptions& options = {},
                  Approach approach = Approach::conjunction) {
  const Opened opened = source_of(examples).open(options);
  const Classes classes = classes_of(opened.reading);
  Budget budget = Budget::unlimited();
  return evaluate_on_table(opened.problem.value(), classes, learn_classes(*opened.problem, classes, approach, budget),
                           source_of(table), opened.reading.conventions);
}

constexpr std::string_view days = "sky,wind,go\nsun,low,yes\nrain,high,no\n";
constexpr std::string_view meals = "food,day,result\nfish,mon,sick\nrice,mon,ok\nfish,tue,sick\n";
constexpr std::string_view pets = "legs,coat,class\nfour,fur,cat\ntwo,down,hen\nnone,scales,carp\nnone,skin,eel\n";

}  // namespace

TEST_CASE("an evaluation counts the undecided apart, and lists rows by their place in the file") {
  const Evaluation found =
      tested(days, "go,wind,sky\nyes,low,sun\n\nno,low,sun\nyes,high,sun\nyes,high,rain\n,low,sun\n");
  CHECK(found.confusion.counts == Counts{{1, 1, 1}, {1, 0, 0}});
  CHECK(evaluation_headline(found) == "25.0% right: 1 of 4 rows. 2 wrong, 1 undecided.");
  CHECK(miss_text(found, found.wrong.at(0)) == "Row 4 is no, called yes");
  CHECK(found.undecided.at(0).text == "sun, high");
  CHECK(worded(found.notes).back() == "1 row has no tag, and is left out.");
}

TEST_CASE("an evaluation reads a test's tags as the examples' were") {
  const Counts one_of_each{{1, 0, 0}, {0, 1, 0}};
  CHECK(tested(days, "sky,wind,other name\nsun,low,TRUE\nrain,high,false\n").confusion.counts == one_of_each);
  CHECK(tested(days, "sun,low,yes\nrain,high,no\n").confusion.counts == one_of_each);
  CHECK(tested(meals, "food,day,result\nrice,mon,OK\n", {.positive = {"sick"}}).confusion.right() == 1);
  CHECK(tested("p,a,x\ne,b,x\np,a,y\n", "e,b,x\np,a,y\n", {.positive = {"p"}}).confusion.counts == one_of_each);
  CHECK(tested(days, "sky,wind,go\nrain,high,no\n", {.positive = {"no"}}).confusion.counts[0][0] == 1);

  CHECK_REFUSED(tested(days, "sky,wind,go\nrain,high,N\n", {.positive = {"no"}}), "Row 2 is tagged \"N\"");
  CHECK_REFUSED(tested(meals, "food,day,result\nrice,mon,sik\n", {.positive = {"sick"}}), "Row 2 is tagged \"sik\"");
  CHECK_REFUSED(tested(days, "sky,wind\nsun,low\n"), "no column of tags");
  CHECK_REFUSED(tested(days, "sky,wind,Verdict\nsun,low,yes\n"), "no column of tags");
  const Evaluation classified = tested(days, "sky,wind,Actual,Verdict\nsun,low,no,yes\n");
  CHECK(classified.confusion.right() == 0);
  CHECK(worded(classified.notes).back() == "The tags are taken from \"Actual\".");
  CHECK_REFUSED(tested(days, "sky,wind,go\nsun,low,?\n"), "no tagged row");
}

TEST_CASE("an evaluation keeps a range's ends when the test brings new numbers") {
  const Evaluation found = tested("size,go\n1.5,no\n3.5,yes\n5.5,yes\n7.5,no\n",
                                  "size,go\n0.5,no\n4.5,yes\n2.5,no\n6.5,no\n", {}, Approach::exact_rules);
  CHECK(found.confusion.right() == 4);
}

TEST_CASE("an evaluation of a collapsed space decides nothing, and of too few examples is refused") {
  const Evaluation found = tested("a,go\nx,yes\nx,no\n", "a,go\nx,yes\n");
  CHECK(found.collapses == 1);
  CHECK(found.confusion.undecided() == 1);
  Budget budget = Budget::unlimited();
  for (const std::size_t folds : {0, 1, 3})
    CHECK_REFUSED(evaluate_by_folds(problem_of(days), {}, Approach::conjunction, {folds}, budget), "from 2 to 2");
  CHECK_REFUSED(evaluate_by_folds(problem_of(days), {}, Approach::conjunction, {2}, budget, Budget::milliseconds(0)),
                "in the time allowed");
}

TEST_CASE("an evaluation's accuracy is never rounded to perfect") {
  CHECK(accuracy_text({{{9999, 1, 0}, {0, 0, 0}}}) == "99.9% right");
  CHECK(accuracy_text({{{5, 0, 0}, {0, 5, 0}}}) == "100% right");
}

TEST_CASE("an evaluation of all the classes takes in one that only the test has") {
  const Evaluation found =
      tested(pets, "legs,coat,class\nfour,fur,CAT\nfour,fur,dog\nsix,fur,cat\n", {.all_classes = true});
  CHECK(found.classes.back() == "dog");
  CHECK(miss_text(found, found.wrong.at(0)) == "Row 3 is dog, called cat");
  CHECK(found.confusion.right() == 1);
  CHECK(found.undecided.size() == 1);
}

TEST_CASE("all the classes are read only from a label that is no guess, and within the limit") {
  CHECK_REFUSED(problem_of("a,b\nx,p\ny,q\nz,r\n", {.all_classes = true}), "which column holds the classes");
  CHECK_REFUSED(problem_of(pets, {.positive = {"cat"}, .all_classes = true}), "none counts as yes");
  std::string many = "a,class\n";
  for (int at = 0; at <= 200; ++at) many += "x,c" + std::to_string(at) + "\n";
  CHECK_REFUSED(problem_of(many, {.all_classes = true}), "more than 200 classes");
}

TEST_CASE("all the classes give a table its verdicts and its conflicts, which stay text") {
  const Opened opened = source_of("a,b,class\nx,p,=one\nx,q,=one\ny,r,two\nz,r,two\n").open({.all_classes = true});
  const Classes classes = classes_of(opened.reading);
  Budget budget = Budget::unlimited();
  const Source asked = source_of("a,b\nx,p\nx,r\ny,p\n");
  const ClassVerdicts found = classify_among(
      *opened.problem, classes, learn_classes(*opened.problem, classes, Approach::conjunction, budget), asked, {});
  CHECK(write_class_verdicts_csv(asked.grid(), classes, found) ==
        "a,b,Verdict,Conflict\r\nx,p,'=one,\r\nx,r,undecided,'=one / two\r\ny,p,undecided,\r\n");
}

TEST_CASE("an evaluation says what always giving the commonest tag would score") {
  const Evaluation found = tested(days, "sky,wind,go\nsun,low,yes\nrain,high,no\nrain,high,no\nsun,low,no\n");
  CHECK(evaluation_remarks(found).at(0) == "Always saying \"no\" would be 75.0% right.");
  CHECK(write_evaluation_report(found).ends_with("| yes | 1 | 0 | 0 |\n| no | 1 | 2 | 0 |\n\n"));
}

TEST_CASE("a report of all the classes has every rule, and their names stay text") {
  std::string table = "a,b,class\n";
  for (int row = 0; row < 40; ++row)
    table += "a" + std::to_string(row / 2) + ",b" + std::to_string(row % 2) + (row % 4 % 3 == 0 ? ",<b>\n" : ",x|y\n");
  const Opened opened = source_of(table).open({.all_classes = true});
  Budget budget = Budget::unlimited();
  const auto rules = learn_classes(*opened.problem, classes_of(opened.reading), Approach::exact_rules, budget);
  const std::string report = write_classes_report(*opened.problem, opened.reading, rules);
  for (int row = 0; row < 40; ++row)
    CHECK(report.find("| a is a" + std::to_string(row / 2) + " and b is b" + std::to_string(row % 2) + " | 1 | 0 |") !=
          std::string::npos);
  CHECK(report.find("## <b>") == std::string::npos);
  CHECK(report.find("x|y") == std::string::npos);
}

TEST_CASE("a table that ends with measurements is guessed to have its classes first") {
  std::string table;
  for (int row = 0; row < 40; ++row) table += std::to_string(row % 3 + 1) + ",0.5," + std::to_string(row * 7) + "\n";
  const Reading reading = source_of(table).open({}).reading;
  CHECK(reading.doubt.has_value());
  CHECK(reading.columns.at(0).use == Use::label);
}

TEST_CASE("the cures for a collapse come best first") {
  std::string table = "sky,wind,go\n";
  for (int copy = 0; copy < 5; ++copy)
    table += "sun,low,yes\ncloud,high,yes\ncloud,low,yes\nrain,low,no\nrain,high,no\n";
  const Problem problem = problem_of(table);
  std::vector<CureTrial> trials;
  Budget budget = Budget::unlimited();
  for (const Cure cure : cures_for(problem)) trials.insert(trials.begin(), try_cure(problem, cure, budget));
  sort_best_first(trials);
  CHECK(trials.size() == 4);
  CHECK(std::ranges::find(trials, Cure::allow_sets, &CureTrial::cure)->confusion.value().right() == 25);
  CHECK(trials.back().cure == Cure::set_aside);
  CHECK(mistakes_text(trials.back().confusion.value()) == "5 yeses called no");
  Budget none = Budget::milliseconds(0);
  CHECK_FALSE(try_cure(problem, Cure::exact_rules, none).confusion);
}
