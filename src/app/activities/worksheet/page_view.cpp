#include "app/activities/worksheet/page_view.h"

#include <algorithm>

#include "app/activities/worksheet/sheet_work.h"
#include "app/activities/worksheet/wording.h"
#include "base/sentences.h"
#include "base/text.h"
#include "formats/problem/pieces.h"
#include "formats/worksheet/limits.h"
#include "learner/methods/list_then_eliminate.h"

namespace pincer {
namespace {

constexpr std::size_t most_reasons = 3;
constexpr std::size_t most_voters = 12;

using Kind = Feedback::Kind;

std::string bold(std::string_view text) { return concat({"**", text, "**"}); }

void list_guesses(const Sitting& sitting, PageView& view) {
  const WorksheetPage& page = sitting.page();
  const std::size_t count = page.problem.examples.size();
  Budget unlimited = Budget::unlimited();
  if (page.task == Task::question && view.is_live) {
    HypothesisList left = list_after(page.problem, count, most_voters, unlimited);
    if (!left.is_cut) view.guesses = std::move(left.hypotheses);
  }
  if (!std::holds_alternative<PickedHypotheses>(sitting.answer())) return;
  const bool is_strike = page.task == Task::strike;
  view.guesses =
      list_after(page.problem, is_strike ? 0 : questions_of(page)[0], limits::page_members.most, unlimited).hypotheses;
  view.played = step_shown(sitting);
  if (is_strike && !sitting.is_revealed()) view.played = std::min(sitting.page_progress().at, count - 1);
  if (is_strike) {
    view.examples_shown = sitting.is_revealed() ? count : sitting.page_progress().at;
    if (view.examples_shown == count) view.asked = count - 1;
  }
  const VersionSpace space(page.problem, view.played);
  if (page.task == Task::edges)
    view.edges = {space.specific(), space.general(0, view.guesses.size(), unlimited).value()};
}

Feedback playing_feedback(const PageView& view) {
  if (view.played == 0) return {};
  const Example example = view.problem.examples[view.played - 1];
  const std::string& effect = example.positive ? tr("That strikes out every guess that leaves it out.")
                                               : tr("That strikes out every guess that takes it in.");
  return {Kind::plain,
          as_paragraph({tag_sentence(view.problem, example), effect}),
          {example.values.begin(), example.values.end()}};
}

Feedback sorting_feedback(const PageView& view) {
  if (view.wanted) {
    if (view.outlined)
      return {Kind::plain, tr("What about the {piece}?", {{"piece", piece_name(view.problem, *view.wanted)}}),
              *view.wanted};
    return {Kind::plain, tr("Start with a piece that your rule says yes to.")};
  }
  const VersionSpace space(view.problem);
  if (space.specific()) return {Kind::right, bold(tr("Got it."))};
  return {Kind::plain, tr("You have me stumped: no rule of the kind that I know fits those. Take a piece back if it "
                          "was a slip, or go on to see why.")};
}

std::string right_answer_text(const Sitting& sitting) {
  const std::string text =
      answer_text(sitting.page(), right_answer(sitting.page(), sitting.question()), sitting.notation());
  const bool is_strike = sitting.page().task == Task::strike;
  return concat({bold(is_strike ? tr("The last example strikes out") : tr("A right answer")), "\n", text});
}

Feedback wrong_feedback(const Sitting& sitting, const AnswerMark& mark) {
  const std::size_t shown = std::min(mark.reasons.size(), most_reasons);
  std::string text = as_paragraph({mark.reasons.begin(), mark.reasons.begin() + shown});
  const std::size_t allowed = sitting.worksheet().tries;
  if (sitting.is_revealed()) {
    text += "\n\n" + right_answer_text(sitting);
  } else if (allowed > 0) {
    const std::size_t left = allowed - sitting.tries().size();
    text = as_paragraph({text, bold(trn("{count} try is left.", "{count} tries are left.", left))});
  }
  return {Kind::wrong, text, mark.culprit};
}

Feedback feedback_of(const Sitting& sitting, const PageView& view) {
  const WorksheetPage& page = sitting.page();
  const AnswerMark* mark = sitting.mark();
  if (page.task == Task::read) return {};
  if (page.task == Task::sort) return sorting_feedback(view);
  if (page.task == Task::strike && !view.asked) return playing_feedback(view);
  if (sitting.progress().is_handed_in && !mark) {
    return {Kind::plain, concat({tr("This was not answered."), "\n\n", right_answer_text(sitting)})};
  }
  if (!mark) {
    const bool is_saved = !sitting.tries().empty() && !sitting.shows_draft();
    return {Kind::plain, is_saved ? tr("Your answer is saved. Marks show after you hand in.") : ""};
  }
  if (std::holds_alternative<ShowMe>(sitting.tries().back())) {
    return {Kind::plain, right_answer_text(sitting)};
  }
  return mark->is_right() ? Feedback{Kind::right, bold(tr("Right!"))} : wrong_feedback(sitting, *mark);
}

}  // namespace

PageView::PageView(const Sitting& sitting) : problem(sitting.page().problem) {
  const WorksheetPage& page = sitting.page();
  const Task task = page.task;
  const bool is_on_pieces =
      page.shown == Shown::pieces && (task == Task::hypothesis || task == Task::widen || task == Task::question);
  is_live = sitting.worksheet().is_open_ended() && (is_on_pieces || task == Task::sort);
  if (page.is_stepped()) asked = questions_of(page)[sitting.question()];
  if (const auto* guess = std::get_if<Guess>(&sitting.answer())) outlined = guess->hypothesis;
  if (const auto* sorted = std::get_if<Examples>(&sitting.answer())) {
    problem.examples = *sorted;
    wanted = piece_to_ask_about(problem);
    outlined = VersionSpace(problem).specific();
    if (wanted && outlined->is_empty) outlined.reset();
  }
  examples_shown = asked ? *asked + 1 : problem.examples.size();
  if (page.shown == Shown::pieces || task == Task::sort) pieces = every_instance(problem.language);
  list_guesses(sitting, *this);

  feedback = feedback_of(sitting, *this);
  const bool is_last_question = sitting.question() + 1 >= sitting.page_marks().questions.size();
  const bool is_stumped = task == Task::sort && !outlined;
  if (!sitting.is_revealed() || !is_last_question || page.after.empty() || is_stumped) return;
  feedback.text += (feedback.kind == Kind::right ? " " : "\n\n") + page.after;
}

}  // namespace pincer
