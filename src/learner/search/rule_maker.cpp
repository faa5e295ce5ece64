#include "learner/search/rule_maker.h"

#include <algorithm>
#include <utility>

namespace pincer {
namespace {

std::vector<ValueWeights> tallies_of(const Language& language, const std::vector<InstanceView>& rows) {
  std::vector<ValueWeights> tallies(language.begin(), language.end());
  for (const InstanceView row : rows) {
    for (std::size_t a = 0; a < row.size(); ++a) tallies[a].add(row[a], 1);
  }
  for (ValueWeights& tally : tallies) tally.sum();
  return tallies;
}

}  // namespace

RuleMaker::RuleMaker(const Language& language, std::vector<InstanceView> positives, std::vector<InstanceView> negatives)
    : language_(language),
      positives_(std::move(positives)),
      negatives_(std::move(negatives)),
      positive_index_(positives_, language.size()),
      negative_index_(negatives_, language.size()),
      positive_tallies_(tallies_of(language, positives_)),
      negative_tallies_(tallies_of(language, negatives_)) {}

Hypothesis RuleMaker::joined(Hypothesis hypothesis, std::size_t place) const {
  return generalise(language_, std::move(hypothesis), positives_[place]);
}

bool RuleMaker::can_join(const Hypothesis& hypothesis, std::size_t place) {
  work_ += language_.size() + 1;
  if (negatives_.empty()) return true;
  trial_ = hypothesis;
  trial_ = joined(std::move(trial_), place);
  if (trial_.covers(negatives_[last_obstacle_])) return false;
  return negative_index_.for_each_covered(trial_, [&](std::size_t negative) {
    last_obstacle_ = negative;
    return false;
  });
}

Hypothesis RuleMaker::widened(Hypothesis core) {
  // The constraints that tell the tags apart least go first, which leaves short rules that cover much.
  std::vector<std::pair<std::int64_t, std::size_t>> by_merit;
  for (std::size_t a = 0; a < language_.size(); ++a) {
    if (core[a].is_any()) continue;
    by_merit.emplace_back(positive_tallies_[a].under(core[a]) * static_cast<std::int64_t>(negatives_.size()) -
                              negative_tallies_[a].under(core[a]) * static_cast<std::int64_t>(positives_.size()),
                          a);
  }
  std::ranges::sort(by_merit);
  // Dropping whole constraints comes first, since a range stretched to its limit pins all the others in place.
  for (const auto& [merit, a] : by_merit) {
    const Constraint held = std::exchange(core.constraints[a], Constraint::any());
    if (negative_index_.any_covered(core)) core.constraints[a] = held;
  }
  for (const auto& [merit, a] : by_merit) {
    const bool has_room = language_[a].is_ordered() || language_[a].depth(core[a]) > 1;
    if (has_room && !core[a].is_any()) core.constraints[a] = widest_constraint(core, a);
  }
  return core;
}

Constraint RuleMaker::widest_constraint(const Hypothesis& hypothesis, std::size_t attribute) {
  const Constraint floor = hypothesis[attribute];
  Hypothesis probe = hypothesis.with(attribute, Constraint::any());
  Constraint& widest = probe.constraints[attribute];
  const auto exclude = [&](Value value) {
    if (widest.covers(value)) widest = language_[attribute].specialise(widest, value, floor).front();
  };
  bool met_unknown = false;
  const auto meet = [&](std::size_t negative) {
    const Value value = negatives_[negative][attribute];
    met_unknown = met_unknown || value == unknown;
    if (value != unknown) exclude(value);
    return widest != floor;
  };
  negative_index_.for_each_covered(probe, meet, &hypothesis);
  // Last, because any other constraint already excludes an unknown value.
  if (met_unknown) exclude(unknown);
  return widest;
}

std::vector<std::size_t> RuleMaker::covered_by(const Hypothesis& hypothesis) {
  std::vector<std::size_t> places;
  positive_index_.for_each_covered(hypothesis, [&](std::size_t place) {
    places.push_back(place);
    return true;
  });
  return places;
}

}  // namespace pincer
