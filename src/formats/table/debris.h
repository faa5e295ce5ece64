#pragma once

#include <cstddef>

#include "formats/table/grid.h"

// What text that was split at a separator may hold besides its table.
namespace pincer {

/// Removes the lines that start with # and are no row of the table, and says how many there were.
std::size_t remove_comments(Grid& grid);

/// Removes the last rows that are named Total, Average or the like and do hold the sums or means of those above, and
/// says how many there were.
std::size_t remove_totals(Grid& grid);

/// Throws InputError if the cells are pieces of something in brackets, or a print-out that leaves rows or columns out.
void refuse_debris(const Grid& grid);

}  // namespace pincer
