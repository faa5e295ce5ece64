#include "learner/experiments/trials.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "learner/experiments/bounds.h"
#include "learner/experiments/interview.h"
#include "learner/experiments/run_space.h"

namespace pincer {
namespace {

constexpr std::size_t most_listed = 50'000;
constexpr std::size_t points_when_listed = 200;
constexpr std::size_t points_when_counted = 32;
/// An error that is exactly ε may be computed a hair below it.
constexpr double rounding = 1e-12;

/// Every number of examples if there is room, and else more of the small ones, where most happens.
std::vector<std::size_t> steps_to_measure(std::size_t last, std::size_t most, std::size_t bound) {
  std::vector<std::size_t> steps;
  for (std::size_t place = 0; place <= std::min(last, most); ++place) {
    const double share = static_cast<double>(place) / static_cast<double>(most);
    steps.push_back(std::max(place, static_cast<std::size_t>(share * share * static_cast<double>(last))));
  }
  const auto after = std::ranges::lower_bound(steps, bound);
  if (after != steps.end() && *after != bound) steps.insert(after, bound);
  return steps;
}

/// Each kind of run adds itself to the findings, or gives false and leaves them alone.
class Runner {
 public:
  Runner(const Language& language, const Plan& plan, Findings& findings, Budget& budget)
      : target_(language, plan.target), plan_(plan), findings_(findings), budget_(budget) {}

  bool prepare(Trial trial) {
    if (trial != Trial::curve && trial != Trial::halving) return true;
    const Language& language = target_.language();
    const Count hypotheses = language_size(language);
    if (MemberBits::can_hold(hypotheses, language, most_listed)) {
      const Problem blank{.language = language, .examples = Examples(language.size())};
      whole_ = MemberBits::of(VersionSpace(blank), target_, budget_);
      if (!whole_) return false;
    }
    if (trial != Trial::curve || !findings_.curve.empty()) return true;
    for (const std::size_t step : steps_to_measure(plan_.examples, whole_ ? points_when_listed : points_when_counted,
                                                   pac_examples(hypotheses, plan_.epsilon, plan_.delta))) {
      CurvePoint& point = findings_.curve.emplace_back(CurvePoint{step});
      if (whole_) point.exact_size = whole_->expected_survivors(step);
    }
    return true;
  }

  bool run(Trial trial) {
    random_ = SeededRandom(std::uint64_t{plan_.seed} << 32 | findings_.runs);
    switch (trial) {
      case Trial::curve:
        return follow_curve();
      case Trial::convergence:
        return converge();
      case Trial::questions:
        return ask_questions();
      case Trial::halving:
        return halve();
    }
    return false;
  }

 private:
  bool is_first() const { return findings_.runs == 0; }
  bool draw() { return target_.draw(random_, instance_); }
  bool is_out_of_time() { return budget_.tick(4 + instance_.size()); }

  bool follow_curve() {
    RunSpace space(target_, whole_);
    std::vector<std::optional<RunSpace::Measure>> measures;
    std::size_t seen = 0;
    for (const CurvePoint& point : findings_.curve) {
      for (; seen < point.examples && !space.is_settled() && !is_out_of_time(); ++seen) {
        const bool positive = draw();
        space.see(instance_, positive);
      }
      if (seen < point.examples && !space.is_settled()) {
        measures.emplace_back();
      } else if (is_first()) {
        // One hard step must not starve those after it.
        Budget share = budget_.share(0.25);
        measures.push_back(space.measure(share));
      } else {
        measures.push_back(space.measure(budget_));
      }
      if (!measures.back() && !is_first()) return false;
    }
    for (std::size_t at = 0; at < measures.size(); ++at) {
      if (measures[at]) record(*measures[at], findings_.curve[at]);
      findings_.is_rough = findings_.is_rough || !measures[at];
    }
    return true;
  }

  void record(const RunSpace::Measure& measure, CurvePoint& point) const {
    point.add_size(measure.log_size);
    point.error_sum += measure.worst_error;
    point.highest_error = std::max(point.highest_error, measure.worst_error);
    point.failures += measure.worst_error >= plan_.epsilon - rounding ? 1 : 0;
    point.is_error_exact = point.is_error_exact && measure.is_error_exact;
  }

  bool converge() {
    Pursuit pursuit(target_);
    std::size_t seen = 0;
    for (; !pursuit.is_over() && seen < most_drawn; ++seen) {
      if (is_out_of_time()) return false;
      const bool positive = draw();
      pursuit.see(instance_, positive);
    }
    if (pursuit.is_over()) {
      findings_.spread.add(seen);
    } else {
      ++findings_.stopped;
    }
    return true;
  }

  bool ask_questions() {
    const Instance yes = target_.draw_yes(random_);
    const auto [known, is_new] = interviews_.try_emplace(yes);
    if (is_new) known->second = interview(target_.language(), target_.tightest(), yes, budget_);
    const std::optional<Interview>& found = known->second;
    if (!found || (!found->were_best && !is_first())) return false;
    findings_.is_rough = !found->were_best;
    findings_.spread.add(1 + found->questions);
    return true;
  }

  bool halve() {
    RunSpace space(target_, whole_);
    std::size_t mistakes = 0;
    for (std::size_t seen = 0; seen < plan_.examples && !space.is_settled(); ++seen) {
      const bool positive = draw();
      const std::optional<bool> predicted = space.has_majority(instance_, budget_);
      if (!predicted || is_out_of_time()) return false;
      mistakes += *predicted != positive ? 1 : 0;
      space.see(instance_, positive);
    }
    findings_.spread.add(mistakes);
    return true;
  }

  const Target target_;
  const Plan& plan_;
  Findings& findings_;
  Budget& budget_;
  std::shared_ptr<MemberBits> whole_;
  /// By the first yes, which decides all the questions.
  std::map<Instance, std::optional<Interview>> interviews_;
  SeededRandom random_{0};
  Instance instance_;
};

}  // namespace

bool run_trial(const Language& language, const Plan& plan, Trial trial, Findings& findings, Budget& budget,
               Budget slice) {
  Runner runner(language, plan, findings, budget);
  if (!runner.prepare(trial)) return false;
  while (findings.runs < plan.runs) {
    if (budget.spent() || !runner.run(trial)) return false;
    ++findings.runs;
    if (findings.is_rough) return false;
    if (slice.spent()) break;
  }
  return true;
}

}  // namespace pincer
