#include "learner/search/rules.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "learner/engine/version_space.h"
#include "support/brute_force.h"
#include "support/noisy_problems.h"

using namespace pincer;
using namespace pincer::test;
using Indices = std::vector<std::size_t>;
/// A bit for each example.
using Mask = std::uint32_t;

namespace {

RuleSet full_cover(const Problem& problem, Budget& budget) {
  Budget no_deadline = Budget::unlimited();
  return learn_rules(problem, budget, no_deadline).value();
}

Mask covered(const Problem& problem, const Hypothesis& hypothesis, bool positive) {
  Mask mask = 0;
  for (std::size_t index = 0; index < problem.examples.size(); ++index) {
    const Example example = problem.examples[index];
    if (!example.set_aside && example.positive == positive && hypothesis.covers(example.values)) mask |= 1U << index;
  }
  return mask;
}

Mask mask_of(const Indices& indices) {
  Mask mask = 0;
  for (const std::size_t index : indices) mask |= 1U << index;
  return mask;
}

struct BestCover {
  Mask coverable = 0;
  std::size_t size = 0;
};

BestCover best_cover(const Problem& problem) {
  BestCover best;
  std::set<Mask> rules;
  for (const Hypothesis& hypothesis : all_hypotheses(problem.language)) {
    if (covered(problem, hypothesis, false) == 0) rules.insert(covered(problem, hypothesis, true));
  }
  for (const Mask rule : rules) best.coverable |= rule;
  for (std::set<Mask> reached{0}; !reached.contains(best.coverable); ++best.size) {
    for (const Mask before : std::set(reached)) {
      for (const Mask rule : rules) reached.insert(before | rule);
    }
  }
  return best;
}

void check_cover(const Problem& problem, const RuleSet& set, const BestCover& best) {
  Mask all = 0;
  for (const Rule& rule : set.rules) {
    all |= mask_of(rule.positives);
    CHECK(std::ranges::is_sorted(rule.positives));
    CHECK(covered(problem, rule.hypothesis, true) == mask_of(rule.positives));
    CHECK(covered(problem, rule.hypothesis, false) == 0);
    for (const Hypothesis& above : just_above(problem.language, rule.hypothesis)) {
      CHECK(covered(problem, above, false) != 0);
    }
    const Problem own = problem_of(problem, rule);
    CHECK(VersionSpace(own).contains(rule.hypothesis));
  }
  CHECK(all == best.coverable);
  CHECK(mask_of(set.uncoverable) == (covered(problem, Hypothesis::top(problem.language.size()), true) & ~all));
  if (set.is_fewest) CHECK(set.rules.size() == best.size);
}

std::vector<Hypothesis> hypotheses_of(const RuleSet& set) {
  std::vector<Hypothesis> found;
  found.reserve(set.rules.size());
  for (const Rule& rule : set.rules) found.push_back(rule.hypothesis);
  return found;
}

}  // namespace

TEST_CASE("rules are most general, cover what can be covered, and are fewest given time") {
  for (unsigned seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Problem problem = noisy_problem(random, 24);
    const BestCover best = best_cover(problem);
    Budget budget = Budget::unlimited();
    const RuleSet set = full_cover(problem, budget);
    CHECK(set.is_fewest);
    check_cover(problem, set, best);
    Budget none = Budget::milliseconds(0);
    check_cover(problem, full_cover(problem, none), best);
  }
}

TEST_CASE("tic-tac-toe gives its eight winning lines") {
  const Problem problem = tic_tac_toe();
  REQUIRE(problem.examples.size() == 958);
  Budget budget = Budget::unlimited();
  const RuleSet set = full_cover(problem, budget);
  std::vector<Hypothesis> lines;
  for (const char* line : {"x x x ? ? ? ? ? ?", "? ? ? x x x ? ? ?", "? ? ? ? ? ? x x x", "x ? ? x ? ? x ? ?",
                           "? x ? ? x ? ? x ?", "? ? x ? ? x ? ? x", "x ? ? ? x ? ? ? x", "? ? x ? x ? x ? ?"}) {
    lines.push_back(hypothesis_from(problem.language, line));
  }
  CHECK(sorted(hypotheses_of(set)) == sorted(lines));
  CHECK(set.is_fewest);
}

TEST_CASE("a long table gets back the few rules that tagged it") {
  Random random(1);
  const Language language(16, Attribute::flat("part", {"a", "b", "c"}));
  Problem problem = problem_from(language, {});
  const Hypothesis top = Hypothesis::top(language.size());
  const Constraint a = Constraint::range(1, 1);
  const std::vector hidden{top.with(2, a).with(9, a), top.with(0, a).with(5, a).with(11, a), top.with(5, a).with(9, a)};
  while (problem.examples.size() < 2000) {
    const Instance instance = random_instance(random, language, false);
    const auto covers = [&](const Hypothesis& rule) { return rule.covers(instance); };
    problem.examples.push_back({instance, std::ranges::any_of(hidden, covers)});
  }
  Budget budget = Budget::unlimited();
  CHECK(sorted(hypotheses_of(full_cover(problem, budget))) == sorted(hidden));
  Budget none = Budget::milliseconds(0);
  CHECK_FALSE(learn_rules(problem, none));
}

TEST_CASE("the first rules for measurements are boxes, and not a sliver for every few rows") {
  Random random(1);
  constexpr Value readings = 20'000;
  std::vector<std::string> names;
  for (Value value = 1; value <= readings; ++value) names.push_back(std::to_string(value));
  Problem problem = problem_from(Language(4, Attribute::ordered("reading", names)), {});
  while (problem.examples.size() < 2000) {
    const Instance instance = random_instance(random, problem.language, false);
    problem.examples.push_back({instance, instance[0] + instance[1] > readings});
  }
  Budget none = Budget::milliseconds(0);
  const RuleSet set = full_cover(problem, none);
  CHECK(set.uncoverable.empty());
  CHECK(coverage_of(problem, set.hypotheses()).covered_negatives().empty());
  CHECK(set.rules.size() < 60);
}
