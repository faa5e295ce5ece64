#include "formats/problem/order_offer.h"

#include <cmath>
#include <optional>

#include "formats/problem/numbers.h"
#include "learner/methods/find_s.h"

namespace pincer {
namespace {

/// If the values are all different whole numbers, gives the attribute as an ordered one. The result's `values` then
/// maps each old value, `unknown` included, to its new one.
std::optional<Valued> as_whole_numbers(const Attribute& attribute) {
  if (!attribute.is_tree() || attribute.has_groups()) return std::nullopt;
  std::vector<std::string> names;
  for (const Value value : attribute.values()) {
    const auto number = parse_number(names.emplace_back(attribute.node_name(value)));
    if (!number || *number != std::floor(*number)) return std::nullopt;
  }
  Valued ordered = ordered_numbers(attribute.name, names);
  if (ordered.attribute.node_count() != names.size()) return std::nullopt;
  ordered.values.insert(ordered.values.begin(), unknown);
  return ordered;
}

}  // namespace

std::vector<std::size_t> numbers_to_order(const Problem& problem) {
  struct Candidate {
    std::size_t attribute;
    Valued ordered;
    std::optional<Constraint> range;
    bool excludes = false;
  };
  std::vector<Candidate> candidates;
  for (std::size_t a = 0; a < problem.language.size(); ++a) {
    auto ordered = problem.is_switched_off(a) ? std::nullopt : as_whole_numbers(problem.language[a]);
    if (ordered) candidates.push_back({a, std::move(*ordered)});
  }
  if (candidates.empty()) return {};

  Hypothesis specific = Hypothesis::empty();
  for (std::size_t at = 0; at < problem.examples.size(); ++at) {
    const Example example = problem.examples[at];
    if (example.set_aside || !example.positive) continue;
    specific = generalise(problem.language, std::move(specific), example.values);
    for (auto& [a, ordered, range, excludes] : candidates) {
      const Value value = ordered.values[example.values[a]];
      range = ordered.attribute.generalise(range.value_or(ordered.attribute.node_constraint(value)), value);
    }
  }
  if (specific.is_empty) return {};
  for (const std::size_t a : problem.switched_off) specific.constraints[a] = Constraint::any();

  for (const std::size_t at : covered_negatives(problem, problem.examples.size(), specific)) {
    const Example example = problem.examples[at];
    bool is_excluded = false;
    for (auto& [a, ordered, range, excludes] : candidates) {
      if (!range->covers(ordered.values[example.values[a]])) is_excluded = excludes = true;
    }
    if (!is_excluded) return {};
  }
  std::vector<std::size_t> attributes;
  for (const Candidate& candidate : candidates) {
    if (candidate.excludes) attributes.push_back(candidate.attribute);
  }
  return attributes;
}

Problem with_numbers_ordered(Problem problem, const std::vector<std::size_t>& attributes) {
  for (const std::size_t a : attributes) {
    auto [attribute, moved] = as_whole_numbers(problem.language[a]).value();
    problem.language[a] = std::move(attribute);
    for (std::size_t at = 0; at < problem.examples.size(); ++at)
      problem.examples.set_value(at, a, moved[problem.examples[at].values[a]]);
  }
  return problem;
}

}  // namespace pincer
