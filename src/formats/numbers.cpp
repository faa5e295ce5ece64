#include "formats/numbers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "formats/text.h"

// <charconv> would do, but its tables add over 100 kB to the page.
namespace pincer {

std::optional<double> parse_number(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
  const std::string terminated(text);
  char* end = nullptr;
  const double number = std::strtod(terminated.c_str(), &end);
  if (*end != '\0' || !std::isfinite(number)) return std::nullopt;
  return number == 0 ? 0.0 : number;
}

std::optional<std::size_t> parse_index(std::string_view text) {
  if (text.empty() || text.size() > 9 || !std::ranges::all_of(text, is_digit)) return std::nullopt;
  std::size_t index = 0;
  for (const char digit : text) index = index * 10 + (digit - '0');
  return index;
}

std::string number_text(double number) {
  if (std::abs(number) < 1e15 && number == std::floor(number)) return std::to_string(static_cast<long long>(number));
  std::array<char, 32> text{};
  for (int digits = 15; digits <= 17; ++digits) {
    std::snprintf(text.data(), text.size(), "%.*g", digits, number);
    if (std::strtod(text.data(), nullptr) == number) break;
  }
  return text.data();
}

Attribute ordered_numbers(std::string name, std::vector<double> numbers) {
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  std::vector<std::string> names;
  names.reserve(numbers.size());
  for (const double number : numbers) names.push_back(number_text(number));
  Attribute attribute = Attribute::ordered(std::move(name), names);
  attribute.numeric = true;
  return attribute;
}

}  // namespace pincer
