#include "formats/table/orange.h"

#include <algorithm>

#include "base/text.h"
#include "formats/problem/names.h"
#include "formats/table/heading.h"

namespace pincer {
namespace {

/// A backslash keeps a space within a word.
std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words;
  bool continues = false;
  while (!text.empty()) {
    std::string_view word = take_until(text, ' ');
    if (word.empty()) continue;
    if (!continues) words.emplace_back();
    continues = word.ends_with('\\') && !text.empty();
    words.back().append(word.substr(0, word.size() - continues)).append(continues ? " " : "");
  }
  return words;
}

/// Orange takes each word or its first letter.
bool is_word(std::string_view key, std::string_view word) { return key == word || key == word.substr(0, 1); }

bool apply_type(std::string_view text, Column& column) {
  const std::string key = folded(text);
  if (is_word(key, "discrete") || key == "categorical") {
    column.use = Use::categories;
  } else if (is_word(key, "continuous") || is_word(key, "numeric") || is_word(key, "time")) {
    column.use = Use::ordered;
  } else if (is_word(key, "string") || key == "text") {
    column.use = Use::row_names;
  } else if (key.find(' ') != std::string::npos) {
    column.use = Use::categories;
    column.values = words_of(text);
  } else {
    return key.empty();
  }
  return true;
}

bool apply_flag(std::string_view key, Column& column) {
  if (is_word(key, "class")) {
    if (column.use != Use::ignored) column.use = Use::label;
  } else if (is_word(key, "meta")) {
    if (column.use != Use::row_names) column.use = Use::ignored;
  } else if (is_word(key, "ignore") || is_word(key, "weight")) {
    column.use = Use::ignored;
  } else {
    return key.find('=') != std::string_view::npos;
  }
  return true;
}

/// A type's letter is a capital and a flag's is small, as in cD. False, with nothing changed, for any other letters.
bool apply_letters(std::string_view letters, Column& column) {
  if (letters.find_first_not_of("CDNSTcimw") != std::string_view::npos) return false;
  if (std::ranges::count_if(letters, [](char letter) { return letter < 'a'; }) > 1) return false;
  std::string types_first(letters);
  std::ranges::sort(types_first);
  if (std::ranges::adjacent_find(types_first) != types_first.end()) return false;
  for (const char letter : types_first)
    letter < 'a' ? apply_type({&letter, 1}, column) : apply_flag({&letter, 1}, column);
  return true;
}

/// Names stand in row `first`, types under them, and flags, if any, under those.
std::optional<Layout> from_rows(const Grid& grid, std::size_t first, bool has_flags, bool is_named_tab) {
  Layout layout{.top = first + (has_flags ? 3 : 2), .is_declared = true};
  if (layout.top > grid.rows().size()) return std::nullopt;
  bool is_certain = is_named_tab && first == 0;
  for (std::size_t index = 0; index < grid.width(); ++index) {
    if (grid.cells(index).size() <= first) continue;
    Column& column = layout.columns.emplace_back(Column{index, std::string(grid.text(first, index))});
    const std::string_view type = grid.text(first + 1, index);
    // A header of two rows has its types and flags together.
    const bool is_mixed = !has_flags && type.size() > 1 && apply_letters(type, column);
    if (!is_mixed && !apply_type(type, column)) return std::nullopt;
    is_certain |= !has_flags && (same_name(type, "discrete") || (is_mixed && type == "cD"));
    for (const std::string& flag : words_of(has_flags ? folded(grid.text(first + 2, index)) : "")) {
      if (!apply_flag(flag, column)) return std::nullopt;
      is_certain |= flag == "class" || flag == "meta";
    }
  }
  return is_certain ? std::optional(layout) : std::nullopt;
}

std::optional<Layout> from_headings(const Grid& grid, std::size_t row, bool is_named_tab) {
  Layout layout{.top = row + 1, .is_declared = true};
  bool is_certain = false;
  for (std::size_t index = 0; index < grid.width(); ++index) {
    if (grid.cells(index).size() <= row) continue;
    const std::string_view heading = grid.text(row, index);
    Column& column = layout.columns.emplace_back(Column{index, std::string(heading)});
    if (take_declaration(column)) return std::nullopt;
    const std::size_t hash = heading.find('#');
    if (hash == 0 || hash == std::string_view::npos || heading.ends_with('#') ||
        !apply_letters(heading.substr(0, hash), column))
      continue;
    column.heading = trimmed(heading.substr(hash + 1));
    // Below the first row, "c#" may start a value.
    is_certain |= row > 0 ? heading.starts_with("cD#")
                          : hash > 1 || is_named_tab || heading[0] == 'D' || column.use == Use::label;
  }
  return is_certain ? std::optional(layout) : std::nullopt;
}

std::optional<Layout> from_any_header(const Grid& grid, bool is_named_tab) {
  // A row with no flag in it is empty, and so shows only as a gap in the rows' numbers.
  const std::vector<Grid::Row>& rows = grid.rows();
  if (rows.size() > 1 && (rows.size() == 2 || rows[2].number > rows[1].number + 1)) {
    if (auto layout = from_rows(grid, 0, true, false)) return layout;
    if (auto layout = from_rows(grid, 0, false, is_named_tab)) return layout;
  }
  constexpr std::size_t most_title_rows = 5;
  for (std::size_t first = 0; first <= most_title_rows; ++first) {
    if (auto layout = from_rows(grid, first, true, is_named_tab)) return layout;
  }
  if (auto layout = from_rows(grid, 0, false, false)) return layout;
  for (std::size_t row = 0; row <= most_title_rows && row < rows.size(); ++row) {
    if (auto layout = from_headings(grid, row, is_named_tab)) return layout;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Layout> orange_layout(const Grid& grid, bool is_named_tab) {
  std::optional<Layout> layout = from_any_header(grid, is_named_tab);
  if (!layout) return layout;
  layout->pads_rows = true;
  for (Column& column : layout->columns) column.missing = {"?", ".", "~", "nan", "NA"};
  return layout;
}

}  // namespace pincer
