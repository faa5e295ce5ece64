#pragma once

#include <optional>

#include "formats/table/layout.h"

namespace pincer {

/// What an Orange table declares: in rows of names, types and flags, or in headings such as cD#play.
/// Nothing for any other table. One-letter types and flags count only if the file `is_named_tab`.
std::optional<Layout> orange_layout(const Grid& grid, bool is_named_tab);

}  // namespace pincer
