#include "learner/search/rule_bound.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace pincer {

RuleBound::RuleBound(RuleMaker& maker, std::vector<std::size_t> positives, std::function<bool()> must_stop)
    : maker_(maker), positives_(std::move(positives)), must_stop_(std::move(must_stop)) {}

std::optional<std::vector<Hypothesis>> RuleBound::advance() {
  std::vector<Group> groups(at_least_, {Hypothesis::empty(), std::vector(witnesses_.size(), true)});
  std::vector<std::size_t> waiting(witnesses_.size());
  std::iota(waiting.begin(), waiting.end(), 0);
  if (!share_out(groups, waiting)) {
    if (!must_stop_()) ++at_least_;
    return std::nullopt;
  }
  std::vector<Hypothesis> cores;
  cores.reserve(groups.size());
  for (Group& group : groups) cores.push_back(std::move(group.core));
  // A positive that no group can take even now is the most telling witness, so look for one before growing any.
  for (const bool is_growing : {false, true}) {
    for (const std::size_t place : positives_) {
      if (must_stop_()) return std::nullopt;
      if (std::ranges::any_of(cores, [&](const Hypothesis& core) { return core.covers(maker_.positive(place)); })) {
        continue;
      }
      const auto taker =
          std::ranges::find_if(cores, [&](const Hypothesis& core) { return maker_.can_join(core, place); });
      if (taker == cores.end()) {
        witnesses_.push_back(place);
        return std::nullopt;
      }
      if (is_growing) *taker = maker_.joined(*taker, place);
    }
  }
  return cores;
}

bool RuleBound::share_out(std::vector<Group>& groups, const std::vector<std::size_t>& waiting) {
  if (waiting.empty()) return true;
  const std::size_t hardest = std::ranges::min(waiting, {}, [&](std::size_t witness) {
    return std::ranges::count_if(groups, [&](const Group& group) { return group.can_take[witness]; });
  });
  for (Group& group : groups) {
    if (!group.can_take[hardest]) continue;
    const Group before = group;
    group.core = maker_.joined(group.core, witnesses_[hardest]);
    std::vector<std::size_t> rest;
    for (const std::size_t witness : waiting) {
      if (must_stop_()) return false;
      if (group.core.covers(maker_.positive(witnesses_[witness]))) continue;
      rest.push_back(witness);
      group.can_take[witness] = group.can_take[witness] && maker_.can_join(group.core, witnesses_[witness]);
    }
    if (share_out(groups, rest)) return true;
    group = before;
    // Empty groups are all alike.
    if (group.core.is_empty) break;
  }
  return false;
}

}  // namespace pincer
