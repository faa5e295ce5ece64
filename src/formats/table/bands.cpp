#include "formats/table/bands.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "base/text.h"
#include "formats/problem/names.h"
#include "formats/problem/numbers.h"
#include "formats/table/number_column.h"

namespace pincer {
namespace {

constexpr std::size_t absent = std::string_view::npos;

struct Band {
  /// Its first number, and whether it lies below that, at it or above it.
  std::pair<double, int> place;
  std::string unit;
};

/// "(50,100]", as R and pandas write it, where the comma is no part of a number.
std::optional<Band> interval_of(std::string_view text) {
  if (text.find_first_of("([]") != 0 || text.find_last_of(")][") != text.size() - 1 || text.size() < 2)
    return std::nullopt;
  std::string_view upper = text.substr(1, text.size() - 2);
  const std::optional<double> lower = parse_number(trimmed(take_until(upper, ',')));
  if (!lower || !(parse_number(trimmed(upper)) || same_name(trimmed(upper), "inf"))) return std::nullopt;
  return Band{{*lower, 0}};
}

/// The first word that does not join numbers: "years" in "2 to 5 years", and none in "65 or older".
std::string unit_in(std::string_view text) {
  std::string spaced;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    const bool is_sign = c < 0x80 ? !is_letter(static_cast<char>(c)) : c < 0xC0 || (c >= 0x2000 && c < 0x3040);
    append_character(spaced, is_sign ? U' ' : c);
  }
  for (std::string_view rest = spaced; !rest.empty();) {
    std::string word = folded(take_until(rest, ' '));
    if (word == "or" || word == "and") break;
    if (!word.empty() && word != "to" && !is_ordinal_ending(word)) return word;
  }
  return "";
}

std::optional<Band> band_of(std::string_view text) {
  if (std::optional<Band> interval = interval_of(text)) return interval;
  const std::size_t start = text.find_first_of("0123456789");
  if (start == absent) return std::nullopt;
  std::string_view signs = text.substr(0, start);
  if (std::ranges::any_of(signs, is_letter)) return std::nullopt;
  const bool is_fraction = signs.ends_with('.') && !signs.ends_with("..");
  signs.remove_suffix(is_fraction ? 1 : 0);
  std::string_view digits = text.substr(start, text.find_first_not_of("0123456789.,", start) - start);
  digits = digits.substr(0, digits.find(".."));
  const std::string number = concat({is_fraction ? "0." : "", digits.substr(0, digits.find_last_not_of(".,") + 1)});
  auto plain = plain_number(number, '.');
  if (!plain) plain = plain_number(number, ',');
  if (!plain) return std::nullopt;
  const int side =
      signs.starts_with('<') || signs.starts_with("≤") ? -1 : signs.starts_with('>') || signs.starts_with("≥");
  const int sign = signs.ends_with('-') || signs.ends_with("−") ? -1 : 1;
  return Band{{*parse_number(*plain) * sign, side}, unit_in(text)};
}

}  // namespace

std::optional<std::vector<std::string>> by_leading_numbers(const std::vector<std::string>& texts) {
  std::vector<std::pair<std::pair<double, int>, std::string>> keyed;
  std::string unit;
  for (const std::string& text : texts) {
    const std::optional<Band> band = band_of(text);
    if (!band || (!keyed.empty() && !is_same_unit(band->unit, unit))) return std::nullopt;
    unit = band->unit;
    keyed.emplace_back(band->place, text);
  }
  std::sort(keyed.begin(), keyed.end());
  std::vector<std::string> rising;
  for (std::size_t at = 0; at < keyed.size(); ++at) {
    if (at > 0 && keyed[at].first == keyed[at - 1].first) return std::nullopt;
    rising.push_back(std::move(keyed[at].second));
  }
  return rising;
}

}  // namespace pincer
