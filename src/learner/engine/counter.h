#pragma once

#include <ankerl/unordered_dense.h>

#include <cstddef>
#include <string>

#include "learner/engine/conditions.h"
#include "learner/engine/tally.h"

namespace pincer::engine {

/// Counts the ways to meet conditions on chains.
class Counter {
 public:
  Counter(Detail detail, Budget& budget) : detail_(detail), budget_(budget) {}

  Tally count(const Conditions& conditions) { return count_in(conditions, whole_box(conditions)); }
  Tally count_in(const Conditions& conditions, Box box);
  /// For conditions that do not fall into independent groups.
  Tally count_group(const Conditions& group);

 private:
  Tally all_of(const Box& box);
  Tally count_by_splitting(const Conditions& group);

  Detail detail_;
  Budget& budget_;
  std::size_t depth_ = 0;
  std::size_t terms_held_ = 0;
};

/// Divides the members of a group among boxes, one for each term of its hardest condition.
std::vector<Term> splitting_terms(const Conditions& group);

}  // namespace pincer::engine
