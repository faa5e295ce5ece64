#include "learner/search/decided.h"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "base/big_int.h"
#include "learner/engine/specific.h"

namespace pincer {
namespace {

/// Counts the instances that some member covers: those that S can rise to without taking in a negative.
class Reach {
 public:
  Reach(const Language& language, const Hypothesis& specific, Budget& budget) : specific_(specific), budget_(budget) {
    for (std::size_t a = 0; a < language.size(); ++a) {
      const Attribute& attribute = language[a];
      Level level{a};
      for (const Value value : attribute.values()) {
        ++level.rises[specific.is_empty ? attribute.node_constraint(value) : attribute.generalise(specific[a], value)];
      }
      if (std::ranges::all_of(level.rises, [](const auto& rise) { return rise.first.is_any(); })) {
        // S is any here whatever the value, so the attribute excludes no negative.
        free_ways_ *= attribute.value_count();
      } else {
        levels_.push_back(std::move(level));
      }
    }
    BigInt below = 1;
    for (auto level = levels_.rbegin(); level != levels_.rend(); ++level) {
      level->instances = below *= language[level->attribute].value_count();
    }
  }

  BigInt count(std::span<InstanceView> negatives) { return free_ways_ * count(0, negatives); }

 private:
  struct Level {
    std::size_t attribute = 0;
    /// Each constraint that a value lifts S to, and how many values do.
    std::map<Constraint, std::size_t> rises;
    /// The ways to choose values from this level on.
    BigInt instances;
  };

  /// `negatives` are those that the values chosen so far have let in.
  BigInt count(std::size_t depth, std::span<InstanceView> negatives) {
    if (negatives.empty()) return depth < levels_.size() ? levels_[depth].instances : 1;
    if (std::ranges::any_of(negatives, [&](InstanceView negative) { return is_in_already(depth, negative); })) return 0;
    const Level& level = levels_[depth];
    BigInt total = 0;
    for (const auto& [raised, values] : level.rises) {
      if (budget_.tick(negatives.size())) break;
      const auto is_let_in = [&, raised = raised](InstanceView negative) {
        return raised.covers(negative[level.attribute]);
      };
      const auto end = std::partition(negatives.begin(), negatives.end(), is_let_in);
      total += values * count(depth + 1, {negatives.begin(), end});
    }
    return total;
  }

  bool is_in_already(std::size_t depth, InstanceView negative) const {
    return std::all_of(levels_.begin() + depth, levels_.end(), [&](const Level& level) {
      return !specific_.is_empty && specific_[level.attribute].covers(negative[level.attribute]);
    });
  }

  const Hypothesis& specific_;
  Budget& budget_;
  std::vector<Level> levels_;
  BigInt free_ways_ = 1;
};

}  // namespace

Count instance_count(const Language& language) {
  BigInt count = 1;
  for (const Attribute& attribute : language) count *= attribute.value_count();
  return to_count(count);
}

std::optional<Count> decided_count(const Problem& problem, Budget& budget) {
  const Language& language = problem.language;
  engine::Evidence evidence = engine::gather_evidence(problem, problem.examples.size());
  const Hypothesis& specific = evidence.specific;
  BigInt yes = specific.is_empty ? 0 : 1;
  for (std::size_t a = 0; a < language.size() && !specific.is_empty; ++a) {
    yes *= std::max<std::size_t>(language[a].values_in(specific[a]).size(), 1);
  }
  const BigInt covered = Reach(language, specific, budget).count(evidence.negatives);
  if (budget.spent()) return std::nullopt;
  return to_count(to_big_int(instance_count(language)) - covered + yes);
}

}  // namespace pincer
