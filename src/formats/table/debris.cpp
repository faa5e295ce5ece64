#include "formats/table/debris.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <unordered_set>

#include "base/error.h"
#include "base/text.h"
#include "formats/problem/names.h"
#include "formats/problem/numbers.h"
#include "formats/table/layout.h"
#include "formats/table/number_column.h"

namespace pincer {
namespace {

bool is_marked(const Grid& grid, std::size_t row) { return grid.text(row, 0).starts_with('#'); }

/// How many brackets the cell opens, less those that it closes. "<5" is a comparison and ":(" a face.
int bracket_balance(std::string_view text) {
  if (text.size() < 4 && std::ranges::none_of(text, is_letter) && std::ranges::none_of(text, is_digit)) return 0;
  int balance = text.starts_with("⟨") - text.ends_with("⟩");
  balance += (text[0] == '<' && is_letter(text[1])) - (text.back() == '>');
  for (const char c : text) balance += (c == '(' || c == '[' || c == '{') - (c == ')' || c == ']' || c == '}');
  return balance;
}

/// The cell that opens a bracket which a later cell of the row closes.
std::optional<std::string_view> torn_bracket(const Grid& grid, std::size_t row) {
  std::optional<std::string_view> opener;
  for (std::size_t index = 0, end = grid.filled_length(row); index < end; ++index) {
    const int balance = bracket_balance(grid.text(row, index));
    if (balance < 0 && opener) return opener;
    if (balance > 0 && !opener) opener = grid.text(row, index);
  }
  return std::nullopt;
}

/// pandas prints ... in place of what does not fit: across a row, or down a column from its heading on.
bool shows_a_gap(const Grid& grid, std::size_t row) {
  std::size_t gaps = 0;
  for (std::size_t index = 0, end = grid.filled_length(row); index < end; ++index)
    gaps += grid.text(row, index) == "..." || grid.text(row, index) == "..";
  return row == 0 ? gaps > 0 && grid.cell(0, 0) == 0 : gaps > 2 && gaps == grid.rows()[row].filled;
}

bool is_summary_word(std::string_view text) {
  static constexpr auto words = std::to_array<std::string_view>(
      {"total", "totals", "grand total", "sum", "average", "mean", "promedio", "moyenne", "合计", "总计", "平均"});
  const std::string cell = folded(text);
  return std::ranges::any_of(words, [&](std::string_view word) {
    std::string_view rest = cell;
    return take_mark(rest, word) && (rest.empty() || rest[0] == ' ' || rest[0] == ':');
  });
}

std::optional<double> number_in(const std::string& text, char decimal_mark) {
  return parse_number(plain_number(text, decimal_mark).value_or(""));
}

/// Whether the row's cell is the sum or the mean of two or more numbers in the first `count` rows, to within rounding.
bool sums_up(const Grid& grid, std::size_t row, std::size_t column, std::size_t count, char decimal_mark) {
  const std::vector<std::string>& spellings = grid.spellings(column);
  const std::optional<double> given = number_in(spellings[grid.cell(row, column)], decimal_mark);
  double sum = 0;
  double numbers = 0;
  for (std::size_t above = 0; given && above < count; ++above) {
    const std::optional<double> number = number_in(spellings[grid.cell(above, column)], decimal_mark);
    sum += number.value_or(0);
    numbers += number ? 1 : 0;
  }
  const auto is_given = [&](double value) { return std::abs(value - given.value_or(0)) <= std::abs(value) * 0.002; };
  return numbers > 1 && (is_given(sum) || is_given(sum / numbers));
}

}  // namespace

std::size_t remove_totals(Grid& grid) {
  const std::size_t end = grid.rows().size();
  std::size_t count = end;
  // "Average" may just be a value, and then its column is likely to have it again.
  const auto is_named_so = [&](std::size_t row) {
    return is_summary_word(grid.text(row, 0)) && std::ranges::count(grid.cells(0), grid.cell(row, 0)) == 1;
  };
  constexpr std::size_t most_totals = 3;
  while (count > 0 && end - count < most_totals && is_named_so(count - 1)) --count;
  RowList totals;
  for (std::uint32_t row = count; row < end; ++row) {
    std::size_t numbers = 0;
    std::size_t sums = 0;
    for (std::size_t column = 1; column < grid.filled_length(row); ++column) {
      numbers += std::ranges::any_of(grid.text(row, column), is_digit);
      sums += sums_up(grid, row, column, count, '.') || sums_up(grid, row, column, count, ',');
    }
    // An example that happens to be average still has its tag, which is no sum.
    const bool is_untagged = grid.filled_length(row) < grid.filled_length(count > 0 ? count - 1 : 0);
    if (sums > 0 && sums == numbers && (is_untagged || sums + 1 == grid.rows()[row].filled)) totals.push_back(row);
  }
  grid.remove_rows(totals);
  return totals.size();
}

std::size_t remove_comments(Grid& grid) {
  const auto starts_with_hash = [](const std::string& text) { return text.starts_with('#'); };
  if (grid.width() == 0 || std::ranges::none_of(grid.spellings(0), starts_with_hash)) return 0;
  const std::size_t count = grid.rows().size();
  std::size_t first = 0;
  while (first < count && is_marked(grid, first)) ++first;
  std::size_t plain = first;
  while (plain < count && (is_marked(grid, plain) || grid.rows()[plain].filled == 1)) ++plain;
  const std::size_t width = grid.rows()[plain < count ? plain : count - 1].length;
  const std::unordered_set<std::string_view> spellings(grid.spellings(0).begin(), grid.spellings(0).end());
  // "#", "# of legs" and "#id" head columns, and "#ff0000" is a value; "#clay" beside "clay" is a row put out of use.
  const auto is_comment = [&](std::size_t row) {
    const Grid::Row& shape = grid.rows()[row];
    const std::string_view rest = grid.text(row, 0).substr(1);
    if (!rest.empty() && spellings.contains(trimmed(rest))) return true;
    if (shape.filled == 1 || (shape.length != width && shape.length != grid.rows().back().length)) return true;
    const bool is_prose = rest.empty() || rest[0] == ' ' || rest[0] == '#';
    const bool may_head = row + 1 < count && row <= plain && !is_marked(grid, row + 1);
    return is_prose && !(may_head && holds_values(grid, row + 1));
  };
  RowList comments;
  for (std::uint32_t row = 0; row < count; ++row) {
    if (is_marked(grid, row) && is_comment(row)) comments.push_back(row);
  }
  grid.remove_rows(comments);
  return comments.size();
}

void refuse_debris(const Grid& grid) {
  // Only the first rows are checked, and fewer of them if the table is wide.
  const std::size_t most_rows = grid.width() > 500 ? 4 : 50;
  const std::size_t count = std::min(grid.rows().size(), most_rows);
  RowList torn;
  for (std::uint32_t row = 0; row < count; ++row) {
    if (torn_bracket(grid, row)) torn.push_back(row);
    if (shows_a_gap(grid, row)) {
      fail("Row {row} has \"...\" where a print-out leaves part of the table out. Print all of it, or save it as CSV.",
           {{"row", grid.row_number(row)}});
    }
  }
  if (torn.empty() || torn.size() * 2 < count) return;
  fail(
      "Row {row} opens a bracket in {cell} and closes it in a later cell, so this is no plain table. Write each "
      "example as a, b, c, yes or as <a, b, c>, yes, with nothing else around it.",
      {{"row", grid.row_number(torn[0])}, {"cell", in_quotes(*torn_bracket(grid, torn[0]))}});
}

}  // namespace pincer
