#include "app/activities/worksheet/sitting.h"

#include <algorithm>
#include <utility>

#include "app/activities/worksheet/lessons.h"
#include "app/activities/worksheet/progress_code.h"
#include "app/activities/worksheet/variants.h"
#include "app/workspace/require.h"
#include "base/error.h"
#include "base/text.h"
#include "formats/worksheet/limits.h"
#include "formats/worksheet/worksheet_file.h"

namespace pincer {
namespace {

std::shared_ptr<const Worksheet> as_seen_by(const std::shared_ptr<const Worksheet>& written, std::string_view name,
                                            std::string_view id) {
  return std::make_shared<const Worksheet>(variant_for(*written, id.empty() ? name : id));
}

}  // namespace

Sitting::Sitting(std::string source, std::string_view code)
    : source_(std::make_shared<const std::string>(std::move(source))),
      written_(std::make_shared<const Worksheet>(read_worksheet(worksheet_text(*source_)))) {
  const CodeHeading heading = code.empty() ? CodeHeading() : read_code_heading(code);
  seen_ = as_seen_by(written_, heading.student, heading.student_id);
  progress_.pages.resize(seen_->pages.size());
  if (!code.empty()) progress_ = read_progress_code(*seen_, code);
  mark_again();
}

std::string Sitting::code() const { return write_progress_code(*seen_, progress_); }

bool Sitting::is_begun() const {
  return progress_ != SheetProgress{.pages = std::vector<PageProgress>(progress_.pages.size())};
}

bool Sitting::is_finished() const {
  return worksheet().is_homework ? progress_.is_handed_in : marks_.pages.back().is_over;
}

bool Sitting::may_go_to(std::size_t page) const {
  if (needs_name() || page > progress_.pages.size()) return false;
  for (std::size_t before = progress_.page; before < page && !worksheet().is_homework; ++before) {
    if (!marks_.pages[before].is_over) return false;
  }
  return true;
}

std::size_t Sitting::question() const { return page().is_stepped() ? page_progress().at : 0; }

const Tries& Sitting::tries() const {
  static const Tries none;
  return question() < page_progress().questions.size() ? page_progress().questions[question()] : none;
}

/// A trace has one open question at a time. Its draft waits while the student looks back at the closed ones.
bool Sitting::shows_draft() const {
  return page_progress().draft && !(page().is_stepped() && page_marks().questions[question()].is_closed);
}

bool Sitting::takes_answer() const {
  if (!is_on_page() || progress_.is_handed_in || page().task == Task::read) return false;
  return !page_marks().questions[question()].is_closed || (worksheet().is_open_ended() && !page().is_stepped());
}

bool Sitting::is_revealed() const {
  if (!is_on_page()) return false;
  if (page().task == Task::read || progress_.is_handed_in) return true;
  return shows_marks() && page_marks().questions[question()].is_closed && !shows_draft();
}

const AnswerMark* Sitting::mark() const {
  if (!is_on_page() || !shows_marks() || shows_draft() || tries().empty()) return nullptr;
  return &page_marks().questions[question()].tries.back();
}

void Sitting::mark_again() {
  marks_ = mark_worksheet(*seen_, progress_, notation_);
  look_at_page();
}

void Sitting::look_at_page() {
  if (!is_on_page() || page().task == Task::read) {
    answer_ = ShowMe();
  } else if (shows_draft()) {
    answer_ = *page_progress().draft;
  } else if (tries().empty()) {
    answer_ = starting_answer(page(), question());
  } else {
    answer_ = std::holds_alternative<ShowMe>(tries().back()) ? right_answer(page(), question()) : tries().back();
  }
}

void Sitting::set_notation(Notation notation) {
  if (std::exchange(notation_, notation) != notation) mark_again();
}

void Sitting::set_student(std::string_view name, std::string_view id) {
  const auto is_untouched = [](const PageProgress& page) { return page.questions.empty(); };
  require(!progress_.is_handed_in && std::ranges::all_of(progress_.pages, is_untouched));
  limits::student_name.check(std::max(name.size(), id.size()), tr_later("The name"));
  if (trimmed(name).empty()) fail("Give your name first.");
  SheetProgress fresh{on_one_line(trimmed(name)), on_one_line(trimmed(id)),
                      std::vector<PageProgress>(progress_.pages.size())};
  seen_ = as_seen_by(written_, fresh.student, fresh.student_id);
  progress_ = std::move(fresh);
  mark_again();
}

/// Where marks are hidden an answer costs no try, so one that is left on the page counts.
void Sitting::keep_draft() {
  if (worksheet().marks_at_once || !takes_answer() || page().is_stepped() || !page_progress().draft) return;
  if (is_complete(page(), question(), answer_)) give(answer_);
}

void Sitting::go_to(std::size_t page) {
  require(may_go_to(page));
  keep_draft();
  progress_.page = page;
  look_at_page();
}

void Sitting::set_draft(SheetAnswer draft) {
  require(takes_answer() && draft.index() == answer_.index());
  own_progress().draft = std::move(draft);
  if (!tries().empty() && tries().back() == *page_progress().draft) own_progress().draft.reset();
  look_at_page();
}

void Sitting::give(SheetAnswer answer) {
  const bool is_shown = std::holds_alternative<ShowMe>(answer);
  require(takes_answer() && (is_shown ? worksheet().marks_at_once : answer.index() == answer_.index()));
  if (!is_complete(page(), question(), answer)) fail("Finish your answer first.");
  PageProgress& progress = own_progress();
  progress.draft.reset();
  progress.questions.resize(std::max(progress.questions.size(), question() + 1));
  Tries& given = progress.questions[question()];
  if (!worksheet().marks_at_once || worksheet().is_open_ended()) given.clear();
  // The same answer twice, as from a double click, is one try.
  if (!given.empty() && (given.back() == answer || given.size() == most_tries_kept)) given.pop_back();
  given.push_back(std::move(answer));
  if (page().task == Task::strike) progress.at = page().problem.examples.size();
  marks_.pages[progress_.page] = mark_page(*seen_, progress_.page, progress, notation_);
  marks_ = totalled(std::move(marks_.pages));
  look_at_page();
}

void Sitting::show_me() { give(ShowMe()); }

bool Sitting::may_turn_to(std::size_t at) const {
  if (!is_on_page()) return false;
  if (page().task == Task::strike) return at <= page().problem.examples.size();
  const std::vector<QuestionMarks>& questions = page_marks().questions;
  return page().is_stepped() && at < questions.size() && (at == 0 || questions[at - 1].is_closed);
}

void Sitting::turn_to(std::size_t at) {
  require(may_turn_to(at));
  own_progress().at = at;
  look_at_page();
}

void Sitting::hand_in() {
  require(worksheet().is_homework && !needs_name());
  keep_draft();
  for (PageProgress& page : progress_.pages) page.draft.reset();
  progress_.is_handed_in = true;
  look_at_page();
}

}  // namespace pincer
