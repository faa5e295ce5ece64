#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/table/reading.h"
#include "formats/table/tally.h"

namespace pincer {

struct ColumnAttribute {
  Attribute attribute;
  /// For each of the tally's entries.
  std::vector<Value> values;
};

/// What is known of a column that is to be an attribute.
struct ColumnFacts {
  std::string name;
  const Column& column;
  const Tally& tally;
  /// Null unless the user gave one.
  const Outline* hierarchy = nullptr;
  /// The mark that the user gave or, failing that, the one the table's other columns use.
  std::optional<char> decimal_mark;
  /// The mark that this column's own cells show.
  std::optional<char> evident_mark;
};

/// Throws InputError if a value is not among those declared.
ColumnAttribute make_attribute(const Grid& grid, const ColumnFacts& facts, Reading& reading);

}  // namespace pincer
