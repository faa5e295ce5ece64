#include "learner/search/biases.h"

#include <algorithm>

#include "base/big_int.h"
#include "learner/search/classifier.h"
#include "learner/search/decided.h"
#include "learner/search/distinct_rows.h"
#include "learner/search/rules.h"

namespace pincer {
namespace {

BiasOutcome by_one_conjunction(Problem problem, bool with_sets, InstanceView instance, Budget& budget) {
  for (Attribute& attribute : problem.language) {
    if (with_sets && attribute.gains_from_sets()) attribute = attribute.as(Attribute::Kind::set);
    if (!with_sets && attribute.is_set()) attribute = attribute.as(Attribute::Kind::tree);
  }
  const VersionSpace space(problem);
  BiasOutcome outcome{.hypotheses = language_size(problem.language), .fits = space.status() != Status::collapsed};
  Budget counting = budget.share(0.5);
  outcome.fitting = space.size(counting);
  outcome.decided = *outcome.fits ? decided_count(problem, budget) : Count();
  if (!instance.empty()) outcome.verdict = space.verdict(instance);
  outcome.is_complete = outcome.fitting && outcome.decided;
  return outcome;
}

bool has_contradiction(const std::vector<DistinctRow>& rows) {
  return std::ranges::any_of(rows, [](const DistinctRow& row) { return row.positives > 0 && row.negatives > 0; });
}

BiasOutcome by_rules(const Problem& problem, InstanceView instance, Budget& budget) {
  BiasOutcome outcome{.counts_are_exponents = true, .hypotheses = instance_count(problem.language)};
  const std::optional<RuleSet> in_time = learn_rules(problem, budget);
  outcome.is_complete = in_time.has_value();
  if (!in_time) return outcome;
  const RuleSet& found = *in_time;
  outcome.fits = found.uncoverable.empty();
  outcome.decided = *outcome.fits ? outcome.hypotheses : Count();
  if (!*outcome.fits) return outcome;
  outcome.rules = found.rules.size();
  if (!instance.empty()) outcome.verdict = rules_verdict(found.hypotheses(), instance);
  return outcome;
}

/// An example with an unknown value is no one instance, and so settles none.
BiasOutcome without_bias(const Problem& problem, InstanceView instance) {
  std::vector<DistinctRow> rows = distinct_rows(problem.examples, problem.examples.size());
  std::erase_if(rows, [&](const DistinctRow& row) {
    return !std::ranges::equal(problem.language, row.values, [](const Attribute& attribute, Value value) {
      return value != unknown || attribute.values().empty();
    });
  });
  BiasOutcome outcome{.counts_are_exponents = true, .hypotheses = instance_count(problem.language)};
  outcome.fits = !has_contradiction(rows);
  outcome.decided = Count::of(*outcome.fits ? rows.size() : 0);
  if (!*outcome.fits) return outcome;
  outcome.fitting = to_count(to_big_int(outcome.hypotheses) - rows.size());
  if (instance.empty()) return outcome;
  const auto seen =
      std::ranges::find_if(rows, [&](const DistinctRow& row) { return std::ranges::equal(row.values, instance); });
  outcome.verdict = seen == rows.end() ? Verdict::undecided : seen->positives > 0 ? Verdict::yes : Verdict::no;
  return outcome;
}

}  // namespace

BiasOutcome outcome_under(Bias bias, const Problem& problem, InstanceView instance, Budget& budget) {
  if (bias == Bias::unbiased) return without_bias(problem, instance);
  if (bias == Bias::rules) return by_rules(problem, instance, budget);
  return by_one_conjunction(problem, bias == Bias::sets, instance, budget);
}

}  // namespace pincer
