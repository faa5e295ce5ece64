#include "formats/table/column_attribute.h"

#include <numeric>

#include "base/error.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/limits.h"
#include "formats/problem/names.h"
#include "formats/table/bands.h"

namespace pincer {
namespace {

Attribute listing(std::optional<Use> use, const std::string& name, const std::vector<std::string>& values) {
  if (use != Use::sets) return use == Use::ordered ? Attribute::ordered(name, values) : Attribute::flat(name, values);
  if (values.size() > limits::set_values.most)
    limits::set_values.refuse(msg("Column {name}", {{"name", in_quotes(name)}}));
  return Attribute::sets(name, values);
}

Valued with_given_values(const ColumnFacts& facts, Attribute attribute) {
  const NameIndex index(attribute);
  std::vector<Value> values;
  for (const Tally::Entry& entry : facts.cells.tally.entries) {
    auto node = index.find(entry.text);
    if (!node) node = index.find(entry.key);
    if (!node || attribute.is_group(*node)) {
      const std::string row = facts.cells.grid.row_number(entry.first_row);
      if (facts.hierarchy) {
        fail("Row {row} has {value} for {name}, which is not a leaf of its hierarchy. Correct it, or add it there.",
             {{"row", row}, {"value", in_quotes(entry.text)}, {"name", in_quotes(attribute.name)}});
      }
      fail("Row {row} has {value} for {name}, which is not among its declared values. Correct it, or add it there.",
           {{"row", row}, {"value", in_quotes(entry.text)}, {"name", in_quotes(attribute.name)}});
    }
    values.push_back(*node);
  }
  return {std::move(attribute), std::move(values)};
}

/// Notes the leaves that no row uses. They add to the count of hypotheses, and one of them may really be the header of
/// a hierarchy file whose rows do not end in *.
Valued with_hierarchy(const ColumnFacts& facts, Reading& reading) {
  Valued made = with_given_values(facts, Attribute::tree(facts.cells.name, *facts.hierarchy));
  const auto& [attribute, values] = made;
  std::vector<bool> is_used(attribute.node_count() + 1);
  for (const Value value : values) is_used[value] = true;
  std::vector<std::string> unused;
  for (const Value leaf : attribute.values()) {
    if (!is_used[leaf]) unused.emplace_back(attribute.node_name(leaf));
  }
  if (!unused.empty()) {
    reading.notes.push_back(msg("The hierarchy of {name} adds {values}, which no row has.",
                                {{"name", in_quotes(attribute.name)}, {"values", listed(unused)}}));
  }
  return made;
}

/// Words are listed as they are met, and numbers in ascending order. As categories, 01 and 1 stay apart.
Valued as_categories(const ColumnCells& cells, const NumberColumn& numbers, std::optional<Use> use) {
  const std::size_t count = cells.tally.entries.size();
  auto [rising, values] = numbers.is_whole_column() ? ordered_numbers(cells.name, numbers.spellings) : Valued();
  if (rising.node_count() != count) {
    values.resize(count);
    std::iota(values.begin(), values.end(), 1);
  }
  std::vector<std::string> names(count);
  for (std::size_t at = 0; at < count; ++at) names[values[at] - 1] = cells.tally.entries[at].text;
  return {listing(use, cells.name, names), std::move(values)};
}

Valued as_numbers(const ColumnCells& cells, const NumberColumn& numbers, Reading& reading) {
  question_numbers(cells, numbers, reading.conventions, reading);
  if (numbers.words > 0) return ordered_texts(cells.name, cells.tally.texts());
  reading.conventions.units.push_back({cells.name, numbers.unit});
  if (!numbers.unit.empty()) {
    reading.notes.push_back(msg("{name} is read as numbers, without {unit}.",
                                {{"name", in_quotes(cells.name)}, {"unit", in_quotes(numbers.unit)}}));
  }
  return ordered_numbers(cells.name, numbers.spellings);
}

/// The order in which words happen to be met means nothing, so it is only what the question starts from.
Valued as_ordered_words(const ColumnFacts& facts, Reading& reading) {
  const std::string& name = facts.cells.name;
  const std::vector<std::string> words = facts.cells.tally.texts();
  const auto rising = by_leading_numbers(words);
  if (rising && words.size() > 1) {
    reading.notes.push_back(
        msg("From the lowest up, {name} runs {values}.", {{"name", in_quotes(name)}, {"values", listed(*rising)}}));
  } else if (words.size() > 1) {
    reading.raise({.about = Doubt::About::order,
                   .cause = msg("Nothing says in which order the values of {name} come: {values}.",
                                {{"name", in_quotes(name)}, {"values", listed(words)}}),
                   .cure = msg("List them with --order COLUMN=LOWEST,...,HIGHEST."),
                   .column = facts.place});
  }
  return with_given_values(facts, Attribute::ordered(name, rising.value_or(words)));
}

}  // namespace

Valued make_attribute(const ColumnFacts& facts, Reading& reading) {
  const ColumnCells& cells = facts.cells;
  const std::optional<Use> use = facts.column.use;
  if (cells.tally.entries.size() > limits::values.most)
    limits::values.refuse(msg("Column {name}", {{"name", in_quotes(cells.name)}}));
  if (facts.hierarchy && use == Use::sets)
    fail("{name} has a hierarchy, so it cannot take sets too. Choose one of the two.",
         {{"name", in_quotes(cells.name)}});
  if (facts.hierarchy) return with_hierarchy(facts, reading);
  if (const std::vector<std::string>& declared = facts.column.values; !declared.empty()) {
    return with_given_values(facts, listing(use, cells.name, declared));
  }
  if ((!use || use == Use::ordered) && holds_moments(cells.tally))
    return ordered_texts(cells.name, read_moments(cells, reading.conventions, reading));
  const NumberColumn numbers = read_numbers(cells.tally, reading.conventions);
  if (use == Use::ordered || (!use && numbers.suits_an_order())) {
    const bool are_words = numbers.numbers.empty() || (use && numbers.words > 0 && !numbers.unit.empty());
    return are_words ? as_ordered_words(facts, reading) : as_numbers(cells, numbers, reading);
  }
  if (!use && numbers.is_whole_column()) question_numbers(cells, numbers, reading.conventions, reading);
  return as_categories(cells, numbers, use);
}

}  // namespace pincer
