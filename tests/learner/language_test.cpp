#include <doctest/doctest.h>

#include <algorithm>

#include "support/brute_force.h"
#include "support/problems.h"

using namespace pincer;
using namespace pincer::test;

TEST_CASE("the neighbours of a hypothesis are those of the Hasse diagram") {
  for (unsigned seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Language language = random_language(random, 100);
    const std::vector<Hypothesis> all = all_hypotheses(language);
    for (const Hypothesis& hypothesis : all) {
      if (hypothesis.is_empty) continue;
      REQUIRE(sorted(just_below(language, hypothesis)) == next_below(hypothesis, all));
      for (const Hypothesis& child : just_below(language, hypothesis)) {
        if (child.is_empty) continue;
        REQUIRE(depth(language, child) == depth(language, hypothesis) + 1);
        REQUIRE(std::ranges::count(just_above(language, child), hypothesis) == 1);
      }
    }
  }
}

TEST_CASE("an attribute counts its constraints") {
  for (unsigned seed = 0; seed < 100; ++seed) {
    Random random(seed);
    for (const Attribute& attribute : random_language(random)) {
      CHECK(attribute.constraint_count() == all_constraints(attribute).size());
    }
  }
}

TEST_CASE("an unknown value is covered by any and by nothing else") {
  for (const Constraint constraint : all_constraints(Attribute::ordered("n", {"1", "2", "3"}))) {
    CHECK(constraint.covers(unknown) == constraint.is_any());
  }
}
