#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "learner/engine/version_space.h"

namespace pincer {

/// The version space from one step until the next that changes it.
struct HistoryStage {
  /// The number of examples seen.
  std::size_t step = 0;
  Status status = Status::open;
  /// Null once collapsed. Stages share it for as long as it stays the same.
  std::shared_ptr<const Hypothesis> specific;
  /// The size is proven to lie between these two, which meet if there was time to count it.
  Count at_least;
  Count at_most;
  std::optional<Count> general_count;

  bool is_counted() const { return at_least == at_most; }
};

struct HistoryWanted {
  bool size = true;
  bool general_count = false;
  /// The size after the last example, if it is known already.
  std::optional<Count> last_size;
};

/// The start, and each step that changed the version space; when time is short, also some that did not. A size is the
/// one before it less what the example removed. Every step gets a fair share of the budget, so when many are too hard
/// to count, it returns long before the budget is spent.
std::vector<HistoryStage> history_of(const Problem& problem, const HistoryWanted& wanted, Budget& budget);

}  // namespace pincer
