#include "formats/answer/hypothesis_reader.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/text.h"
#include "formats/answer/signs.h"

namespace pincer::answer {
namespace {

/// No word for the top or for ∅ is longer, and no tuple that is cut short with an ellipsis.
constexpr std::size_t longest_word = 120;

Hypothesis normal(Hypothesis hypothesis) {
  return std::ranges::any_of(hypothesis.constraints, &Constraint::is_void) ? Hypothesis::empty()
                                                                           : std::move(hypothesis);
}

bool starts_blank(std::string_view text) { return !text.empty() && is_blank(take_character(text)); }

/// Splits at commas, or else at spaces, where they stand outside quotes and brackets.
std::vector<std::string_view> places_of(std::string_view text) {
  std::vector<std::string_view> places;
  for (const bool at_commas : {true, false}) {
    places.clear();
    std::string_view rest = trimmed(text);
    int depth = 0;
    char quote = 0;
    for (std::size_t end = 0; !rest.empty(); ++end) {
      const char c = end < rest.size() ? rest[end] : ' ';
      const std::size_t gap = at_commas ? sign_length(rest.substr(end), commas) : starts_blank(rest.substr(end));
      if (end == rest.size() || (gap > 0 && depth <= 0 && quote == 0)) {
        places.push_back(trimmed(rest.substr(0, end)));
        rest.remove_prefix(at_commas ? end + gap : end);
        skip_blanks(rest);
        end = -1;
      } else if (quote != 0 || (end == 0 && (c == '"' || c == '\''))) {
        quote = quote == 0 ? c : c == quote ? '\0' : quote;
      } else {
        depth += (c == '{' || c == '[' || c == '(') - (c == '}' || c == ']' || c == ')');
      }
    }
    if (places.size() > 1) break;
  }
  return places;
}

}  // namespace

HypothesisReader::HypothesisReader(const Language& language) : language_(language), constraints_(language) {
  conjunctions_[0] = {spelling::wording().conjunction, "∧"};
  conjunctions_[1] = {spelling::wording().conjunction, "∧", " and ", "&&", "&", "^", "/\\", "⋀", "Λ"};
  endings_[0] = {",", ";", "⟩", "]", "}"};
  endings_[1] = {" or ", "∨", "|", ". ", ".\n", ".\r", " #"};
  endings_[1].insert(endings_[1].end(), commas.begin(), commas.end());
  endings_[1].insert(endings_[1].end(), closers.begin(), closers.end());
}

std::optional<Hypothesis> HypothesisReader::take_places(std::string_view& text, std::string_view closer, Manner manner,
                                                        bool has_commas) {
  const bool is_bare = closer.empty();
  const auto take_end = [&](std::string_view& rest) {
    skip_blanks(rest, !is_bare);
    if (manner == Manner::free && take_sign(rest, commas)) skip_blanks(rest, !is_bare);
    return is_bare ? at_line_end(rest) : take_sign(rest, {&closer, 1});
  };
  Hypothesis hypothesis;
  std::string_view rest = text;
  for (std::size_t a = 0; a < language_.size(); ++a) {
    skip_blanks(rest, !is_bare);
    std::optional<Constraint> found;
    for (std::size_t end = 1; !found && end <= std::min(rest.size(), constraints_.longest(a)); ++end) {
      std::string_view after = rest.substr(end);
      if (at_line_end(rest.substr(end - 1))) break;
      const bool is_spaced = starts_blank(after);
      if (is_spaced && starts_blank(rest.substr(end - 1))) continue;
      if (a + 1 < language_.size()) skip_blanks(after, !is_bare);
      constraints_.spend(16 + rest.size() - end - after.size());
      if (a + 1 == language_.size() ? !take_end(after) : has_commas ? !take_sign(after, commas) : !is_spaced) continue;
      const std::string_view place = trimmed(rest.substr(0, end));
      found = constraints_.constraint(a, place, manner);
      if (!found && manner == Manner::free && closer != "}") {
        const std::optional<Specialisation> named = constraints_.condition(place, manner);
        if (named && named->attribute == a) found = named->constraint;
      }
      if (found) rest = after;
    }
    if (!found) return std::nullopt;
    hypothesis.constraints.push_back(*found);
  }
  if (language_.empty() && (is_bare || !take_end(rest))) return std::nullopt;
  text = rest;
  return normal(std::move(hypothesis));
}

std::optional<Hypothesis> HypothesisReader::take_tuple(std::string_view& text) {
  std::string_view inside = text;
  const std::string_view closer = take_opener(inside);
  if (closer.empty()) return std::nullopt;
  skip_blanks(inside);
  // Braces round brackets hold a set of tuples.
  if (closer == "}" && sign_length(inside, openers) > 0) return std::nullopt;
  for (const auto& [manner, has_commas] :
       {std::pair{Manner::exact, true}, {Manner::free, true}, {Manner::free, false}}) {
    std::optional<Hypothesis> hypothesis = take_places(inside, closer, manner, has_commas);
    if (!hypothesis) continue;
    text = inside;
    return hypothesis;
  }
  // ⟨?, …, ?⟩, ⟨∅, …, ∅⟩ and ⟨∅⟩.
  const std::size_t end = inside.substr(0, longest_word).find(closer);
  if (end == std::string_view::npos) return std::nullopt;
  std::vector<std::string_view> places = places_of(inside.substr(0, end));
  const bool is_cut = std::erase(places, "…") + std::erase(places, "...") > 0;
  const bool is_top = is_cut && std::ranges::all_of(places, means_any);
  if (places.empty() || !(is_top || ((is_cut || places.size() == 1) && std::ranges::all_of(places, means_empty))))
    return std::nullopt;
  text = inside.substr(end + closer.size());
  return is_top ? Hypothesis::top(language_.size()) : Hypothesis::empty();
}

std::optional<Hypothesis> HypothesisReader::take_bare(std::string_view& text) {
  for (const bool has_commas : {true, false}) {
    if (std::optional<Hypothesis> hypothesis = take_places(text, {}, Manner::free, has_commas)) return hypothesis;
  }
  return std::nullopt;
}

std::optional<Specialisation> HypothesisReader::take_condition(std::string_view& text, Manner manner) {
  const bool is_free = manner == Manner::free;
  std::optional<Specialisation> found;
  std::size_t length = 0;
  for (std::size_t end = 1; end <= std::min(text.size(), constraints_.longest_condition()); ++end) {
    const std::string_view after = text.substr(end);
    if (at_line_end(text.substr(end - 1))) break;
    constraints_.spend(16);
    const bool is_joined = sign_length(after, conjunctions_.at(is_free)) > 0;
    if (!is_joined && !at_line_end(after) && after != "." && sign_length(after, endings_.at(is_free)) == 0) continue;
    const std::optional<Specialisation> condition = constraints_.condition(trimmed(text.substr(0, end)), manner);
    if (!condition) continue;
    found = condition;
    length = end;
    // Only a list of a set's values can go on past a comma.
    if (is_joined || !language_[found->attribute].is_set()) break;
  }
  text.remove_prefix(length);
  return found;
}

std::optional<Hypothesis> HypothesisReader::take_conditions(std::string_view& text, Manner manner, bool commas_join) {
  std::optional<Hypothesis> hypothesis;
  bool is_after_comma = false;
  for (std::string_view rest = text;;) {
    const std::optional<Specialisation> condition = take_condition(rest, manner);
    if (!condition) return is_after_comma ? hypothesis : std::nullopt;
    if (!hypothesis) hypothesis = Hypothesis::top(language_.size());
    Constraint& constraint = hypothesis->constraints[condition->attribute];
    const Constraint both = constraint.intersection(condition->constraint);
    // "Sky = Sunny, Sky = Rainy" is two hypotheses.
    if (is_after_comma && both.is_void()) return hypothesis;
    constraint = both;
    text = rest;
    is_after_comma = commas_join && take_sign(rest, commas);
    if (!is_after_comma && !take_sign(rest, conjunctions_.at(manner == Manner::free))) return hypothesis;
    skip_blanks(rest, !is_after_comma);
  }
}

std::optional<Hypothesis> HypothesisReader::take_longest_conditions(std::string_view& text, bool commas_join) {
  std::optional<Hypothesis> longest;
  const std::string_view start = text;
  for (const Manner manner : {Manner::exact, Manner::free}) {
    std::string_view rest = start;
    std::optional<Hypothesis> hypothesis = take_conditions(rest, manner, commas_join);
    if (!hypothesis || rest.size() >= text.size()) continue;
    longest = normal(std::move(*hypothesis));
    text = rest;
    if (at_line_end(rest)) break;
  }
  return longest;
}

std::optional<Hypothesis> HypothesisReader::take_bracketed_conditions(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view closer = take_opener(rest);
  skip_blanks(rest);
  // Braces hold a set of hypotheses, unless they are a Python dict.
  std::string_view start = rest.substr(0, constraints_.longest_condition());
  start = start.substr(0, start.find_first_of(",}"));
  const bool is_dict = start.find("':") != std::string_view::npos || start.find("\":") != std::string_view::npos;
  if (closer.empty() || (closer == "}" && !is_dict) || sign_length(rest, openers) > 0) return std::nullopt;
  std::optional<Hypothesis> hypothesis = take_longest_conditions(rest, true);
  skip_blanks(rest);
  if (!hypothesis || !take_sign(rest, {&closer, 1})) return std::nullopt;
  text = rest;
  return hypothesis;
}

std::string_view HypothesisReader::first_word(std::string_view text) const {
  text = text.substr(0, longest_word);
  std::size_t end = 0;
  while (!at_line_end(text.substr(end)) && text.substr(end) != "." && sign_length(text.substr(end), endings_[1]) == 0)
    ++end;
  return text.substr(0, end);
}

std::optional<Hypothesis> HypothesisReader::take(std::string_view& text, bool commas_join) {
  const std::string_view word = first_word(text);
  std::optional<Hypothesis> hypothesis;
  if (word == spelling::wording().anything ||
      is_one_of(trimmed(word), std::to_array<std::string_view>({"anything", "⊤"}))) {
    text.remove_prefix(word.size());
    return Hypothesis::top(language_.size());
  }
  // "(a = b) ∧ (c = d)" starts as a tuple of one place might, and a translation may put brackets round anything.
  std::string_view after_conditions = text;
  std::string_view after_tuple = text;
  std::optional<Hypothesis> tuple = take_tuple(after_tuple);
  std::string_view next = after_tuple;
  if (!tuple || take_sign(next, conjunctions_[1]) || trimmed(first_word(next)).starts_with("∧"))
    hypothesis = take_longest_conditions(after_conditions, commas_join);
  if (!hypothesis && !tuple) return take_bracketed_conditions(text);
  text = hypothesis ? after_conditions : after_tuple;
  return hypothesis ? hypothesis : tuple;
}

bool HypothesisReader::take_empty(std::string_view& text) {
  for (const std::string& word : {spelling::wording().nothing, trc("S or G after a collapse", "empty")}) {
    if (!text.starts_with(word) || !trimmed(first_word(text.substr(word.size()))).empty()) continue;
    text.remove_prefix(word.size());
    return true;
  }
  const std::string_view word = first_word(text);
  if (!means_empty(trimmed(word))) return false;
  text.remove_prefix(word.size());
  return true;
}

void HypothesisReader::refuse_conditions(std::string_view text) {
  while (take_condition(text, Manner::free)) {
    if (!take_sign(text, conjunctions_[1]) && !take_sign(text, commas)) return;
    skip_blanks(text);
  }
  std::size_t end = 0;
  for (; end < std::min(text.size(), constraints_.longest_condition()); ++end) {
    const std::string_view after = text.substr(end);
    if (at_line_end(after) || sign_length(after, conjunctions_[1]) > 0 || sign_length(after, endings_[0]) > 0) break;
  }
  text = trimmed(text.substr(0, end));
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  constraints_.refuse_condition(text);
}

void HypothesisReader::refuse(std::string_view text) {
  const bool has_brackets = sign_length(text, openers) > 0;
  std::string_view rest = text;
  const std::string_view whole = trimmed(has_brackets ? bracketed(text) : take_line(rest));
  std::string_view inside = whole;
  const std::string_view closer = take_opener(inside);
  const bool is_closed = inside.ends_with(closer);
  if (is_closed) inside.remove_suffix(closer.size());
  const std::vector<std::string_view> places = places_of(inside);
  const bool has_wildcard = std::ranges::any_of(places, means_any);
  if (!has_wildcard && (!has_brackets || constraints_.names_attribute(inside))) {
    refuse_conditions(closer == ")" && places.size() < 4 && inside.find(',') == std::string_view::npos ? text : inside);
  }
  if (!is_closed) {
    fail("{given} has no closing bracket. End it with {bracket}.", {{"given", in_quotes(whole)}, {"bracket", closer}});
  }
  if (places.size() == language_.size()) {
    for (std::size_t a = 0; a < places.size(); ++a) {
      if (!constraints_.constraint(a, places[a].substr(0, constraints_.longest(a)), Manner::free))
        constraints_.refuse_constraint(a, places[a]);
    }
  } else if (has_brackets || has_wildcard || inside.find(',') != std::string_view::npos) {
    fail(msgn("{given} has {count} place, but the problem has {attributes}. Write a value or ? for each of {names}.",
              "{given} has {count} places, but the problem has {attributes}. Write a value or ? for each of {names}.",
              places.size(),
              {{"given", in_quotes(whole)},
               {"attributes", msgn("{count} attribute", "{count} attributes", language_.size())},
               {"names", listed(attribute_names(language_))}}));
  }
  fail("{given} is not a hypothesis. Write one like ⟨Sunny, ?, Strong⟩ or Sky = Sunny ∧ Wind = Strong.",
       {{"given", in_quotes(whole)}});
}

}  // namespace pincer::answer
