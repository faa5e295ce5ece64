#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/instances.h"
#include "learner/version_space.h"

namespace pincer {

/// The examples as a table that reopens with the same examples. No cell is a formula to a spreadsheet.
std::string write_examples_csv(const Problem& problem);

/// "yes", "no" or "undecided".
std::string_view verdict_name(Verdict verdict);
/// A verdict for each instance, by the first `seen` examples. Throws InputError if the space has collapsed.
std::vector<Verdict> find_verdicts(Problem problem, std::size_t seen, const Examples& instances);
/// The instances' own table, with a column of verdicts after its last.
std::string write_verdicts_csv(const Grid& grid, const InstanceTable& table, const std::vector<Verdict>& verdicts);

}  // namespace pincer
