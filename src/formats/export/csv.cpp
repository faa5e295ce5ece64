#include "formats/export/csv.h"

#include "base/text.h"
#include "formats/limits.h"
#include "formats/notation/notation.h"
#include "formats/problem/names.h"
#include "formats/problem/numbers.h"
#include "formats/table/heading.h"
#include "formats/table/label.h"
#include "formats/table/row_names.h"
#include "formats/table/scale.h"

namespace pincer {
namespace {

/// Puts an apostrophe before text that a spreadsheet would take for a formula. `cleaned_cell` takes it off again.
std::string guarded(std::string_view name) {
  const std::string line = on_one_line(name);
  const std::string_view text = trimmed(line);
  const bool needs_guard = text.size() > 1 && text.find_first_of("=+-@'") == 0 && !parse_number(text);
  return concat({needs_guard ? "'" : "", text});
}

/// The cell and its comma.
std::string cell(std::string_view name) {
  const std::string text = guarded(name);
  // A spreadsheet may split at a semicolon instead, and find a formula after it.
  if (text.find_first_of("\",;|") == std::string::npos) return text + ",";
  std::string written = "\"";
  for (const char character : text) written.append(character == '"' ? 2 : 1, character);
  return written += "\",";
}

bool reads_back(const std::string& name) { return name != "?" && cleaned_cell(guarded(name)) == name; }

/// What the table cannot carry, as the names of the attributes or values that it touches.
struct Losses {
  std::vector<std::string> trees;
  std::vector<std::string> unused;
  std::vector<std::string> orders;
  std::vector<std::string> switched_off;
  std::vector<std::string> names;
};

/// Whether the reader would take this heading for more than a name, such as a declaration of the column's use.
bool is_telling(const std::string& name) {
  Column column{.heading = name};
  return is_row_name_heading(name) || same_name(name, "set aside") || take_declaration(column) ||
         name.find('#') != std::string::npos;
}

/// The attribute's name, with a declaration where the cells alone would be read another way.
std::string heading_of(const Attribute& attribute, const std::vector<bool>& is_used, Losses& losses) {
  std::vector<std::string> all;
  std::vector<std::string> used;
  NameIndex keys;
  for (const Value value : attribute.values()) {
    const std::string& name = all.emplace_back(attribute.node_name(value));
    if (!is_used[value]) continue;
    used.push_back(name);
    if (!reads_back(name) || !keys.add(cell_key(name), value)) losses.names.push_back(name);
  }
  if (!reads_back(attribute.name)) losses.names.push_back(attribute.name);
  if (attribute.has_groups()) losses.trees.push_back(attribute.name);

  const Tally tally(used);
  const NumberColumn numbers = read_numbers(tally, {});
  const auto has_comma = [](const std::string& name) { return name.find(',') != std::string::npos; };
  Column column{.heading = attribute.name};
  if (attribute.is_set()) {
    column.use = Use::sets;
  } else if (attribute.is_tree()) {
    const bool may_be_numbers =
        numbers.suits_an_order() || (!numbers.numbers.empty() && std::ranges::any_of(used, has_comma));
    if (may_be_numbers || holds_moments(tally) || is_telling(attribute.name)) column.use = Use::categories;
  } else if (attribute.numeric || is_timeline(attribute)) {
    const bool is_evident = attribute.numeric ? numbers.suits_an_order() : !used.empty();
    if (!is_evident || is_telling(attribute.name)) column.use = Use::ordered;
  } else {
    column = {.heading = attribute.name, .use = Use::ordered, .values = all};
    Column again{.heading = declaring_heading(column)};
    if (again.heading.size() >= limits::name_bytes.most || !take_declaration(again) || again.values != all) {
      column = {.heading = attribute.name, .use = Use::categories};
      losses.orders.push_back(attribute.name);
    }
  }
  if (column.values.empty() && used.size() < all.size()) losses.unused.push_back(attribute.name);
  return declaring_heading(column);
}

std::vector<Message> notes_on(const Losses& losses) {
  std::vector<Message> notes;
  const auto& [trees, unused, orders, switched_off, names] = losses;
  if (!trees.empty())
    notes.push_back(msg("The CSV leaves out the groups of {attributes}.", {{"attributes", listed(trees)}}));
  if (!unused.empty())
    notes.push_back(
        msg("The CSV leaves out the values of {attributes} that no example has.", {{"attributes", listed(unused)}}));
  if (!orders.empty())
    notes.push_back(msg("The CSV leaves out the order of {attributes}.", {{"attributes", listed(orders)}}));
  if (!switched_off.empty())
    notes.push_back(msg("The CSV reopens with {attributes} switched on.", {{"attributes", listed(switched_off)}}));
  if (!names.empty())
    notes.push_back(
        msg("The CSV reopens with {names} changed, merged with other names or unknown.", {{"names", listed(names)}}));
  return notes;
}

/// Whether every example has a name of its own that reads back unchanged. Otherwise the reader would not take the
/// column for names.
bool are_names_usable(const Examples& examples) {
  NameIndex names;
  for (std::size_t at = 0; at < examples.size(); ++at) {
    const std::string name(examples[at].name);
    if (name.empty() || name[0] == '#' || !reads_back(name) || !names.add(cell_key(name), at)) return false;
  }
  return true;
}

}  // namespace

ExamplesCsv write_examples_csv(const Problem& problem) {
  const Examples& examples = problem.examples;
  bool any_aside = false;
  std::vector<std::vector<bool>> is_used;
  for (const Attribute& attribute : problem.language) is_used.emplace_back(attribute.node_count() + 1);
  for (std::size_t at = 0; at < examples.size(); ++at) {
    const Example example = examples[at];
    any_aside |= example.set_aside;
    for (std::size_t a = 0; a < is_used.size(); ++a) is_used[a][example.values[a]] = true;
  }
  // A column of names always comes first, so that an attribute that counts 1, 2, 3 is not mistaken for one.
  // The fixed headings and cells are read back by Pincer, so they are not translated.
  std::string text = "Example,";
  Losses losses;
  std::vector<std::vector<std::string>> cells;
  for (const Attribute& attribute : problem.language) {
    text += cell(heading_of(attribute, is_used[cells.size()], losses));
    if (problem.is_switched_off(cells.size())) losses.switched_off.push_back(attribute.name);
    std::vector<std::string>& column = cells.emplace_back();
    for (Value node = 0; node <= attribute.node_count(); ++node) column.push_back(cell(value_text(attribute, node)));
  }
  const bool has_rival = std::ranges::any_of(problem.language, is_label_heading, &Attribute::name);
  text += any_aside ? "Set aside," : "";
  text +=
      csv_line({declaring_heading({.heading = "Label", .use = has_rival ? std::optional(Use::label) : std::nullopt})});
  const bool has_names = examples.has_names() && are_names_usable(examples);
  for (std::size_t at = 0; at < examples.size(); ++at) {
    const Example example = examples[at];
    text += has_names ? cell(example.name) : concat({std::to_string(at + 1), ","});
    for (std::size_t a = 0; a < cells.size(); ++a) text += cells[a][example.values[a]];
    if (any_aside) text += example.set_aside ? "set aside," : ",";
    text += example.positive ? "yes\r\n" : "no\r\n";
  }
  std::vector<Message> notes = notes_on(losses);
  if (examples.has_names() && !has_names)
    notes.push_back(msg("The CSV numbers the examples, since their names do not tell each from the others."));
  if (examples.empty()) notes.push_back(msg("A CSV with no examples does not reopen."));
  return {std::move(text), std::move(notes)};
}

std::string csv_line(const std::vector<std::string>& cells) {
  std::string text;
  for (const std::string& one : cells) text += cell(one);
  return text.substr(0, text.size() - 1) + "\r\n";
}

std::string write_extended_csv(const Grid& grid, const InstanceTable& table, const std::vector<std::string>& headings,
                               const std::function<std::vector<std::string>(std::size_t)>& cells_of) {
  std::string text;
  for (const Column& column : table.layout.columns) text += cell(column.heading);
  text += csv_line(headings);
  for (std::size_t at = 0; at < table.rows.size(); ++at) {
    for (const Column& column : table.layout.columns) text += cell(grid.text(table.rows[at], column.index));
    text += csv_line(cells_of(at));
  }
  return text;
}

std::string write_verdicts_csv(const Grid& grid, const InstanceTable& table, const std::vector<Verdict>& verdicts) {
  return write_extended_csv(grid, table, {verdict_heading},
                            [&](std::size_t at) { return std::vector{std::string(verdict_name(verdicts[at]))}; });
}

}  // namespace pincer
