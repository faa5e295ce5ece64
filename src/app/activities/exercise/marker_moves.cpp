#include "app/activities/exercise/marker_moves.h"

#include <algorithm>
#include <utility>

#include "base/message.h"

namespace pincer {

MarkerMoves::MarkerMoves(const Problem& problem, std::size_t example, Markers before)
    : problem_(&problem), example_(example), before_(std::move(before)), lower_(problem.language.size()) {
  std::ranges::copy(before_.lower.constraints, lower_.begin());
  for (std::size_t a = 0; a < lower_.size(); ++a) {
    if (problem.language[a].node_count() == 0) lower_[a] = Constraint::any();
  }
}

void MarkerMoves::restore(std::vector<std::optional<Constraint>> lower, std::vector<Specialisation> ways) {
  lower_ = std::move(lower);
  ways_ = std::move(ways);
}

/// L once it is put on the node. A range moves its nearer end there, and a set takes the value in or lets it go.
std::optional<Constraint> MarkerMoves::lower_on(std::size_t a, Value node) const {
  const Attribute& attribute = problem_->language[a];
  const std::optional<Constraint> lower = lower_[a];
  if (attribute.is_tree() || node == 0 || !lower) return attribute.node_constraint(node);
  if (attribute.is_set()) {
    const Constraint toggled = attribute.with_value(*lower, node, !lower->covers(node));
    return toggled.is_void() ? std::nullopt : std::optional(toggled);
  }
  const Value low = lower->lowest().value_or(node);
  const Value high = lower->highest().value_or(node);
  if (node == low || node == high) return attribute.node_constraint(node);
  return 2 * node < low + high ? Constraint::range(node, high) : Constraint::range(low, node);
}

/// U once it is put on the node. A range moves the end on the example's side there, and a set drops the value.
Constraint MarkerMoves::upper_on(std::size_t a, Value node) const {
  const Attribute& attribute = problem_->language[a];
  const Constraint upper = before_.upper[a];
  if (attribute.is_tree() || node == 0) return attribute.node_constraint(node);
  if (attribute.is_set()) {
    const Constraint rest = attribute.with_value(upper, node, false);
    return rest.is_void() ? upper : rest;
  }
  const Constraint from = Constraint::range(node, upper.highest());
  const Constraint up_to = Constraint::range(upper.lowest(), node);
  const Value example = problem_->examples[example_].values[a];
  if (example != unknown) return node < example ? up_to : from;
  // Closing either end excludes an unknown value, and the second go at a lone value closes the other.
  const bool is_taken = std::ranges::count(ways_, Specialisation{a, from}) > 0;
  return node == 1 && !is_taken ? from : up_to;
}

void MarkerMoves::put(std::size_t attribute, Value node) {
  if (problem_->examples[example_].positive) {
    lower_[attribute] = lower_on(attribute, node);
    return;
  }
  if (before_.upper.is_empty) return;
  const Specialisation way{attribute, upper_on(attribute, node)};
  if (std::erase(ways_, way) > 0) return;
  const bool stays = way.constraint == before_.upper[attribute];
  // Once L is placed a marker has one way at most, toward it, unless the example's value is unknown.
  const bool has_one_way = !before_.lower.is_empty && problem_->examples[example_].values[attribute] != unknown;
  if (stays || has_one_way) std::erase_if(ways_, [&](const Specialisation& old) { return old.attribute == attribute; });
  if (!stays) ways_.push_back(way);
}

Reasons MarkerMoves::left_to_do(std::optional<Call> call) const {
  if (problem_->examples[example_].positive) {
    const auto unplaced = std::ranges::find_if(lower_, [](const auto& marker) { return !marker; });
    if (unplaced == lower_.end()) return {};
    return {tr("L is still below the leaves in {attribute}.",
               {{"attribute", problem_->language[unplaced - lower_.begin()].name}})};
  }
  // Translators: the kinds of no (negative example) are a near miss, a far miss and so on.
  if (!call) return {tr("First say which kind of no it is.")};
  if ((call == Call::near_miss || call == Call::far_miss) && ways_.empty())
    return {tr("Now move U to exclude the example.")};
  return {};
}

Reasons MarkerMoves::mark(std::optional<Call> call) const {
  if (!problem_->examples[example_].positive) return mark_miss(*problem_, example_, before_, call.value(), ways_);
  Hypothesis lower;
  for (const std::optional<Constraint>& marker : lower_) lower.constraints.push_back(marker.value());
  return mark_lower(*problem_, example_, before_, lower);
}

}  // namespace pincer
