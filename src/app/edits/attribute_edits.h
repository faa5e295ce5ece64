#pragma once

#include <cstddef>
#include <string_view>

#include "app/edits/edit.h"

namespace pincer {

Edit rename_problem(const Problem& problem, std::string_view title);
Edit describe_problem(const Problem& problem, std::string_view about);

/// `text` is a name, which may be followed by a colon and its values: "Sky: Sunny, Rainy".
Edit add_attribute(const Problem& problem, std::string_view text);
Edit rename_attribute(const Problem& problem, std::size_t attribute, std::string_view name);
Edit remove_attribute(const Problem& problem, std::size_t attribute);
/// `to` is its index afterwards.
Edit move_attribute(const Problem& problem, std::size_t from, std::size_t to);
/// Switches it off if it is on, and on if it is off.
Edit switch_attribute(const Problem& problem, std::size_t attribute);

}  // namespace pincer
