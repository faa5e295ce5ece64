#include "app/narration/check_narration.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "app/narration/example_numbers.h"
#include "app/narration/phrases.h"
#include "base/message.h"
#include "base/sentences.h"
#include "base/text.h"
#include "formats/notation/brief.h"

namespace pincer {
namespace {

constexpr std::size_t most_listed = 40;
constexpr std::size_t most_named = 10;

void append(Sentences& sentences, Sentences more) { std::ranges::move(more, std::back_inserter(sentences)); }

std::string value_words(const Attribute& attribute, Value value) {
  return value == unknown
             ? tr("{attribute} is unknown", {{"attribute", attribute.name}})
             : tr("{attribute} is {value}", {{"attribute", attribute.name}, {"value", attribute.node_name(value)}});
}

/// `subject` starts each sentence: a hypothesis, perhaps after "S: ".
Sentences misfits(const Problem& problem, const std::string& subject, const Hypothesis& hypothesis,
                  const std::vector<std::size_t>& misses, const std::vector<std::size_t>& covers) {
  const auto others = [](const std::vector<std::size_t>& indices) {
    return example_numbers({indices.begin() + 1, indices.end()});
  };
  Sentences reasons;
  if (!misses.empty()) {
    const InstanceView values = problem.examples[misses[0]].values;
    std::vector<std::string> found;
    for (const std::size_t a : objections(hypothesis, values))
      found.push_back(value_words(problem.language[a], values[a]));
    Sentences parts{
        found.empty()
            ? tr("{hypothesis} misses positive example {number}.", {{"hypothesis", subject}, {"number", misses[0] + 1}})
            // Translators: {values} is a list such as "Sky is Rainy and Wind is Weak".
            : tr("{hypothesis} misses positive example {number}, where {values}.",
                 {{"hypothesis", subject}, {"number", misses[0] + 1}, {"values", phrase::list(found)}})};
    if (misses.size() > 1) parts.push_back(tr("It also misses {examples}.", {{"examples", others(misses)}}));
    reasons.push_back(as_paragraph(parts));
  }
  if (!covers.empty()) {
    Sentences parts{misses.empty() ? tr("{hypothesis} covers negative example {number}.",
                                        {{"hypothesis", subject}, {"number", covers[0] + 1}})
                                   : tr("And it covers negative example {number}.", {{"number", covers[0] + 1}})};
    if (covers.size() > 1) parts.push_back(tr("It also wrongly covers {examples}.", {{"examples", others(covers)}}));
    reasons.push_back(as_paragraph(parts));
  }
  return reasons.empty() ? reasons : Sentences{as_paragraph(reasons)};
}

/// The first ordered attribute in which `upper` has an open end and `lower` has not.
const Attribute* opened_range(const Language& language, const Hypothesis& upper, const Hypothesis& lower) {
  for (const std::size_t a : differences(upper, lower)) {
    const bool is_opened = (lower[a].lowest() && !upper[a].lowest()) || (lower[a].highest() && !upper[a].highest());
    if (language[a].is_ordered() && is_opened) return &language[a];
  }
  return nullptr;
}

Sentences why_not_most_specific(const Language& language, const std::string& subject, const MemberMark& mark) {
  if (mark.better->is_empty) {
    return {tr("{hypothesis} fits, but is not most specific: there has been no positive for it to cover.",
               {{"hypothesis", subject}})};
  }
  Sentences parts{tr(
      "{hypothesis} fits, but is not most specific: it can be tighter in {attributes}.",
      {{"hypothesis", subject}, {"attributes", attribute_list(language, differences(mark.hypothesis, *mark.better))}})};
  if (const Attribute* range = opened_range(language, mark.hypothesis, *mark.better)) {
    parts.push_back(
        tr("An open end also covers values of {attribute} beyond those listed, so S stops at the last positive.",
           {{"attribute", range->name}}));
  }
  return parts;
}

Sentences why_not_most_general(const Language& language, const std::string& subject, const MemberMark& mark) {
  if (mark.hypothesis.is_empty) {
    return {tr("{hypothesis} fits, but is not most general: a hypothesis that covers something fits too.",
               {{"hypothesis", subject}})};
  }
  Sentences parts{tr(
      "{hypothesis} fits, but is not most general: it can be wider in {attributes} and still fit.",
      {{"hypothesis", subject}, {"attributes", attribute_list(language, differences(mark.hypothesis, *mark.better))}})};
  if (const Attribute* range = opened_range(language, *mark.better, mark.hypothesis)) {
    parts.push_back(
        tr("Where no negative stops it, a range of {attribute} stays open: that is more general than ending at "
           "the last value listed.",
           {{"attribute", range->name}}));
  }
  return parts;
}

std::string member_subject(const Language& language, const MemberMark& mark, Notation notation) {
  return concat({mark.is_in_general ? "G: " : "S: ", brief_text(language, mark.hypothesis, notation)});
}

std::string listing(const Language& language, const std::vector<Hypothesis>& members, Notation notation) {
  if (members.empty()) return trc("S or G after a collapse", "empty");
  std::vector<std::string> texts;
  for (std::size_t at = 0; at < std::min(members.size(), most_listed); ++at)
    texts.push_back(brief_text(language, members[at], notation));
  if (members.size() > most_listed) texts.push_back(trn("{count} more", "{count} more", members.size() - most_listed));
  return joined(texts, "; ");
}

Sentences standing(const Language& language, const Hypothesis& hypothesis, const HypothesisCheck& check,
                   Notation notation) {
  if (check.is_specific && check.is_general) return {tr("It is both S and the only member of G: nothing else fits.")};
  const std::string specific = brief_text(language, *check.specific, notation);
  const std::string general = brief_text(language, *check.general_above, notation);
  const auto differing = [&](const Hypothesis& other) {
    return attribute_list(language, differences(hypothesis, other));
  };
  return {check.is_specific          ? tr("It is S, the most specific hypothesis that fits.")
          : check.specific->is_empty ? tr("It lies above S, which is still ∅.")
                                     : tr("It lies above S, {specific}, which is tighter in {attributes}.",
                                          {{"specific", specific}, {"attributes", differing(*check.specific)}}),
          check.is_general      ? tr("It is in G: anything more general covers a negative.")
          : hypothesis.is_empty ? tr("It lies below every member of G.")
                                : tr("It lies below {general} in G, which is wider in {attributes}.",
                                     {{"general", general}, {"attributes", differing(*check.general_above)}})};
}

std::string fitting_sentence(const Examples& examples, std::size_t seen) {
  if (seen == 0) return tr("It fits, as every hypothesis does before the first example.");
  for (std::size_t index = 0; index < seen; ++index) {
    if (examples[index].set_aside) return tr("It fits the examples so far, but for those set aside.");
  }
  return seen < examples.size() ? trn("It fits the first example.", "It fits the first {count} examples.", seen)
                                : trn("It fits the example.", "It fits all {count} examples.", seen);
}

}  // namespace

std::string attribute_list(const Language& language, const std::vector<std::size_t>& attributes) {
  std::vector<std::string> names;
  names.reserve(attributes.size());
  for (const std::size_t a : attributes) names.push_back(language[a].name);
  return names.size() <= most_named ? and_list(names) : phrase::list(names);
}

Sentences hypothesis_sentences(const Problem& problem, std::size_t seen, const Hypothesis& hypothesis,
                               const HypothesisCheck& check, Notation notation) {
  const std::string text = brief_text(problem.language, hypothesis, notation);
  if (!check.fits()) {
    Sentences sentences{tr("It does not fit.")};
    append(sentences, misfits(problem, text, hypothesis, check.misses, check.covers));
    sentences.push_back(!check.specific        ? tr("Nothing does: the version space has collapsed.")
                        : check.covers.empty() ? tr("So it is not at or above S.")
                        : check.misses.empty() ? tr("It is above S, but too general: no member of G is at or above it.")
                                               : tr("So it is neither above S nor below any member of G."));
    return sentences;
  }
  Sentences sentences{fitting_sentence(problem.examples, seen)};
  append(sentences, standing(problem.language, hypothesis, check, notation));
  return sentences;
}

Sentences comparison_sentences(const Language& language, const Hypothesis& first, const Hypothesis& second,
                               const Comparison& comparison, Notation notation) {
  if (comparison.relation == Relation::equal) return {tr("They are the same hypothesis.")};
  std::string one = brief_text(language, first, notation);
  std::string other = brief_text(language, second, notation);
  const bool is_swapped = comparison.relation == Relation::more_specific;
  Sentences sentences{comparison.relation == Relation::neither
                          ? tr("Neither is more general than the other.")
                          : tr("{general} is more general than {specific}.",
                               {{"general", is_swapped ? other : one}, {"specific", is_swapped ? one : other}})};
  for (const std::optional<Instance>& instance : {comparison.only_first, comparison.only_second}) {
    if (instance) {
      sentences.push_back(tr("Only {hypothesis} covers the instance “{instance}”.",
                             {{"hypothesis", one}, {"instance", instance_text(language, *instance, ", ")}}));
    }
    std::swap(one, other);
  }
  if (sentences.size() == 1) {
    sentences.push_back(
        tr("No instance tells them apart yet. That would take a value of {attributes} that is not listed.",
           {{"attributes", attribute_list(language, differences(first, second))}}));
  }
  return sentences;
}

Sentences member_faults(const Problem& problem, const MemberMark& mark, Notation notation, Telling telling) {
  const Language& language = problem.language;
  const std::string subject = member_subject(language, mark, notation);
  if (!mark.better) return misfits(problem, subject, mark.hypothesis, mark.misses, mark.covers);
  Sentences parts = (mark.is_in_general ? why_not_most_general : why_not_most_specific)(language, subject, mark);
  if (telling == Telling::everything && mark.is_in_general)
    parts.push_back(tr("It lies below {hypothesis}.", {{"hypothesis", brief_text(language, *mark.better, notation)}}));
  return {as_paragraph(parts)};
}

std::string member_praise(const Language& language, const MemberMark& mark, Notation notation) {
  return tr("{hypothesis} is right.", {{"hypothesis", member_subject(language, mark, notation)}});
}

Sentences claim_gaps(const Problem& problem, const Marks& marks, Notation notation, Telling telling) {
  const bool tells_all = telling == Telling::everything;
  Sentences gaps;
  if (marks.collapsed_at) {
    if (tells_all && !marks.is_right()) {
      gaps.push_back(tr("The version space collapses at example {number}, so S and G are both empty from there on.",
                        {{"number", *marks.collapsed_at + 1}}));
    }
    return gaps;
  }
  const bool claims_collapse = marks.claim.specific && marks.claim.specific->empty();
  if (claims_collapse) gaps.push_back(tr("The space has not collapsed: some hypothesis still fits every example."));
  const auto is_specific = [](const MemberMark& mark) { return !mark.is_in_general && mark.is_right(); };
  if (tells_all && !marks.is_specific_right && std::ranges::none_of(marks.members, is_specific))
    gaps.push_back(
        tr("S should be {hypothesis}.", {{"hypothesis", brief_text(problem.language, *marks.specific, notation)}}));
  if (marks.missing.empty() || (claims_collapse && !tells_all)) return gaps;
  if (tells_all) {
    const std::string members = listing(problem.language, marks.missing, notation);
    gaps.push_back(marks.has_more_missing ? tr("G lacks {members}, and more.", {{"members", members}})
                                          : tr("G lacks {members}.", {{"members", members}}));
  } else if (marks.has_more_missing) {
    gaps.push_back(
        trn("G lacks more than {count} member.", "G lacks more than {count} members.", marks.missing.size()));
  } else {
    gaps.push_back(trn("G lacks {count} member.", "G lacks {count} members.", marks.missing.size()));
  }
  return gaps;
}

Sentences claim_faults(const Problem& problem, const Marks& marks, Notation notation, Telling telling) {
  Sentences faults;
  for (const MemberMark& mark : marks.members) append(faults, member_faults(problem, mark, notation, telling));
  append(faults, claim_gaps(problem, marks, notation, telling));
  for (const MistakeMade& made : marks.mistakes) {
    if (telling == Telling::everything || !marks.collapsed_at) faults.push_back(mistake_explanation(made));
  }
  if (!marks.is_right() && faults.empty()) faults.push_back(verdict_of(marks));
  return faults;
}

Sentences claim_lines(const Language& language, const Claim& claim, Notation notation) {
  Sentences lines;
  if (claim.specific) lines.push_back("S: " + listing(language, *claim.specific, notation));
  if (claim.general) lines.push_back("G: " + listing(language, *claim.general, notation));
  return lines;
}

std::string step_title(std::size_t seen) {
  return seen == 0 ? tr("Before any example") : tr("After example {number}", {{"number", seen}});
}

std::string verdict_of(const Marks& marks) {
  if (marks.is_right())
    return marks.collapsed_at ? tr("Right: nothing fits, so S and G are empty.") : tr("S and G are right.");
  if (!marks.claim.general)
    return marks.is_specific_right ? tr("S is right, but there is no G.") : tr("S is wrong, and there is no G.");
  if (!marks.claim.specific)
    return marks.is_general_right ? tr("G is right, but there is no S.") : tr("G is wrong, and there is no S.");
  return marks.is_specific_right  ? tr("S is right, but G is wrong.")
         : marks.is_general_right ? tr("G is right, but S is wrong.")
                                  : tr("S and G are both wrong.");
}

std::string trace_verdict(const AnswerMarks& marks) {
  if (!marks.first_wrong) return tr("Every step that it gives is right.");
  const std::size_t seen = marks.first_wrong->claim.seen;
  return seen == 0 ? tr("It is wrong from the start, before any example.")
                   : tr("The first wrong step is at example {number}.", {{"number", seen}});
}

std::string mistake_name(Mistake mistake) {
  switch (mistake) {
    case Mistake::general_not_above_specific:
      return tr("G's members not kept above S");
    case Mistake::general_not_pruned:
      return tr("G not pruned after a positive");
    case Mistake::member_left_below:
      return tr("A member left below another");
    case Mistake::specific_changed:
      return tr("S changed by a negative");
    case Mistake::collapse_missed:
      return tr("A collapse not noticed");
    case Mistake::lab_script:
      break;
  }
  return tr("The usual script's shortcut");
}

std::string mistake_explanation(const MistakeMade& made) {
  const std::size_t number = made.example + 1;
  switch (made.mistake) {
    case Mistake::general_not_above_specific:
      return tr(
          "This is what comes of keeping every specialisation at negative example {number}. Keep only those that "
          "still lie above S, since the others miss a positive.",
          {{"number", number}});
    case Mistake::general_not_pruned:
      return tr(
          "This is what comes of leaving G alone at positive example {number}. A positive also removes each member "
          "of G that misses it.",
          {{"number", number}});
    case Mistake::member_left_below:
      return tr(
          "This is what comes of skipping the last part of the step at negative example {number}. After "
          "specialising, drop each member of G that lies below another.",
          {{"number", number}});
    case Mistake::specific_changed:
      return tr(
          "This is what comes of changing S at negative example {number}. Only a positive moves S; a negative "
          "moves G.",
          {{"number", number}});
    case Mistake::collapse_missed:
      return tr(
          "This is what comes of carrying on past example {number}. Once S would cover a negative, nothing fits, "
          "and S and G are both empty.",
          {{"number", number}});
    case Mistake::lab_script:
      break;
  }
  return tr(
      "This is what a widely copied script prints. It keeps one row of G for each attribute and rewrites the rows "
      "at each negative, so it forgets earlier negatives, never joins two conditions, and never notices a collapse.");
}

}  // namespace pincer
