#include "learner/model/neighbours.h"

#include <algorithm>

#include "learner/model/objections.h"

namespace pincer {

Neighbourhood neighbourhood_of(const Problem& problem, std::size_t seen, const Hypothesis& specific,
                               const Hypothesis& member) {
  Neighbourhood around;
  for (std::size_t a = 0; a < problem.language.size(); ++a) {
    for (const Constraint wider : problem.language[a].just_above(member[a])) around.above.push_back({a, wider});
    for (const Constraint tighter : problem.language[a].just_below(member[a])) {
      if (specific.is_empty || tighter.at_or_above(specific[a])) around.below.push_back({a, tighter});
    }
  }
  for (std::size_t index = 0; index < seen; ++index) {
    const Example example = problem.examples[index];
    if (example.set_aside || example.positive) continue;
    const std::optional<std::size_t> a = only_objection(member, example.values);
    if (!a) continue;
    for (Neighbour& above : std::ranges::equal_range(around.above, *a, {}, &Neighbour::attribute)) {
      if (!above.covers_negative && above.constraint.covers(example.values[*a])) above.covers_negative = index;
    }
  }
  return around;
}

}  // namespace pincer
