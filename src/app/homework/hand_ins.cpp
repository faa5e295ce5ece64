#include "app/homework/hand_ins.h"

#include <algorithm>
#include <utility>

#include "app/activities/worksheet/progress_code.h"
#include "app/homework/homework_limits.h"
#include "base/error.h"
#include "base/text.h"
#include "formats/link/bits.h"
#include "formats/problem/json.h"

namespace pincer {
namespace {

constexpr std::size_t absent = std::string_view::npos;
/// A code that mail has wrapped is followed over this many lines.
constexpr std::size_t most_wrapped_lines = 200;

/// Where a code starts: a word that begins with w, a version, a dash, and the A that any length begins with.
std::size_t find_code(std::string_view text, std::size_t from = 0) {
  for (std::size_t at = text.find('w', from); at != absent; at = text.find('w', at + 1)) {
    const std::string_view start = text.substr(at + 1, 3);
    const bool starts_word = at == 0 || !is_base64url(text[at - 1]);
    if (starts_word && start.size() == 3 && is_digit(start[0]) && start.ends_with("-A")) return at;
  }
  return absent;
}

/// Removes and returns a code's own characters, leaving out the backslashes that Markdown adds.
std::string take_word(std::string_view& text) {
  std::string word;
  for (; !text.empty() && (is_base64url(text[0]) || text[0] == '\\'); text.remove_prefix(1)) {
    if (text[0] != '\\') word += text[0];
  }
  return word;
}

/// Reads the code that the text starts with, and removes it. Of a damaged one it removes only the first piece, since
/// what follows may be another student's line.
HandIn take_hand_in(std::string_view& text) {
  std::string code = take_word(text);
  HandIn first = read_hand_in("", code);
  std::string_view rest = text;
  for (std::size_t line = 0; is_cut_short(code) && line < most_wrapped_lines; ++line) {
    // Wrapped and quoted mail adds these.
    rest.remove_prefix(std::min(rest.find_first_not_of(" \r\n>="), rest.size()));
    if (rest.empty() || !is_base64url(rest[0]) || find_code(rest.substr(0, 4)) == 0) break;
    code += take_word(rest);
  }
  HandIn whole = read_hand_in("", code);
  if (!whole.damage.empty()) return first;
  text = rest;
  return whole;
}

/// Any word of a heading is shorter than what is left of a code that has lost its start.
bool may_be_heading(std::string_view line) {
  constexpr std::size_t longest_word = 20;
  for (; !line.empty(); line.remove_prefix(line.empty() ? 0 : 1)) {
    if (take_word(line).size() > longest_word) return false;
  }
  return true;
}

/// `start` is what the line begins with. Where its code is damaged, that may be all that tells whose it is.
std::string source_of(std::string_view name, std::size_t line, std::string_view start) {
  const std::string number = std::to_string(line);
  const std::string place = name.empty() ? tr("Pasted line {number}", {{"number", number}})
                                         : tr("{file}, line {number}", {{"file", name}, {"number", number}});
  start = trimmed(start.substr(0, start.find_last_not_of(" \t,;\"") + 1));
  return start.empty() ? place : tr("{place}: {start}", {{"place", place}, {"start", in_quotes(start)}});
}

/// Whether the line has a long word that ends as a code does, in the eight hexadecimal digits of a checksum.
bool has_code_end(std::string_view line) {
  for (; !line.empty(); line.remove_prefix(line.empty() ? 0 : 1)) {
    const std::string word = take_word(line);
    const std::size_t last_other = word.find_last_not_of("0123456789abcdef");
    const bool has_capital = word.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") != absent;
    if (word.size() > 20 && has_capital && last_other + 8 < word.size()) return true;
  }
  return false;
}

}  // namespace

std::string hand_in_code(const Sitting& sitting) {
  SheetProgress progress = sitting.progress();
  progress.page = 0;
  for (PageProgress& page : progress.pages) page = {std::move(page.questions)};
  return write_progress_code(sitting.worksheet(), progress);
}

std::string hand_in_text(const Sitting& sitting) {
  const SheetProgress& progress = sitting.progress();
  return concat({student_text({progress.student, progress.student_id}), "\t", hand_in_code(sitting), "\n"});
}

HandIn read_hand_in(std::string source, std::string code) {
  try {
    CodeHeading heading = read_code_heading(code);
    Student student{std::move(heading.student), std::move(heading.student_id)};
    if (student == Student{}) fail("This code has no name in it. Ask the student to hand in again.");
    return {std::move(source), std::move(code), "", std::move(student), heading.worksheet};
  } catch (const InputError& error) {
    return {.source = std::move(source), .damage = error.what()};
  }
}

bool holds_hand_in(std::string_view text) {
  text.remove_prefix(std::min(find_code(text), text.size()));
  return !text.empty() && take_hand_in(text).damage.empty();
}

std::vector<HandIn> hand_ins_in(std::string_view name, std::string_view text) {
  limits::hand_in_bytes.check(text.size(), tr_later("The text"));
  const std::size_t first = find_code(text);
  const bool has_several = first != absent && find_code(text, first + 1) != absent;
  const bool is_column = (name.empty() || has_several) && !trimmed(text).starts_with('<');
  std::vector<HandIn> found;
  for (std::size_t number = 1; !text.empty(); ++number) {
    std::string_view after = text;
    std::string_view line = take_line(after);
    std::size_t at = find_code(line);
    const bool is_empty = line.find_first_not_of(" \t,;\"") == absent;
    const bool is_row = is_column && !is_empty && !(number == 1 && may_be_heading(line));
    if (at == absent && (is_row || (first != absent && has_code_end(line)))) {
      found.push_back(
          {source_of(name, number, line), "", tr("This line holds no code, or one that has lost its start.")});
    }
    for (; at != absent; at = find_code(line)) {
      const std::string_view from = text.substr(at);
      text = from;
      HandIn& hand_in = found.emplace_back(take_hand_in(text));
      hand_in.source =
          is_column ? source_of(name, number, line.substr(0, hand_in.damage.empty() ? 0 : at)) : on_one_line(name);
      const std::size_t taken = from.size() - text.size();
      number += std::ranges::count(from.substr(0, taken), '\n');
      if (at + taken <= line.size()) {
        line.remove_prefix(at + taken);
      } else {
        after = text;
        line = take_line(after);
      }
      limits::hand_ins.check(found.size(), tr_later("The text"));
    }
    limits::hand_ins.check(found.size(), tr_later("The text"));
    text = after;
  }
  if (found.empty()) {
    found.push_back({name.empty() ? tr("The pasted text") : on_one_line(name), "",
                     tr("It holds no code. Ask for the file or the code that Pincer gives after handing in.")});
  }
  return found;
}

std::vector<NamedText> named_texts(const Json& list) {
  std::vector<NamedText> texts;
  texts.reserve(list.items.size());
  for (const Json& file : list.items) texts.push_back({file["name"].text, file["text"].text, file["error"].text});
  return texts;
}

std::vector<HandIn> hand_ins_in(const std::vector<NamedText>& files) {
  std::vector<HandIn> found;
  for (const NamedText& file : files) {
    if (file.error.empty()) {
      for (HandIn& hand_in : hand_ins_in(file.name, file.text)) found.push_back(std::move(hand_in));
    } else {
      found.push_back({.source = on_one_line(file.name), .damage = file.error});
    }
    limits::hand_ins.check(found.size(), tr_later("The class"));
  }
  return found;
}

}  // namespace pincer
