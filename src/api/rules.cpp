#include "api/rules.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/message.h"
#include "formats/classify/evaluation.h"
#include "formats/problem/language_json.h"

namespace pincer::api {
namespace {

std::string rules_heading(const RuleSet& found) {
  if (found.is_noisy) {
    if (found.rules.empty()) return tr("No rules: none stands out from chance, so every instance is negative.");
    return trn("{count} rule, which allows for noise. An instance is positive if:",
               "{count} rules, which allow for noise. An instance is positive if:", found.rules.size());
  }
  if (found.rules.empty()) return tr("No rules: there is no positive that one could cover.");
  if (found.is_fewest) {
    return trn("{count} rule, the fewest that will do. An instance is positive if:",
               "{count} rules, the fewest that will do. An instance is positive if:", found.rules.size());
  }
  return trn("{count} rule, the fewest found in the time allowed. An instance is positive if:",
             "{count} rules, the fewest found in the time allowed. An instance is positive if:", found.rules.size());
}

std::string noise_lines(const Call& call, const RuleSet& found) {
  std::vector<std::size_t> wrong = found.covered_negatives();
  wrong.insert(wrong.end(), found.uncoverable.begin(), found.uncoverable.end());
  std::ranges::sort(wrong);
  std::string text = found.was_hurried ? line(tr("The search was cut short; --seconds allows longer.")) : "";
  if (wrong.empty()) return text;
  return text + "\n" +
         line(trn("{count} example is taken for noise:", "{count} examples are taken for noise:", wrong.size())) +
         call.example_lines(wrong);
}

}  // namespace

Approach requested_approach(const Request& request) {
  const Approach without_noise = request.flag("rules") ? Approach::exact_rules : Approach::conjunction;
  return request.flag("noisy") ? Approach::noisy_rules : without_noise;
}

std::vector<RuleSet> learn_requested(const Call& call, const Classes& classes, Approach approach) {
  Budget budget = call.request.budget(usual_seconds(approach));
  Budget deadline = call.request.deadline();
  std::optional<std::vector<RuleSet>> sets = learn_classes(call.problem, classes, approach, budget, deadline);
  if (sets) return std::move(*sets);
  fail(
      "Exact rules for all the positives were not found in the time allowed. Allow more --seconds, or use --noisy, "
      "which needs far fewer rules.");
}

void add_rules(JsonObject& object, const Language& language, const RuleSet& found) {
  const LanguageJson json(language);
  std::vector<std::string> hypotheses;
  std::vector<std::string> covers;
  for (const Rule& rule : found.rules) {
    hypotheses.push_back(json.hypothesis(rule.hypothesis));
    covers.push_back(std::to_string(rule.positives.size()));
  }
  object.add("rules", json_array(hypotheses)).add("covers", json_array(covers));
  object.add("uncoverable", found.is_noisy ? "[]" : numbers_json(found.uncoverable));
  object.add("fewest", json_bool(found.is_fewest));
  if (!found.is_noisy) return;
  object.add("missed", numbers_json(found.uncoverable))
      .add("coveredNegatives", numbers_json(found.covered_negatives()));
  object.add("finished", json_bool(!found.was_hurried));
}

std::string rule_lines(const Call& call, const RuleSet& found) {
  Call in_words = call;
  in_words.view.notation = Notation::words;
  std::string text;
  for (const Rule& rule : found.rules) {
    Message covers = msgn("{count} positive", "{count} positives", rule.positives.size());
    if (!rule.negatives.empty()) {
      covers = msgn("{positives}, {count} negative", "{positives}, {count} negatives", rule.negatives.size(),
                    {{"positives", covers}});
    }
    const Message entry = msg("{rule}  ({covers})", {{"rule", in_words.text(rule.hypothesis)}, {"covers", covers}});
    text += indented_line(&rule == found.rules.data() ? "   " + text_of(entry) : tr("or {rule}", {{"rule", entry}}));
  }
  return text;
}

std::string rules(const Call& call) {
  call.request.allow({"noisy", "seconds", "notation"});
  const RuleSet found =
      learn_requested(call, {}, call.request.flag("noisy") ? Approach::noisy_rules : Approach::exact_rules)[0];
  if (!call.for_people) {
    JsonObject object;
    add_rules(object, call.problem.language, found);
    return object.text();
  }
  std::string text = line(rules_heading(found)) + rule_lines(call, found);
  if (found.is_noisy) return text + noise_lines(call, found);
  if (found.uncoverable.empty()) return text;
  return text + "\n" + line(tr("No rule can cover these without covering a negative:")) +
         call.example_lines(found.uncoverable);
}

std::optional<std::vector<Hypothesis>> requested_rules(const Call& call) {
  const std::vector<RuleSet> sets = learn_requested(call, {}, requested_approach(call.request));
  return sets.empty() ? std::nullopt : std::optional(sets[0].hypotheses());
}

}  // namespace pincer::api
