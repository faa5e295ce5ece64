#include "formats/table/orange.h"

#include "formats/names.h"
#include "formats/text.h"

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
  if (is_word(key, "discrete")) {
    column.use = Use::categories;
  } else if (is_word(key, "continuous")) {
    column.use = Use::ordered;
  } else if (is_word(key, "string") || key == "text") {
    column.use = Use::row_names;
  } else if (key.find(' ') != std::string::npos) {
    column.use = Use::categories;
    column.values = words_of(text);
  } else {
    return key.empty() || is_word(key, "time");
  }
  return true;
}

bool apply_flag(std::string_view key, Column& column) {
  if (is_word(key, "class")) {
    column.use = Use::label;
  } else if (is_word(key, "meta")) {
    if (column.use != Use::row_names) column.use = Use::ignored;
  } else if (is_word(key, "ignore") || is_word(key, "weight")) {
    column.use = Use::ignored;
  } else {
    return key.find('=') != std::string_view::npos;
  }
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
    if (!apply_type(grid.text(first + 1, index), column)) return std::nullopt;
    is_certain |= same_name(grid.text(first + 1, index), "discrete") && !has_flags;
    for (const std::string& flag : words_of(has_flags ? folded(grid.text(first + 2, index)) : "")) {
      if (!apply_flag(flag, column)) return std::nullopt;
      is_certain |= flag == "class" || flag == "meta";
    }
  }
  return is_certain ? std::optional(layout) : std::nullopt;
}

std::optional<Layout> from_headings(const Grid& grid) {
  Layout layout{.top = 1, .is_declared = true};
  bool is_certain = false;
  for (std::size_t index = 0; index < grid.width(); ++index) {
    if (grid.cells(index).empty()) continue;
    const std::string_view heading = grid.text(0, index);
    Column& column = layout.columns.emplace_back(Column{index, std::string(heading)});
    const std::size_t hash = heading.find_first_not_of("CDSTcmi");
    if (hash == 0 || hash > 2 || hash + 1 >= heading.size() || heading[hash] != '#') continue;
    column.heading = trimmed(heading.substr(hash + 1));
    for (std::size_t at = 0; at < hash; ++at) {
      if (heading[at] < 'a') apply_type(heading.substr(at, 1), column);
    }
    for (std::size_t at = 0; at < hash; ++at) {
      if (heading[at] >= 'a') apply_flag(heading.substr(at, 1), column);
    }
    is_certain |= hash == 2 || heading[0] == 'D' || column.use == Use::label;
  }
  return is_certain ? std::optional(layout) : std::nullopt;
}

}  // namespace

std::optional<Layout> orange_layout(const Grid& grid, bool is_named_tab) {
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
  return from_headings(grid);
}

}  // namespace pincer
