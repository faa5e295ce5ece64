#include "formats/notation/language_counts.h"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>

#include "base/big_int.h"
#include "base/lists.h"
#include "base/text.h"
#include "formats/notation/notation.h"
#include "formats/problem/names.h"
#include "learner/engine/version_space.h"

namespace pincer {
namespace {

/// How often each factor occurs.
using Powers = std::map<Count, unsigned>;

constexpr std::size_t most_written_out = 12;

/// Multiplies one factor from each attribute that is switched on, and adds `extra`.
template <class FactorOf>
Product product_of(const Problem& problem, MessageId title, MessageId reason, unsigned extra, FactorOf factor_of) {
  std::vector<std::string> factors;
  Powers powers;
  for (std::size_t a = 0; a < problem.language.size(); ++a) {
    if (problem.is_switched_off(a)) continue;
    const Count factor = to_count(factor_of(problem.language[a]));
    factors.push_back(local_number(factor));
    ++powers[factor];
  }
  const bool is_gathered = factors.size() > most_written_out;
  if (is_gathered) factors.clear();
  BigInt value = 1;
  for (const auto& [factor, exponent] : powers) {
    value *= pow(to_big_int(factor), exponent);
    if (is_gathered) factors.push_back(local_number(factor) + (exponent > 1 ? superscript(exponent) : ""));
  }
  // Spaces let a long line wrap.
  const std::string working = factors.empty() ? "1" : joined(factors, is_gathered ? " · " : "·");
  return {title, reason, extra > 0 ? concat({local_number(extra), " + ", working}) : working, to_count(value + extra)};
}

bool has_value_like(const Attribute& attribute, std::string_view name) {
  // Copies of the file write Rain for Rainy, and Changed for Change.
  const std::string stem = folded(name).substr(0, 4);
  return std::ranges::any_of(attribute.values(),
                             [&](Value value) { return folded(attribute.node_name(value)).starts_with(stem); });
}

}  // namespace

LanguageCounts language_counts(const Problem& problem) {
  const auto values = [](const Attribute& attribute) { return BigInt(attribute.value_count()); };
  const auto constraints = [](const Attribute& attribute) { return BigInt(attribute.constraint_count()); };
  return {
      product_of(problem, tr_later("Instances"), tr_later("Each attribute takes one of its values."), 0, values),
      product_of(problem, tr_later("Ways to write a hypothesis"), tr_later("Each place holds a constraint, or ∅."), 0,
                 [&](const Attribute& attribute) { return constraints(attribute) + 1; }),
      product_of(problem, tr_later("Different hypotheses"),
                 tr_later("One ∅ anywhere covers nothing, so all the ways that hold one mean the same and count once."),
                 1, constraints)};
}

std::vector<MissingValue> missing_from_enjoy_sport(const Language& language) {
  /// In each attribute, the first value is that of the first row.
  static const std::array<std::vector<std::string_view>, 6> textbook{{{"Sunny", "Cloudy", "Rainy"},
                                                                      {"Warm", "Cold"},
                                                                      {"Normal", "High"},
                                                                      {"Strong", "Weak"},
                                                                      {"Warm", "Cool"},
                                                                      {"Same", "Change"}}};
  if (language.size() != textbook.size()) return {};
  std::vector<MissingValue> missing;
  for (std::size_t a = 0; a < language.size(); ++a) {
    const Attribute& attribute = language[a];
    std::size_t count = attribute.values().size();
    const bool is_flat = attribute.constraint_count() == count + 1;
    if (!is_flat || count > textbook[a].size() || !has_value_like(attribute, textbook[a][0])) return {};
    for (const std::string_view name : textbook[a]) {
      if (count == textbook[a].size() || has_value_like(attribute, name)) continue;
      missing.push_back({a, std::string(name)});
      ++count;
    }
  }
  return missing;
}

std::string missing_values_sentence(const Language& language, const std::vector<MissingValue>& missing) {
  const std::vector<std::string> names = texts_of(missing, [](const MissingValue& value) { return value.name; });
  return tr(
      "This looks like EnjoySport, but it never mentions {values}, so it has {total} hypotheses where the textbook has "
      "973.",
      {{"values", or_list(names)}, {"total", language_size(language)}});
}

}  // namespace pincer
