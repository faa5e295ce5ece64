#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// All text is UTF-8. A malformed byte counts as one replacement character.
namespace pincer {

/// The form in which text is compared without regard to case: Unicode's simple case folding, which keeps ß apart
/// from ss. Besides, İ becomes i, and the full-width letters of East Asian keyboards become ordinary ones.
std::string case_folded(std::string_view text);

/// Removes and returns what a reader sees as the first character: a letter with its accents, a syllable, a flag or
/// a joined emoji. The text must not be empty.
std::string_view take_grapheme(std::string_view& text);

/// How many columns it takes in a terminal, where a Chinese character takes two and an accent none.
std::size_t terminal_width(std::string_view text);

/// Whether a line may end between two characters with no space between them, as it may in Chinese and Japanese, though
/// never before a closing mark or after an opening one.
bool may_break_between(char32_t before, char32_t after);

}  // namespace pincer
