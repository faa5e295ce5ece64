#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "learner/engine/conditions.h"

namespace pincer::engine {

/// The size of a group's share of G.
struct Census {
  std::uint64_t members = 0;
  /// How many of them constrain each of the group's axes. A range that has both ends here is counted at its low end.
  std::vector<std::uint64_t> uses;
};

/// Walks through the most general ways to meet one group's conditions, writing each into the hypothesis it was given.
class GroupSearch {
 public:
  virtual ~GroupSearch() = default;

  /// Moves to the next member. False when the budget is spent, or after the last member; the next call starts again.
  virtual bool next(Budget& budget) = 0;
  /// Counts the members, in place of a whole round of `next`.
  virtual Census census(Budget& budget) = 0;
};

/// For any axes. It refers to all its arguments but the budget.
std::unique_ptr<GroupSearch> search_by_refinement(const Axes& axes, const Group& group, Hypothesis& hypothesis,
                                                  Budget& budget);

}  // namespace pincer::engine
