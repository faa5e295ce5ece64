#include "formats/table/code_syntax.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "base/error.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/limits.h"
#include "formats/problem/numbers.h"

namespace pincer::code {
namespace {

using Kind = Node::Kind;
constexpr std::size_t absent = std::string_view::npos;

struct Enclosure {
  std::string_view open;
  std::string_view close;
};
constexpr auto brackets =
    std::to_array<Enclosure>({{"[", "]"}, {"(", ")"}, {"{", "}"}, {"<", ">"}, {"⟨", "⟩"}, {"〈", "〉"}});
/// The brackets of a call. They look like a tuple's, so the two are told apart by address.
constexpr Enclosure call_brackets{"(", ")"};
/// Slides and word processors curl their quotes.
constexpr auto quotes = std::to_array<Enclosure>({{"'", "'"}, {"\"", "\""}, {"‘", "’"}, {"“", "”"}});

template <std::size_t count>
const Enclosure* opening(std::string_view text, const std::array<Enclosure, count>& kinds) {
  const auto found = std::ranges::find_if(kinds, [&](const Enclosure& kind) { return text.starts_with(kind.open); });
  return found == kinds.end() ? nullptr : &*found;
}

bool is_comment(std::string_view text) { return text.starts_with('#') || text.starts_with("//"); }
bool is_aside(std::string_view line) {
  return line.empty() || is_comment(line) || line.starts_with("```") || line.starts_with("import ") ||
         (line.starts_with("from ") && line.find(" import ") != absent);
}
bool is_name_character(char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '.' || (c & 0x80) != 0; }

std::string_view leading_name(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size() && is_name_character(text[length]) && !opening(text.substr(length), brackets)) ++length;
  return text.substr(0, length);
}

/// Removes and returns what names a statement: "data =", "const data =", "Example 1:" or "1.".
std::string_view take_statement_name(std::string_view& text) {
  const std::size_t end = text.find_first_of("=:)[({<,;'\"\t\r\n#");
  if (end != absent && (text[end] == '=' || text[end] == ':' || text[end] == ')')) {
    const std::string_view name = trimmed(text.substr(0, end));
    if (name.empty() || opening(name, brackets) || (text[end] == ')' && !is_digit(name[0]))) return {};
    text.remove_prefix(end + 1);
    return name.substr(name.rfind(' ') + 1);
  }
  const std::size_t digits = text.find_first_not_of("0123456789");
  if (digits == 0 || digits == absent || !text.substr(digits).starts_with(". ")) return {};
  return take_until(text, '.');
}

/// Calls that only wrap their argument, such as np.array( or DataFrame(.
std::size_t call_length(std::string_view text) {
  const std::string_view name = leading_name(text);
  const bool wraps = (name.find('.') != absent && !is_digit(name[0])) || name == "array" || name == "DataFrame" ||
                     name == "list" || name == "dict" || name == "print";
  return wraps && text.substr(name.size()).starts_with('(') ? name.size() : 0;
}

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text), rest_(text) {}

  Document parse() {
    for (skip_blanks(true); !rest_.empty(); skip_blanks(true)) {
      if (std::string_view after = rest_; is_aside(take_line(after))) {
        rest_ = after;
        continue;
      }
      Node statement{.name = take_statement_name(rest_)};
      read_items(statement, nullptr, 0);
      if (!statement.items.empty()) document_.statements.push_back(std::move(statement));
    }
    return std::move(document_);
  }

 private:
  std::string line_of(std::string_view place) const {
    std::size_t line = 1;
    for (std::string_view rest = text_; take_line(rest), !rest.empty() && rest.data() <= place.data();) ++line;
    return std::to_string(line);
  }

  [[noreturn]] void refuse_call(std::string_view name) const {
    fail(
        "Line {line} has {name} straight before a bracket, which Pincer cannot work out. Write the values themselves, "
        "and put quotes around any that holds a bracket.",
        {{"line", line_of(name)}, {"name", in_quotes(name)}});
  }

  bool take(std::string_view mark) { return take_mark(rest_, mark); }

  bool is_line_end() const { return rest_.empty() || rest_[0] == '\n' || rest_[0] == '\r'; }

  void skip_blanks(bool across_lines) {
    while (!rest_.empty() && (across_lines || !is_line_end())) {
      std::string_view after = rest_;
      if (is_comment(rest_)) {
        rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
      } else if (is_blank(take_character(after))) {
        rest_ = after;
      } else if (!take("\\\n") && !take("\\\r\n")) {
        return;
      }
    }
  }

  bool is_closer(const Enclosure* within) const {
    // > is also a sign, and closes only what < has opened.
    return std::ranges::any_of(brackets, [&](const Enclosure& kind) {
      return rest_.starts_with(kind.close) && (kind.close != ">" || within == &kind);
    });
  }

  Node read_quoted(const Enclosure& quote) {
    const std::string_view start = rest_.substr(quote.open.size());
    for (rest_ = start; !is_line_end();) {
      const std::size_t length = start.size() - rest_.size();
      if (take(quote.close)) {
        document_.has_quotes = true;
        return {Kind::quoted, start.substr(0, length)};
      }
      rest_.remove_prefix(rest_[0] == '\\' && rest_.size() > 1 ? 2 : 1);
    }
    fail("Line {line} opens a quote and never closes it. Add the closing quote.", {{"line", line_of(start)}});
  }

  /// A word without quotes may hold blanks, as in <very warm, high>.
  Node read_word(const Enclosure* within, bool may_be_key) {
    const std::string_view start = rest_;
    const std::string_view ends = may_be_key ? ",;([{:=" : ",;([{";
    do {
      take_character(rest_);
    } while (!is_line_end() && ends.find(rest_[0]) == absent && !is_closer(within) && !rest_.starts_with(" #") &&
             (within || !opening(rest_, brackets)));
    const Node word{Kind::word, trimmed(start.substr(0, start.size() - rest_.size()))};
    if (within && !rest_.empty() && std::string_view("([{").find(rest_[0]) != absent) refuse_call(word.text);
    return word;
  }

  Node read_group(const Enclosure& bracket, std::size_t depth, bool has_keys) {
    constexpr std::size_t most_levels = 20;
    if (depth > most_levels)
      fail("Line {line} nests its brackets deeper than any table does.", {{"line", line_of(rest_)}});
    Node group{has_keys ? Kind::dict : Kind::list};
    const std::string_view start = rest_;
    take(bracket.open);
    read_items(group, &bracket, depth + 1);
    if (!take(bracket.close)) {
      // Translators: {open} and {close} are brackets, such as [ and ].
      fail(
          "Line {line} opens {open}, and no {close} closes it. Add that, or put quotes around a value that holds a "
          "bracket.",
          {{"line", line_of(start)}, {"open", bracket.open}, {"close", bracket.close}});
    }
    if (std::ranges::none_of(group.items, [](const Node& item) { return item.name.data(); })) group.kind = Kind::list;
    return group;
  }

  /// What the call wraps, if that is written out. Nothing for a call such as print(data), unless a value must stand
  /// here.
  std::optional<Node> read_call(std::size_t depth, bool is_in_data) {
    const std::string_view name = rest_.substr(0, call_length(rest_));
    rest_.remove_prefix(name.size());
    if (name == "dict") return read_group(brackets[1], depth, true);
    Node arguments = read_group(call_brackets, depth, true);
    // NumPy shows its scalars as np.float64(1.5).
    const bool is_scalar = arguments.items.size() == 1 &&
                           (arguments.items[0].kind == Kind::quoted || parse_number(arguments.items[0].text));
    if (is_in_data && is_scalar && name.starts_with("np.") && (is_digit(name.back()) || name.back() == '_'))
      return arguments.items[0];
    std::optional<Node> wrapped;
    for (Node& argument : arguments.items) {
      if (argument.is_value()) continue;
      if (!wrapped && (argument.name.empty() || argument.name == "data")) {
        argument.name = {};
        wrapped = std::move(argument);
      } else {
        Node& statement = document_.statements.emplace_back(Node{.name = argument.name});
        statement.items.push_back(std::move(argument));
      }
    }
    if (is_in_data && !wrapped) refuse_call(name);
    return wrapped;
  }

  std::optional<Node> read_item(const Enclosure* within, std::size_t depth, bool may_be_key) {
    limits::cells.check(++count_, tr_later("The text"));
    if (const Enclosure* quote = opening(rest_, quotes)) return read_quoted(*quote);
    if (call_length(rest_) > 0) return read_call(depth, within && within != &call_brackets);
    const Enclosure* bracket = opening(rest_, brackets);
    const bool is_comparison = rest_.starts_with("<=") || (rest_.starts_with('<') && within && within->open == "<");
    if (bracket && !is_comparison) return read_group(*bracket, depth, bracket->open == "{");
    return read_word(within, may_be_key);
  }

  /// Up to a closing bracket or, outside all brackets, to the end of the line.
  void read_items(Node& group, const Enclosure* within, std::size_t depth) {
    bool has_commas = false;
    std::string_view key;
    for (skip_blanks(within); !(within ? rest_.empty() : is_line_end()); skip_blanks(within)) {
      const bool starts_value = rest_[0] == '>' && rest_.size() > 1 && (rest_[1] == '=' || is_digit(rest_[1]));
      if (is_closer(within) && !starts_value) {
        if (within) break;
        fail("Line {line} closes a bracket that was never opened. Remove it, or add the opening one.",
             {{"line", line_of(rest_)}});
      }
      if (take(",") || take(";") || (!within && (take("->") || take("=>") || take("→") || take(":") || take("=")))) {
        has_commas = true;
        continue;
      }
      const bool may_be_key = group.kind == Kind::dict && !key.data();
      std::optional<Node> item = read_item(within, depth, may_be_key);
      skip_blanks(within);
      if (item && may_be_key && item->is_value() && (take(":") || take("="))) {
        key = item->text;
        continue;
      }
      if (item) item->name = key;
      if (item) group.items.push_back(std::move(*item));
      key = {};
    }
    if (within && !has_commas && group.kind == Kind::list) part_at_blanks(group);
  }

  /// NumPy prints [1 0 1], and some slides <Sunny Warm>.
  void part_at_blanks(Node& group) {
    std::vector<Node> parted;
    for (Node& item : group.items) {
      if (item.kind != Kind::word) {
        parted.push_back(std::move(item));
        continue;
      }
      for (std::string_view rest = item.text; !rest.empty(); rest = trimmed(rest)) {
        limits::cells.check(++count_, tr_later("The text"));
        parted.push_back({Kind::word, take_until(rest, ' ')});
      }
    }
    group.items = std::move(parted);
  }

  std::string_view text_;
  std::string_view rest_;
  Document document_;
  std::size_t count_ = 0;
};

std::string_view take_significant_line(std::string_view& text) {
  while (!text.empty()) {
    if (const std::string_view line = trimmed(take_line(text)); !is_aside(line)) return line;
  }
  return {};
}

/// Whether the line starts with several things in one bracket, rather than a cell such as "<5", "[0-5]" or "(0, 5]".
bool starts_with_row(std::string_view line) {
  const Enclosure* bracket = opening(line, brackets);
  const std::size_t end = bracket ? line.rfind(bracket->close) : absent;
  if (end == absent || line.starts_with("<=")) return false;
  const std::string_view first = line.substr(0, line.find(bracket->close));
  const bool is_list = first.find(',') != absent || (first.find(' ') != absent && line.size() - first.size() < 12 &&
                                                     bracket->open != "(" && bracket->open != "[");
  const auto count = [&](std::string_view marks) {
    return std::ranges::count_if(first, [&](char c) { return marks.find(c) != absent; });
  };
  const std::string_view after = line.substr(end + bracket->close.size());
  return is_list && count("])") <= count("[(") - (bracket->open == "[" || bracket->open == "(") &&
         !trimmed(line.substr(0, end)).ends_with(',') && (after.empty() || !is_name_character(after[0]));
}

}  // namespace

bool looks_like_code(std::string_view start) {
  std::string_view line = take_significant_line(start);
  std::string_view next = take_significant_line(start);
  const bool is_named = !take_statement_name(line).empty();
  line = trimmed(line);
  if (is_named && line == "\\") return true;
  // A heading such as Temp.(C) is no call.
  while (call_length(line) > 0) {
    line = trimmed(line.substr(call_length(line) + 1));
    if (const std::string_view keyword = leading_name(line); trimmed(line.substr(keyword.size())).starts_with('='))
      return true;
    if (line.empty() || is_comment(line) || line[0] == '[' || line[0] == '{' || line[0] == '(') return true;
  }
  const Enclosure* bracket = opening(line, brackets);
  if (!bracket) return false;
  const std::string_view inside = trimmed(line.substr(bracket->open.size()));
  const bool is_nested = inside.starts_with('[') || inside.starts_with('(') || inside.starts_with('{');
  if (bracket->open != "<" && (inside.empty() || is_comment(inside) || is_nested)) return true;
  if (opening(inside, quotes)) return true;
  take_statement_name(next);
  return starts_with_row(line) && (next.empty() || opening(trimmed(next), brackets));
}

Document parse(std::string_view text) { return Parser(text).parse(); }

std::string unescaped(std::string_view text) {
  const auto take_code = [&](std::size_t digits) -> std::optional<char32_t> {
    std::uint32_t code = 0;
    const char* start = text.data() + 2;
    if (text.size() < digits + 2 || std::from_chars(start, start + digits, code, 16).ptr != start + digits) return {};
    text.remove_prefix(digits + 2);
    return code;
  };
  std::string plain;
  while (!text.empty()) {
    const char letter = text.size() > 1 && text[0] == '\\' ? text[1] : '\0';
    if (auto code = letter == 'u' ? take_code(4) : letter == 'x' ? take_code(2) : std::nullopt) {
      // JSON writes a character beyond U+FFFF as two halves.
      const auto low = *code >> 10 == 0x36 && text.starts_with("\\u") ? take_code(4) : std::nullopt;
      if (low) code = 0x10000 + ((*code & 0x3FF) << 10 | (*low & 0x3FF));
      append_character(plain, *code >> 11 == 0x1B ? replacement_character : *code);
    } else if (letter != '\0' && std::string_view("nrt\\/'\"").find(letter) != absent) {
      plain += is_letter(letter) ? ' ' : letter;
      text.remove_prefix(2);
    } else {
      plain += text[0];
      text.remove_prefix(1);
    }
  }
  return plain;
}

}  // namespace pincer::code
