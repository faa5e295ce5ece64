#include "formats/table/scale.h"

#include <algorithm>

#include "base/message.h"
#include "base/text.h"
#include "formats/problem/numbers.h"
#include "formats/table/dates.h"

namespace pincer {
namespace {

using About = Doubt::About;

/// Whether the day comes first, if only one way makes sense of some value.
std::optional<bool> evident_day_first(const Tally& tally) {
  for (const Tally::Entry& entry : tally.entries) {
    const bool fits_day_first = iso_moment(entry.text, true).has_value();
    if (fits_day_first != iso_moment(entry.text, false).has_value()) return fits_day_first;
  }
  return std::nullopt;
}

/// What all the columns that show anything agree on.
template <class Evident>
auto agreed(const std::vector<const Tally*>& tallies, Evident evident) {
  decltype(evident(Tally())) found;
  for (const Tally* tally : tallies) {
    const auto shown = evident(*tally);
    if (shown && found && shown != found) return decltype(found)();
    if (shown) found = shown;
  }
  return found;
}

/// The comma in 1,234 marks thousands in some countries and decimals in others. A point is in doubt only in the likes
/// of 1.200 beside 850, since whatever kept those zeros as decimals would have written 850.000.
const Tally::Entry* with_unclear_mark(const std::vector<Tally::Entry>& entries, const NumberColumn& numbers) {
  const Tally::Entry* padded = nullptr;
  bool has_hundreds = false;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    if (entries[at].key.find(',') != std::string::npos) return &entries[at];
    const std::string& digits = numbers.spellings[at];
    const bool has_point = digits.find('.') != std::string::npos;
    has_hundreds |= !has_point && numbers.numbers[at] >= 100;
    if (!padded && has_point && digits.ends_with('0')) padded = &entries[at];
  }
  return has_hundreds ? padded : nullptr;
}

/// Whether a year that was written in two digits was put far ahead, in a column that also has the last century.
bool straddles_centuries(std::string_view text, const std::string& name, const std::string& earliest) {
  return name.size() >= 10 && name[4] == '-' && name >= "2040" && earliest < "2000" &&
         text.find(name.substr(0, 4)) == std::string_view::npos;
}

}  // namespace

void find_conventions(const std::vector<const Tally*>& tallies, TableOptions& options) {
  if (!options.decimal_mark) options.decimal_mark = agreed(tallies, evident_decimal_mark);
  if (options.day_first) return;
  options.day_first = agreed(
      tallies, [](const Tally& tally) { return holds_moments(tally) ? evident_day_first(tally) : std::nullopt; });
}

NumberColumn read_numbers(const Tally& tally, const TableOptions& options) {
  const char usual = options.decimal_mark.value_or('.');
  NumberColumn numbers(tally, usual);
  return numbers.is_whole_column() || evident_decimal_mark(tally).value_or(usual) == usual
             ? std::move(numbers)
             : NumberColumn(tally, usual == '.' ? ',' : '.');
}

void question_numbers(const ColumnCells& cells, const NumberColumn& numbers, const TableOptions& options,
                      Reading& reading) {
  const std::vector<Tally::Entry>& entries = cells.tally.entries;
  if (numbers.words > 0) {
    const Tally::Entry& word = entries[numbers.first_word];
    reading.raise(
        {About::word_among_numbers,
         numbers.unit.empty()
             // Translators: {place} is "Row 4" or "The instance".
             ? msg("{place} has {value} for {name}, which otherwise holds numbers.",
                   {{"place", cells.place(word)}, {"value", in_quotes(word.text)}, {"name", in_quotes(cells.name)}})
             // Translators: {place} is "Row 4" or "The instance".
             : msg("{place} has {value} for {name}, which otherwise holds numbers in {unit}.",
                   {{"place", cells.place(word)},
                    {"value", in_quotes(word.text)},
                    {"name", in_quotes(cells.name)},
                    {"unit", in_quotes(numbers.unit)}}),
         msg("Give a number, have it read as unknown with --unknown VALUE, or use --categories COLUMN."),
         std::string(word.text)});
    return;
  }
  if (options.decimal_mark) return;
  const Tally::Entry* unclear = with_unclear_mark(entries, numbers);
  if (!unclear || evident_decimal_mark(cells.tally)) return;
  reading.raise(
      {About::decimal_mark,
       // Translators: {place} is "Row 4" or "The instance".
       msg("{place} has {value} for {name}, where the mark may stand for thousands or decimals.",
           {{"place", cells.place(*unclear)}, {"value", in_quotes(unclear->text)}, {"name", in_quotes(cells.name)}}),
       msg("Write it without the mark, or name the decimal mark with --decimal point or --decimal comma."),
       std::string(unclear->text)});
}

bool holds_moments(const Tally& tally) {
  std::size_t words = 0;
  for (const Tally::Entry& entry : tally.entries) {
    words += parse_number(entry.key) || !(iso_moment(entry.text, true) || iso_moment(entry.text, false));
    // A long column is judged by its first 300 values.
    const std::size_t seen = &entry - tally.entries.data() + 1;
    if (words * 3 > std::min<std::size_t>(tally.entries.size(), 300)) return false;
    if (seen == 300) break;
  }
  return !tally.entries.empty();
}

std::vector<std::string> read_moments(const ColumnCells& cells, const TableOptions& options, Reading& reading) {
  std::optional<bool> day_first = evident_day_first(cells.tally);
  if (!day_first) day_first = options.day_first;
  std::vector<std::string> names;
  for (const Tally::Entry& entry : cells.tally.entries) {
    const std::optional<std::string> name = iso_moment(entry.text, day_first.value_or(true));
    names.push_back(name.value_or(std::string(entry.text)));
    if (reading.doubt) continue;
    if (!name) {
      reading.raise(
          {About::word_among_numbers,
           // Translators: {place} is "Row 4" or "The instance".
           msg("{place} has {value} for {name}, which is no date or time like the others there.",
               {{"place", cells.place(entry)}, {"value", in_quotes(entry.text)}, {"name", in_quotes(cells.name)}}),
           msg("Correct it, have it read as unknown with --unknown VALUE, or use --categories COLUMN."),
           std::string(entry.text)});
    } else if (!day_first && name != iso_moment(entry.text, false)) {
      reading.raise(
          {About::day_or_month,
           // Translators: {place} is "Row 4" or "The instance".
           msg("{place} has {value} for {name}, where either the day or the month may come first.",
               {{"place", cells.place(entry)}, {"value", in_quotes(entry.text)}, {"name", in_quotes(cells.name)}}),
           msg("Write dates as 2024-12-31, or say which with --dates day-first or --dates month-first."),
           std::string(entry.text)});
    }
  }
  const auto earliest = std::ranges::min_element(names);
  for (std::size_t at = 0; at < names.size() && !reading.doubt; ++at) {
    const Tally::Entry& entry = cells.tally.entries[at];
    if (!straddles_centuries(entry.text, names[at], *earliest)) continue;
    reading.raise(
        {About::word_among_numbers,
         // Translators: {place} is "Row 4" or "The instance".
         msg("{place} has {value} for {name}, which could be in either of two centuries.",
             {{"place", cells.place(entry)}, {"value", in_quotes(entry.text)}, {"name", in_quotes(cells.name)}}),
         msg("Write the years with four digits, or use --categories COLUMN."), std::string(entry.text)});
  }
  return names;
}

bool is_timeline(const Attribute& attribute) {
  const auto is_moment = [&](Value value) {
    return iso_moment(attribute.node_name(value), true) == attribute.node_name(value);
  };
  const auto name = [&](Value value) -> const std::string& { return attribute.node_name(value); };
  return attribute.is_ordered() && attribute.node_count() > 0 && std::ranges::all_of(attribute.values(), is_moment) &&
         std::ranges::is_sorted(attribute.values(), {}, name);
}

}  // namespace pincer
