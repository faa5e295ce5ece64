#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/message.h"
#include "formats/classify/instances.h"
#include "formats/classify/verdicts.h"

namespace pincer {

/// The columns that a classified table gains. Programs read them, so they are not translated.
inline constexpr const char* verdict_heading = "Verdict";
inline constexpr const char* conflict_heading = "Conflict";

struct ExamplesCsv {
  std::string text;
  /// A sentence for each thing that the table cannot carry.
  std::vector<Message> notes;
};

/// The examples as a table that reopens as the same problem, except for what the notes say. A spreadsheet
/// takes none of its cells for a formula.
ExamplesCsv write_examples_csv(const Problem& problem);

/// One row and its line end. A spreadsheet takes none of its cells for a formula.
std::string csv_line(const std::vector<std::string>& cells);

/// The instances' own table, with more columns after its last. `cells_of` is given each row's place in it.
std::string write_extended_csv(const Grid& grid, const InstanceTable& table, const std::vector<std::string>& headings,
                               const std::function<std::vector<std::string>(std::size_t)>& cells_of);
/// The instances' own table, with a column of verdicts after its last.
std::string write_verdicts_csv(const Grid& grid, const InstanceTable& table, const std::vector<Verdict>& verdicts);

}  // namespace pincer
