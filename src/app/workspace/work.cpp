#include "app/workspace/work.h"

#include <utility>

#include "app/activities/worksheet/sheet_work.h"
#include "app/edits/attribute_edits.h"
#include "app/workspace/changes.h"
#include "app/workspace/policy.h"
#include "base/error.h"
#include "formats/saved/validity.h"

namespace pincer {

bool is_begun(const Activity& activity) {
  if (const auto* exercise = std::get_if<Exercise>(&activity)) return exercise->is_begun();
  const auto* game = std::get_if<Game>(&activity);
  return game && game->is_begun();
}

const ProblemPointer& Work::shown() const {
  if (const auto* game = std::get_if<Game>(&activity)) return game->board();
  if (const auto* rules = std::get_if<OpenRules>(&activity)) return rules->board();
  return problem;
}

bool Work::is_touched() const {
  if (sitting) return sitting->is_begun() || !drafts.empty();
  return is_own || !history.done.empty() || !history.undone.empty() || !drafts.empty() || editing || is_begun(activity);
}

bool Work::is_worth_keeping() const {
  // After Try again, the score that Undo would bring back is worth as much as it was before.
  return is_touched() || (replaced && sitting && replaced->work->is_touched()) ||
         (replaced && !is_free() && is_begun(replaced->work->activity));
}

void rename_work(Work& work, std::string_view title) {
  if (work.sitting) fail("A worksheet keeps the title that its author gave it.");
  // The view may be of a game's board, and must not move.
  ViewSettings view = work.view;
  if (const auto change = ChangeMaker(*work.problem, view).edit(rename_problem(*work.problem, title))) {
    work.history.perform(*change, work.problem, view);
  }
  if (auto* rules = std::get_if<OpenRules>(&work.activity)) *rules = {work.problem, rules->found(), rules->chosen()};
}

void settle(Work& work) {
  if (work.sitting) return show_page(work);
  ViewSettings& view = work.view;
  const std::size_t count = work.shown()->examples.size();
  view.exercise = std::holds_alternative<Exercise>(work.activity);
  view.activity.clear();
  view.worksheet.clear();
  view.worksheet_progress.clear();
  drop_what_does_not_fit(view, *work.shown());
  const Policy policy = policy_of(work);
  if (!policy.shows(view.step.value_or(count), view.operation)) {
    view.step = std::get<Exercise>(work.activity).step();
    view.operation.reset();
  }
  if (view.step.value_or(count) == 0) view.operation.reset();
  if (view.step == count) view.step.reset();
  if (!policy.may_edit_examples || work.editing >= count) work.editing.reset();
}

}  // namespace pincer
