#include "app/jobs/method_jobs.h"

#include <algorithm>
#include <utility>

#include "learner/methods/list_then_eliminate.h"

namespace pincer::job {

FindS::Result FindS::run(JobContext& context, Budget& /*budget*/) const {
  const Problem& problem = context.learned();
  Result result;
  if (step == 0) return result;
  for (std::size_t index = 0; index + 1 < step; ++index) result.before.learn(problem, index);
  Hypothesis after = result.before.hypothesis();
  find_s_step(problem, step - 1, after);
  for (const std::size_t index : covered_negatives(problem, step, after)) result.wrongly_covered.add(index);
  return result;
}

List::Result List::run(JobContext& context, Budget& budget) const {
  constexpr std::size_t most_kept_whole = 100;
  const Problem& problem = context.learned();
  const std::size_t first = step == 0 || language_size(problem.language).at_most(most_kept_whole) ? 0 : step - 1;
  const std::size_t most = std::clamp<std::size_t>(30'000 / (problem.language.size() + 1), most_kept_whole, 2000);
  HypothesisList list = list_after(problem, first, most, budget);
  Result result{.settled = !list.is_cut || list.hypotheses.size() == most, .is_cut = list.is_cut};
  for (Hypothesis& hypothesis : list.hypotheses) {
    std::size_t index = first;
    while (index < step && !contradicts(problem.examples[index], hypothesis)) ++index;
    result.entries.push_back({std::move(hypothesis), index < step ? std::optional(index) : std::nullopt});
  }
  return result;
}

}  // namespace pincer::job
