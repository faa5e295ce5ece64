#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "learner/engine/version_space.h"
#include "learner/methods/list_then_eliminate.h"

namespace pincer {

/// Which of the costly facts about a version space to work out.
struct Wanted {
  bool general = true;
  bool general_count = true;
  bool size = true;
  /// The most members of G to list.
  std::size_t limit = 1000;
};

/// The main facts about a version space. A count is missing if it was not wanted or the budget ran out.
struct SpaceSummary {
  Status status = Status::open;
  std::optional<Hypothesis> specific;
  std::vector<Hypothesis> general;
  bool is_all_of_general = false;
  std::optional<Count> general_count;
  std::optional<Count> size;
  /// There if the size was wanted and is missing.
  std::optional<SizeEstimate> size_estimate;
  /// In a list of steps, whether this is the same as the summary before.
  bool is_repeated = false;
};

SpaceSummary summary_of(const VersionSpace& space, const Wanted& wanted, Budget& budget);

/// Up to `limit` members, or as many as half of the budget allows. Throws InputError if they are too much to hold.
HypothesisList list_members(const VersionSpace& space, std::size_t limit, Budget& budget);

/// Visits the summary before any example and after each. The last step takes the counts that `answer` has, which is
/// the summary after all the examples. Throws InputError if there are too many examples.
void for_each_step(const Problem& problem, const Wanted& wanted, const SpaceSummary& answer, Budget& budget,
                   const std::function<void(std::size_t seen, const SpaceSummary&)>& visit);

}  // namespace pincer
