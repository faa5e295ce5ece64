#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/table/tally.h"

namespace pincer {

/// A number as people write it with this decimal mark, 1,234.50 or 1 234,50, as `parse_number` takes it: 1234.50.
std::optional<std::string> plain_number(std::string_view key, char decimal_mark);

/// The end of 1st or 4th, which is no unit.
bool is_ordinal_ending(std::string_view text);
/// Whatever their case, and in the singular or the plural.
bool is_same_unit(std::string_view a, std::string_view b);

/// A column's values read as numbers.
struct NumberColumn {
  NumberColumn(const Tally& tally, char decimal_mark);

  /// One for each of the tally's entries; nothing for a word. Empty if words are more than a few.
  std::vector<std::optional<double>> numbers;
  /// The same numbers in the digits that were typed; empty for a word.
  std::vector<std::string> spellings;
  std::size_t words = 0;
  std::size_t first_word = 0;
  /// What stands beside the numbers, such as kg or $.
  std::string unit;

  bool is_whole_column() const { return !numbers.empty() && words == 0; }
  /// Whether any has a fraction or there are more than 8.
  bool suits_an_order() const;
};

/// The mark that alone makes sense of the column, if there is one.
std::optional<char> evident_decimal_mark(const Tally& tally);

}  // namespace pincer
