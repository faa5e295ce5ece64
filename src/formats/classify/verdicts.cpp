#include "formats/classify/verdicts.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "formats/problem/names.h"

namespace pincer {

std::string_view verdict_name(Verdict verdict) {
  return std::array<std::string_view, 3>{"yes", "no", "undecided"}[static_cast<std::size_t>(verdict)];
}

std::vector<Verdict> find_verdicts(Problem problem, std::size_t seen, const Examples& instances) {
  problem = as_learned(std::move(problem));
  const VersionSpace space(problem, seen);
  if (space.status() == Status::collapsed) {
    fail(
        "No hypothesis fits the examples, so there are no verdicts. Go by rules, with --noisy or --rules. `pincer "
        "explain` says which is right more often.");
  }
  std::vector<Verdict> verdicts;
  Instance instance;
  for (std::size_t at = 0; at < instances.size(); ++at) {
    instance.assign(instances[at].values.begin(), instances[at].values.end());
    instance = problem.as_learned_instance(std::move(instance));
    verdicts.push_back(*space.verdict(instance));
  }
  return verdicts;
}

std::vector<Hypothesis> carried_rules(std::vector<Hypothesis> rules, const Language& before, const Language& after) {
  for (std::size_t a = 0; a < before.size(); ++a) {
    if (!before[a].is_ordered() || before[a].node_count() == after[a].node_count()) continue;
    const NameIndex index(after[a]);
    for (Hypothesis& rule : rules) {
      if (rule.is_empty) continue;
      const auto carried = [&](std::optional<Value> end) {
        return end ? std::optional<Value>(index.find(before[a].node_name(*end))) : end;
      };
      rule.constraints[a] = Constraint::range(carried(rule[a].lowest()), carried(rule[a].highest()));
    }
  }
  return rules;
}

std::vector<RuleSet> carried_rules(std::vector<RuleSet> sets, const Language& before, const Language& after) {
  for (RuleSet& set : sets) {
    std::vector<Hypothesis> carried = carried_rules(set.hypotheses(), before, after);
    for (std::size_t at = 0; at < carried.size(); ++at) set.rules[at].hypothesis = std::move(carried[at]);
  }
  return sets;
}

}  // namespace pincer
