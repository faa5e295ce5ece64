#include "app/activities/worksheet/sheet_work.h"

#include <memory>
#include <utility>

#include "app/storage/work_link.h"
#include "app/workspace/built_ins.h"
#include "base/message.h"

namespace pincer {

ViewSettings look_of(const ViewSettings& view) {
  return in_frame_of({.notation = view.notation, .theme = view.theme, .large_text = view.large_text}, view);
}

Work work_from(Sitting sitting, const ViewSettings& seen) {
  Work work{.view = seen, .sitting = std::make_shared<const Sitting>(std::move(sitting))};
  show_page(work);
  return work;
}

std::size_t step_shown(const Sitting& sitting) {
  if (!sitting.is_on_page()) return 0;
  const WorksheetPage& page = sitting.page();
  if (page.is_stepped()) return questions_of(page)[sitting.question()] + (sitting.is_revealed() ? 1 : 0);
  return sitting.is_revealed() || page.shown >= Shown::lattice ? page.problem.examples.size() : 0;
}

void show_page(Work& work) {
  static const ProblemPointer no_problem = std::make_shared<const Problem>();
  if (work.sitting->notation() != work.view.notation) {
    Sitting worded = *work.sitting;
    worded.set_notation(work.view.notation);
    work.sitting = std::make_shared<const Sitting>(std::move(worded));
  }
  const Sitting& sitting = *work.sitting;
  const ProblemPointer problem = sitting.is_on_page() ? sitting.problem() : no_problem;
  // What the student chooses in a picture, such as a branch to follow, lasts for as long as its page.
  ViewSettings view = std::exchange(work.problem, problem) == problem ? work.view : look_of(work.view);
  view.worksheet.clear();
  view.worksheet_progress.clear();
  view.operation.reset();
  view.step = step_shown(sitting);
  if (sitting.is_on_page()) {
    const WorksheetPage& page = sitting.page();
    view = with_method(view, page.method);
    if (page.shown >= Shown::lattice)
      view.view = static_cast<View>(static_cast<int>(page.shown) - static_cast<int>(Shown::lattice));
  }
  work.view = std::move(view);
}

Work work_after(const Sitting& sitting) {
  const Worksheet& worksheet = sitting.worksheet();
  for (std::size_t place = 0; place < worksheet.pages.size(); ++place) {
    const WorksheetPage& page = worksheet.pages[place];
    const std::vector<Tries>& questions = sitting.progress().pages[place].questions;
    if (page.task != Task::sort || questions.empty() || questions[0].empty()) continue;
    const SheetAnswer& last = questions[0].back();
    Problem own = page.problem;
    own.examples = std::get<Examples>(std::holds_alternative<Examples>(last) ? last : right_answer(page, 0));
    own.title = tr("My rule");
    own.about = tr("The pieces that you sorted in the lesson. Step through them, or add more.");
    return work_from(std::move(own));
  }
  const WorksheetPage& last = worksheet.pages.back();
  if (!sitting.is_finished() || last.problem.language.empty()) return work_from(worked_example());
  return work_from(last.problem, with_method({}, last.method));
}

}  // namespace pincer
