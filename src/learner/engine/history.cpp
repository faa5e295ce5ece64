#include "learner/engine/history.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <utility>

#include "learner/engine/count/counter.h"
#include "learner/engine/count/size.h"
#include "learner/engine/enumerate/general.h"
#include "learner/engine/estimate/estimate.h"
#include "learner/engine/work.h"

namespace pincer {
namespace engine {
namespace {

/// Gives each task a fair share of the time, and shares out what is left for as long as that gets tasks done. Hard
/// tasks come in runs, so after a failure most get only a glance. `attempt` says whether it finished the task.
void attempt_fairly(std::vector<std::size_t> tasks, Budget& budget,
                    const std::function<bool(std::size_t task, Budget&)>& attempt) {
  for (std::size_t round = 0; !tasks.empty(); ++round) {
    std::vector<std::size_t> failed;
    std::size_t in_a_row = 0;
    for (std::size_t done = 0; done < tasks.size(); ++done) {
      if (budget.spent()) return;
      const bool is_in_earnest =
          in_a_row == 0 || (std::has_single_bit(in_a_row) && std::countr_zero(in_a_row) % 2 == 0);
      Budget own = budget.share((is_in_earnest ? 1.0 : 1.0 / 64) / (tasks.size() - done + failed.size()));
      in_a_row = attempt(tasks[done], own) ? 0 : in_a_row + 1;
      if (in_a_row > 0) failed.push_back(tasks[done]);
    }
    if (round > 0 && 5 * failed.size() > 4 * tasks.size()) return;
    // The next round comes at each run from its other end.
    tasks.assign(failed.rbegin(), failed.rend());
  }
}

bool is_exact(const Interval& interval) { return interval.low == interval.high; }

void narrow(Interval& interval, const Interval& other) {
  if (other.low > interval.low) interval.low = other.low;
  if (other.high < interval.high) interval.high = other.high;
}

class History {
 public:
  History(const Problem& problem, Budget& budget) : problem_(problem), language_(problem.language) {
    const std::size_t examples = problem.examples.size();
    const Evidence all = gather_evidence(problem, examples);
    const std::size_t end = covers_any(all.specific, all.negatives) ? collapse_point(problem, examples) : examples;
    specifics_.push_back(Hypothesis::empty());
    const BigInt whole = count_at_or_above(language_, specifics_.back());
    turns_.push_back({.size = {whole, whole}});
    for (std::size_t index = 0; index < end; ++index) learn(index, budget);

    const auto is_open = [&](const Turn& turn) { return !has_converged(language_, evidence_of(turn)); };
    open_ = is_open(turns_.back()) ? turns_.size() : std::ranges::partition_point(turns_, is_open) - turns_.begin();
    turns_.resize(std::min(turns_.size(), open_ + 1));
    if (open_ < turns_.size()) turns_.back().size = {1, 1};
    if (end < examples) collapsed_step_ = end + 1;
  }

  void count_sizes(const std::optional<Count>& last_size, Budget& budget) {
    if (last_size && !collapsed_step_) turns_.back().size = {to_big_int(*last_size), to_big_int(*last_size)};
    Budget counting = budget.share(0.75);
    std::vector<std::size_t> tasks(turns_.size() - 1);
    std::iota(tasks.begin(), tasks.end(), 1);
    attempt_fairly(std::move(tasks), counting, [&](std::size_t t, Budget& own) { return count(t, own); });
    spread_bounds();
    // The last turn is often easy, and then gives those before it.
    Budget last = budget.share(0.25);
    if (!is_exact(turns_.back().size) && !specific_of(turns_.back()).is_empty) count_directly(turns_.back(), last);
    spread_bounds();

    // If time runs out, the bounds at every sixteenth turn still say something of those between.
    constexpr std::size_t stride = 16;
    for (std::size_t first = 0; first < stride; ++first) {
      for (std::size_t t = first; t < turns_.size() && !budget.spent(); t += stride) bound(turns_[t], budget);
    }
    spread_bounds();
  }

  void count_general(Budget& budget) {
    std::vector<std::size_t> tasks(open_);
    std::iota(tasks.rbegin(), tasks.rend(), 0);
    attempt_fairly(std::move(tasks), budget, [&](std::size_t t, Budget& own) {
      const Model model = model_of(language_, evidence_of(turns_[t]), own);
      if (ran_out(own)) return false;
      const std::vector<Census> censuses = take_censuses(model, own);
      Count count = general_count_from(censuses, own);
      if (!ran_out(own)) turns_[t].general_count = std::move(count);
      return !ran_out(own);
    });
  }

  std::vector<HistoryStage> stages() && {
    std::vector<HistoryStage> stages;
    const auto specifics = std::make_shared<const std::vector<Hypothesis>>(std::move(specifics_));
    for (std::size_t t = 0; t < turns_.size(); ++t) {
      const Turn& turn = turns_[t];
      const Interval& size = turn.size;
      HistoryStage stage{
          turn.step, t < open_ ? Status::open : Status::converged, {specifics, &(*specifics)[turn.specific]}};
      // Writing in decimal is slow, and loose bounds repeat.
      stage.at_most = t > 0 && size.high == turns_[t - 1].size.high ? stages.back().at_most : to_count(size.high);
      stage.at_least = is_exact(size)                                ? stage.at_most
                       : t > 0 && size.low == turns_[t - 1].size.low ? stages.back().at_least
                                                                     : to_count(size.low);
      stage.general_count = t < open_ ? turn.general_count : Count::of(1);
      stages.push_back(std::move(stage));
    }
    if (collapsed_step_) stages.push_back({*collapsed_step_, Status::collapsed, nullptr, {}, {}, Count()});
    return stages;
  }

 private:
  /// A step at which the space changed without collapsing.
  struct Turn {
    std::size_t step = 0;
    /// Its place in `specifics_`, and how many of `negatives_` it has seen.
    std::size_t specific = 0;
    std::size_t negatives = 0;
    Interval size;
    /// The members that its example removed.
    Interval removed;
    std::optional<Count> general_count;
  };

  const Hypothesis& specific_of(const Turn& turn) const { return specifics_[turn.specific]; }
  Example example_of(const Turn& turn) const { return problem_.examples[turn.step - 1]; }
  Evidence evidence_of(const Turn& turn) const {
    return {specific_of(turn), {negatives_.begin(), negatives_.begin() + turn.negatives}};
  }
  /// The members that a negative removes form a version space, with that negative as one more positive.
  Evidence removed_by_negative(const Turn& turn) const {
    Evidence evidence = evidence_of(turn);
    evidence.specific = generalise(language_, std::move(evidence.specific), evidence.negatives.back());
    evidence.negatives.pop_back();
    return evidence;
  }

  void learn(std::size_t index, Budget& budget) {
    const Example example = problem_.examples[index];
    if (example.set_aside || (example.positive && specifics_.back().covers(example.values))) return;
    Interval size{2, turns_.back().size.high};
    Interval removed{0, size.high};
    if (example.positive) {
      specifics_.push_back(generalise(language_, specifics_.back(), example.values));
      size.high = count_at_or_above(language_, specifics_.back());
    } else {
      if (!spend(budget, 16 * language_.size())) {
        probe_ = specifics_.back();
        probe_ = generalise(language_, std::move(probe_), example.values);
        const auto covered = std::ranges::find_if(suspects_, [&](InstanceView other) { return probe_.covers(other); });
        spend(budget, 4 * (covered - suspects_.begin()));
        if (covered != suspects_.end()) return std::iter_swap(covered, covered - (covered - suspects_.begin()) / 2);
        suspects_.push_back(example.values);
        removed = {1, count_at_or_above(language_, probe_)};
      }
      negatives_.push_back(example.values);
    }
    turns_.push_back({index + 1, specifics_.size() - 1, negatives_.size(), std::move(size), std::move(removed)});
  }

  /// Counts whichever is likely to be easier: the turn's size, or what it removed.
  bool count(std::size_t t, Budget& budget) {
    Turn& turn = turns_[t];
    const Example example = example_of(turn);
    if (!example.positive) return count_above(removed_by_negative(turn), turn.removed, budget);
    const Hypothesis& before = specific_of(turns_[t - 1]);
    if (before.is_empty) return count_directly(turn, budget);
    const Axes axes = axes_above(language_, before);
    const auto position_on = [&](const Axis& axis) { return axis.position_of(example.values[axis.attribute()]); };
    const std::size_t raised =
        std::ranges::count_if(axes, [&](const Axis& axis) { return position_on(axis) < axis.last(); });
    if (raised > 1 + axes.size() / 8) return count_directly(turn, budget);

    // A member that misses the positive stands too low on some axis, where it meets many conditions at once.
    const Conditions conditions = sifted_conditions_of(axes, std::span(negatives_).first(turn.negatives), budget);
    Counter counter(Detail::total, budget);
    Box box = whole_box(conditions);
    BigInt removed = 0;
    for (std::size_t x = 0; x < axes.size(); ++x) {
      const Node position = position_on(axes[x]);
      if (position == axes[x].last()) continue;
      box[x].first = position + 1;
      removed += counter.count_in(conditions, box).total();
      box[x] = {0, position};
    }
    if (!ran_out(budget)) turn.removed = {removed, removed};
    return !ran_out(budget);
  }

  bool count_directly(Turn& turn, Budget& budget) const { return count_above(evidence_of(turn), turn.size, budget); }

  /// The evidence must have a positive.
  bool count_above(const Evidence& evidence, Interval& result, Budget& budget) const {
    Counter counter(Detail::total, budget);
    const Tally members = engine::count_above(language_, evidence.specific, evidence.negatives, counter);
    if (!ran_out(budget)) result = {members.total(), members.total()};
    return !ran_out(budget);
  }

  void bound(Turn& turn, Budget& budget) const {
    const bool is_above_empty = specific_of(turn).is_empty;
    Interval& known = is_above_empty ? turn.removed : turn.size;
    if (is_exact(known) || is_exact(turn.size)) return;
    const Evidence evidence = is_above_empty ? removed_by_negative(turn) : evidence_of(turn);
    if (covers_any(evidence.specific, evidence.negatives)) return narrow(known, {0, 0});
    const Model model = model_of(language_, evidence, budget);
    if (ran_out(budget)) return;
    Budget counting = budget.share(0.1 / turns_.size());
    if (const auto proven = prove_above_specific(model, counting, budget)) narrow(known, proven->proven);
  }

  /// Carries what is known of each size forwards and backwards.
  void spread_bounds() {
    for (std::size_t t = 1; t < turns_.size(); ++t) {
      const Interval& before = turns_[t - 1].size;
      narrow(turns_[t].size, {before.low - turns_[t].removed.high, before.high - turns_[t].removed.low});
    }
    for (std::size_t t = turns_.size() - 1; t > 0; --t) {
      const Interval& after = turns_[t].size;
      narrow(turns_[t - 1].size, {after.low + turns_[t].removed.low, after.high + turns_[t].removed.high});
    }
  }

  const Problem& problem_;
  const Language& language_;
  std::vector<Hypothesis> specifics_;
  /// The negatives that no earlier one was found to imply, in order; and the same, with those that imply most first.
  Negatives negatives_;
  Negatives suspects_;
  Hypothesis probe_;
  std::vector<Turn> turns_;
  /// The turns before this one are open, and this one, if there is one, has converged.
  std::size_t open_ = 0;
  std::optional<std::size_t> collapsed_step_;
};

}  // namespace
}  // namespace engine

std::vector<HistoryStage> history_of(const Problem& problem, const HistoryWanted& wanted, Budget& budget) {
  Budget sifting = budget.share(0.4);
  engine::History history(problem, sifting);
  Budget sizes = budget.share(wanted.general_count ? 0.6 : 1);
  if (wanted.size) history.count_sizes(wanted.last_size, sizes);
  if (wanted.general_count) history.count_general(budget);
  return std::move(history).stages();
}

}  // namespace pincer
