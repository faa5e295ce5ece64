#include "base/unicode.h"

#include <utf8proc.h>

#include <array>

#include "base/text.h"

namespace pincer {
namespace {

using CodePoint = utf8proc_int32_t;

CodePoint take_code_point(std::string_view& text) { return static_cast<CodePoint>(take_character(text)); }

/// What these options make of the character if that is one character, or else `otherwise`.
CodePoint mapped(CodePoint point, int options, CodePoint otherwise) {
  std::array<CodePoint, 4> result{};
  const auto length =
      utf8proc_decompose_char(point, result.data(), result.size(), static_cast<utf8proc_option_t>(options), nullptr);
  return length == 1 ? result[0] : otherwise;
}

CodePoint folded_code_point(CodePoint point) {
  if (utf8proc_get_property(point)->decomp_type == UTF8PROC_DECOMP_TYPE_WIDE) {
    point = mapped(point, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, point);
  }
  // The library folds ẞ and İ to two characters each, where their small letters are wanted.
  return mapped(point, UTF8PROC_CASEFOLD, utf8proc_tolower(point));
}

}  // namespace

std::string case_folded(std::string_view text) {
  std::string folded;
  folded.reserve(text.size());
  while (!text.empty()) {
    // Every distinct cell of a table comes through here, and most are ASCII.
    if (const char c = text[0]; static_cast<unsigned char>(c) < 0x80) {
      folded += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
      text.remove_prefix(1);
    } else {
      append_character(folded, folded_code_point(take_code_point(text)));
    }
  }
  return folded;
}

std::string_view take_grapheme(std::string_view& text) {
  const std::string_view whole = text;
  // Most text is ASCII, where only a CR joins what follows it.
  if (text.size() > 1 && text[0] != '\r' && ((text[0] | text[1]) & 0x80) == 0) {
    text.remove_prefix(1);
    return whole.substr(0, 1);
  }
  CodePoint last = take_code_point(text);
  utf8proc_int32_t state = 0;
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const CodePoint next = take_code_point(rest);
    if (utf8proc_grapheme_break_stateful(last, next, &state)) break;
    last = next;
  }
  return whole.substr(0, whole.size() - text.size());
}

std::size_t terminal_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += utf8proc_charwidth(take_code_point(text));
  return width;
}

bool may_break_between(char32_t before, char32_t after) {
  const utf8proc_property_t& first = *utf8proc_get_property(static_cast<CodePoint>(before));
  const utf8proc_property_t& second = *utf8proc_get_property(static_cast<CodePoint>(after));
  const auto opens = [](const utf8proc_property_t& mark) {
    return mark.category == UTF8PROC_CATEGORY_PS || mark.category == UTF8PROC_CATEGORY_PI;
  };
  const bool starts_a_word = second.category == UTF8PROC_CATEGORY_LO || second.category == UTF8PROC_CATEGORY_LU ||
                             second.category == UTF8PROC_CATEGORY_LL || second.category == UTF8PROC_CATEGORY_ND;
  return (first.charwidth == 2 || second.charwidth == 2) && !opens(first) && (starts_a_word || opens(second));
}

}  // namespace pincer
