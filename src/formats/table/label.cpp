#include "formats/table/label.h"

#include <algorithm>

#include "base/error.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/problem/names.h"
#include "formats/problem/numbers.h"
#include "formats/table/row_names.h"
#include "formats/table/yes_no.h"

namespace pincer {
namespace {

using About = Doubt::About;

bool holds_positive(const Tally& tally, const TableOptions& options) {
  return std::ranges::any_of(options.positive, [&](const std::string& text) { return tally.holds(cell_key(text)); });
}

/// Columns are given by number, because the top row may yet turn out to be an example and not a header.
std::string column_numbers(const std::vector<std::size_t>& columns) {
  std::vector<std::string> numbers;
  for (const std::size_t at : columns) {
    if (numbers.size() < 20) numbers.push_back(std::to_string(at + 1));
  }
  return joined(numbers, ", ");
}

/// How many of the top row's cells, the label apart, come again further down their columns. A number with a
/// fraction cannot be a heading, so if the row has one, all its cells count.
std::size_t recurring_cells(const Grid& grid, const Layout& layout, std::optional<std::size_t> label) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < layout.columns.size(); ++at) {
    const std::size_t index = layout.columns[at].index;
    const std::vector<Grid::Cell>& cells = grid.cells(index);
    if (at == label || grid.cell(layout.top, index) == 0) continue;
    const std::string_view text = grid.text(layout.top, index);
    if (text.find('.') != std::string_view::npos && parse_number(text)) return layout.columns.size() - 1;
    count += std::find(cells.begin() + layout.top + 1, cells.end(), cells[layout.top]) != cells.end();
  }
  return count;
}

/// Whether every other cell of the top row is out of place in its column: a word above numbers, or the one
/// odd cell among many that repeat. Such a row is a header even if it heads the label y, or "sick". If it ends in a
/// plain yes or no, it may just be a rare example, so only words above numbers count.
bool stands_out(const Grid& grid, const Layout& layout, std::size_t label) {
  const std::string key = cell_key(grid.text(layout.top, layout.columns[label].index));
  const bool is_tagged = is_yes_no_word(key) && key != "y";
  const std::size_t below = grid.rows().size() - layout.top - 1;
  std::size_t count = 0;
  for (std::size_t at = 0; at < layout.columns.size() && below > 1; ++at) {
    const std::size_t index = layout.columns[at].index;
    const std::string_view text = grid.text(layout.top, index);
    if (at == label || text == "?") continue;
    const bool is_over_numbers =
        parse_number(grid.text(layout.top + 1, index)) && parse_number(grid.text(layout.top + 2, index));
    count += !text.empty() && !parse_number(text) &&
             (is_over_numbers || (!is_tagged && grid.spellings(index).size() * 2 <= below));
  }
  return count >= 2 && count + 2 >= layout.columns.size();
}

/// Files joined end to end repeat their header: the top row's cells come again all together, and never apart.
void refuse_repeated_header(const Grid& grid, const Layout& layout) {
  std::optional<std::size_t> repeat;
  for (std::size_t row = layout.top + 1; row < grid.rows().size(); ++row) {
    std::size_t same = 0;
    for (const Column& column : layout.columns)
      same += grid.cell(row, column.index) == grid.cell(layout.top, column.index);
    if (same > 0 && same < layout.columns.size()) return;
    if (same > 0 && !repeat) repeat = row;
  }
  if (repeat > layout.top + 1)
    fail("Row {row} repeats the header. Remove it, or use --no-header if both are examples.",
         {{"row", grid.row_number(*repeat)}});
}

void report_stray(const Grid& grid, std::string_view name, const Tally::Entry& stray, const YesNo& words,
                  Reading& reading) {
  reading.raise({About::classes,
                 // Translators: {yes} and {no} are the words that the file itself uses for yes and no.
                 msg("Row {row} has {value} for {name}, which is neither {yes} nor {no}.",
                     {{"row", grid.row_number(stray.first_row)},
                      {"value", in_quotes(stray.text)},
                      {"name", name},
                      {"yes", words.yes},
                      {"no", words.no}}),
                 msg("Correct it, or list the values that count as yes with --positive and as no with --negative."),
                 std::string(stray.text)});
}

}  // namespace

bool is_label_heading(std::string_view heading) {
  const std::string key = folded(heading);
  return key == "class" || key == "label" || key == "target" || key == "decision";
}

std::optional<std::size_t> find_label(const Grid& grid, const Layout& layout, const RowList& rows,
                                      const TableOptions& options, Reading& reading) {
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < layout.columns.size(); ++at) {
    const std::optional<Use> use = layout.columns[at].use;
    if (use == Use::label) return at;
    if (!use || use == Use::categories) open.push_back(at);
  }
  if (open.empty()) {
    reading.raise({About::label, msg("No column is left to say which examples are positive."),
                   msg("Name one with --label COLUMN.")});
    return std::nullopt;
  }
  const auto tally = [&](std::size_t at) { return Tally(grid, layout.columns[at], rows, options); };
  const auto holds_yes_no = [&](std::size_t at) { return YesNo::of(tally(at)).has_value(); };
  const auto is_positive_column = [&](std::size_t at) {
    return !options.positive.empty() &&
           (holds_positive(tally(at), options) ||
            (!layout.is_declared && is_listed(options.positive, cell_key(layout.columns[at].heading))));
  };
  const std::size_t last = open.back();
  if (is_positive_column(last)) return last;
  std::vector<std::size_t> holders;
  std::vector<std::size_t> headed;
  for (const std::size_t at : open) {
    if (is_positive_column(at)) holders.push_back(at);
    if (is_label_heading(layout.columns[at].heading)) headed.push_back(at);
  }
  if (holders.size() == 1) return holders[0];
  if (holders.size() > 1) {
    reading.raise({About::label,
                   msg("It is not clear which column is the label: columns {numbers} all hold the positive value.",
                       {{"numbers", column_numbers(holders)}}),
                   msg("Name it with --label COLUMN.")});
    return holders[0];
  }
  if (headed.size() == 1 && holds_yes_no(headed[0])) return headed[0];
  const std::string& corner = layout.columns[open[0]].heading;
  const std::size_t first = open[open.size() > 1 && (corner.empty() || is_row_name_heading(corner))];
  const bool is_first_headed = first != last && is_label_heading(layout.columns[first].heading);
  if (!is_first_headed && holds_yes_no(last)) return last;

  // What is left is a guess. Unless it holds yes/no words, the question of what counts as yes puts it to the user.
  // Measurements are no label: some tables end with them, and have their few classes first.
  const auto is_mostly_unique = [&](std::size_t at) { return tally(at).entries.size() * 2 > rows.size(); };
  const bool is_label_first = headed.empty() && is_mostly_unique(last) && !holds_yes_no(first) &&
                              tally(first).entries.size() > 1 && tally(first).entries.size() * 10 <= rows.size();
  const std::size_t guess = !headed.empty() ? headed.back() : is_label_first ? first : last;
  if (holds_yes_no(guess)) {
    reading.raise({About::label,
                   msg("It is not clear which column is the label: columns {numbers} are all headed like one.",
                       {{"numbers", column_numbers(headed)}}),
                   msg("Name it with --label COLUMN.")});
  } else if (options.all_classes && headed.size() != 1) {
    reading.raise({About::label,
                   msg("It is not clear which column holds the classes, though it may be column {number}.",
                       {{"number", std::to_string(guess + 1)}}),
                   msg("Name it with --label COLUMN.")});
  }
  return guess;
}

bool find_header(const Grid& grid, const Layout& layout, std::optional<std::size_t> label, const TableOptions& options,
                 Reading& reading) {
  if (options.has_header) return *options.has_header;
  const std::size_t recurring = recurring_cells(grid, layout, label);
  const bool looks_like_example = recurring * 2 >= layout.columns.size();
  if (!label) return !looks_like_example;
  const std::size_t index = layout.columns[*label].index;
  const std::string_view text = grid.text(layout.top, index);
  const std::string key = cell_key(text);
  const Tally below(grid, layout.columns[*label], rows_from(grid, layout.top + 1), options);
  const bool is_chosen = is_listed(options.positive, key) || is_listed(options.negative, key);
  const bool is_class_below = layout.columns.size() > 2 && below.holds(key) && !is_yes_no_word(key);
  if (is_class_below && !is_chosen) refuse_repeated_header(grid, layout);
  const auto is_by_heading = [](const auto& choice) { return !parse_index(choice.column); };
  if (std::ranges::any_of(options.uses, is_by_heading) || std::ranges::any_of(options.orders, is_by_heading))
    return true;
  if (recurring == 0 && stands_out(grid, layout, *label)) return true;
  // "Spam" may head a column of spam and ham.
  if (is_class_below && recurring == 0 && std::ranges::count(grid.cells(index), grid.cell(layout.top, index)) == 1) {
    reading.raise({About::header,
                   msg("Row {row} looks like a header, but its {value} is also a value of that column.",
                       {{"row", grid.row_number(layout.top)}, {"value", in_quotes(text)}}),
                   msg("Correct it, or say what the row is with --header or --no-header.")});
  }
  if (is_chosen) return false;
  if (below.entries.empty()) return !is_yes_no_word(key);
  const auto words = YesNo::of(below);
  if (!words) return !below.holds(key) && !looks_like_example;
  // With only n below it, the pair may be y/n or p/n.
  const bool completes_pair = below.entries.size() == 1 && recurring > 0 && is_yes_no_word(key);
  if (words->has(key) || completes_pair || key == "?") return false;
  if (recurring + 1 == layout.columns.size() || (recurring > 0 && words->resembles(key))) {
    reading.raise({About::header,
                   // Translators: {yes} and {no} are the words that the file itself uses for yes and no.
                   msg("Row {row} looks like an example, but its label {value} is neither {yes} nor {no}.",
                       {{"row", grid.row_number(layout.top)},
                        {"value", in_quotes(text)},
                        {"yes", words->yes},
                        {"no", words->no}}),
                   msg("Correct it, or say what the row is with --header or --no-header.")});
  }
  return true;
}

std::vector<bool> find_positives(const Grid& grid, const Layout& layout, std::size_t label, const Tally& tally,
                                 const TableOptions& options, Reading& reading) {
  const std::string name = in_quotes(column_name(layout, label));
  for (const std::string& wanted : options.positive) {
    const std::string key = cell_key(wanted);
    if (tally.holds(key) || is_listed(layout.columns[label].values, key)) continue;
    reading.raise({About::classes,
                   msg("No row has {value} for {name}, which holds {values}.",
                       {{"value", in_quotes(wanted)}, {"name", name}, {"values", listed(tally.texts())}}),
                   msg("Give one of those to --positive, or name another column with --label.")});
  }
  const auto words = YesNo::of(tally);
  const bool is_chosen = !options.positive.empty();
  if (!words && !is_chosen && !tally.entries.empty()) {
    reading.raise({About::classes,
                   msg("It is not clear what counts as yes: {name} holds {values}.",
                       {{"name", name}, {"values", listed(tally.texts())}}),
                   msg("Name the value with --positive VALUE, and the column with --label COLUMN if it is another. Or "
                       "learn them all with --all-classes.")});
  }
  // Once the user has chosen the positives, any other value is just another class, unless the column holds both yes
  // and no. Then it is likelier to be a mistake.
  const bool is_two_way = words && tally.holds(words->yes) && tally.holds(words->no);
  std::vector<bool> positives;
  for (const Tally::Entry& entry : tally.entries) {
    const bool is_positive = is_listed(options.positive, entry.key);
    const bool is_settled = is_positive || is_listed(options.negative, entry.key);
    const auto meaning = words ? words->meaning(entry.key) : std::nullopt;
    if (words && !is_settled && !words->has(entry.key)) {
      const bool is_other_class =
          is_chosen && (parse_number(entry.key) || (!is_two_way && !is_one_typo_apart(entry.key, words->yes)) ||
                        (!is_two_way && words->yes.size() == 1));
      if (is_chosen ? !is_other_class : !meaning) report_stray(grid, name, entry, *words, reading);
    }
    positives.push_back(is_chosen || is_settled ? is_positive : meaning.value_or(false));
  }
  return positives;
}

}  // namespace pincer
