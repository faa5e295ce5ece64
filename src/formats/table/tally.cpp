#include "formats/table/tally.h"

#include <algorithm>
#include <unordered_map>

#include "formats/problem/names.h"
#include "formats/problem/numbers.h"

namespace pincer {

std::string cell_key(std::string_view text) {
  std::string key = short_decimal(text) ? std::string(text) : folded(text);
  if ((key.ends_with(".0") || key.ends_with(".00")) && parse_number(key) && key[0] != '.') key.resize(key.rfind('.'));
  return key;
}

bool is_listed(const std::vector<std::string>& texts, std::string_view key) {
  return std::ranges::any_of(texts, [&](const std::string& text) { return cell_key(text) == key; });
}

Tally::Tally(const std::vector<std::string>& names) : knowns(names.size()) {
  for (const std::string& name : names) entries.push_back({name, cell_key(name), entries.size(), 1});
}

Tally::Tally(const Grid& grid, const Column& column, const RowList& rows, const TableOptions& options) {
  if (column.index >= grid.width()) {
    entry_of = {0};
    unknowns = rows.size();
    return;
  }
  const std::vector<std::string>& spellings = grid.spellings(column.index);
  const std::vector<Grid::Cell>& cells = grid.cells(column.index);
  std::vector<std::uint32_t> counts(spellings.size());
  RowList firsts;
  for (const std::uint32_t row : rows) {
    if (row < cells.size() && counts[cells[row]]++ == 0) firsts.push_back(row);
  }
  // A file may declare both a and A.
  NameIndex declared;
  for (std::size_t at = 0; at < column.values.size(); ++at) declared.add(column.values[at], at);
  entry_of.resize(spellings.size());
  entries.reserve(firsts.size());
  std::unordered_map<std::string, std::size_t> places;
  const auto is_ascii = [](const std::string& text) {
    return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
  };
  const bool has_plain_spellings = column.values.empty() && std::ranges::all_of(spellings, is_ascii);
  for (const std::uint32_t row : firsts) {
    const std::string& text = spellings[cells[row]];
    std::string key = cell_key(text);
    if (key.empty() || std::ranges::count(column.missing, key == "?" ? key : text) > 0 ||
        is_listed(options.unknown, key))
      continue;
    // No other spelling in ASCII has the key of a plain fraction, so it need not be looked up.
    std::size_t place = entries.size();
    if (!has_plain_spellings || key.find('.') == std::string::npos || !short_decimal(key) || key != text) {
      const auto own = declared.find(text);
      place = places.emplace(own ? column.values[*own] : key, place).first->second;
    }
    if (place == entries.size()) entries.push_back({text, std::move(key), row});
    entries[place].count += counts[cells[row]];
    entry_of[cells[row]] = place + 1;
    knowns += counts[cells[row]];
  }
  unknowns = rows.size() - knowns;
}

std::vector<std::string> Tally::texts() const {
  std::vector<std::string> texts;
  texts.reserve(entries.size());
  for (const Entry& entry : entries) texts.emplace_back(entry.text);
  return texts;
}

bool Tally::holds(std::string_view key) const {
  return std::ranges::any_of(entries, [&](const Entry& entry) { return entry.key == key; });
}

}  // namespace pincer
