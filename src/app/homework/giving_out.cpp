#include "app/homework/giving_out.h"

#include <algorithm>

#include "app/activities/worksheet/progress_code.h"
#include "app/activities/worksheet/sitting.h"
#include "app/activities/worksheet/variants.h"
#include "app/embed/embed_code.h"
#include "app/homework/homework_limits.h"
#include "app/homework/tasks.h"
#include "base/error.h"
#include "base/text.h"
#include "formats/export/csv.h"
#include "formats/link/link.h"
#include "formats/worksheet/limits.h"
#include "formats/worksheet/worksheet_file.h"

namespace pincer {

void check_homework(const Worksheet& worksheet) {
  if (std::ranges::all_of(worksheet.pages, [](const WorksheetPage& page) { return page.task == Task::read; })) {
    fail("The worksheet has no task yet. Add one.");
  }
  if (!worksheet.is_homework) {
    // Translators: the word in quotes is a name in a file, and stays as it is.
    fail("This worksheet is a lesson, which nobody hands in. Set \"homework\" to true in its file.");
  }
  // Students get it through its file, so the reader's checks are the ones that matter.
  variant_for(read_worksheet(write_worksheet(worksheet)), "");
  worksheet_fragment(worksheet, Framing::embedded);
}

void check_class(const Worksheet& worksheet, const Roster& roster) {
  limits::class_pages.check(roster.size() * worksheet.pages.size(), tr_later("The class"));
  limits::class_bytes.check(roster.size() * write_worksheet(worksheet).size(), tr_later("The class"));
}

std::string worksheet_fragment(const Worksheet& worksheet, Framing framing, std::string_view code) {
  ViewSettings view;
  view.embedded = framing == Framing::embedded;
  view.worksheet = write_worksheet(worksheet);
  view.worksheet_progress = code;
  return write_link({}, view);
}

std::string student_fragment(const Worksheet& worksheet, const Student& student) {
  Sitting sitting(write_worksheet(worksheet));
  sitting.set_student(student.name.empty() ? student.id : student.name, student.id);
  return worksheet_fragment(worksheet, Framing::whole_page, sitting.code());
}

std::string work_fragment(const Worksheet& worksheet, const HandIn& hand_in) {
  const Worksheet seen = variant_for(worksheet, variant_name(hand_in.student));
  SheetProgress progress = read_progress_code(seen, hand_in.code);
  progress.page = 0;
  progress.is_handed_in = true;
  return worksheet_fragment(worksheet, Framing::embedded, write_progress_code(seen, progress));
}

std::string student_links_csv(const Worksheet& worksheet, const Roster& roster, std::string_view address) {
  check_class(worksheet, roster);
  std::string csv = csv_line({trc("student", "Name"), trc("student", "Number"), tr("Link")});
  for (const Student& student : roster) {
    csv += csv_line({student.name, student.id, concat({address, "#", student_fragment(worksheet, student)})});
  }
  return csv;
}

std::string worksheet_embed_code(const std::string& source, const std::string& title, std::string_view address) {
  constexpr std::size_t height = 760;
  ViewSettings view{.worksheet = source};
  view.embedded = true;
  view.freedom = Freedom::examples;
  return embed_code(concat({address, "#", write_link({}, view)}), title, height);
}

std::string worksheet_embed_code(const Worksheet& worksheet, std::string_view address) {
  return worksheet_embed_code(write_worksheet(worksheet), worksheet.title, address);
}

std::string scorm_refusal(const Worksheet& worksheet) {
  // SCORM 1.2's limit on `cmi.suspend_data`.
  constexpr std::size_t most_kept = 4096;
  const std::size_t tries = !worksheet.marks_at_once ? 1 : worksheet.tries > 0 ? worksheet.tries : most_tries_kept;
  const Worksheet seen = variant_for(worksheet, "");
  SheetProgress progress{.student = std::string(limits::student_name.most, 'x')};
  for (const WorksheetPage& page : seen.pages) {
    std::vector<Tries>& questions = progress.pages.emplace_back().questions;
    const std::size_t count = questions_of(page).size();
    while (questions.size() < count) questions.emplace_back(tries, right_answer(page, questions.size()));
  }
  if (write_progress_code(seen, progress).size() <= most_kept) return "";
  return tr(
      "There is no SCORM package, because a student's answers could pass the {count} characters that a course "
      "site keeps. Allow fewer tries, or split the worksheet.",
      {{"count", most_kept}});
}

ScormFiles scorm_files(const Worksheet& worksheet) {
  return scorm_files(trimmed(worksheet.title).empty() ? tr("Homework") : worksheet.title,
                     std::to_string(worksheet_id(worksheet)));
}

std::optional<Worksheet> worksheet_in(std::string_view text) {
  if (text.starts_with("\uFEFF")) text.remove_prefix(3);
  text = trimmed(text);
  if (looks_like_worksheet(text)) return read_worksheet(text);
  constexpr std::string_view inside_page = R"(<meta name="pincer-problem" content=")";
  if (const std::size_t at = text.substr(0, 4096).find(inside_page); at != std::string_view::npos) {
    text.remove_prefix(at + inside_page.size());
    text = take_until(text, '"');
  }
  if (!looks_like_link(text)) return std::nullopt;
  const ViewSettings view = read_link(text).view;
  if (!looks_like_worksheet(view.worksheet)) return std::nullopt;
  return read_worksheet(view.worksheet);
}

}  // namespace pincer
