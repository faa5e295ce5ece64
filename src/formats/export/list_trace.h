#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/budget.h"
#include "base/count.h"
#include "learner/model/problem.h"

namespace pincer {

/// List-Then-Eliminate from step to step. The list is written out once it is short enough, and counted until then.
class ListTrace {
 public:
  /// Refers to the problem, which must outlive it. It stops listing in time for the rest of the steps to be written.
  ListTrace(const Problem& problem, std::size_t most_listed, const Budget& budget)
      : problem_(problem), most_listed_(most_listed), budget_(budget.share(0.55)) {}

  /// Call it for each step in turn, from 0, with the size of the version space if that is known.
  void advance(std::size_t seen, const std::optional<Count>& size);

  /// Each is missing where the list was too long or could not be counted, or the time had run out.
  std::optional<std::vector<Hypothesis>> left;
  std::optional<std::vector<Hypothesis>> struck;
  std::optional<Count> struck_count;

 private:
  const Problem& problem_;
  std::size_t most_listed_;
  Budget budget_;
  std::optional<Count> size_;
};

}  // namespace pincer
