#include "learner/engine/specific.h"

#include <algorithm>
#include <utility>

#include "learner/engine/axis.h"

namespace pincer::engine {
namespace {

/// For each value of an attribute, the example from which S covers it.
class CoverTimes {
 public:
  CoverTimes(const Attribute& attribute, std::size_t never)
      : is_set_(attribute.is_set()), times_(attribute.node_count() + 1, never) {}

  std::size_t of(Value value) const { return times_[value]; }

  void widen(Constraint constraint, std::size_t example) {
    if (is_set_) {
      for (Value value = 0; value < times_.size(); ++value) {
        if (constraint.covers(value)) times_[value] = std::min(times_[value], example);
      }
      return;
    }
    // A long range may widen at every example, so only its new values are visited.
    const Value begin = constraint.lowest().value_or(unknown);
    const Value end = constraint.highest().value_or(times_.size() - 1) + 1;
    if (begin_ == end_) begin_ = end_ = begin;
    while (begin_ > begin) times_[--begin_] = example;
    while (end_ < end) times_[end_++] = example;
  }

 private:
  bool is_set_;
  std::vector<std::size_t> times_;
  Value begin_ = 0;
  Value end_ = 0;
};

/// The hypotheses just above ∅ each cover one instance, so all of those must be negatives.
bool names_every_instance(const Language& language, const Negatives& negatives) {
  std::uint64_t instances = 1;
  for (const Attribute& attribute : language) {
    instances *= attribute.value_count();
    if (instances > negatives.size()) return false;
  }
  std::vector<bool> is_named(instances);
  for (const InstanceView negative : negatives) {
    std::size_t number = 0;
    std::size_t a = 0;
    for (; a < language.size(); ++a) {
      const std::vector<Value>& values = language[a].values();
      if (language[a].constraint_count() == 1) continue;
      if (negative[a] == unknown) break;
      number = number * values.size() + (std::ranges::lower_bound(values, negative[a]) - values.begin());
    }
    if (a < language.size() || is_named[number]) continue;
    is_named[number] = true;
    --instances;
  }
  return instances == 0;
}

}  // namespace

Evidence gather_evidence(const Problem& problem, std::size_t seen) {
  Evidence evidence;
  evidence.negatives.reserve(seen);
  for (std::size_t index = 0; index < seen; ++index) {
    const Example example = problem.examples[index];
    if (example.set_aside) continue;
    if (example.positive) {
      evidence.specific = generalise(problem.language, std::move(evidence.specific), example.values);
    } else {
      evidence.negatives.push_back(example.values);
    }
  }
  return evidence;
}

bool covers_any(const Hypothesis& hypothesis, const Negatives& negatives) {
  return std::ranges::any_of(negatives, [&](InstanceView negative) { return hypothesis.covers(negative); });
}

std::size_t collapse_point(const Problem& problem, std::size_t seen) {
  const std::size_t width = problem.language.size();
  std::vector<CoverTimes> times;
  times.reserve(width);
  for (const Attribute& attribute : problem.language) times.emplace_back(attribute, seen);
  Hypothesis specific = Hypothesis::empty();
  std::size_t first_positive = seen;
  for (std::size_t index = 0; index < seen; ++index) {
    const Example example = problem.examples[index];
    if (example.set_aside || !example.positive || specific.covers(example.values)) continue;
    first_positive = std::min(first_positive, index);
    specific = generalise(problem.language, std::move(specific), example.values);
    for (std::size_t a = 0; a < width; ++a) times[a].widen(specific[a], index);
  }
  std::size_t earliest = seen;
  for (std::size_t index = 0; index < earliest; ++index) {
    const Example example = problem.examples[index];
    if (example.set_aside || example.positive) continue;
    std::size_t covered_at = std::max(index, first_positive);
    for (std::size_t a = 0; a < width; ++a) covered_at = std::max(covered_at, times[a].of(example.values[a]));
    earliest = std::min(earliest, covered_at);
  }
  return earliest;
}

bool has_converged(const Language& language, const Evidence& evidence) {
  if (evidence.specific.is_empty) return names_every_instance(language, evidence.negatives);
  // A step up from S is blocked by a negative that only this axis excludes, and only at its foot.
  const Axes axes = axes_above(language, evidence.specific);
  std::vector<bool> is_blocked(axes.size());
  std::size_t unblocked = axes.size();
  for (const InstanceView negative : evidence.negatives) {
    if (unblocked == 0) break;
    std::size_t steps = 0;
    std::size_t blocked = 0;
    for (std::size_t x = 0; x < axes.size() && steps < 2; ++x) {
      const Node rise = axes[x].last() - axes[x].position_of(negative[axes[x].attribute()]);
      steps += rise;
      if (rise > 0) blocked = x;
    }
    if (steps != 1 || is_blocked[blocked]) continue;
    is_blocked[blocked] = true;
    --unblocked;
  }
  return unblocked == 0;
}

}  // namespace pincer::engine
