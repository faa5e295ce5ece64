#include "formats/problem/sets_offer.h"

#include <algorithm>
#include <utility>

#include "learner/methods/find_s.h"

namespace pincer {

std::vector<std::size_t> attributes_for_sets(const Problem& problem) {
  Language wider = problem.language;
  std::vector<std::size_t> candidates;
  for (std::size_t a = 0; a < wider.size(); ++a) {
    if (problem.is_switched_off(a) || !wider[a].gains_from_sets()) continue;
    wider[a] = wider[a].as(Attribute::Kind::set);
    candidates.push_back(a);
  }
  Hypothesis specific = Hypothesis::empty();
  Hypothesis tighter = specific;
  for (std::size_t at = 0; at < problem.examples.size() && !candidates.empty(); ++at) {
    const Example example = problem.examples[at];
    if (example.set_aside || !example.positive) continue;
    specific = generalise(problem.language, std::move(specific), example.values);
    tighter = generalise(wider, std::move(tighter), example.values);
  }
  if (specific.is_empty) return {};
  for (const std::size_t a : problem.switched_off) specific.constraints[a] = Constraint::any();

  // Each negative that S covers needs one attribute that excludes it, so an attribute that is alone in that must stay.
  std::vector<std::vector<std::size_t>> excluded(wider.size());
  std::vector<std::size_t> excluders;
  for (const std::size_t at : covered_negatives(problem, problem.examples.size(), specific)) {
    const Example example = problem.examples[at];
    excluders.push_back(0);
    for (const std::size_t a : candidates) {
      if (tighter[a].covers(example.values[a])) continue;
      excluded[a].push_back(excluders.size() - 1);
      ++excluders.back();
    }
    if (excluders.back() == 0) return {};
  }
  std::ranges::stable_sort(candidates, {}, [&](std::size_t a) { return excluded[a].size(); });
  std::vector<std::size_t> needed;
  for (const std::size_t a : candidates) {
    if (std::ranges::any_of(excluded[a], [&](std::size_t negative) { return excluders[negative] == 1; })) {
      needed.push_back(a);
    } else {
      for (const std::size_t negative : excluded[a]) --excluders[negative];
    }
  }
  std::ranges::sort(needed);
  return needed;
}

Problem with_sets(Problem problem, const std::vector<std::size_t>& attributes) {
  for (const std::size_t a : attributes) problem.language[a] = problem.language[a].as(Attribute::Kind::set);
  return problem;
}

}  // namespace pincer
