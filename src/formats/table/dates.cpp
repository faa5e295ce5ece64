#include "formats/table/dates.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>

#include "base/text.h"
#include "formats/problem/names.h"
#include "formats/problem/numbers.h"

namespace pincer {
namespace {

struct DateTime {
  bool has_date = false;
  int year = 1970;
  int month = 1;
  int day = 1;
  int hour = 0;
  int minute = 0;
  int second = 0;
  std::string_view fraction;
  int minutes_east = 0;
};

template <class Is>
std::string_view take_while(std::string_view& text, Is is, std::size_t most) {
  std::size_t length = 0;
  while (length < std::min(most, text.size()) && is(text[length])) ++length;
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(length);
  return taken;
}

bool take_number(std::string_view& text, std::size_t least, std::size_t most, int& number) {
  const std::string_view digits = take_while(text, is_digit, most);
  number = static_cast<int>(parse_index(digits).value_or(0));
  return digits.size() >= least;
}

bool take_month_name(std::string_view& text, int& month) {
  static constexpr std::array<std::string_view, 12> names{"january",   "february", "march",    "april",
                                                          "may",       "june",     "july",     "august",
                                                          "september", "october",  "november", "december"};
  const std::string word = folded(take_while(text, is_letter, 10));
  const auto found = std::ranges::find_if(names, [&](std::string_view name) { return name.starts_with(word); });
  month = static_cast<int>(found - names.begin()) + 1;
  return word.size() >= 3 && found != names.end();
}

bool take_half_day(std::string_view& text, int& hour) {
  const std::string word = folded(take_while(text, is_letter, 2));
  if ((word != "am" && word != "pm") || hour > 12) return false;
  hour = hour % 12 + (word == "pm" ? 12 : 0);
  return true;
}

bool take_zone(std::string_view& text, int& minutes_east) {
  if (take_mark(text, "Z") || take_mark(text, "UTC") || take_mark(text, "GMT")) return true;
  const int sign = take_mark(text, "+") ? 1 : take_mark(text, "-") ? -1 : 0;
  int hours = 0;
  int minutes = 0;
  if (sign == 0 || !take_number(text, 2, 2, hours)) return false;
  // Without its minutes, the zone of 09:00-11 could as well be the end of a span.
  take_mark(text, ":");
  if (!take_number(text, 2, 2, minutes)) return false;
  minutes_east = sign * (hours * 60 + minutes);
  return true;
}

/// `count` is how many times the pattern repeats the letter.
bool take_field(std::string_view& text, char letter, std::size_t count, DateTime& moment) {
  moment.has_date |= letter == 'y' || letter == 'M' || letter == 'd';
  switch (letter) {
    case 'y':
      if (count != 2) return take_number(text, 4, 4, moment.year);
      if (!take_number(text, 2, 2, moment.year)) return false;
      // Two-digit years run from 1969 to 2068, as in POSIX.
      moment.year += moment.year < 69 ? 2000 : 1900;
      return true;
    case 'M':
      return count > 2 ? take_month_name(text, moment.month) : take_number(text, 1, 2, moment.month);
    case 'd':
      return take_number(text, 1, 2, moment.day);
    case 'H':
    case 'h':
      return take_number(text, 1, 2, moment.hour);
    case 'm':
    case 's':
      return take_number(text, std::min<std::size_t>(count, 2), 2, letter == 'm' ? moment.minute : moment.second);
    case 'S':
      moment.fraction = take_while(text, is_digit, 9);
      return !moment.fraction.empty();
    case 'a':
      return take_half_day(text, moment.hour);
    case 'E':
      return !take_while(text, is_letter, 9).empty();
    case 'X':
    case 'Z':
    case 'z':
      return take_zone(text, moment.minutes_east);
    default:
      return false;
  }
}

/// Changes nothing unless the text starts with the whole pattern.
bool take_pattern(std::string_view& text, std::string_view pattern, DateTime& moment) {
  std::string_view rest = text;
  DateTime found = moment;
  while (!pattern.empty()) {
    const char first = pattern[0];
    if (take_mark(pattern, "'")) {
      if (!take_mark(rest, take_until(pattern, '\''))) return false;
      continue;
    }
    const std::string_view run = take_while(pattern, [first](char c) { return c == first; }, pattern.size());
    if (!(is_letter(first) ? take_field(rest, first, run.size(), found) : take_mark(rest, run))) return false;
  }
  text = rest;
  moment = found;
  return true;
}

bool take_any(std::string_view& text, std::initializer_list<std::string_view> patterns, DateTime& moment) {
  return std::ranges::any_of(patterns, [&](std::string_view pattern) { return take_pattern(text, pattern, moment); });
}

std::optional<std::string> iso_text(const DateTime& moment) {
  namespace time = std::chrono;
  const time::year_month_day local = time::year(moment.year) / moment.month / moment.day;
  if (!local.ok() || moment.hour > 23 || moment.minute > 59 || moment.second > 59) return std::nullopt;
  const time::minutes since_midnight(moment.hour * 60 + moment.minute - moment.minutes_east);
  const auto days = time::floor<time::days>(since_midnight);
  const time::year_month_day date(time::sys_days(local) + days);
  const auto minutes = static_cast<int>((since_midnight - days).count());
  if (date.year() < time::year(0) || date.year() > time::year(9999)) return std::nullopt;
  std::array<char, 64> digits{};
  std::snprintf(digits.data(), digits.size(), "%04d-%02u-%02uT%02d:%02d:%02d.", static_cast<int>(date.year()),
                static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()), minutes / 60, minutes % 60,
                moment.second);
  std::string text = std::string(digits.data()).append(moment.fraction);
  text.resize(text.find_last_not_of('0') + 1);
  for (const std::string_view zero : {".", ":00", moment.has_date ? "T00:00" : ""}) {
    if (!text.ends_with(zero)) break;
    text.resize(text.size() - zero.size());
  }
  return moment.has_date ? text : text.substr(text.find('T') + 1);
}

}  // namespace

std::optional<std::string> iso_moment(std::string_view text, bool day_first) {
  // Most cells are plain words and numbers, which need not be tried against every pattern.
  if (text.find_first_of("-/: ") == std::string_view::npos && std::ranges::count(text, '.') < 2 &&
      !text.ends_with("日"))
    return std::nullopt;
  DateTime moment;
  const bool has_date =
      take_any(text, {"y-M-d", "y/M/d", "y.M.d", "y年M月d日", "d MMM y", "d-MMM-y", "d-MMM-yy", "MMM d, y", "MMM d y"},
               moment) ||
      (day_first ? take_any(text, {"d/M/y", "d.M.y", "d-M-y", "d/M/yy"}, moment)
                 : take_any(text, {"M/d/y", "M.d.y", "M-d-y", "M/d/yy"}, moment)) ||
      // Only with two digits in each place, since 1.2.10 is a version.
      (day_first && text.find('.') == 2 && text.find('.', 3) == 5 && take_pattern(text, "d.M.yy", moment));
  if (has_date && text.empty()) return iso_text(moment);
  if (has_date && !take_any(text, {"'T'", ", ", " "}, moment)) return std::nullopt;
  if (!take_any(text, {"H:mm:ss.S", "H:mm:ss", "H:mm"}, moment)) return std::nullopt;
  take_any(text, {" a", "a"}, moment);
  if (has_date) take_any(text, {"X", " X"}, moment);
  return text.empty() ? iso_text(moment) : std::nullopt;
}

std::optional<std::string> iso_moment_by(std::string_view pattern, std::string_view text) {
  DateTime moment;
  return take_pattern(text, pattern, moment) && text.empty() ? iso_text(moment) : std::nullopt;
}

}  // namespace pincer
