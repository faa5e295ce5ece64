#include "formats/answer/heading.h"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <string>
#include <utility>

#include "base/catalogue.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/answer/signs.h"
#include "formats/notation/spelling.h"
#include "formats/problem/numbers.h"

namespace pincer::answer {
namespace {

using Subject = Heading::Subject;
template <std::size_t count>
using List = std::array<std::string_view, count>;

constexpr std::size_t most_steps = 16;

// The scripts that students run print English, whatever the language of the page.
constexpr List<2> specific_stems{"specif", "spesif"};
constexpr List<3> general_stems{"general", "generic", "genear"};
constexpr List<3> hypothesis_words{"h", "hypothesis", "hyp"};
constexpr List<4> step_stems{"step", "iteration", "round", "after"};
constexpr List<6> example_words{"example", "instance", "row", "sample", "x", "d"};
constexpr List<10> ordinals{"first", "second",  "third",  "fourth", "fifth",
                            "sixth", "seventh", "eighth", "ninth",  "tenth"};
constexpr List<5> dropping_stems{"drop", "remov", "discard", "prun", "delet"};
constexpr List<16> other_stems{"example",  "instance", "data",  "target", "attribute", "concept",
                               "version",  "input",    "label", "train",  "sample",    "hypotheses",
                               "focusing", "branch",   "read",  "size"};
constexpr List<3> initial_stems{"initial", "start", "begin"};
constexpr List<4> final_stems{"final", "answer", "result", "output"};
constexpr List<4> unchanged_words{"unchanged", "same", "change", "before"};
constexpr List<5> fillers{"no", "not", "number", "the", "training"};

/// A word or phrase of the language in use, and the English that it is read as.
struct Synonym {
  std::string word;
  std::string_view english;
};

std::vector<Synonym> make_synonyms() {
  const std::array<std::pair<std::string_view, std::string_view>, 15> lists{{
      // Translators: Each "words in an answer" message is a list, parted by commas, of the words that a student may
      // write for it in a heading such as "Final specific boundary:". Give every form, as only whole words are read.
      {"specific", trc("words in an answer", "specific")},
      {"general", trc("words in an answer", "general")},
      {"and", trc("words in an answer", "and")},
      {"initial", trc("words in an answer", "initial")},
      {"final", trc("words in an answer", "final")},
      {"step", trc("words in an answer", "step")},
      {"after", trc("words in an answer", "after")},
      {"example", trc("words in an answer", "example")},
      {"unchanged", trc("words in an answer", "unchanged")},
      {"version", trc("words in an answer", "version")},
      {"between", trc("words in an answer", "between")},
      {"collapsed", trc("words in an answer", "collapsed")},
      {"not", trc("words in an answer", "not")},
      {"removed", trc("words in an answer", "removed")},
      {"removed from", trc("words in an answer", "removed from")},
  }};
  std::vector<Synonym> synonyms;
  for (auto [english, list] : lists) {
    while (!list.empty()) {
      const std::string_view word = trimmed(take_until(list, ','));
      if (!word.empty() && word != english) synonyms.push_back({std::string(word), english});
    }
  }
  // Spanish "no cambia" must be tried before "no".
  std::ranges::stable_sort(synonyms, std::greater(), [](const Synonym& synonym) { return synonym.word.size(); });
  return synonyms;
}

const std::vector<Synonym>& synonyms() {
  static std::map<const Catalogue*, std::vector<Synonym>> known;
  const auto found = known.find(&current_catalogue());
  return (found != known.end() ? found : known.emplace(&current_catalogue(), make_synonyms()).first)->second;
}

/// The synonym that the text starts with as a whole word, when `last` came before it.
const Synonym* synonym_at(const std::vector<Synonym>& synonyms, std::string_view text, char last) {
  const auto found = std::ranges::find_if(synonyms, [&](const Synonym& synonym) {
    const std::string& word = synonym.word;
    return spelling::starts_like(text, word) && !(is_letter(last) && is_letter(word.front())) &&
           !(text.size() > word.size() && is_letter(word.back()) && is_letter(text[word.size()]));
  });
  return found == synonyms.end() ? nullptr : &*found;
}

/// Runs of ASCII letters and runs of digits, with subscripts as digits and synonyms in English.
std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words;
  char last = ' ';
  const std::vector<Synonym>& known = synonyms();
  while (!text.empty()) {
    if (const Synonym* synonym = synonym_at(known, text, last)) {
      for (std::string_view english = synonym->english; !english.empty();) words.emplace_back(take_until(english, ' '));
      text.remove_prefix(synonym->word.size());
      last = '.';
      continue;
    }
    const char32_t character = take_character(text);
    const char c = character >= U'₀' && character <= U'₉' ? static_cast<char>('0' + (character - U'₀'))
                   : character < 0x80                     ? static_cast<char>(character)
                                                          : '.';
    // The end of "it's" is no S.
    const bool goes_on = (is_digit(c) && is_digit(last)) || (is_letter(c) && (is_letter(last) || last == '\''));
    if (goes_on && !words.empty()) {
      words.back() += c;
    } else if (is_digit(c) || is_letter(c)) {
      words.emplace_back(1, c);
    } else if (c == '(' && last == ' ' && !text.empty() && is_digit(text[0])) {
      // A count, as in "G, the most general (2)".
      take_until(text, ')');
    }
    last = c;
  }
  return words;
}

Subject boundary_named(std::string_view word) {
  if (word == "S" || word == "s" || sign_length(word, specific_stems) > 0) return Subject::specific;
  if (word == "G" || word == "g" || sign_length(word, general_stems) > 0) return Subject::general;
  return Subject::unsaid;
}

/// A row of Pincer's own table of steps starts "3  + Sunny, Warm" or "0  start".
std::optional<std::size_t> row_number(std::string_view text) {
  const std::optional<std::size_t> number = parse_index(take_until(text, ' '));
  const bool is_row = text.starts_with(" + ") || text.starts_with(" − ") ||
                      trimmed(text) == trc("the step before any example", "start");
  return is_row ? number : std::nullopt;
}

}  // namespace

Heading read_heading(std::string_view text) {
  if (const std::optional<std::size_t> number = row_number(text)) return {Subject::other, {*number}};
  const std::vector<std::string> words = words_of(text);
  const auto has_stem = [&](Signs stems) {
    return std::ranges::any_of(words, [&](const std::string& word) { return sign_length(word, stems) > 0; });
  };
  const auto has_word = [&](Signs list) {
    return std::ranges::any_of(words, [&](const std::string& word) { return is_one_of(word, list); });
  };
  Heading heading{.is_initial = has_stem(initial_stems),
                  .is_final = has_stem(final_stems),
                  .says_collapse = has_stem(List<1>{"collaps"}) && !has_word(List<2>{"not", "never"}),
                  .says_unchanged = has_word(unchanged_words),
                  .says_dropped = has_stem(dropping_stems),
                  .says_after = has_stem(List<1>{"after"})};
  std::optional<std::size_t> loose_number;
  std::string_view before;
  bool names_both = false;
  bool has_letter = false;
  bool lists_removed = false;
  // In "2) G = …" the 2 numbers the answers, not the examples.
  const std::size_t after_number = text.find_first_not_of("0123456789");
  const bool is_listed =
      after_number != std::string_view::npos && (text[after_number] == '.' || text[after_number] == ')');
  for (const std::string& word : words) {
    // "S is generalised to" is about S.
    const bool is_prose = has_letter && word.size() > 1 && !has_word(List<1>{"and"});
    const Subject named = is_prose ? Subject::unsaid : boundary_named(word);
    has_letter |= word == "S" || word == "G";
    lists_removed |= word == "from" && sign_length(before, dropping_stems) > 0;
    if (named != Subject::unsaid && heading.subject != Subject::unsaid && named != heading.subject) {
      names_both = true;
      heading.steps.clear();
    }
    if (named != Subject::unsaid) heading.subject = named;
    if (const std::optional<std::size_t> number = parse_index(word)) {
      const bool is_index = boundary_named(before) != Subject::unsaid || is_one_of(before, hypothesis_words);
      if (is_index && heading.steps.size() < most_steps) heading.steps.push_back(*number);
      if (has_stem(step_stems) || is_one_of(before, example_words) || (before.empty() && !is_listed))
        loose_number = number;
    }
    for (std::size_t place = 0; place < ordinals.size() && is_one_of(word, example_words); ++place) {
      if (is_one_of(before, {&ordinals.at(place), 1})) loose_number = place + 1;
    }
    if (!is_one_of(word, fillers)) before = word;
  }
  if (names_both && has_word(List<1>{"and"})) heading.subject = Subject::in_order;
  const bool lists_members =
      names_both && (has_word(List<1>{"between"}) || (has_word(List<1>{"version"}) && has_word(List<1>{"to"})));
  if (lists_removed || lists_members) heading.subject = Subject::other;
  if (heading.subject == Subject::unsaid) {
    heading.only_guesses_specific = has_word(hypothesis_words) && !loose_number && !heading.is_final;
    heading.subject = has_word(hypothesis_words)                                      ? Subject::specific
                      : has_stem(step_stems) && loose_number && !heading.says_dropped ? Subject::in_order
                      : has_stem(other_stems) || heading.says_dropped                 ? Subject::other
                                                                                      : Subject::unsaid;
  }
  // A number by itself numbers a list.
  if (heading.steps.empty() && loose_number && heading.subject != Subject::unsaid) heading.steps = {*loose_number};
  if (heading.steps.empty() && heading.is_initial && heading.subject != Subject::unsaid) heading.steps = {0};
  if (!words.empty() && words[0].size() == 1 && words.size() == 1 + heading.steps.size() && words.size() <= 2)
    heading.label = words[0][0];
  return heading;
}

}  // namespace pincer::answer
