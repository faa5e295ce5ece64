#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "app/activities/worksheet/answers.h"

// A student's name and every answer, as a short code of base64url characters that starts with "w1-".
// It has a length and a checksum, and says which worksheet it is for.

namespace pincer {

/// Stands for the worksheet's tasks, problems and options. Its words and points are left out, so that they may be
/// corrected.
std::uint32_t worksheet_id(const Worksheet& worksheet);

/// Whether it is shorter than it says. It must hold no blanks.
bool is_cut_short(std::string_view code);

struct CodeHeading {
  std::uint32_t worksheet = 0;
  std::string student;
  std::string student_id;
};
/// Needs no worksheet. Throws InputError if the code is cut, altered or from a later version.
CodeHeading read_code_heading(std::string_view code);

// In these two, `seen` is the worksheet as the student sees it. A generated page's problem is no part of its id.

std::string write_progress_code(const Worksheet& seen, const SheetProgress& progress);
/// Throws as `read_code_heading` does, and if the code is for another worksheet.
SheetProgress read_progress_code(const Worksheet& seen, std::string_view code);

}  // namespace pincer
