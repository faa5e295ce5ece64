#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/budget.h"
#include "learner/model/problem.h"

namespace pincer {

struct Rule {
  /// In an exact set, a most general hypothesis that covers `positives` and no negative.
  Hypothesis hypothesis;
  /// The index of every positive it covers, in ascending order.
  std::vector<std::size_t> positives;
  /// The same for the negatives, which only a noisy rule covers.
  std::vector<std::size_t> negatives;
};

struct RuleSet {
  std::vector<Rule> rules;
  /// The positives that no rule covers. In an exact set, no hypothesis can without covering a negative.
  std::vector<std::size_t> uncoverable;
  /// Whether the search proved that no fewer rules will do.
  bool is_fewest = false;
  /// Whether it may get examples wrong (see noisy_rules.h), or else is exact.
  bool is_noisy = false;
  /// Whether the budget stopped the search, so that more time might give other rules.
  bool was_hurried = false;

  std::vector<Hypothesis> hypotheses() const;
  /// The negatives that some rule covers, in ascending order.
  std::vector<std::size_t> covered_negatives() const;
};

/// The hypotheses as rules, with what they cover in the problem.
RuleSet coverage_of(const Problem& problem, std::vector<Hypothesis> hypotheses);

/// Finds a small set of conjunctions that between them cover every positive that can be covered, and no negative.
/// `budget` goes on making the set smaller. Nothing if `deadline` passes before there is a full cover.
std::optional<RuleSet> learn_rules(const Problem& problem, Budget& budget, Budget& deadline);
inline std::optional<RuleSet> learn_rules(const Problem& problem, Budget& budget) {
  return learn_rules(problem, budget, budget);
}

/// The rule's own problem: its positives and all the negatives, in their order. Those that it covers are set aside.
Problem problem_of(const Problem& problem, const Rule& rule);

}  // namespace pincer
