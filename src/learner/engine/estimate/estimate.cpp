#include "learner/engine/estimate/estimate.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "learner/engine/count/counter.h"
#include "learner/engine/count/size.h"
#include "learner/engine/estimate/sampler.h"
#include "learner/engine/work.h"

namespace pincer::engine {
namespace {

/// The standard errors on each side of a 95% interval.
constexpr double z = 1.96;
constexpr std::size_t most_samples = 1 << 24;
/// The part of the budget that goes on proofs; the rest goes on samples.
constexpr double proving_share = 0.5;

/// `number` × 2^`exponent`, pushed in the given direction by more than any rounding error in the exponent.
BigInt scaled(const BigInt& number, double exponent, int direction) {
  if (std::isinf(exponent)) return 0;
  exponent += direction * (1e-8 * std::abs(exponent) + 1e-14);
  const double whole = std::floor(exponent);
  const BigInt product = number * static_cast<std::uint64_t>(std::exp2(exponent - whole + 52));
  const auto shift = static_cast<std::int64_t>(whole) - 52;
  return (shift < 0 ? product >> -shift : product << shift) + (direction > 0 ? 1 : 0);
}

BigInt scaled_down(const BigInt& number, double exponent) { return scaled(number, exponent, -1); }
BigInt scaled_up(const BigInt& number, double exponent) { return scaled(number, exponent, 1); }

/// Counts ever more of the strongest conditions exactly, which gives an upper bound. Meeting one condition never
/// makes another less likely (Harris's inequality), so taking the rest as independent gives a lower one.
Interval bounds_of(const Conditions& group, const BigInt& choices, Budget& budget) {
  struct Ranked {
    double chance_unmet = 1;
    std::uint32_t index = 0;
  };
  std::vector<Ranked> ranking;
  ranking.reserve(group.size());
  for (std::uint32_t index = 0; index < group.size(); ++index) {
    ranking.push_back({group.chance_unmet(index), index});
  }
  const auto is_weaker = [](Ranked a, Ranked b) { return a.chance_unmet < b.chance_unmet; };
  std::ranges::make_heap(ranking, is_weaker);

  Conditions strongest{.last = group.last};
  BigInt most = choices;
  std::size_t uncounted = ranking.size();
  for (std::size_t left = uncounted; left > 0 && !ran_out(budget);) {
    for (std::size_t more = 6 + strongest.size() / 2; more > 0 && left > 0; --more) {
      std::pop_heap(ranking.begin(), ranking.begin() + left--, is_weaker);
      const Condition condition = group[ranking[left].index];
      strongest.terms.insert(strongest.terms.end(), condition.begin(), condition.end());
      strongest.close();
    }
    Tally members = Counter(Detail::total, budget).count(strongest);
    if (ran_out(budget)) break;
    most = members.total();
    uncounted = left;
  }
  if (uncounted == 0) return Interval{most, most};
  double exponent = 0;
  for (std::size_t r = 0; r < uncounted; ++r) exponent += std::log1p(-ranking[r].chance_unmet) / std::numbers::ln2;
  return Interval{std::max<BigInt>(scaled_down(most, exponent), 1), most};
}

/// Multiplies the estimate by the share of each uncounted group's choices that are members.
void sample(Estimate& estimate, Budget& budget) {
  Dice dice(estimate.uncounted.size());
  std::vector<Weights> samples;
  for (const Conditions* group : estimate.uncounted) {
    Budget own = budget.share(1.0 / (estimate.uncounted.size() - samples.size()));
    Sampler sampler(*group, own);
    Weights& weights = samples.emplace_back();
    while (weights.count() < most_samples && !spend(own, 32 * group->width() + 4 * group->terms.size())) {
      weights.add(sampler.draw(dice));
    }
    if (weights.count() == 0) return;
  }
  const LikelyMean share = likely_product(samples);
  const BigInt choices = std::exchange(estimate.best, scaled(estimate.best, share.best, 0));
  estimate.likely = {scaled_down(choices, share.low),
                     std::isinf(share.high) ? estimate.proven.high : scaled_up(choices, share.high)};
}

/// The base-2 logarithm of the number of hypotheses that cover the instance.
double exponent_of_cover(const Language& language, InstanceView instance) {
  double exponent = 0;
  for (const Axis& axis : axes_above(language, most_specific(language, instance)))
    exponent += std::log2(axis.last() + 1.0);
  return exponent;
}

/// Whether a random hypothesis that covers the first of the negatives covers none of the others.
bool draws_last_cover(const Language& language, std::span<const InstanceView> negatives, Dice& dice, Budget& budget) {
  Hypothesis drawn = Hypothesis::top(language.size());
  for (const Axis& axis : axes_above(language, most_specific(language, negatives.front()))) {
    axis.place(static_cast<Node>(dice() % (axis.last() + 1)), drawn);
  }
  return std::ranges::none_of(negatives.subspan(1),
                              [&](InstanceView negative) { return spend(budget, 16) || drawn.covers(negative); });
}

}  // namespace

std::optional<Estimate> prove_above_specific(const Model& model, Budget& proving, Budget& budget) {
  Estimate estimate{.best = 1};
  multiply_by_each(estimate.best, model.groups.free, [&](std::uint32_t x) { return model.conditions.last[x] + 1; });
  estimate.proven = {estimate.best, estimate.best};
  std::size_t terms_left = model.conditions.terms.size();
  for (const Group& group : model.groups.bound) {
    const Conditions& conditions = group.conditions;
    if (spend(budget, (conditions.width() + 4) * limbs_of(estimate.best) + 4 * conditions.terms.size()))
      return std::nullopt;
    BigInt choices = 1;
    multiply_by_each(choices, conditions.last, [](Node last) { return last + 1; });
    Budget own = proving.share(static_cast<double>(conditions.terms.size()) / terms_left);
    terms_left -= conditions.terms.size();
    const Interval bounds = bounds_of(conditions, choices, own);
    estimate.proven.low *= bounds.low;
    estimate.proven.high *= bounds.high;
    if (bounds.low != bounds.high) estimate.uncounted.push_back(&conditions);
    estimate.best *= bounds.low == bounds.high ? bounds.low : choices;
  }
  return estimate;
}

std::optional<Estimate> estimate_above_specific(const Model& model, Budget& budget) {
  Budget proving = budget.share(proving_share);
  std::optional<Estimate> estimate = prove_above_specific(model, proving, budget);
  if (estimate && !estimate->uncounted.empty()) sample(*estimate, budget);
  return estimate;
}

/// As in `count_members`, each hypothesis that does not fit is attributed to the last negative that it covers. The last
/// negatives' shares are counted, and the others' sampled after Karp and Luby.
std::optional<Estimate> estimate_above_empty(const Model& model, Budget& budget) {
  const Language& language = *model.language;
  const std::span negatives(model.distinct);
  BigInt most = count_at_or_above(language, Hypothesis::empty());
  std::vector<double> covers;
  for (const InstanceView negative : negatives) {
    if (spend(budget, 32 * negative.size())) break;
    covers.push_back(exponent_of_cover(language, negative));
  }
  if (ran_out(budget)) return std::nullopt;
  const double widest = covers.empty() ? 0 : std::ranges::max(covers);
  const BigInt beside_widest = most - scaled_down(1, widest);

  for (Budget proving = budget.share(proving_share); !covers.empty(); covers.pop_back()) {
    Counter counter(Detail::total, proving);
    const Tally share = count_last_covers(language, negatives.subspan(covers.size() - 1), counter);
    if (ran_out(proving)) break;
    most -= share.total();
  }
  if (covers.empty()) return Estimate{.proven = {most, most}, .best = most};
  double sum = 0;
  for (double& cover : covers) cover = sum += std::exp2(cover - widest);
  const double exponent = widest + std::log2(sum);
  // Each negative rules out just one of the hypotheses that name a single instance.
  BigInt instances = 1;
  multiply_by_each(instances, language, [](const Attribute& a) { return a.value_count(); });
  const BigInt least = std::max<BigInt>({most - scaled_up(1, exponent), instances - negatives.size(), 2});
  Estimate estimate{.proven = {least, std::min(most, beside_widest)}};

  Dice dice(negatives.size());
  double count = 0;
  double hits = 0;
  while (count < most_samples && !spend(budget, 64 * language.size())) {
    const std::size_t first = std::ranges::lower_bound(covers, roll(dice) * sum) - covers.begin();
    const bool is_hit = draws_last_cover(language, negatives.subspan(first), dice, budget);
    if (ran_out(budget)) break;
    hits += is_hit ? 1 : 0;
    ++count;
  }
  if (count == 0) return estimate;
  // Wilson's interval, widened by half a sample since hits are whole.
  const double middle = (hits + z * z / 2) / (count + z * z);
  const double error = (z * std::sqrt(hits * (count - hits) / count + z * z / 4) + 0.5) / (count + z * z);
  estimate.best = most - scaled(1, exponent + std::log2(hits / count), 0);
  estimate.likely = {most - scaled_up(1, exponent + std::log2(middle + error)),
                     most - scaled_down(1, exponent + std::log2(std::max(0.0, middle - error)))};
  return estimate;
}

}  // namespace pincer::engine
