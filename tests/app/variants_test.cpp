#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "app/homework/themes.h"
#include "base/catalogue.h"
#include "base/text.h"
#include "formats/link/checksum.h"
#include "formats/problem/language_checks.h"
#include "homework.h"
#include "learner/methods/focusing.h"
#include "support/refusal.h"

using namespace pincer;
using namespace pincer::test;

namespace {

constexpr std::array difficulties{Difficulty::easy, Difficulty::medium, Difficulty::hard};

/// Everything that a student sees of the page, in a form that only this test defines.
std::string spelled_out(const WorksheetPage& page) {
  const Problem& problem = page.problem;
  std::string text = problem.title + "\n";
  for (const Attribute& attribute : problem.language) {
    text += attribute.name + ":";
    for (const OutlineEntry& entry : attribute.outline()) text += (entry.depth > 1 ? " /" : " ") + entry.name;
    text += attribute.is_ordered() ? " (ordered)\n" : "\n";
  }
  const auto values = [&](InstanceView instance) {
    for (std::size_t a = 0; a < instance.size(); ++a) text += " " + problem.language[a].node_name(instance[a]);
    text += "\n";
  };
  for (std::size_t index = 0; index < problem.examples.size(); ++index) {
    text += problem.examples[index].positive ? "+" : "-";
    values(problem.examples[index].values);
  }
  for (const Instance& instance : page.instances) {
    text += "?";
    values(instance);
  }
  return text;
}

/// For each example: how many operations of each kind it takes, and the sizes of G and the space afterwards.
std::vector<std::string> shape_of_elimination(const Problem& problem) {
  std::vector<std::string> shape;
  Boundaries boundaries = Boundaries::start(problem.language);
  for (std::size_t index = 0; index < problem.examples.size(); ++index) {
    std::multiset<std::pair<Operation::Kind, std::size_t>> done;
    for (const Operation& step : eliminate(problem, index, boundaries)) done.emplace(step.kind, step.results.size());
    Budget budget = Budget::unlimited();
    std::string& text = shape.emplace_back(VersionSpace(problem, index + 1).size(budget)->digits);
    text += "/" + std::to_string(boundaries.general.size());
    for (const auto& [kind, made] : done)
      text += concat({" ", std::to_string(static_cast<int>(kind)), ":", std::to_string(made)});
  }
  return shape;
}

/// Every move in its order, since a student follows the first branch.
std::vector<std::size_t> shape_of_focusing(const Problem& problem) {
  std::vector<std::size_t> shape;
  for (Focusing focusing(problem); focusing.seen() < problem.examples.size();) {
    for (const FocusMove& move : focusing.advance()) {
      shape.insert(shape.end(), {static_cast<std::size_t>(move.kind), move.branch, move.ways.size()});
    }
  }
  return shape;
}

std::multiset<std::string> votes_on(const WorksheetPage& page) {
  std::multiset<std::string> votes;
  Budget budget = Budget::unlimited();
  for (const Instance& instance : page.instances)
    votes.insert(VersionSpace(page.problem).votes(instance, budget)->yes.digits);
  return votes;
}

}  // namespace

// If either of these two fails, hand-ins made with an earlier release would be marked against other problems.
TEST_CASE("variants: one student's is frozen") {
  CHECK(spelled_out(variant_for(generated_page(Task::classify, Difficulty::hard, 7), 2024, "Ada Lovelace")) ==
        R"(Which plants will thrive?
Water: Drops Cupful Jugful Flood (ordered)
Pot: Glazed Plastic Wooden
Place: Indoors /Kitchen /Office Outdoors /Balcony /Garden
Light: Sun Shade
+ Cupful Plastic Kitchen Sun
- Jugful Wooden Balcony Shade
+ Cupful Plastic Garden Sun
- Cupful Glazed Kitchen Shade
+ Flood Plastic Balcony Sun
- Drops Wooden Garden Sun
? Jugful Glazed Balcony Sun
? Drops Glazed Balcony Sun
? Jugful Plastic Balcony Sun
? Flood Plastic Balcony Shade
? Flood Glazed Balcony Sun
)");
}

TEST_CASE("variants: those of every kind are frozen") {
  std::string all;
  std::set<std::string> titles;
  for (const Difficulty difficulty : difficulties) {
    for (std::uint32_t pattern = 0; pattern < 8; ++pattern) {
      for (const Task task : {Task::trace, Task::classify, Task::conflict}) {
        WorksheetPage page = generated_page(task, difficulty, pattern * 123'456'789);
        if (task == Task::trace) page.method = Method::focusing;
        for (const char* student : {"", "Zoë Ørsted", "李明", "S0012345"}) {
          const WorksheetPage seen = variant_for(page, 4'000'000'000U + pattern, student);
          all += spelled_out(seen);
          titles.insert(seen.problem.title);
        }
      }
    }
  }
  CHECK(titles.size() == word_themes().size());
  CHECK(fingerprint(all) == 4381691889965822018ULL);
}

TEST_CASE("variants: all have the same trace and the same votes, in other words") {
  for (const Difficulty difficulty : difficulties) {
    for (std::uint32_t pattern = 1; pattern <= 6; ++pattern) {
      CAPTURE(pattern);
      const WorksheetPage page = generated_page(Task::classify, difficulty, pattern);
      WorksheetPage focused = generated_page(Task::trace, difficulty, pattern);
      focused.method = Method::focusing;
      const WorksheetPage first = variant_for(page, 5, "");
      const auto first_moves = shape_of_focusing(variant_for(focused, 5, "").problem);
      std::set<std::string> different;
      for (int student = 1; student <= 10; ++student) {
        const WorksheetPage seen = variant_for(page, 5, std::to_string(student));
        check_language(seen.problem.language);
        CHECK(shape_of_elimination(seen.problem) == shape_of_elimination(first.problem));
        CHECK(votes_on(seen) == votes_on(first));
        CHECK(shape_of_focusing(variant_for(focused, 5, std::to_string(student)).problem) == first_moves);
        different.insert(spelled_out(seen));
      }
      CHECK(different.size() == 10);
    }
  }
}

TEST_CASE("variants: every pattern suits its task") {
  for (const Difficulty difficulty : difficulties) {
    for (std::uint32_t pattern = 0; pattern < 30; ++pattern) {
      CAPTURE(pattern);
      const WorksheetPage page = variant_for(generated_page(Task::classify, difficulty, pattern), 1, "Ada");
      const VersionSpace space(page.problem);
      CHECK(space.status() == Status::open);
      std::set<std::optional<Verdict>> verdicts;
      for (const Instance& instance : page.instances) verdicts.insert(space.verdict(instance));
      CHECK(verdicts.size() == 3);
      Budget budget = Budget::unlimited();
      const auto taught = effects(page.problem, budget);
      CHECK(
          std::ranges::all_of(*taught, [](ExampleEffect one) { return one.changed_specific || one.changed_general; }));

      const Problem conflict = variant_for(generated_page(Task::conflict, difficulty, pattern), 1, "Ada").problem;
      CHECK(VersionSpace(conflict).status() == Status::collapsed);
      std::set<Instance> rows;
      for (std::size_t index = 0; index < conflict.examples.size(); ++index) {
        rows.emplace(conflict.examples[index].values.begin(), conflict.examples[index].values.end());
      }
      CHECK(rows.size() == conflict.examples.size());
    }
  }
}

TEST_CASE("variants: a name's case, spacing and order make no difference, but the seed does") {
  WorksheetPage page = generated_page(Task::boundaries, Difficulty::medium, 3);
  CHECK(variant_for(page, 1, "José García") == variant_for(page, 1, " GARCÍA,  josé"));
  CHECK(variant_for(page, 1, "001815") == variant_for(page, 1, "1815"));
  CHECK(variant_for(page, 1, "Ada") != variant_for(page, 2, "Ada"));
  page.generate = write_generated({.varies = false});
  CHECK(variant_for(page, 1, "Ada") == variant_for(page, 1, "Bob"));
  CHECK_REFUSED(read_generated(R"({"difficulty": "easy", "pattern": 1, "vary": false})"), "\"varies\"");
  CHECK_REFUSED(read_generated(R"({"difficulty": "simple", "pattern": 1})"), "\"medium\"");
  CHECK_REFUSED(read_generated(R"({"difficulty": "easy", "pattern": -1})"), "nine digits");
}

TEST_CASE("variants: the words follow the language, and a faulty translation changes no problem") {
  const WorksheetPage page = generated_page(Task::classify, Difficulty::hard, 7);
  const Problem english = variant_for(page, 2024, "Ada Lovelace").problem;
  Catalogue catalogue;
  catalogue.add({"", "Light,Sun,Shade", "", {"Lumière, Soleil, Ombre"}});
  catalogue.add({"", "Pot,Glazed,Plastic,Wooden", "", {"Pot,Verni,Plastique"}});
  catalogue.add({"", "Water,Drops,Cupful,Jugful,Flood", "", {"Eau,Peu,peu,Pichet,Déluge"}});
  set_catalogue(std::move(catalogue));
  Problem french = variant_for(page, 2024, "Ada Lovelace").problem;
  set_catalogue(Catalogue());
  CHECK(french.language[3].node_name(2) == "Ombre");
  french.language[3] = english.language[3];
  CHECK(french == english);
}
