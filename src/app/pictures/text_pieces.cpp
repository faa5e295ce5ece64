#include "app/pictures/text_pieces.h"

#include "formats/text.h"

namespace pincer {
namespace {

/// A piece is one picture in the font atlas.
constexpr std::size_t most_bytes = 120;
constexpr char32_t joiner = 0x200D;

constexpr bool is_within(char32_t c, char32_t first, char32_t last) { return c >= first && c <= last; }

/// From Hebrew and Arabic to the scripts of South and South-East Asia.
bool is_shaped(char32_t c) {
  return is_within(c, 0x590, 0x1CFF) || is_within(c, 0xFB1D, 0xFDFF) || is_within(c, 0xFE70, 0xFEFC);
}

bool is_half_of_flag(char32_t c) { return is_within(c, 0x1F1E6, 0x1F1FF); }

/// Accents, joiners, kana's voicing marks, variation selectors and skin tones.
bool is_mark(char32_t c) {
  return is_within(c, 0x300, 0x36F) || is_within(c, 0x200C, joiner) || is_within(c, 0x3099, 0x309A) ||
         is_within(c, 0xFE00, 0xFE0F) || is_within(c, 0x1F3FB, 0x1F3FF);
}

}  // namespace

std::string_view take_piece(std::string_view& text) {
  const std::string_view whole = text;
  char32_t last = take_character(text);
  const bool is_words = is_shaped(last);
  while (!text.empty() && whole.size() - text.size() < most_bytes) {
    std::string_view rest = text;
    if (is_words && rest.size() > 1 && (rest[0] == ' ' || rest[0] == '-' || rest[0] == '_')) rest.remove_prefix(1);
    const char32_t next = take_character(rest);
    const bool joins = is_words ? is_shaped(next) : last == joiner || (is_half_of_flag(last) && is_half_of_flag(next));
    if (!joins && !is_mark(next)) break;
    last = next;
    text = rest;
  }
  return whole.substr(0, whole.size() - text.size());
}

}  // namespace pincer
