#pragma once

#include <cstddef>
#include <string_view>

#include "formats/table/tally.h"

namespace pincer {

/// ID, Example, S.No, customer_id and the like.
bool is_row_name_heading(std::string_view heading);

/// Where a column stands among those that are not the label. One after a plain index may still hold the rows' names.
enum class Position { first, after_index, after_names, later };

bool names_rows(std::string_view heading, bool has_header, const Tally& tally, Position position);

/// Whether so many different values in so many cells suggest names, though one or a few may come twice.
bool are_nearly_unique(std::size_t different, std::size_t cells);

/// Whether the values are 1…n or 0…n−1, which say nothing that the examples' own numbers do not.
bool is_plain_index(const Tally& tally);

}  // namespace pincer
