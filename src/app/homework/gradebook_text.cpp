#include "app/homework/gradebook_text.h"

#include <array>
#include <cmath>

#include "base/message.h"
#include "base/sentences.h"
#include "formats/export/csv.h"
#include "formats/problem/numbers.h"

namespace pincer {

std::string points_text(double points) {
  const long hundredths = std::lround(points * 100);
  return local_decimal(rounded_points(points), hundredths % 100 == 0 ? 0 : hundredths % 10 == 0 ? 1 : 2);
}

const std::string& outcome_name(Outcome outcome) {
  static constexpr std::array names{trc_later("hand-in", "Counted"), trc_later("hand-in", "Damaged"),
                                    trc_later("hand-in", "Another worksheet"), trc_later("hand-in", "Repeat"),
                                    trc_later("hand-in", "Not on the roster")};
  return tr(names.at(static_cast<std::size_t>(outcome)));
}

std::string hand_in_name(const HandIn& hand_in) {
  if (hand_in.student == Student{}) return hand_in.source;
  // Translators: {source} is a file's name, or a line of pasted text.
  return tr("{student}, from {source}", {{"student", student_text(hand_in.student)}, {"source", hand_in.source}});
}

std::string gradebook_summary(const Gradebook& book, const std::vector<MarkedHandIn>& marked) {
  const std::size_t counted = book.counted();
  std::vector<std::string> sentences{trn("{count} hand-in counts.", "{count} hand-ins count.", counted)};
  double sum = 0;
  for (const Gradebook::Row& row : book.rows) sum += row.hand_in ? marked[*row.hand_in].total : 0;
  if (counted > 0) {
    sentences.push_back(
        tr("The mean is {mean} out of {most}.", {{"mean", points_text(sum / counted)}, {"most", book.out_of}}));
  }
  if (!book.uncounted.empty()) {
    sentences.push_back(trn("Another is not counted.", "Another {count} are not counted.", book.uncounted.size()));
  }
  if (counted < book.rows.size()) {
    sentences.push_back(trn("{count} student on the roster has no hand-in.",
                            "{count} students on the roster have no hand-in.", book.rows.size() - counted));
  }
  return as_paragraph(sentences);
}

std::string mistake_extent(const Gradebook::CommonMistake& mistake) {
  std::vector<std::string> numbers;
  numbers.reserve(mistake.tasks.size());
  for (const std::size_t task : mistake.tasks) numbers.push_back(local_number(task + 1));
  return trn(
      "{students}, on task {tasks}", "{students}, on tasks {tasks}", numbers.size(),
      {{"students", msgn("{count} student", "{count} students", mistake.students)}, {"tasks", and_list(numbers)}});
}

std::string gradebook_csv(const Gradebook& book, const std::vector<MarkedHandIn>& marked) {
  std::vector<std::string> headings{trc("student", "Name"), trc("student", "Number")};
  for (const Gradebook::Column& column : book.columns) {
    // Translators: heads a task's column in the gradebook. {points} is what the task is worth.
    headings.push_back(tr("{number}. {task} ({points})",
                          {{"number", headings.size() - 1}, {"task", column.name}, {"points", column.out_of}}));
  }
  headings.insert(headings.end(), {tr("Total ({points})", {{"points", book.out_of}}), tr("Percent"), tr("Notes")});
  std::string csv = csv_line(headings);
  const auto add_line = [&](const Student& student, const MarkedHandIn* marks, const std::string& notes) {
    std::vector<std::string> cells{student.name, student.id};
    if (marks) {
      for (const double points : marks->points) cells.push_back(number_text(rounded_points(points)));
      cells.push_back(number_text(rounded_points(marks->total)));
      if (book.out_of > 0) cells.push_back(number_text(rounded_points(100 * marks->total / book.out_of)));
    }
    cells.resize(headings.size());
    cells.back() = notes;
    csv += csv_line(cells);
  };
  for (const Gradebook::Row& row : book.rows) {
    add_line(row.student, row.hand_in ? &marked[*row.hand_in] : nullptr, as_paragraph(row.notes));
  }
  // These have no name or number, so that importing the file cannot blank a student's mark.
  for (const Gradebook::Uncounted& entry : book.uncounted) {
    add_line({}, nullptr,
             tr("Not counted: {hand_in}. {reason}",
                {{"hand_in", hand_in_name(marked[entry.hand_in].hand_in)}, {"reason", entry.reason}}));
  }
  return csv;
}

}  // namespace pincer
