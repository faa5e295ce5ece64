#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/table/tally.h"

namespace pincer {

/// A number as people write it with this decimal mark: 1,234.5 or 1 234,5.
std::optional<double> parse_written_number(std::string_view key, char decimal_mark);

/// A column's values read as numbers.
struct NumberColumn {
  NumberColumn(const Tally& tally, char decimal_mark);

  /// One for each of the tally's entries; nothing for a word. Empty if words are more than a few.
  std::vector<std::optional<double>> numbers;
  std::size_t words = 0;
  /// What stands beside every number, such as kg or $.
  std::string unit;

  bool is_whole_column() const { return !numbers.empty() && words == 0; }
  /// Whether any has a fraction or there are more than 8.
  bool suits_an_order() const;
};

/// The mark that alone makes sense of the column, if there is one.
std::optional<char> evident_decimal_mark(const Tally& tally);

}  // namespace pincer
