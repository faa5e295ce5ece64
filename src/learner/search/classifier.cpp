#include "learner/search/classifier.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "learner/search/noisy_rules.h"

namespace pincer {
namespace {

std::optional<RuleSet> learn_one(const Problem& problem, Approach approach, Budget& budget, Budget& deadline) {
  if (approach == Approach::noisy_rules) return learn_noisy_rules(problem, budget);
  if (approach != Approach::exact_rules) {
    const std::optional<Hypothesis> specific = VersionSpace(problem).specific();
    if (specific && !specific->is_empty) {
      RuleSet found = coverage_of(problem, {*specific});
      found.is_fewest = true;
      return found;
    }
  }
  return learn_rules(problem, budget, deadline);
}

/// Laplace's estimate, by which a few right examples count for less than many.
double chance_of_right(double right, double all) { return (right + 1) / (all + 2); }

}  // namespace

std::optional<std::vector<RuleSet>> learn_classes(const Problem& problem, const Classes& classes, Approach approach,
                                                  Budget& budget, Budget& deadline) {
  const bool has_rules = approach == Approach::exact_rules || approach == Approach::noisy_rules;
  const std::size_t count = classes.are_yes_and_no() ? std::size_t{has_rules} : classes.count();
  std::vector<RuleSet> sets;
  Problem tagged = classes.are_yes_and_no() ? Problem() : problem;
  for (std::uint32_t which = 0; which < count; ++which) {
    for (std::size_t index = 0; index < tagged.examples.size(); ++index)
      tagged.examples.set_tags(index, classes.of_example[index] == which, problem.examples[index].set_aside);
    Budget share = budget.share(1.0 / static_cast<double>(count - which));
    std::optional<RuleSet> found = learn_one(classes.are_yes_and_no() ? problem : tagged, approach, share, deadline);
    if (!found) return std::nullopt;
    sets.push_back(std::move(*found));
  }
  return sets;
}

std::vector<RuleSet> learn_classes(const Problem& problem, const Classes& classes, Approach approach, Budget& budget) {
  Budget unlimited = Budget::unlimited();
  return *learn_classes(problem, classes, approach, budget, unlimited);
}

bool is_conjunction(const RuleSet& found) {
  return found.rules.size() == 1 && found.rules[0].negatives.empty() && found.uncoverable.empty();
}

Verdict rules_verdict(const std::vector<Hypothesis>& rules, InstanceView instance) {
  const auto covers = [&](const Hypothesis& rule) { return rule.covers(instance); };
  return std::ranges::any_of(rules, covers) ? Verdict::yes : Verdict::no;
}

Classifier::Classifier(const Problem& problem, const Classes& classes, const std::vector<RuleSet>& rules)
    : problem_(problem), classes_(classes), rules_(rules) {
  if (rules.empty()) space_.emplace(problem);
  if (classes.are_yes_and_no() || !rules[0].is_noisy) return;
  unclaimed_.resize(classes.count());
  for (std::size_t index = 0; index < problem.examples.size(); ++index) {
    const Example example = problem.examples[index];
    if (!example.set_aside && claims_on(example.values).empty()) ++unclaimed_[classes.of_example[index]];
  }
}

Judgement Classifier::judge(InstanceView instance) {
  if (classes_.are_yes_and_no()) return {yes_or_no(instance)};
  Judgement judgement{std::nullopt, claims_on(instance)};
  if (judgement.claims.size() == 1) {
    judgement.verdict = judgement.claims[0];
  } else if (rules_[0].is_noisy) {
    judgement.verdict = likeliest(instance, judgement.is_conflict());
  }
  return judgement;
}

std::optional<std::uint32_t> Classifier::yes_or_no(InstanceView instance) const {
  if (!space_) return claims_on(instance).empty() ? 1 : 0;
  const std::optional<Verdict> verdict =
      space_->verdict(problem_.as_learned_instance({instance.begin(), instance.end()}));
  if (!verdict || verdict == Verdict::undecided) return std::nullopt;
  return verdict == Verdict::yes ? 0 : 1;
}

std::vector<std::uint32_t> Classifier::claims_on(InstanceView instance) const {
  std::vector<std::uint32_t> claims;
  for (std::uint32_t which = 0; which < rules_.size(); ++which) {
    const auto covers = [&](const Rule& rule) { return rule.hypothesis.covers(instance); };
    if (std::ranges::any_of(rules_[which].rules, covers)) claims.push_back(which);
  }
  return claims;
}

/// If no rule covers the instance, each is stretched by generalising it just enough. They then compete with
/// the commonest class among the examples that no rule covers.
std::uint32_t Classifier::likeliest(InstanceView instance, bool is_claimed) {
  auto best = static_cast<std::uint32_t>(std::ranges::max_element(unclaimed_) - unclaimed_.begin());
  double best_chance =
      is_claimed ? 0 : unclaimed_[best] / (std::accumulate(unclaimed_.begin(), unclaimed_.end(), 0.0) + 4);
  for (std::uint32_t which = 0; which < rules_.size(); ++which) {
    for (const Rule& rule : rules_[which].rules) {
      if (is_claimed && !rule.hypothesis.covers(instance)) continue;
      const double chance = is_claimed
                                ? chance_of_right(rule.positives.size(), rule.positives.size() + rule.negatives.size())
                                : reliability(generalise(problem_.language, rule.hypothesis, instance), which);
      if (chance > best_chance) best = which;
      best_chance = std::max(best_chance, chance);
    }
  }
  return best;
}

double Classifier::reliability(const Hypothesis& hypothesis, std::uint32_t of_class) {
  // These bound the time and the memory that a large table takes.
  constexpr std::size_t most_read = 2000;
  constexpr std::size_t most_constraints_kept = 2'000'000;
  if (reliabilities_.size() * hypothesis.constraints.size() > most_constraints_kept) reliabilities_.clear();
  const auto [entry, is_new] = reliabilities_.try_emplace({of_class, hypothesis});
  if (!is_new) return entry->second;
  double right = 0;
  double all = 0;
  const std::size_t stride = 1 + problem_.examples.size() / most_read;
  for (std::size_t index = 0; index < problem_.examples.size(); index += stride) {
    const Example example = problem_.examples[index];
    if (example.set_aside || !hypothesis.covers(example.values)) continue;
    ++all;
    right += classes_.of_example[index] == of_class ? 1 : 0;
  }
  return entry->second = chance_of_right(right, all);
}

}  // namespace pincer
