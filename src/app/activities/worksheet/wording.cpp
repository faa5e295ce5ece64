#include "app/activities/worksheet/wording.h"

#include <vector>

#include "base/message.h"
#include "base/text.h"
#include "formats/notation/notation.h"
#include "formats/problem/pieces.h"

namespace pincer {
namespace {

std::vector<std::string> traits_of(const Language& language, const Hypothesis& hypothesis) {
  std::vector<std::string> traits;
  for (std::size_t a = 0; a < language.size(); ++a) {
    if (!hypothesis[a].is_any()) traits.push_back(constraint_text(language[a], hypothesis[a]));
  }
  return traits;
}

std::string values_under(const Attribute& attribute, Value group) {
  std::vector<std::string> parts;
  for (Value node = group + 1; node <= attribute.node_count(); ++node) {
    if (attribute.node_depth(node) <= attribute.node_depth(group)) break;
    if (attribute.parent_of(node) != group) continue;
    parts.push_back(attribute.node_name(node));
    if (attribute.is_group(node)) parts.back() += concat({" (", values_under(attribute, node), ")"});
  }
  return joined(parts, attribute.is_ordered() ? " < " : ", ");
}

}  // namespace

std::string guess_label(const Problem& problem, const Hypothesis& hypothesis, Notation notation) {
  if (!has_pieces(problem)) return hypothesis_text(problem.language, hypothesis, notation);
  if (hypothesis.is_empty) return trc("a guess that takes in no piece", "nothing");
  const std::vector<std::string> traits = traits_of(problem.language, hypothesis);
  return traits.empty() ? trc("a guess that takes in every piece", "anything") : piece_words(problem, traits);
}

std::string guess_name(const Problem& problem, const Hypothesis& hypothesis) {
  if (hypothesis.is_empty) return tr("Nothing at all");
  const std::vector<std::string> traits = traits_of(problem.language, hypothesis);
  if (traits.empty()) return tr("Anything at all");
  // Translators: {traits} is a list such as "big and red".
  if (hypothesis.constraints.back().is_any()) return tr("Anything {traits}", {{"traits", and_list(traits)}});
  // Translators: {piece} ends in a shape, as "red circle" does.
  return tr("Any {piece}", {{"piece", piece_words(problem, traits)}});
}

std::string instance_name(const Problem& problem, InstanceView instance) {
  return has_pieces(problem) ? piece_name(problem, instance) : instance_text(problem.language, instance, " · ");
}

std::string tag_sentence(const Problem& problem, const Example& example) {
  const std::string name = instance_name(problem, example.values);
  if (has_pieces(problem)) {
    return example.positive ? tr("The {piece} is a yes.", {{"piece", name}})
                            : tr("The {piece} is a no.", {{"piece", name}});
  }
  return example.positive ? tr("“{instance}” is a yes.", {{"instance", name}})
                          : tr("“{instance}” is a no.", {{"instance", name}});
}

const std::string& verdict_word(Verdict verdict) {
  return verdict == Verdict::yes ? tr("Yes") : verdict == Verdict::no ? tr("No") : tr("Undecided");
}

std::string values_text(const Problem& problem, std::size_t attribute) {
  if (problem.is_switched_off(attribute)) return tr("no hypothesis may mention it");
  const std::string values = values_under(problem.language[attribute], 0);
  return problem.language[attribute].is_set() ? tr("any choice of {values}", {{"values", values}}) : values;
}

}  // namespace pincer
