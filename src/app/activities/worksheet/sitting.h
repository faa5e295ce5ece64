#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "app/activities/worksheet/marking.h"

namespace pincer {

/// Where tries are not limited, any more take the place of the last.
inline constexpr std::size_t most_tries_kept = 10;

/// One student working through one worksheet. A command that is not allowed throws InputError.
class Sitting {
 public:
  /// `source` is the text of a worksheet file, or a built-in lesson's name. `code` is from `code()`, or empty to start
  /// afresh. Throws InputError.
  explicit Sitting(std::string source, std::string_view code = {});

  const std::string& source() const { return *source_; }
  std::string code() const;
  /// As this student sees it.
  const Worksheet& worksheet() const { return *seen_; }
  const SheetProgress& progress() const { return progress_; }
  /// The student may see them only if `shows_marks`.
  const SheetMarks& marks() const { return marks_; }
  bool shows_marks() const { return worksheet().marks_at_once || progress_.is_handed_in; }
  bool is_begun() const;
  bool is_finished() const;
  Notation notation() const { return notation_; }

  /// Homework opens by asking for it, and ends, after its last page, with handing in.
  bool needs_name() const { return worksheet().is_homework && progress_.student.empty(); }
  bool is_at_end() const { return progress_.page == worksheet().pages.size(); }
  bool is_on_page() const { return !needs_name() && !is_at_end(); }
  /// A lesson's pages open one by one.
  bool may_go_to(std::size_t page) const;

  // These are about the page on show.
  const WorksheetPage& page() const { return worksheet().pages.at(progress_.page); }
  const PageProgress& page_progress() const { return progress_.pages.at(progress_.page); }
  const PageMarks& page_marks() const { return marks_.pages.at(progress_.page); }
  /// Its problem, which stays the same pointer for as long as the page is on show.
  std::shared_ptr<const Problem> problem() const { return {seen_, &page().problem}; }
  /// A place in `questions_of`.
  std::size_t question() const;
  const Tries& tries() const;
  bool may_turn_to(std::size_t at) const;
  bool takes_answer() const;
  /// Whether the student may see how the question comes out.
  bool is_revealed() const;
  bool shows_draft() const;
  /// The draft, or else the last answer, or else a blank one. After "Show me" it is the right answer.
  const SheetAnswer& answer() const { return answer_; }
  /// The mark of `answer()`, if that is the last answer given and the student may see it.
  const AnswerMark* mark() const;

  /// Only before the first answer, since the pages may depend on it.
  void set_student(std::string_view name, std::string_view id = {});
  void go_to(std::size_t page);
  void set_draft(SheetAnswer draft);
  void give(SheetAnswer answer);
  void show_me();
  /// Turns to that question of the page, or plays that many examples for `strike`.
  void turn_to(std::size_t at);
  void hand_in();
  /// Words the reasons again.
  void set_notation(Notation notation);

 private:
  PageProgress& own_progress() { return progress_.pages.at(progress_.page); }
  void keep_draft();
  void mark_again();
  void look_at_page();

  std::shared_ptr<const std::string> source_;
  std::shared_ptr<const Worksheet> written_;
  std::shared_ptr<const Worksheet> seen_;
  SheetProgress progress_;
  SheetMarks marks_;
  SheetAnswer answer_;
  Notation notation_ = Notation::angle;
};

}  // namespace pincer
