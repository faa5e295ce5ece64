#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/message.h"
#include "formats/table/number_column.h"
#include "formats/table/reading.h"

// A column's cells as numbers or as dates. Examples and instances to classify are both read by these.
namespace pincer {

struct ColumnCells {
  const Grid& grid;
  const Tally& tally;
  /// The attribute's name.
  std::string name;

  /// The row in which the entry is first met, as `Grid::place` gives it.
  Message place(const Tally::Entry& entry) const { return grid.place(entry.first_row); }
};

/// Fills in the decimal mark and the order of day and month, where the options have none and these columns agree.
void find_conventions(const std::vector<const Tally*>& tallies, TableOptions& options);

/// Reads by the decimal mark that is evident in the column itself, or else by that of the options.
NumberColumn read_numbers(const Tally& tally, const TableOptions& options);
/// For numbers that are taken as such: raises a doubt about a comma that could mark two things, or a word among them.
void question_numbers(const ColumnCells& cells, const NumberColumn& numbers, const TableOptions& options,
                      Reading& reading);

/// Whether all but a few of the values are dates or times.
bool holds_moments(const Tally& tally);
/// The ISO 8601 name of each entry. Raises a doubt about a day that could be a month, or a word among them.
std::vector<std::string> read_moments(const ColumnCells& cells, const TableOptions& options, Reading& reading);

/// Whether its values are dates or times as `read_moments` names them, in their order.
bool is_timeline(const Attribute& attribute);

}  // namespace pincer
