#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "formats/table/grid.h"
#include "formats/table/options.h"

namespace pincer {

/// A column that is not empty, with whatever the file declares about it.
struct Column {
  /// Its place in the grid.
  std::size_t index = 0;
  std::string heading;
  std::optional<Use> use;
  std::vector<std::string> values;
  /// The format's own marks for an unknown value, besides the empty cell.
  std::vector<std::string> missing{"?"};
};

/// Where in a grid the table lies.
struct Layout {
  std::vector<Column> columns;
  /// The first row that is no title or declaration.
  std::size_t top = 0;
  /// The columns are declared, so `top` is an example.
  bool is_declared = false;
  /// A row may stop short, and the rest of its cells are then unknown.
  bool pads_rows = false;
};

/// Indices of a grid's rows, in ascending order.
using RowList = std::vector<std::uint32_t>;
RowList rows_from(const Grid& grid, std::size_t first);

/// A table in a format that Pincer takes apart itself.
struct ParsedTable {
  std::string title;
  Grid grid;
  /// Nothing if the format declares no columns.
  std::optional<Layout> layout;
};

/// Whether the row has what no header has: a number, a cell that its column repeats, or a yes/no word at its end.
bool holds_values(const Grid& grid, std::size_t row);

/// Finds the table below any title, taking its top row for the headings. Throws InputError if there is none.
Layout find_layout(const Grid& grid);

/// Throws InputError if a row from `layout.top` on has too few cells or too many.
void check_row_lengths(const Grid& grid, const Layout& layout);

/// The place in `layout.columns` of the column with this number or heading. Throws InputError.
std::size_t find_column(const Layout& layout, std::string_view reference);

/// "column 3", for the column at place 2.
std::string numbered_column_name(std::size_t column);
/// The column's heading, or its numbered name if it has none.
std::string column_name(const Layout& layout, std::size_t column);

}  // namespace pincer
