#include "formats/table/number_column.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "base/text.h"
#include "formats/problem/names.h"
#include "formats/problem/numbers.h"

namespace pincer {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::size_t absent = std::string_view::npos;

/// Splits "$5", "-$5" or "5 kg" into the number and the unit.
std::pair<std::string, std::string_view> split_unit(std::string_view key) {
  std::string_view rest = key;
  const bool is_negative = take_mark(rest, "-") || take_mark(rest, "−");
  for (const std::string_view currency : {"$", "€", "£", "¥", "₹"}) {
    if (take_mark(rest, currency)) return {concat({is_negative ? "-" : "", trimmed(rest)}), currency};
  }
  const std::size_t end = key.find_last_of(digits) + 1;
  const bool is_ordinal = is_ordinal_ending(key.substr(end));
  return {std::string(is_ordinal ? key : key.substr(0, end)), is_ordinal ? "" : trimmed(key.substr(end))};
}

/// The first value with the unit, or the lack of one, that is commonest among the first few numbers.
const Tally::Entry& with_usual_unit(const Tally& tally) {
  const std::span first = std::span(tally.entries).first(std::min<std::size_t>(tally.entries.size(), 9));
  return *std::ranges::max_element(first, {}, [&](const Tally::Entry& entry) {
    return std::ranges::count_if(first, [unit = split_unit(entry.key).second](const Tally::Entry& other) {
      const auto [number, other_unit] = split_unit(other.key);
      return !number.empty() && is_same_unit(unit, other_unit);
    });
  });
}

}  // namespace

bool is_ordinal_ending(std::string_view text) { return text == "st" || text == "nd" || text == "rd" || text == "th"; }

bool is_same_unit(std::string_view a, std::string_view b) {
  // "ms" is no plural of "m".
  const auto singular = [](std::string_view unit) {
    return unit.substr(0, unit.size() - (unit.size() > 2 && unit.ends_with('s') ? 1 : 0));
  };
  return same_name(singular(a), singular(b));
}

std::optional<std::string> plain_number(std::string_view key, char decimal_mark) {
  if (key.empty() || is_letter(key[0])) return std::nullopt;
  std::string plain;
  if (key.starts_with("−")) plain = "-";
  key.remove_prefix(plain.empty() ? 0 : std::string_view("−").size());
  const char group_mark = decimal_mark == '.' ? ',' : '.';
  const std::size_t whole_end = std::min(key.find(decimal_mark), key.size());
  for (std::size_t at = 0; at < key.size(); ++at) {
    if (key[at] != group_mark && key[at] != ' ' && key[at] != '\'') {
      plain += key[at] == decimal_mark ? '.' : key[at];
      continue;
    }
    const std::size_t first = key.find_first_of(digits);
    const std::size_t group_end = std::min(key.find_first_not_of(digits, at + 1), key.size());
    const bool follows_group = first < at && key[first] != '0' && (at - first <= 3 || !is_digit(key[at - 4]));
    if (at > whole_end || !follows_group || group_end != at + 4) return std::nullopt;
  }
  // Longer whole numbers are codes, which a double would run together.
  if (plain.size() > 15 && plain.find_first_not_of(digits) == absent) return std::nullopt;
  return parse_number(plain) ? std::optional(plain) : std::nullopt;
}

NumberColumn::NumberColumn(const Tally& tally, char decimal_mark) {
  if (tally.entries.empty()) return;
  const Tally::Entry& usual = with_usual_unit(tally);
  const std::string_view usual_unit = split_unit(usual.key).second;
  if (!usual_unit.empty()) unit = split_unit(usual.text).second;
  for (const Tally::Entry& entry : tally.entries) {
    if (const auto number = decimal_mark == '.' && usual_unit.empty() ? short_decimal(entry.text) : std::nullopt) {
      numbers.push_back(number);
      spellings.emplace_back(entry.text);
      continue;
    }
    // A number in another unit is as much out of place as a word.
    const auto [bare, own_unit] = split_unit(entry.key);
    auto plain = is_same_unit(own_unit, usual_unit) ? plain_number(bare, decimal_mark).value_or("") : "";
    numbers.push_back(parse_number(plain));
    // The key of 2.0 is 2, so the spelling comes from the cell's text where that is the same number.
    const bool is_as_typed = plain != entry.text && numbers.back() && parse_number(entry.text) == numbers.back();
    spellings.push_back(is_as_typed ? std::string(entry.text) : std::move(plain));
    if (!numbers.back() && words++ == 0) first_word = numbers.size() - 1;
    if (words * 3 > tally.entries.size()) {
      numbers.clear();
      spellings.clear();
      return;
    }
  }
}

bool NumberColumn::suits_an_order() const {
  constexpr std::size_t most_categories = 8;
  std::vector<double> different;
  for (const auto& number : numbers) {
    if (!number || std::ranges::find(different, *number) != different.end()) continue;
    different.push_back(*number);
    if (*number != std::floor(*number) || different.size() > most_categories) return true;
  }
  return false;
}

std::optional<char> evident_decimal_mark(const Tally& tally) {
  const auto has_mark = [](const Tally::Entry& entry) { return entry.key.find_first_of(".,") != absent; };
  if (std::ranges::none_of(tally.entries, has_mark)) return std::nullopt;
  if (std::ranges::all_of(tally.entries,
                          [](const Tally::Entry& entry) { return short_decimal(entry.key).has_value(); })) {
    const auto allows_comma = [](const Tally::Entry& entry) { return plain_number(entry.key, ',').has_value(); };
    return std::ranges::all_of(tally.entries, allows_comma) ? std::nullopt : std::optional('.');
  }
  const NumberColumn with_point(tally, '.');
  const NumberColumn with_comma(tally, ',');
  if (with_point.numbers.empty() != with_comma.numbers.empty()) return with_comma.numbers.empty() ? '.' : ',';
  if (with_point.numbers.empty() || with_point.words == with_comma.words) return std::nullopt;
  return with_point.words < with_comma.words ? '.' : ',';
}

}  // namespace pincer
