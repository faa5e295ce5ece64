#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/table/reading.h"
#include "formats/table/tally.h"

// Which column tags the examples, whether a header stands above it, and which of its values mean yes.
namespace pincer {

/// Class, Label, Target or Decision.
bool is_label_heading(std::string_view heading);

/// The label's place in `layout.columns`, judged by `rows`, which leave out a possible header. Raises a doubt if the
/// table does not settle it, and gives nothing if no column could be the label.
std::optional<std::size_t> find_label(const Grid& grid, const Layout& layout, const RowList& rows,
                                      const TableOptions& options, Reading& reading);

/// Whether the layout's top row is a header.
bool find_header(const Grid& grid, const Layout& layout, std::optional<std::size_t> label, const TableOptions& options,
                 Reading& reading);

/// For each of the tally's entries, whether it is positive.
std::vector<bool> find_positives(const Grid& grid, const Layout& layout, std::size_t label, const Tally& tally,
                                 const TableOptions& options, Reading& reading);

}  // namespace pincer
