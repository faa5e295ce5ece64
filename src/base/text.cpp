#include "base/text.h"

#include <algorithm>
#include <array>
#include <bit>

#include "base/message.h"

namespace pincer {
namespace {

constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};

bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) {
    text.remove_prefix(1);
    return lead;
  }
  const std::size_t length = std::countl_one(lead);
  bool is_sound = length >= 2 && length <= 4 && length <= text.size();
  char32_t character = lead & (0x7FU >> length);
  for (std::size_t at = 1; is_sound && at < length; ++at) {
    is_sound = (text[at] & 0xC0) == 0x80;
    character = character << 6 | (text[at] & 0x3F);
  }
  is_sound = is_sound && character >= least_of_length[length] && character <= 0x10FFFF && character >> 11 != 0x1B;
  text.remove_prefix(is_sound ? length : 1);
  return is_sound ? character : replacement_character;
}

void append_character(std::string& text, char32_t character) {
  int length = 1;
  while (length < 4 && character >= least_of_length[length + 1]) ++length;
  text += static_cast<char>((length > 1 ? 0xFF00U >> length : 0) | character >> 6 * (length - 1));
  for (int shift = 6 * (length - 2); shift >= 0; shift -= 6)
    text += static_cast<char>(0x80 | (character >> shift & 0x3F));
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t before = text.size();
    if (take_character(text) == replacement_character && before - text.size() == 1) return false;
  }
  return true;
}

bool is_blank(char32_t c) {
  return c <= ' ' || c == 0xA0 || c == 0xAD || (c >= 0x2000 && c <= 0x200B) || c == 0x200E || c == 0x200F ||
         c == 0x202F || c == 0x2060 || c == 0x3000 || c == 0xFEFF;
}

std::string_view trimmed(std::string_view text) {
  for (std::string_view rest = text; !rest.empty() && is_blank(take_character(rest));) text = rest;
  while (!text.empty()) {
    std::size_t start = text.size() - 1;
    while (start > 0 && (text[start] & 0xC0) == 0x80) --start;
    std::string_view last = text.substr(start);
    if (!is_blank(take_character(last)) || !last.empty()) break;
    text = text.substr(0, start);
  }
  return text;
}

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  return line;
}

std::string concat(std::initializer_list<std::string_view> parts) {
  std::size_t length = 0;
  for (const std::string_view part : parts) length += part.size();
  std::string text;
  text.reserve(length);
  for (const std::string_view part : parts) text += part;
  return text;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) text.append(&part == parts.data() ? "" : separator).append(part);
  return text;
}

std::string on_one_line(std::string_view text) {
  std::string line;
  // Most text has nothing to replace, and is copied in one piece.
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t plain = text.size() - rest.size();
    const char32_t character = take_character(rest);
    if (!is_control(character) && character != replacement_character) continue;
    line += text.substr(0, plain);
    append_character(line, is_control(character) ? ' ' : character);
    text = rest;
  }
  line += text;
  return line;
}

std::string in_quotes(std::string_view text) {
  std::string_view rest = text;
  for (int shown = 0; shown < 60 && !rest.empty(); ++shown) take_character(rest);
  const std::string start = on_one_line(text.substr(0, text.size() - rest.size()));
  // Translators: Put your language's quotation marks around a name or a cell that the user wrote.
  return tr("\"{text}\"", {{"text", rest.empty() ? start : start + "…"}});
}

std::string listed(const std::vector<std::string>& names) {
  constexpr std::size_t most = 24;
  std::vector<std::string> items;
  for (std::size_t at = 0; at < std::min(names.size(), most); ++at) items.push_back(in_quotes(names[at]));
  // Translators: The last item of a list that is cut short: "a", "b" and 7 more.
  if (names.size() > most) items.push_back(trn("{count} more", "{count} more", names.size() - most));
  return and_list(items);
}

}  // namespace pincer
