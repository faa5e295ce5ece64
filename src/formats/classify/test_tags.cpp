#include "formats/classify/test_tags.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "formats/export/csv.h"
#include "formats/limits.h"
#include "formats/problem/names.h"
#include "formats/table/label.h"
#include "formats/table/yes_no.h"

namespace pincer {
namespace {

/// The column with the name of the examples' label. Failing that, it is found among the spare ones as in any table.
std::size_t find_test_label(const Grid& grid, InstanceTable& table, const TableOptions& conventions) {
  Layout layout = table.layout;
  for (const std::size_t column : table.columns) layout.columns[column].use = Use::ignored;
  for (std::size_t at = 0; at < layout.columns.size(); ++at) {
    const auto is_named = [&](const ColumnChoice& label) { return same_name(label.column, column_name(layout, at)); };
    if (layout.columns[at].use != Use::ignored && std::ranges::any_of(conventions.uses, is_named)) return at;
  }
  // Tested on the columns that it added to a classified table, Pincer would always be right.
  for (Column& column : layout.columns) {
    if (column.heading == verdict_heading || column.heading == conflict_heading) column.use = Use::ignored;
  }
  Reading reading;
  const std::optional<std::size_t> label = find_label(grid, layout, table.rows, conventions, reading);
  if (!label) fail("The table has no column of tags to compare the verdicts with. Add one after the attributes.");
  if (reading.doubt) {
    fail("{cause} Head it as it is in the examples, or remove the other columns.", {{"cause", reading.doubt->cause}});
  }
  if (layout.columns.size() > table.columns.size() + 1)
    table.notes.push_back(msg("The tags are taken from {name}.", {{"name", in_quotes(column_name(layout, *label))}}));
  return *label;
}

std::vector<std::string> labels_of(const TableOptions& conventions) {
  std::vector<std::string> names = conventions.positive;
  names.insert(names.end(), conventions.negative.begin(), conventions.negative.end());
  return names;
}

/// Whether the examples' tags were yes/no words in their plain sense, so that any other such words may stand for them.
bool were_plain_words(const TableOptions& conventions) {
  const std::vector<std::string> names = labels_of(conventions);
  if (names.empty()) return true;
  const std::optional<YesNo> words = YesNo::of(Tally(names));
  return words && std::ranges::all_of(names, [&](const std::string& name) {
           return words->meaning(cell_key(name)) == is_listed(conventions.positive, cell_key(name));
         });
}

std::vector<std::uint32_t> as_yes_or_no(const Grid& grid, const Tally& tally, const TableOptions& conventions,
                                        std::vector<std::string>& strangers) {
  const std::optional<YesNo> words = were_plain_words(conventions) ? YesNo::of(tally) : std::nullopt;
  const std::size_t known = conventions.positive.size() + conventions.negative.size();
  std::vector<std::uint32_t> classes;
  for (const Tally::Entry& entry : tally.entries) {
    std::optional<bool> is_yes = words ? words->meaning(entry.key) : std::nullopt;
    if (is_listed(conventions.negative, entry.key)) is_yes = false;
    if (is_listed(conventions.positive, entry.key)) is_yes = true;
    // Beside two classes a third is likelier a mistake than one more class.
    if (!is_yes && known <= 2) {
      const std::string tags = listed(known == 0 ? std::vector<std::string>{"yes", "no"} : labels_of(conventions));
      fail("Row {row} is tagged {value}, but the examples are tagged {tags}. Tag it as they are.",
           {{"row", grid.row_number(entry.first_row)}, {"value", in_quotes(entry.text)}, {"tags", tags}});
    }
    if (!is_yes) strangers.emplace_back(entry.text);
    classes.push_back(is_yes == true ? 0 : 1);
  }
  return classes;
}

std::vector<std::uint32_t> as_classes(const Tally& tally, std::vector<std::string>& names,
                                      std::vector<std::string>& strangers) {
  std::vector<std::uint32_t> classes;
  for (const Tally::Entry& entry : tally.entries) {
    classes.push_back(std::ranges::find(names, entry.key, cell_key) - names.begin());
    if (classes.back() < names.size()) continue;
    strangers.push_back(names.emplace_back(entry.text));
    limits::classes.check(names.size(), tr_later("The label"));
  }
  return classes;
}

}  // namespace

std::vector<std::optional<std::uint32_t>> read_test_tags(const Grid& grid, InstanceTable& table,
                                                         const TableOptions& conventions, Classes& classes) {
  const Column& column = table.layout.columns[find_test_label(grid, table, conventions)];
  TableOptions for_tags{.unknown = conventions.unknown};
  const std::vector<std::string> labels = labels_of(conventions);
  std::erase_if(for_tags.unknown, [&](const std::string& mark) { return is_listed(labels, cell_key(mark)); });
  const Tally tally(grid, column, table.rows, for_tags);
  if (tally.knowns == 0) fail("The table has no tagged row to test on. Add some, each with its tag.");
  std::vector<std::string> strangers;
  const std::vector<std::uint32_t> class_of_entry = classes.are_yes_and_no()
                                                        ? as_yes_or_no(grid, tally, conventions, strangers)
                                                        : as_classes(tally, classes.names, strangers);
  if (!strangers.empty()) {
    table.notes.push_back(
        classes.are_yes_and_no()
            ? msg("No example has the label {values}. Such rows count as no.", {{"values", listed(strangers)}})
            : msg("No example has the label {values}, so no verdict can be right on such rows.",
                  {{"values", listed(strangers)}}));
  }
  if (tally.unknowns > 0) {
    table.notes.push_back(msgn("{count} row has no tag, and is left out.",
                               "{count} rows have no tag, and are left out.", tally.unknowns));
  }
  std::vector<std::optional<std::uint32_t>> tags;
  tags.reserve(table.rows.size());
  for (const std::uint32_t row : table.rows) {
    const std::uint32_t entry = tally.entry_of[grid.cell(row, column.index)];
    tags.push_back(entry == 0 ? std::nullopt : std::optional(class_of_entry[entry - 1]));
  }
  return tags;
}

}  // namespace pincer
