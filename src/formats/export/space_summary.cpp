#include "formats/export/space_summary.h"

#include <algorithm>
#include <utility>

#include "formats/limits.h"
#include "learner/engine/history.h"

namespace pincer {
namespace {

/// All of the summary if the space is not open, and otherwise its status and S.
SpaceSummary plain_summary(Status status, const std::optional<Hypothesis>& specific, const Wanted& wanted) {
  SpaceSummary summary{status, specific};
  if (status == Status::open) return summary;
  if (specific && wanted.limit > 0) summary.general = {*specific};
  summary.is_all_of_general = !specific || wanted.limit > 0;
  summary.general_count = summary.size = Count::of(specific ? 1 : 0);
  return summary;
}

/// The first `limit` of the hypotheses that `for_each` visits. It gives false if it ran out of time.
template <class ForEach>
HypothesisList first_of(std::size_t limit, MessageId name, const ForEach& for_each) {
  HypothesisList list;
  const bool is_in_time = for_each([&](const Hypothesis& member) {
    list.is_cut = list.hypotheses.size() == limit;
    if (list.is_cut) return false;
    limits::listed_constraints.check((list.hypotheses.size() + 1) * member.constraints.size(), name);
    list.hypotheses.push_back(member);
    return true;
  });
  list.is_cut |= !is_in_time;
  return list;
}

void list_general(const VersionSpace& space, std::size_t limit, SpaceSummary& summary, Budget& budget) {
  HypothesisList list = first_of(limit, tr_later("The list of G"),
                                 [&](const auto& visit) { return space.for_each_general(budget, visit); });
  summary.general = std::move(list.hypotheses);
  summary.is_all_of_general = !list.is_cut;
  if (summary.is_all_of_general) summary.general_count = Count::of(summary.general.size());
}

SpaceSummary summary_of(const HistoryStage& stage, const Wanted& wanted) {
  SpaceSummary summary =
      plain_summary(stage.status, stage.specific ? std::optional(*stage.specific) : std::nullopt, wanted);
  summary.general_count = stage.general_count;
  if (stage.is_counted()) summary.size = stage.at_least;
  if (wanted.size && !summary.size) summary.size_estimate = SizeEstimate::between(stage.at_least, stage.at_most);
  return summary;
}

bool differ_only_in_bounds(const HistoryStage& a, const HistoryStage& b) {
  return !a.is_counted() && !b.is_counted() && !a.general_count && !b.general_count && a.specific == b.specific;
}

}  // namespace

SpaceSummary summary_of(const VersionSpace& space, const Wanted& wanted, Budget& budget) {
  SpaceSummary summary = plain_summary(space.status(), space.specific(), wanted);
  if (summary.status != Status::open) return summary;
  if (wanted.general) {
    Budget part = budget.share(wanted.size || wanted.general_count ? 0.5 : 1);
    list_general(space, wanted.limit, summary, part);
  }
  if (wanted.general_count && !summary.general_count) {
    Budget part = budget.share(wanted.size ? 0.5 : 1);
    summary.general_count = space.general_count(part);
  }
  if (!wanted.size) return summary;
  Budget counting = budget.share(0.85);
  summary.size = space.size(counting);
  if (summary.size) return summary;
  SizeEstimate estimate = space.estimate_size(budget);
  if (estimate.is_exact()) {
    summary.size = estimate.at_least;
  } else {
    summary.size_estimate = std::move(estimate);
  }
  return summary;
}

HypothesisList list_members(const VersionSpace& space, std::size_t limit, Budget& budget) {
  Budget part = budget.share(0.5);
  return first_of(limit, tr_later("The list of members"),
                  [&](const auto& visit) { return space.for_each_member(part, visit); });
}

void for_each_step(const Problem& problem, const Wanted& wanted, const SpaceSummary& answer, Budget& budget,
                   const std::function<void(std::size_t seen, const SpaceSummary&)>& visit) {
  limits::steps.check(problem.examples.size(), tr_later("The list of steps"));
  // Writing the steps out takes time too, and so does reading them back.
  Budget listing = budget.share(problem.examples.size() > 5000 ? 0.3 : 0.6);
  Budget counting = listing.share(wanted.general ? 0.6 : 1);
  std::vector<HistoryStage> stages = history_of(problem, {wanted.size, wanted.general_count, answer.size}, counting);
  if (answer.general_count) stages.back().general_count = answer.general_count;

  SpaceSummary summary;
  std::size_t next = 0;
  for (std::size_t seen = 0; seen <= problem.examples.size(); ++seen) {
    summary.is_repeated = true;
    if (next < stages.size() && stages[next].step == seen) {
      HistoryStage& stage = stages[next++];
      const bool is_late = listing.spent();
      // Once the time is up, a run of steps that have only bounds gets one pair for all, which is written once.
      while (is_late && next < stages.size() && differ_only_in_bounds(stage, stages[next]))
        stage.at_least = stages[next++].at_least;
      summary = summary_of(stage, wanted);
      if (wanted.general && summary.status == Status::open && !is_late) {
        Budget part = listing.share(std::min(1.0, 8.0 / static_cast<double>(stages.size() + 1 - next)));
        list_general(VersionSpace(problem, seen), wanted.limit, summary, part);
      }
    } else if (summary.status == Status::open && !summary.general.empty() && listing.tick(8 * summary.general.size())) {
      // To write the same list at every step takes time too.
      summary.general.clear();
      summary.is_all_of_general = summary.is_repeated = false;
    }
    visit(seen, summary);
  }
}

}  // namespace pincer
