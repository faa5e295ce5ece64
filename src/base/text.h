#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace pincer {

inline constexpr char32_t replacement_character = 0xFFFD;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// Removes and returns the first character of UTF-8 text. A malformed byte gives the replacement character.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
bool is_utf8(std::string_view text);
/// Whether the character is white space, in any script, or shows nothing.
bool is_blank(char32_t character);

std::string_view trimmed(std::string_view text);
/// Removes and returns the text up to the first separator, which is dropped.
std::string_view take_until(std::string_view& text, char separator);
/// As `take_until`, for any kind of line end.
std::string_view take_line(std::string_view& text);
/// Removes the mark if the text starts with it.
constexpr bool take_mark(std::string_view& text, std::string_view mark) {
  if (!text.starts_with(mark)) return false;
  text.remove_prefix(mark.size());
  return true;
}
/// Joins the parts end to end. Use it for markup and notation only; a sentence is a message (base/message.h).
std::string concat(std::initializer_list<std::string_view> parts);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// Replaces control characters with spaces, since they could break a line of a table or send commands to a terminal.
std::string on_one_line(std::string_view text);
/// A user's text for a message: in quotes, on one line, and cut short if long.
std::string in_quotes(std::string_view text);
/// Lists the first few names in quotes: `"a", "b" and 7 more`.
std::string listed(const std::vector<std::string>& names);

}  // namespace pincer
