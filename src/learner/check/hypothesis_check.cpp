#include "learner/check/hypothesis_check.h"

#include <algorithm>
#include <utility>

#include "learner/engine/version_space.h"
#include "learner/methods/list_then_eliminate.h"

namespace pincer {
namespace {

/// The highest constraint above `floor` that excludes the values, none of which `floor` covers.
Constraint widest(const Attribute& attribute, Constraint floor, std::vector<Value> excluded) {
  // Any constraint but the top excludes an unknown value, so those must come last.
  std::ranges::partition(excluded, [](Value value) { return value != unknown; });
  Constraint constraint = Constraint::any();
  for (const Value value : excluded) {
    if (constraint.covers(value)) constraint = attribute.specialise(constraint, value, floor).front();
  }
  return constraint;
}

/// Raises each constraint in turn as far as the negatives allow. The hypothesis must cover none of them.
Hypothesis raised(const Problem& problem, std::size_t seen, Hypothesis hypothesis) {
  struct Negative {
    InstanceView values;
    std::size_t objections;
  };
  std::vector<Negative> negatives;
  for (std::size_t index = 0; index < seen; ++index) {
    const Example example = problem.examples[index];
    if (!example.positive && !example.set_aside)
      negatives.push_back({example.values, objections(hypothesis, example.values).size()});
  }
  for (std::size_t a = 0; a < problem.language.size(); ++a) {
    const Constraint before = hypothesis[a];
    if (before.is_any()) continue;
    std::vector<Value> excluded;
    for (const Negative& negative : negatives) {
      if (negative.objections == 1 && !before.covers(negative.values[a])) excluded.push_back(negative.values[a]);
    }
    const Constraint after = hypothesis.constraints[a] = widest(problem.language[a], before, std::move(excluded));
    for (Negative& negative : negatives) {
      if (after.covers(negative.values[a]) && !before.covers(negative.values[a])) --negative.objections;
    }
  }
  return hypothesis;
}

/// It differs from what `other` covers in as few attributes as it can.
std::optional<Instance> covered_by_only(const Language& language, const Hypothesis& one, const Hypothesis& other) {
  if (one.is_empty) return std::nullopt;
  Instance instance(language.size(), unknown);
  bool is_apart = other.is_empty;
  std::optional<std::pair<std::size_t, Value>> spare;
  for (std::size_t a = 0; a < language.size(); ++a) {
    const std::vector<Value> values = language[a].values_in(one[a]);
    if (values.empty()) continue;
    const auto is_shared = [&](Value value) { return other.is_empty || other[a].covers(value); };
    const auto shared = std::ranges::find_if(values, is_shared);
    const auto own = std::ranges::find_if_not(values, is_shared);
    instance[a] = shared == values.end() ? *own : *shared;
    is_apart |= shared == values.end();
    if (!spare && own != values.end()) spare = {a, *own};
  }
  if (is_apart) return instance;
  if (!spare) return std::nullopt;
  instance[spare->first] = spare->second;
  return instance;
}

}  // namespace

HypothesisCheck check_hypothesis(const Problem& problem, std::size_t seen, const Hypothesis& hypothesis) {
  return check_hypothesis(problem, seen, VersionSpace(problem, seen), hypothesis);
}

HypothesisCheck check_hypothesis(const Problem& problem, std::size_t seen, const VersionSpace& space,
                                 const Hypothesis& hypothesis) {
  HypothesisCheck check{.specific = space.specific()};
  for (std::size_t index = 0; index < seen; ++index) {
    const Example example = problem.examples[index];
    if (contradicts(example, hypothesis)) (example.positive ? check.misses : check.covers).push_back(index);
  }
  if (!check.fits()) return check;
  Budget unlimited = Budget::unlimited();
  check.general_above =
      hypothesis.is_empty ? space.general(0, 1, unlimited).value().front() : raised(problem, seen, hypothesis);
  check.is_specific = hypothesis == check.specific;
  check.is_general = hypothesis == check.general_above;
  return check;
}

std::vector<std::size_t> objections(const Hypothesis& hypothesis, InstanceView instance) {
  std::vector<std::size_t> attributes;
  for (std::size_t a = 0; a < hypothesis.constraints.size(); ++a) {
    if (!hypothesis[a].covers(instance[a])) attributes.push_back(a);
  }
  return attributes;
}

std::vector<std::size_t> differences(const Hypothesis& a, const Hypothesis& b) {
  std::vector<std::size_t> attributes;
  for (std::size_t at = 0; at < std::min(a.constraints.size(), b.constraints.size()); ++at) {
    if (a[at] != b[at]) attributes.push_back(at);
  }
  return attributes;
}

Comparison compare(const Language& language, const Hypothesis& first, const Hypothesis& second) {
  const Relation relation = first == second             ? Relation::equal
                            : first.at_or_above(second) ? Relation::more_general
                            : second.at_or_above(first) ? Relation::more_specific
                                                        : Relation::neither;
  return {relation, covered_by_only(language, first, second), covered_by_only(language, second, first)};
}

}  // namespace pincer
