#include "formats/table/layout.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "base/error.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/problem/names.h"
#include "formats/problem/numbers.h"
#include "formats/table/heading.h"
#include "formats/table/row_names.h"
#include "formats/table/yes_no.h"

namespace pincer {
namespace {

/// The commonest length of a row, or the longer if two tie. Rows of one cell count for little, since they may be
/// titles.
std::size_t usual_length(const Grid& grid) {
  std::map<std::size_t, std::size_t> counts;
  for (const Grid::Row& row : grid.rows()) counts[row.length] += row.length > 1 ? 8 : 1;
  return std::max_element(counts.rbegin(), counts.rend(), [](auto a, auto b) { return a.second < b.second; })->first;
}

/// Titles, export details and rows of group names are sparser than the table under them.
std::size_t first_full_row(const Grid& grid, std::size_t width) {
  std::size_t fullest = 0;
  for (const Grid::Row& row : grid.rows()) {
    if (row.length >= width) fullest = std::max<std::size_t>(fullest, std::min<std::size_t>(row.filled, width));
  }
  for (std::size_t row = 0; row < grid.rows().size(); ++row) {
    if (grid.rows()[row].filled * 2 > fullest) return row;
  }
  return 0;
}

/// A title with commas in it may be as full as a row, but does not end where the rows do. It is passed over only if
/// a header follows.
std::size_t past_wordy_titles(const Grid& grid, std::size_t top, std::size_t width) {
  constexpr std::size_t most_titles = 30;
  const std::size_t end = grid.filled_length(grid.rows().size() - 1);
  std::size_t row = top;
  while (grid.filled_length(row) != end && row < top + most_titles) ++row;
  if (row == top || row + 1 == grid.rows().size() || grid.rows()[row].filled + 1 < end ||
      grid.filled_length(row) != end)
    return top;
  if (holds_values(grid, row)) return top;
  // A header also ends further right than its rows, if their last column is left blank.
  const bool may_be_header = grid.filled_length(top) > end && grid.filled_length(top) <= width;
  const std::string_view below = grid.text(row + 1, end - 1);
  return may_be_header && !is_yes_no_word(cell_key(below)) && !parse_number(below) ? top : row;
}

/// R writes no heading, not even an empty one, above the rows' numbers.
bool lacks_first_heading(const Grid& grid, std::size_t top, std::size_t width) {
  if (grid.rows()[top].length + 1 != width || grid.rows().size() < top + 3) return false;
  if (grid.cells(width - 1).size() <= top || is_row_name_heading(grid.text(top, 0))) return false;
  for (std::size_t row = top + 1; row < grid.rows().size(); ++row) {
    if (parse_index(grid.text(row, 0)) != row - top) return false;
  }
  return true;
}

[[noreturn]] void refuse_row_length(const Grid& grid, std::size_t row, std::size_t width) {
  const std::size_t length = grid.rows()[row].length;
  const Message cells = msgn("{count} cell", "{count} cells", length);
  if (length < width) {
    // Translators: {cells} is as in "3 cells".
    fail(
        msgn("Row {row} has {cells} where the table has {count} column. Add the missing separator, write ? for an "
             "unknown value, or remove the row.",
             "Row {row} has {cells} where the table has {count} columns. Add the missing separator, write ? for an "
             "unknown value, or remove the row.",
             width, {{"row", grid.row_number(row)}, {"cells", cells}}));
  }
  // Translators: {cells} is as in "3 cells".
  fail(
      msgn("Row {row} has {cells} where the table has {count} column. Put double quotes around a value that holds the "
           "separator, or remove the extra cell.",
           "Row {row} has {cells} where the table has {count} columns. Put double quotes around a value that holds the "
           "separator, or remove the extra cell.",
           width, {{"row", grid.row_number(row)}, {"cells", cells}}));
}

}  // namespace

bool holds_values(const Grid& grid, std::size_t row) {
  const std::size_t end = grid.filled_length(row);
  for (std::size_t column = 0; column < end; ++column) {
    const Grid::Cell cell = grid.cell(row, column);
    if (cell != 0 && (parse_number(grid.text(row, column)) || std::ranges::count(grid.cells(column), cell) > 1))
      return true;
  }
  return end > 0 && is_yes_no_word(cell_key(grid.text(row, end - 1)));
}

RowList rows_from(const Grid& grid, std::size_t first) {
  RowList rows(grid.rows().size() - first);
  std::iota(rows.begin(), rows.end(), first);
  return rows;
}

Layout find_layout(const Grid& grid) {
  if (grid.rows().empty()) fail("The file is empty. It needs a row for each example.");
  const std::size_t width = std::min(usual_length(grid), grid.width());
  Layout layout{.top = first_full_row(grid, width)};
  const bool is_shifted = lacks_first_heading(grid, layout.top, width);
  if (!is_shifted) layout.top = past_wordy_titles(grid, layout.top, width);
  for (std::size_t index = 0; index < width; ++index) {
    if (grid.cells(index).size() <= layout.top) continue;
    const std::string_view heading = !is_shifted  ? grid.text(layout.top, index)
                                     : index == 0 ? ""
                                                  : grid.text(layout.top, index - 1);
    layout.columns.push_back({index, std::string(heading)});
  }
  if (layout.columns.empty()) check_row_lengths(grid, layout);
  bool declares = false;
  for (Column& column : layout.columns) declares |= take_declaration(column);
  layout.is_declared = is_shifted || declares;
  layout.top += layout.is_declared;
  return layout;
}

void check_row_lengths(const Grid& grid, const Layout& layout) {
  const std::size_t width = layout.columns.empty() ? 0 : layout.columns.back().index + 1;
  for (std::size_t row = layout.top; row < grid.rows().size(); ++row) {
    const std::size_t length = grid.rows()[row].length;
    if (length == width || (length < width && layout.pads_rows) || (length > width && grid.filled_length(row) <= width))
      continue;
    refuse_row_length(grid, row, width);
  }
}

std::size_t find_column(const Layout& layout, std::string_view reference) {
  const std::vector<Column>& columns = layout.columns;
  if (const auto number = parse_index(reference); number >= 1U && number <= columns.size()) return *number - 1;
  NameIndex index;
  std::vector<std::string> headings;
  for (const Column& column : columns) {
    if (!index.add(column.heading, headings.size()) && same_name(column.heading, reference)) {
      fail("Two columns are headed {name}. Give the column's number instead.", {{"name", in_quotes(reference)}});
    }
    headings.push_back(column_name(layout, headings.size()));
  }
  if (const auto found = index.find(reference)) return *found;
  fail("There is no column {name}. Give a number from 1 to {last}, or one of {names}.",
       {{"name", in_quotes(reference)}, {"last", std::to_string(columns.size())}, {"names", listed(headings)}});
}

std::string numbered_column_name(std::size_t column) {
  // Translators: the name of a column that has no heading, and of the attribute that is made from it.
  return tr("column {number}", {{"number", std::to_string(column + 1)}});
}

std::string column_name(const Layout& layout, std::size_t column) {
  const std::string& heading = layout.columns[column].heading;
  return heading.empty() ? numbered_column_name(column) : heading;
}

}  // namespace pincer
