#pragma once

#include <optional>
#include <string>
#include <vector>

namespace pincer {

/// Sorts bands such as <=30, 31...40 and >40. Nothing unless each starts with a number of its own, all in one unit.
std::optional<std::vector<std::string>> by_leading_numbers(const std::vector<std::string>& texts);

}  // namespace pincer
