#include "learner/experiments/run_space.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pincer {
namespace {

/// A list that serves only one run must be quick to write.
constexpr std::size_t most_listed = 1000;
constexpr std::size_t most_general_tried = 500;

}  // namespace

RunSpace::RunSpace(const Target& target, std::shared_ptr<MemberBits> whole)
    : target_(target), pursuit_(target), listed_(std::move(whole)) {
  if (listed_) {
    survivors_ = listed_->everyone();
    return;
  }
  taught_ = {.language = target.language(), .examples = Examples(target.language().size())};
  space_.emplace(taught_);
}

void RunSpace::see(InstanceView instance, bool positive) {
  pursuit_.see(instance, positive);
  if (listed_) {
    listed_->strike_out(survivors_, instance, positive);
  } else if (space_->verdict(instance) == Verdict::undecided) {
    taught_.examples.push_back({instance, positive});
    space_.emplace(taught_);
  } else {
    return;
  }
  measured_.reset();
}

void RunSpace::list_if_small(Budget& budget) {
  if (listed_) return;
  const std::optional<Count> size = space_->size(budget);
  if (size && MemberBits::can_hold(*size, taught_.language, most_listed))
    listed_ = MemberBits::of(*space_, target_, budget);
  if (listed_) survivors_ = listed_->everyone();
}

std::optional<RunSpace::Measure> RunSpace::measure(Budget& budget) {
  if (measured_) return measured_;
  list_if_small(budget);
  if (!listed_) return measured_ = measure_by_engine(budget);
  return measured_ = {std::log10(static_cast<double>(MemberBits::count(survivors_))), listed_->worst_error(survivors_)};
}

std::optional<RunSpace::Measure> RunSpace::measure_by_engine(Budget& budget) const {
  const std::optional<Count> size = space_->size(budget);
  if (!size) return std::nullopt;
  double worst = target_.error_of(*space_->specific());
  std::size_t tried = 0;
  const bool had_time = space_->for_each_general(budget, [&](const Hypothesis& member) {
    worst = std::max(worst, target_.error_of(member));
    return ++tried < most_general_tried;
  });
  if (!had_time) return std::nullopt;
  // Once S is the target, a member errs only by covering too much, so the worst is in G.
  return Measure{size->log10(), worst, pursuit_.has_reached_specific() && tried < most_general_tried};
}

std::optional<bool> RunSpace::has_majority(InstanceView instance, Budget& budget) {
  if (!listed_) {
    if (const auto verdict = space_->verdict(instance); verdict != Verdict::undecided) return verdict == Verdict::yes;
    list_if_small(budget);
  }
  if (listed_) return 2 * listed_->count_covering(survivors_, instance) > MemberBits::count(survivors_);
  const std::optional<Votes> votes = space_->votes(instance, budget);
  if (!votes) return std::nullopt;
  return votes->no < votes->yes;
}

}  // namespace pincer
