#include "formats/answer/sections.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/error.h"
#include "base/text.h"
#include "formats/answer/heading.h"
#include "formats/answer/hypothesis_reader.h"
#include "formats/answer/signs.h"
#include "formats/limits.h"
#include "formats/problem/numbers.h"

namespace pincer::answer {
namespace {

using Subject = Heading::Subject;

constexpr std::size_t longest_heading = 200;
constexpr std::size_t deepest = 8;
constexpr auto wrappers =
    std::to_array<std::string_view>({"np.array(", "array(", "list(", "frozenset(", "set(", "tuple("});
constexpr auto dict_keys = std::to_array<std::string_view>({"'S':", "'G':", "\"S\":", "\"G\":"});
constexpr auto punctuation =
    std::to_array<std::string_view>({"or ", "and ", "∨", "∪", "|", "&", ".",  "…", "•", "·", "-",
                                     "–",   "*",    "+", "#", "`", "$", "\\", ":", "=", "→", "↔"});
constexpr auto heading_ends = std::to_array<std::string_view>({":", "=", "：", "＝", "→", "←", "↔", "->", "<-"});

class Scanner {
 public:
  /// `subject` is what stands before the first heading.
  Scanner(const Language& language, std::string_view text, Subject subject)
      : language_(language), reader_(language), text_(text), subject_(subject) {}

  Scan scan() {
    try {
      while (!rest_.empty()) take_item();
    } catch (const InputError& error) {
      scan_.error = error.message();
      scan_.line += std::count(text_.begin(), text_.end() - rest_.size(), '\n');
    }
    return std::move(scan_);
  }

 private:
  bool is_in_boundary() const { return subject_ == Subject::specific || subject_ == Subject::general; }
  bool is_next_general() const { return subject_ == Subject::general || (!is_in_boundary() && has_specific_); }

  void take_item() {
    skip_blanks(rest_, false);
    if (at_line_end(rest_)) {
      skip_blanks(rest_);
      is_heading_line_ = is_chained_ = false;
      return;
    }
    if (subject_ != Subject::other && take_member()) return;
    if (take_sign(rest_, closers)) {
      depth_ -= depth_ > 0;
    } else if (skip_wrapper(rest_), sign_length(rest_, openers) > 0) {
      take_brackets();
    } else if (rest_.starts_with("dtype=")) {
      rest_.remove_prefix(std::min(rest_.find_first_of(")\n"), rest_.size()));
    } else if (is_cut_tuple() || (!take_sign(rest_, commas) && !take_sign(rest_, punctuation))) {
      take_words();
    }
  }

  /// Leaves the bracket of "array(".
  static void skip_wrapper(std::string_view& text) {
    if (const std::size_t length = sign_length(text, wrappers)) text.remove_prefix(length - 1);
  }

  /// "*, Warm" starts as an item of a list does.
  bool is_cut_tuple() const { return rest_.starts_with("*,"); }

  bool take_member() {
    const std::string_view start = rest_;
    std::optional<Hypothesis> member = reader_.take(rest_, !is_next_general());
    scan_.has_heading |= member && is_in_boundary();
    if (!member && depth_ == 0 && (is_in_boundary() || is_heading_line_)) member = reader_.take_bare(rest_);
    // A 0 at the start of a line is more likely a number.
    const bool is_empty =
        !member && (is_heading_line_ || depth_ > 0 || !rest_.starts_with('0')) && reader_.take_empty(rest_);
    if (!member && !is_empty) return false;
    if (is_said_to_go()) {
      rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
      scan_.passed_over.emplace_back(start.substr(0, start.size() - rest_.size()));
      depth_ = 0;
      return true;
    }
    scan_.has_heading |= is_in_boundary() && is_heading_line_;
    const std::string_view written = start.substr(0, start.size() - rest_.size());
    const bool has_quotes = written.find_first_of("'\"") != std::string_view::npos;
    if (is_empty && depth_ == 0 && subject_ == Subject::in_order && is_heading_line_) {
      targets_ = {{false, step_}, {true, step_}};
      open_sections(false);
    } else if (depth_ == 0) {
      // A script prints S as a tuple, perhaps many times over, and G as a list.
      begin(false, has_quotes);
    }
    for (std::size_t at = first_open_; at < scan_.sections.size(); ++at) {
      Section& section = scan_.sections[at];
      count(1);
      section.is_bare_empty = is_empty && depth_ == 0 && section.members.empty();
      section.has_quotes = has_quotes;
      section.members.push_back(member.value_or(Hypothesis::empty()));
    }
    return true;
  }

  /// Whether the rest of the line is like "is removed".
  bool is_said_to_go() const {
    std::string_view line = rest_.substr(0, longest_heading);
    line = take_line(line);
    if (line.size() == longest_heading || line.find_first_of(",;?*}]") != std::string_view::npos) return false;
    const Heading remark = read_heading(line);
    // "(after pruning)" is said of what is left.
    return !remark.says_after && remark.says_dropped && remark.subject == Subject::other;
  }

  /// Makes sure that there are sections for the next member or list to go in.
  void begin(bool is_list, bool must_be_specific) {
    is_chained_ = false;
    if (is_in_boundary()) {
      if (!is_open_) open_sections(is_list);
      return;
    }
    const bool is_general = has_specific_ && !must_be_specific;
    if (is_general && is_open_ && scan_.sections.back().is_general && !is_list) return;
    scan_.lacks_heading |= subject_ == Subject::unsaid;
    targets_ = {{is_general, step_}};
    open_sections(is_list);
    has_specific_ = !(is_general && is_list);
  }

  void open_sections(bool is_list) {
    first_open_ = scan_.sections.size();
    is_open_ = true;
    for (auto [is_general, step] : targets_) {
      // "Initially" is about one S and one G.
      if (is_initial_ && step == 0 && std::exchange(has_initial_.at(is_general), true)) step = step_ = std::nullopt;
      scan_.sections.push_back({.is_general = is_general,
                                .step = step,
                                .is_initial = is_initial_,
                                .is_final = is_final_,
                                .is_list = is_list});
    }
  }

  void take_brackets() {
    std::string_view inside = rest_;
    const std::string_view closer = take_opener(inside);
    skip_blanks(inside);
    skip_wrapper(inside);
    if (closer == "}" && sign_length(inside, dict_keys) > 0) return void(rest_ = inside);
    std::string_view probe = inside;
    const bool is_list = subject_ != Subject::other && depth_ < deepest &&
                         (closer == "}" || closer == "]" || closer == ")") &&
                         (inside.starts_with(closer) || sign_length(inside, openers) > 0 ||
                          (closer == "}" && (reader_.take(probe, false) || reader_.take_empty(probe))));
    if (is_list) {
      scan_.has_heading |= is_in_boundary();
      // In array([…]) the list is the inner one.
      if (depth_ == 0 && closer == ")" && subject_ != Subject::general && is_single(inside))
        return void(rest_ = inside);
      if (depth_++ == 0) begin(true, false);
      rest_ = inside;
      return;
    }
    const std::string_view group = bracketed(rest_);
    if (subject_ != Subject::other && !is_aside(group)) {
      scan_.has_heading |= is_in_boundary() && (depth_ > 0 || !is_past_words_);
      reader_.refuse(closer == "}" && reader_.names_attribute(inside) ? inside : rest_);
    }
    rest_.remove_prefix(group.size());
  }

  bool is_single(std::string_view text) { return reader_.take(text, true).has_value(); }

  /// "(unchanged)", "(2)", or the "[4]" of a notebook's prompt.
  bool is_aside(std::string_view group) {
    if (language_.size() > 1 && group.starts_with('[') && group.ends_with(']') &&
        parse_index(group.substr(1, group.size() - 2)))
      return true;
    return group.starts_with('(') && group.find_first_of(",;?*'\"=") == std::string_view::npos &&
           language_.size() > 1 && !reader_.names_attribute(group.substr(1));
  }

  /// How far the words at the start of the rest go.
  std::size_t words_length() {
    std::size_t end = 1;
    for (; !at_line_end(rest_.substr(end)); ++end) {
      std::string_view after = rest_.substr(end);
      if (sign_length(after, heading_ends) > 0) {
        // "Example No :1" goes on.
        std::string_view next = after.substr(1);
        skip_blanks(next, false);
        const bool is_number = after[0] == ':' && !next.empty() && is_digit(next[0]) && end < longest_heading;
        const Subject subject = is_number ? read_heading(rest_.substr(0, end)).subject : Subject::specific;
        if (subject == Subject::specific || subject == Subject::general) break;
      } else if (sign_length(after, openers) > 0) {
        const std::string_view group = bracketed(after.substr(0, longest_heading));
        const bool is_index = rest_[end - 1] != ' ' && group.size() > 2 &&
                              std::ranges::all_of(group.substr(1, group.size() - 2), is_digit);
        if (!is_index && (!is_aside(group) || is_single(after))) break;
        end += group.size() - 1;
      } else if (rest_[end - 1] == ' ' && after[0] != ' ' && end < longest_heading / 4) {
        const Subject subject = read_heading(rest_.substr(0, end)).subject;
        if (subject == Subject::unsaid || subject == Subject::other) continue;
        if (is_single(after) || (after[0] != '0' && reader_.take_empty(after))) break;
      }
    }
    return end;
  }

  void take_words() {
    const std::string_view start = rest_;
    const std::string_view words = rest_.substr(0, words_length());
    std::string_view after = rest_.substr(words.size());
    const bool ends_in_equals = after.starts_with('=');
    take_sign(after, heading_ends);
    const Heading heading = read_heading(words.substr(0, longest_heading));
    std::string_view opening = start.substr(0, 2 * longest_heading);
    const std::string_view line = take_line(opening);
    if (subject_ != Subject::other && !heading.label && is_meant_as_member(heading, line, words)) {
      scan_.has_heading |= is_in_boundary() && is_heading_line_;
      reader_.refuse(start);
    }
    rest_ = after;
    is_past_words_ = !heading.says_anything();
    // Under G, "g1" and "h2" name its members.
    const bool names_member =
        (subject_ == Subject::general && !is_small_label_ && (heading.label == 'g' || heading.label == 'h')) ||
        (heading.only_guesses_specific && has_named_specific_ && subject_ != Subject::specific);
    has_named_specific_ |= heading.subject == Subject::specific && !heading.only_guesses_specific;
    if (heading.says_anything() && !names_member) {
      obey(heading, ends_in_equals);
      if (heading.says_unchanged && is_in_boundary() && at_line_end(rest_) && words.size() == line.size())
        note_unchanged();
    } else if (heading.says_unchanged && is_in_boundary()) {
      note_unchanged();
    } else if (is_in_boundary() && !names_member && std::ranges::any_of(words, is_letter)) {
      scan_.passed_over.emplace_back(trimmed(line));
      // An unknown heading, such as "VS =", ends the boundary. "Member 2:" does not.
      const bool is_heading = words.size() + after.size() < start.size() && std::ranges::none_of(words, is_digit);
      if (is_heading && is_open_) subject_ = Subject::other;
    }
  }

  /// The boundary is claimed to be what it last was.
  void note_unchanged() {
    const bool is_general = subject_ == Subject::general;
    const auto last =
        std::ranges::find(scan_.sections.rbegin(), scan_.sections.rend(), is_general, &Section::is_general);
    if (is_open_ || last == scan_.sections.rend()) return;
    // Opening sections may move the earlier ones.
    const std::size_t last_place = scan_.sections.rend() - last - 1;
    open_sections(true);
    const Section& same = scan_.sections[last_place];
    for (std::size_t at = first_open_; at < scan_.sections.size(); ++at) {
      count(same.members.size());
      scan_.sections[at].members = same.members;
      scan_.sections[at].is_bare_empty = same.is_bare_empty;
    }
  }

  void count(std::size_t members) {
    limits::answer_constraints.check(constraints_ += members * (language_.size() + 1), tr_later("The answer"));
  }

  /// In "?, Wrm, Same" the last word is a value, and does not say that the boundary is the same.
  bool is_like_tuple(std::string_view words) const {
    std::size_t places = 1;
    for (; !words.empty(); words.remove_prefix(1)) places += sign_length(words, commas) > 0;
    return places > 1 && places == language_.size();
  }

  /// A member with a slip in it must not pass for a remark.
  bool is_meant_as_member(const Heading& heading, std::string_view line, std::string_view words) {
    const bool is_label = heading.subject == Subject::specific || heading.subject == Subject::general;
    const std::string_view after = trimmed(line.substr(std::min(words.size() + 1, line.size())));
    if (is_label && (after.empty() || sign_length(after, openers) > 0)) return false;
    if (is_in_boundary() && reader_.names_attribute(line)) return true;
    if (heading.says_anything() || (heading.says_unchanged && !is_like_tuple(words)) || !is_in_boundary()) return false;
    const bool has_wildcard = words.find("?,") != std::string_view::npos || words.find(", ?") != std::string_view::npos;
    const bool leads_to_member =
        words.size() < line.size() && sign_length(trimmed(line.substr(words.size())), openers) > 0;
    if (leads_to_member || sign_length(after, openers) > 0) return false;
    return has_wildcard || depth_ > 0 || (is_heading_line_ && !is_open_) || line.substr(words.size()).starts_with('=');
  }

  void obey(const Heading& heading, bool ends_in_equals) {
    if (heading.says_collapse) {
      for (const bool is_general : {false, true})
        scan_.sections.push_back({.is_general = is_general, .step = step_, .is_final = is_final_, .is_implied = true});
      is_open_ = false;
      if (heading.subject != Subject::specific && heading.subject != Subject::general) {
        subject_ = Subject::other;
        take_line(rest_);
        return;
      }
    }
    // "S3 = S2" says nothing new, but "S3 = S2 = …" and "S = G = …" give both.
    if (is_chained_ && heading.label && !ends_in_equals) return note_unchanged();
    if (!(is_chained_ && heading.label)) targets_.clear();
    if (heading.is_final || !heading.steps.empty()) {
      is_final_ = heading.steps.empty();
      is_initial_ = heading.is_initial;
      step_ = is_final_ ? std::nullopt : std::optional(std::ranges::max(heading.steps));
    }
    subject_ = heading.subject == Subject::unsaid ? Subject::in_order : heading.subject;
    for (const std::size_t step : heading.steps) targets_.emplace_back(subject_ == Subject::general, step);
    if (heading.steps.empty()) targets_.emplace_back(subject_ == Subject::general, step_);
    is_chained_ = ends_in_equals && is_in_boundary() && targets_.size() < longest_heading;
    is_small_label_ = heading.label == 'g';
    is_heading_line_ = true;
    is_open_ = has_specific_ = false;
    depth_ = 0;
  }

  const Language& language_;
  HypothesisReader reader_;
  std::string_view text_;
  std::string_view rest_ = text_;
  Scan scan_;
  std::size_t constraints_ = 0;

  // What the headings so far say.
  Subject subject_;
  std::optional<std::size_t> step_;
  bool is_final_ = false;
  bool is_initial_ = false;
  std::array<bool, 2> has_initial_{};
  /// Whether each is G, and its step.
  std::vector<std::pair<bool, std::optional<std::size_t>>> targets_;
  bool is_chained_ = false;
  bool is_small_label_ = false;
  bool is_heading_line_ = false;
  /// Whether other words have come since the heading, as they do in a table whose header looked like one.
  bool is_past_words_ = false;

  /// Whether the sections from `first_open_` on take the next member.
  bool is_open_ = false;
  std::size_t first_open_ = 0;
  /// Where S and G come in order, whether S has come.
  bool has_specific_ = false;
  bool has_named_specific_ = false;
  std::size_t depth_ = 0;
};

}  // namespace

Scan scan_sections(const Language& language, std::string_view text) {
  // A script prints its data before its first heading, so that part counts only if S is nowhere else.
  Scan headed = Scanner(language, text, Subject::other).scan();
  if (headed.error || std::ranges::count(headed.sections, false, &Section::is_general) > 0) return headed;
  Scan whole = Scanner(language, text, Subject::unsaid).scan();
  return whole.error && !headed.sections.empty() ? std::move(headed) : std::move(whole);
}

}  // namespace pincer::answer
