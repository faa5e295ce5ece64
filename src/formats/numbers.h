#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "learner/attribute.h"

namespace pincer {

/// A finite decimal number with a point, such as -1.5, .5 or 2e3, and nothing else.
std::optional<double> parse_number(std::string_view text);
/// Up to nine digits, and nothing else.
std::optional<std::size_t> parse_index(std::string_view text);
/// The one name that a number has as a value. It is valid JSON, and reads back exactly.
std::string number_text(double number);

/// An ordered attribute of these numbers, which may come in any order and repeat.
Attribute ordered_numbers(std::string name, std::vector<double> numbers);

}  // namespace pincer
