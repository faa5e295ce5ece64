#include "learner/experiments/target.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "base/big_int.h"
#include "learner/model/objections.h"

namespace pincer {
namespace {

std::vector<Target::Widening> widenings_of(const Attribute& attribute, std::size_t a, Constraint tightest) {
  std::vector<Target::Widening> least;
  for (const Value value : attribute.values()) {
    if (tightest.covers(value)) continue;
    const Constraint wider = attribute.generalise(tightest, value);
    if (std::ranges::any_of(least, [&](const auto& other) { return wider.at_or_above(other.constraint); })) continue;
    std::erase_if(least, [&](const auto& other) { return other.constraint.at_or_above(wider); });
    least.push_back({a, wider, value});
  }
  return least;
}

}  // namespace

Target::Target(const Language& language, const Hypothesis& hypothesis)
    : language_(language), known_shares_(language.size()) {
  for (std::size_t a = 0; a < language.size(); ++a) {
    const Attribute& attribute = language[a];
    std::vector<Value>& values = values_.emplace_back(attribute.values_in(hypothesis[a]));
    if (values.empty()) values.push_back(unknown);
    Constraint tightest = attribute.node_constraint(values.front());
    for (const Value value : values) tightest = attribute.generalise(tightest, value);
    tightest_.constraints.push_back(tightest);
    for (const Widening& widening : widenings_of(attribute, a, tightest)) widenings_.push_back(widening);
    share_ *= shares_of(a, tightest).covered;
  }
}

Count Target::twins() const {
  BigInt product = 1;
  for (std::size_t a = 0; a < language_.size(); ++a) {
    std::set<Constraint> alike{tightest_[a]};
    for (std::vector<Constraint> unclimbed{tightest_[a]}; !unclimbed.empty();) {
      const Constraint below = unclimbed.back();
      unclimbed.pop_back();
      for (const Constraint above : language_[a].just_above(below)) {
        const Shares shares = shares_of(a, above);
        if (shares.covered == shares.common && alike.insert(above).second) unclimbed.push_back(above);
      }
    }
    product *= alike.size();
  }
  return to_count(product);
}

Target::Shares Target::shares_of(std::size_t attribute, Constraint constraint) const {
  const std::vector<Value>& all = language_[attribute].values();
  const auto [known, is_new] = known_shares_[attribute].try_emplace(constraint);
  if (is_new && !all.empty()) {
    const auto share = [&](const std::vector<Value>& values) {
      const auto covered = std::ranges::count_if(values, [&](Value value) { return constraint.covers(value); });
      return static_cast<double>(covered) / static_cast<double>(all.size());
    };
    known->second = {share(all), share(values_[attribute])};
  }
  return known->second;
}

double Target::error_of(const Hypothesis& hypothesis) const {
  if (hypothesis.is_empty) return share_;
  Shares whole;
  for (std::size_t a = 0; a < language_.size(); ++a) {
    const Shares part = shares_of(a, hypothesis[a]);
    whole = {whole.covered * part.covered, whole.common * part.common};
  }
  return (whole.covered - whole.common) + (share_ - whole.common);
}

bool Target::draw(SeededRandom& random, Instance& instance) const {
  instance.resize(language_.size());
  for (std::size_t a = 0; a < language_.size(); ++a) {
    instance[a] = language_[a].values().empty() ? unknown : random.pick(language_[a].values());
  }
  return covers(instance);
}

Instance Target::draw_yes(SeededRandom& random) const {
  Instance instance;
  for (const std::vector<Value>& values : values_) instance.push_back(random.pick(values));
  return instance;
}

void Pursuit::see(InstanceView instance, bool positive) {
  const Hypothesis& tightest = target_.tightest();
  if (positive) {
    if (has_reached_specific_) return;
    specific_ = generalise(target_.language(), std::move(specific_), instance);
    has_reached_specific_ = specific_ == tightest;
    return;
  }
  const std::optional<std::size_t> differing = only_objection(tightest, instance);
  if (!differing) return;
  std::erase_if(standing_, [&](const Target::Widening& widening) {
    return widening.attribute == differing && widening.constraint.covers(instance[widening.attribute]);
  });
}

}  // namespace pincer
