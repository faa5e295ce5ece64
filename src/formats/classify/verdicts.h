#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "learner/engine/version_space.h"
#include "learner/search/classifier.h"
#include "learner/search/rules.h"

namespace pincer {

/// "yes", "no" or "undecided", as JSON and CSV hold a verdict. Programs read these words, so they are not translated.
std::string_view verdict_name(Verdict verdict);

/// A verdict for each instance, by the first `seen` examples. Throws InputError if the space has collapsed.
std::vector<Verdict> find_verdicts(Problem problem, std::size_t seen, const Examples& instances);

/// The same rules in a language that has since admitted new values, which renumbers those of an ordered attribute.
std::vector<Hypothesis> carried_rules(std::vector<Hypothesis> rules, const Language& before, const Language& after);
std::vector<RuleSet> carried_rules(std::vector<RuleSet> sets, const Language& before, const Language& after);

}  // namespace pincer
