#include "formats/classify/instances.h"

#include <algorithm>
#include <numeric>

#include "base/error.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/problem/language_checks.h"
#include "formats/problem/names.h"
#include "formats/problem/numbers.h"
#include "formats/table/scale.h"
#include "formats/table/yes_no.h"

namespace pincer {
namespace {

bool is_scale(const Attribute& attribute) { return attribute.is_ordered() && attribute.numeric; }

/// Finds an attribute's nodes by name. Numbers in order may be too many to index for one instance, and need no index.
class NodeFinder {
 public:
  explicit NodeFinder(const Attribute& attribute) : attribute_(attribute) {
    if (is_scale(attribute) && std::ranges::is_sorted(attribute.values(), {}, [&](Value v) { return number_of(v); }))
      return;
    index_.emplace(attribute);
    for (const Value value : attribute.values()) index_->add(cell_key(attribute.node_name(value)), value);
  }

  std::optional<std::size_t> find(const std::string& name) const {
    if (index_) {
      const auto node = index_->find(name);
      return node ? node : index_->find(cell_key(name));
    }
    const std::optional<double> number = parse_number(name);
    const auto found = std::ranges::lower_bound(attribute_.values(), number, {}, [&](Value v) { return number_of(v); });
    if (found == attribute_.values().end() || number_of(*found) != number) return std::nullopt;
    return *found;
  }

 private:
  std::optional<double> number_of(Value value) const { return parse_number(attribute_.node_name(value)); }

  const Attribute& attribute_;
  std::optional<NameIndex> index_;
};

/// Adds the named values to attribute `a`, and renumbers the examples' values if that moves them.
void add_values(Problem& problem, std::size_t a, const std::vector<std::string>& names) {
  const Attribute old = std::move(problem.language[a]);
  Attribute& attribute = problem.language[a];
  if (!old.is_ordered()) {
    Outline outline = old.outline();
    for (const std::string& name : names) outline.push_back({name});
    attribute = Attribute::of_kind(old.kind(), old.name, outline);
    attribute.numeric = old.numeric;
    if (old.is_set()) check_language({attribute});
    return;
  }
  std::vector<std::string> all;
  for (const Value value : old.values()) all.push_back(old.node_name(value));
  all.insert(all.end(), names.begin(), names.end());
  auto [widened, moved] = old.numeric ? ordered_numbers(old.name, all) : ordered_texts(old.name, all);
  attribute = std::move(widened);
  moved.insert(moved.begin(), unknown);
  for (std::size_t at = 0; at < problem.examples.size(); ++at)
    problem.examples.set_value(at, a, moved[problem.examples[at].values[a]]);
}

/// Numbers in another unit than the examples' would get wrong verdicts.
void check_unit(const std::string& name, const NumberColumn& numbers, const TableOptions& conventions,
                Reading& reading) {
  const std::string& unit = numbers.unit;
  const auto known = std::ranges::find(conventions.units, name, &Unit::attribute);
  const auto is_share = [](std::optional<double> number) { return number >= 0 && number <= 1; };
  // A spreadsheet keeps 80% as 0.8.
  if (unit.empty() && known != conventions.units.end() && known->text == "%" && numbers.suits_an_order() &&
      std::ranges::all_of(numbers.numbers, is_share)) {
    fail("{name} is in % in the examples, but here it holds fractions of 1. Write each with its % sign.",
         {{"name", in_quotes(name)}});
  }
  if (unit.empty()) return;
  if (known == conventions.units.end() || known->text.empty()) {
    reading.notes.push_back(
        msg("{name} is read as numbers, without {unit}.", {{"name", in_quotes(name)}, {"unit", in_quotes(unit)}}));
  } else if (!is_same_unit(known->text, unit)) {
    fail("{name} is given in {unit}, but the examples have it in {expected}. Convert the numbers.",
         {{"name", in_quotes(name)}, {"unit", in_quotes(unit)}, {"expected", in_quotes(known->text)}});
  }
}

/// The name that each of the tally's entries has as a value, read as the examples' cells were.
std::vector<std::string> value_names(const Attribute& attribute, const ColumnCells& cells, Reading& reading) {
  if (is_timeline(attribute)) return read_moments(cells, reading.conventions, reading);
  if (!attribute.numeric) return cells.tally.texts();
  NumberColumn numbers = read_numbers(cells.tally, reading.conventions);
  if (numbers.words > 0 && !attribute.is_ordered()) return cells.tally.texts();
  question_numbers(cells, numbers, reading.conventions, reading);
  check_unit(attribute.name, numbers, reading.conventions, reading);
  return std::move(numbers.spellings);
}

/// Adds the values that the attribute lacks, and says for each of the tally's entries whether it is one of them.
std::vector<bool> admit_names(Problem& problem, std::size_t a, const ColumnCells& cells,
                              std::vector<std::string>& names) {
  const Attribute& attribute = problem.language[a];
  const NodeFinder index(attribute);
  std::vector<bool> is_new;
  std::vector<std::string> added;
  for (std::string& name : names) {
    const Tally::Entry& entry = cells.tally.entries[is_new.size()];
    const auto node = index.find(name);
    if (node && attribute.is_group(*node)) {
      // Translators: {place} is "Row 4" or "The instance".
      fail("{place} has {value}, which is a group of {name}. Give a value within it.",
           {{"place", cells.place(entry)}, {"value", in_quotes(name)}, {"name", in_quotes(attribute.name)}});
    }
    if (!node && added.empty() && attribute.is_ordered() && !attribute.numeric && !is_timeline(attribute)) {
      // Translators: {place} is "Row 4" or "The instance".
      fail(
          "{place} has {value}, which has no place in the order of {name}. Give one of its values, or ? for an "
          "unknown.",
          {{"place", cells.place(entry)}, {"value", in_quotes(name)}, {"name", in_quotes(attribute.name)}});
    }
    is_new.push_back(!node);
    node ? void(name = attribute.node_name(*node)) : added.push_back(name);
  }
  std::ranges::sort(added);
  added.erase(std::unique(added.begin(), added.end()), added.end());
  if (!added.empty()) add_values(problem, a, added);
  return is_new;
}

/// Whether a row that names no attribute is a header all the same: none of its cells is a value, where later ones are.
bool is_strange_header(const Language& language, const Grid& grid, const Layout& layout,
                       const std::vector<std::size_t>& columns) {
  std::size_t known_below = 0;
  for (std::size_t a = 0; a < language.size(); ++a) {
    const NameIndex index(language[a]);
    const auto is_value = [&](std::size_t row) {
      const std::string_view text = grid.text(row, layout.columns[columns[a]].index);
      return index.find(text) || (language[a].is_ordered() && std::ranges::any_of(text, is_digit));
    };
    if (is_value(0)) return false;
    known_below += grid.rows().size() > 1 && is_value(1);
  }
  const auto is_named = [](const Column& column) { return !column.heading.empty() && column.heading != "?"; };
  // With one attribute, a first row that has a new value is likelier than a header, and is named in a note.
  return language.size() > 1 && known_below > 0 && std::ranges::all_of(layout.columns, is_named);
}

/// In a table with no header the attributes take the columns in order, and a tagged one has its label last. But
/// attributes that themselves came from such a table are named for their columns, and go back to them if there are
/// more.
std::optional<std::vector<std::size_t>> match_unheaded_columns(const Language& language, const Layout& layout,
                                                               bool is_tagged) {
  NameIndex numbered;
  for (std::size_t at = 0; at < layout.columns.size(); ++at) numbered.add(numbered_column_name(at), at);
  std::vector<std::size_t> columns;
  for (const Attribute& attribute : language) {
    if (const auto column = numbered.find(attribute.name)) columns.push_back(*column);
  }
  if (columns.size() == language.size() && layout.columns.size() > language.size()) return columns;
  const std::size_t spare = is_tagged && layout.columns.size() > language.size() ? 1 : 0;
  if (layout.columns.size() != language.size() + spare) return std::nullopt;
  columns.resize(language.size());
  std::iota(columns.begin(), columns.end(), 0);
  return columns;
}

/// Whether a table with no header has something other than tags where the examples had theirs, as when its rows are
/// numbered. Its columns are then not theirs.
bool is_shifted(const Grid& grid, const Layout& layout, const std::vector<std::size_t>& columns,
                const TableOptions& conventions) {
  for (std::size_t at = 0; at < layout.columns.size(); ++at) {
    if (conventions.uses.empty() || conventions.uses[0].column != numbered_column_name(at) ||
        std::ranges::count(columns, at) > 0)
      continue;
    const Tally tags(grid, layout.columns[at], rows_from(grid, layout.top), conventions);
    const auto is_tag = [&](const Tally::Entry& entry) {
      return is_listed(conventions.positive, entry.key) || is_listed(conventions.negative, entry.key);
    };
    return tags.knowns > 0 && !YesNo::of(tags) && std::ranges::none_of(tags.entries, is_tag);
  }
  return false;
}

/// The column of each attribute. A header is passed over, and without one the attributes give the headings.
std::vector<std::size_t> match_columns(const Language& language, const Grid& grid, Layout& layout,
                                       const TableOptions& conventions, bool is_tagged) {
  NameIndex headings;
  // A column that declares itself an attribute comes before one of the same name that does not.
  for (const bool is_declared : {true, false}) {
    for (std::size_t at = 0; at < layout.columns.size(); ++at) {
      if (layout.columns[at].use.has_value() == is_declared) headings.add(layout.columns[at].heading, at);
    }
  }
  std::vector<std::size_t> columns;
  std::vector<std::string> missing;
  for (const Attribute& attribute : language) {
    const auto column = headings.find(attribute.name);
    if (column) columns.push_back(*column);
    if (!column) missing.push_back(attribute.name);
  }
  if (missing.empty()) {
    layout.top += !layout.is_declared;
    return columns;
  }
  const auto unheaded =
      columns.empty() && !layout.is_declared ? match_unheaded_columns(language, layout, is_tagged) : std::nullopt;
  if (!unheaded || is_shifted(grid, layout, *unheaded, conventions)) {
    fail(
        msgn("The table has no column headed {names}. Head a column with each attribute's name, or give just {count} "
             "column in the attributes' order.",
             "The table has no column headed {names}. Head a column with each attribute's name, or give just {count} "
             "columns in the attributes' order.",
             language.size(), {{"names", listed(missing)}}));
  }
  if (is_strange_header(language, grid, layout, *unheaded)) {
    fail(
        "Row {row} looks like a header, but names none of the attributes {names}. Correct its headings, or remove it. "
        "If it is an instance, put a header above it.",
        {{"row", grid.row_number(0)}, {"names", listed(missing)}});
  }
  for (std::size_t at = 0; at < layout.columns.size(); ++at) layout.columns[at].heading = numbered_column_name(at);
  for (std::size_t a = 0; a < language.size(); ++a) layout.columns[(*unheaded)[a]].heading = language[a].name;
  layout.top = 0;
  return *unheaded;
}

/// The numbers of the first few rows: "2, 5, 9".
std::string row_numbers(const Grid& grid, const RowList& rows) {
  constexpr std::size_t most = 10;
  std::vector<std::string> numbers;
  for (std::size_t at = 0; at < std::min(rows.size(), most); ++at) numbers.push_back(grid.row_number(rows[at]));
  return concat({joined(numbers, ", "), rows.size() > most ? ", …" : ""});
}

void note_rows(const Grid& grid, const std::vector<bool>& has_new, const std::vector<std::string>& new_names,
               InstanceTable& table) {
  RowList with_unknown;
  RowList with_new;
  for (std::size_t at = 0; at < table.rows.size(); ++at) {
    if (std::ranges::count(table.instances[at].values, unknown) > 0) with_unknown.push_back(table.rows[at]);
    if (has_new[at]) with_new.push_back(table.rows[at]);
  }
  if (!with_unknown.empty()) {
    table.notes.push_back(msgn("There are unknown values in {count} row: {rows}.",
                               "There are unknown values in {count} rows: {rows}.", with_unknown.size(),
                               {{"rows", row_numbers(grid, with_unknown)}}));
  }
  if (!with_new.empty()) {
    table.notes.push_back(
        msgn("There are values that the problem does not have in {count} row: {rows}. They are {values}.",
             "There are values that the problem does not have in {count} rows: {rows}. They are {values}.",
             with_new.size(), {{"rows", row_numbers(grid, with_new)}, {"values", listed(new_names)}}));
  }
}

InstanceTable admit_rows(Problem& problem, const Grid& grid, Layout layout, const std::vector<std::size_t>& columns,
                         const TableOptions& conventions) {
  InstanceTable table{std::move(layout)};
  table.rows = rows_from(grid, table.layout.top);
  table.columns = columns;
  const std::size_t width = columns.size();
  std::vector<Tally> tallies;
  std::vector<const Tally*> telling;
  tallies.reserve(width);
  for (std::size_t a = 0; a < width; ++a) {
    const Attribute& attribute = problem.language[a];
    Column column = table.layout.columns[columns[a]];
    column.values = {};
    if (!is_scale(attribute)) {
      for (const Value value : attribute.values()) column.values.push_back(attribute.node_name(value));
    }
    tallies.emplace_back(grid, column, table.rows, conventions);
    if (attribute.is_ordered()) telling.push_back(&tallies.back());
  }
  // A decimal mark or an order of dates that is evident in this table overrides that of the examples.
  Reading reading;
  find_conventions(telling, reading.conventions);
  reading.conventions = layered(conventions, reading.conventions);

  std::vector<Value> values(table.rows.size() * width);
  std::vector<bool> has_new(table.rows.size());
  std::vector<std::string> new_names;
  for (std::size_t a = 0; a < width; ++a) {
    const ColumnCells cells{grid, tallies[a], problem.language[a].name};
    std::vector<std::string> names = value_names(problem.language[a], cells, reading);
    if (reading.doubt) fail("{cause} {cure}", {{"cause", reading.doubt->cause}, {"cure", reading.doubt->cure}});
    const std::vector<bool> is_new = admit_names(problem, a, cells, names);
    table.new_values += std::ranges::count(is_new, true);
    // Nearly every measurement or date is new, and has its place among the others, so a note on it would tell nothing.
    const bool is_news = !problem.language[a].is_ordered();
    const NodeFinder index(problem.language[a]);
    std::vector<Value> value_of{unknown};
    for (std::size_t at = 0; at < names.size(); ++at) {
      value_of.push_back(*index.find(names[at]));
      if (is_new[at] && is_news) new_names.push_back(names[at]);
    }
    for (std::size_t at = 0; at < table.rows.size(); ++at) {
      const std::uint32_t entry =
          tallies[a].entry_of[grid.cell(table.rows[at], table.layout.columns[columns[a]].index)];
      values[at * width + a] = value_of[entry];
      if (entry > 0 && is_new[entry - 1] && is_news) has_new[at] = true;
    }
  }
  table.instances = Examples(width, std::move(values), std::vector<std::uint8_t>(table.rows.size()));
  table.notes = std::move(reading.notes);
  note_rows(grid, has_new, new_names, table);
  return table;
}

}  // namespace

Instance admit_instance(Problem& problem, const std::vector<std::string>& names, TableOptions conventions) {
  if (names.size() != problem.language.size()) {
    const std::vector<std::string> attributes = attribute_names(problem.language);
    // Translators: {values} is as in "3 values".
    fail(msgn("The instance has {values} for {count} attribute. Give one for each of {names}, with ? for an unknown.",
              "The instance has {values} for {count} attributes. Give one for each of {names}, with ? for an unknown.",
              attributes.size(),
              {{"values", msgn("{count} value", "{count} values", names.size())}, {"names", listed(attributes)}}));
  }
  Grid grid;
  grid.number_next_row(0);
  Layout layout;
  std::vector<std::size_t> columns;
  for (const std::string& name : names) {
    // A typed apostrophe is part of the name, unless it is one of a pair around a name that the attribute lacks.
    const std::string_view typed = trimmed(name);
    const bool is_quoted = typed.ends_with('\'') && !NameIndex(problem.language[columns.size()]).find(typed);
    typed.empty() ? grid.add_unknown() : is_quoted ? grid.add_cell(typed) : grid.add_exact_cell(typed);
    // A typed 1.125 has a decimal point, even if the examples were written with decimal commas.
    if (typed.find('.') != std::string_view::npos && parse_number(typed) && conventions.decimal_mark == ',')
      conventions.decimal_mark.reset();
    layout.columns.push_back({columns.size()});
    columns.push_back(columns.size());
  }
  grid.end_row();
  return admit_rows(problem, grid, std::move(layout), columns, conventions).instances.all_values();
}

InstanceTable admit_instances(Problem& problem, const Source& source, const TableOptions& conventions, bool is_tagged) {
  if (!source.is_table()) fail("This is a whole problem. Give the instances as a table, with a row for each.");
  Layout layout = source.layout();
  const std::vector<std::size_t> columns =
      match_columns(problem.language, source.grid(), layout, conventions, is_tagged);
  check_row_lengths(source.grid(), layout);
  return admit_rows(problem, source.grid(), std::move(layout), columns, conventions);
}

}  // namespace pincer
