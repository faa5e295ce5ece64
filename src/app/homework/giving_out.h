#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/homework/hand_ins.h"
#include "app/homework/scorm.h"
#include "formats/worksheet/worksheet.h"

// A worksheet on its way to students, and back to whoever marks it. All of these may throw InputError.
namespace pincer {

/// Refuses a worksheet that a student could not do and hand in, naming the page.
void check_homework(const Worksheet& worksheet);
/// Throws InputError if a copy for each student is too much to make.
void check_class(const Worksheet& worksheet, const Roster& roster);

enum class Framing : bool { whole_page, embedded };

/// The part of its link after the #. With a progress code, it opens on that student's work.
std::string worksheet_fragment(const Worksheet& worksheet, Framing framing, std::string_view code = {});
/// Opens with the student's name and number filled in.
std::string student_fragment(const Worksheet& worksheet, const Student& student);
/// Opens an embed on the first page of what the student handed in, with its marks.
std::string work_fragment(const Worksheet& worksheet, const HandIn& hand_in);
/// The name, number and own link of each student, for a mail merge. `address` is the page's.
std::string student_links_csv(const Worksheet& worksheet, const Roster& roster, std::string_view address);
/// `address` is that of pincer.html, and `source` as for a `Sitting`. Students cannot leave it for the workbench.
std::string worksheet_embed_code(const std::string& source, const std::string& title, std::string_view address);
std::string worksheet_embed_code(const Worksheet& worksheet, std::string_view address);
/// Why a course site could not keep the answers of a student who uses every try. Empty if it could.
std::string scorm_refusal(const Worksheet& worksheet);
ScormFiles scorm_files(const Worksheet& worksheet);

/// The worksheet in its file, its link or its offline page. Nothing if the text is not meant as any of those.
std::optional<Worksheet> worksheet_in(std::string_view text);

}  // namespace pincer
