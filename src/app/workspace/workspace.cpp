#include "app/workspace/workspace.h"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "app/activities/worksheet/sitting.h"
#include "app/workspace/carry_over.h"
#include "app/workspace/require.h"
#include "base/error.h"
#include "base/message.h"

namespace pincer {
namespace {

void perform(const std::optional<Change>& change, Work& work) {
  work.editing.reset();
  if (change) work.history.perform(*change, work.problem, work.view);
}

void keep_look(ViewSettings& view, const ViewSettings& seen) {
  view.theme = seen.theme;
  view.large_text = seen.large_text;
  view.notation = seen.notation;
}

void show_the_end(ViewSettings& view) {
  view.step.reset();
  view.operation.reset();
}

/// Makes `next` the open work, with a way back to what was open.
void supersede(Work& work, Work next, std::string label, bool is_undone = false) {
  keep_look(next.view, work.view);
  work.replaced.reset();
  next.replaced = {std::move(label), std::make_shared<const Work>(std::move(work)), is_undone};
  work = std::move(next);
}

/// The label of the next step in the activity's own history, or in the problem's when there is no activity.
std::optional<std::string> own_step(const Work& work, bool forward) {
  if (const auto* exercise = std::get_if<Exercise>(&work.activity)) {
    if (exercise->can_retrace(work.view.method, forward)) return trc("after Undo or Redo", "the change to your answer");
  } else if (const auto* game = std::get_if<Game>(&work.activity)) {
    if (game->can_retrace(forward))
      return game->hidden() ? trc("after Undo or Redo", "the question") : trc("after Undo or Redo", "the answer");
  } else if (std::holds_alternative<OpenRules>(work.activity)) {
    if (!forward && work.view.freedom != Freedom::steps_only) return trc("after Undo or Redo", "learning the rules");
  } else if (policy_of(work).may_edit_examples) {
    const History::Changes& changes = forward ? work.history.undone : work.history.done;
    if (!changes.empty()) return changes.back()->label;
  }
  return std::nullopt;
}

/// Whether the next step swaps in the work that was replaced. It waits until all that came after has been undone.
bool swaps(const Work& work, bool forward) {
  if (!work.replaced || work.replaced->is_undone != forward) return false;
  if (forward) return true;
  if (const auto* exercise = std::get_if<Exercise>(&work.activity); exercise && exercise->score().answered() > 0) {
    return false;
  }
  // Undo can go on from rules to the edits before them. It cannot from a score, so those edits come first.
  const Work& before = *work.replaced->work;
  const bool has_just_left_rules = std::holds_alternative<OpenRules>(before.activity) && work.problem == before.problem;
  return (has_just_left_rules && work.is_free()) || !own_step(work, false);
}

}  // namespace

Workspace::Workspace(Worker& worker, Work first) : work_(std::move(first)), scheduler_(worker) {
  settle(work_);
  policy_ = policy_of(work_);
  scheduler_.study(work_.shown());
}

void Workspace::run(Scope scope, const Command& command) {
  Work next = work_;
  // As with any undo, making something new ends the chance to redo.
  if (scope == Scope::making && next.replaced && next.replaced->is_undone) next.replaced.reset();
  command(next);
  if (scope == Scope::making && next.problem != work_.problem) {
    next.drafts = carried_over(next.drafts, work_.problem->language, next.problem->language);
  }
  settle(next);
  auto* exercise = std::get_if<Exercise>(&next.activity);
  if (exercise && (scope == Scope::opening || next.view.notation != view().notation)) {
    exercise->set_notation(next.view.notation);
  }
  const Policy policy = policy_of(next);
  const bool shows_another = next.shown() != work_.shown();
  if (shows_another) scheduler_.study(next.shown());

  static_assert(std::is_nothrow_move_assignable_v<Work>, "Nothing from here on may throw.");
  work_ = std::move(next);
  policy_ = policy;
  ++versions_.anything;
  versions_.made += scope != Scope::looking ? 1 : 0;
  versions_.opening += scope == Scope::opening ? 1 : 0;
  versions_.problem += shows_another ? 1 : 0;
}

Instance Workspace::card() const {
  if (view().card.size() == problem().language.size()) return view().card;
  // Take the first value of each attribute but the middle one, so that the card is less likely to repeat an example.
  Instance card;
  for (const Attribute& attribute : problem().language) {
    card.push_back(attribute.values().empty() ? unknown : attribute.values().front());
  }
  if (card.empty()) return card;
  const std::vector<Value>& middle = problem().language[card.size() / 2].values();
  if (!middle.empty() && !problem().examples.empty()) card[card.size() / 2] = middle.back();
  return card;
}

Instance Workspace::as_card(Instance question) const {
  const Instance shown = card();
  for (const std::size_t attribute : problem().switched_off) question[attribute] = shown[attribute];
  return question;
}

void Workspace::set_view(ViewSettings view) {
  const std::size_t count = problem().examples.size();
  const std::size_t step = std::min(view.step.value_or(count), count);
  if (!policy_.shows(step, step == 0 ? std::nullopt : view.operation)) {
    if (sitting()) fail("A worksheet chooses which step to show.");
    if (is_predicting()) {
      fail("The exercise stays at step {number} until its question is answered.", {{"number", policy_.last_step}});
    }
    fail("The exercise has reached step {number}. A later one would give an answer away.",
         {{"number", policy_.last_step}});
  }
  run(Scope::looking, [&](Work& work) { work.view = in_frame_of(std::move(view), work_.view); });
}

void Workspace::go_to(std::size_t step, std::optional<std::size_t> operation) {
  ViewSettings moved = view();
  moved.step = step;
  moved.operation = operation;
  set_view(std::move(moved));
}

void Workspace::change_examples(const std::function<std::optional<Change>(const ChangeMaker&)>& make) {
  require(policy_.may_edit_examples);
  run(Scope::making, [&](Work& work) { perform(make(ChangeMaker(problem(), view())), work); });
}

void Workspace::tag(InstanceView instance, bool positive) {
  if (work_.editing) return replace_example(*work_.editing, instance, positive);
  if (!game()) return change_examples([&](const ChangeMaker& make) { return make.add_example(instance, positive); });
  require(policy_.may_add_examples && !game()->hidden());
  run(Scope::making, [&](Work& work) {
    std::get<Game>(work.activity).add_answer(instance, positive);
    show_the_end(work.view);
  });
}

void Workspace::replace_example(std::size_t index, InstanceView instance, bool positive) {
  change_examples([&](const ChangeMaker& make) { return make.replace_example(index, instance, positive); });
}

void Workspace::remove_example(std::size_t index) {
  change_examples([&](const ChangeMaker& make) { return make.remove_example(index); });
}

void Workspace::move_example(std::size_t from, std::size_t to) {
  change_examples([&](const ChangeMaker& make) { return make.move_example(from, to); });
}

void Workspace::set_aside(const std::vector<std::size_t>& indices, bool aside) {
  change_examples([&](const ChangeMaker& make) { return make.set_aside(indices, aside); });
}

void Workspace::bring_back() {
  std::vector<std::size_t> indices;
  for (std::size_t index = 0; index < step(); ++index) {
    if (problem().examples[index].set_aside) indices.push_back(index);
  }
  set_aside(indices, false);
}

void Workspace::edit(Edit edit, const std::optional<DraftKey>& used) {
  require(policy_.may_edit_language);
  run(Scope::making, [&](Work& work) {
    if (used) work.drafts.erase(*used);
    perform(ChangeMaker(problem(), view()).edit(std::move(edit)), work);
  });
}

void Workspace::rename(std::string_view title) {
  require(policy_.may_move_on);
  run(Scope::making, [&](Work& work) { rename_work(work, title); });
}

std::optional<std::string> Workspace::next_in_history(bool forward) const {
  return swaps(work_, forward) ? work_.replaced->label : own_step(work_, forward);
}

void Workspace::swap_replaced() {
  require(work_.replaced.has_value());
  const Work::Replaced& replaced = *work_.replaced;
  run(Scope::opening, [&](Work& work) { supersede(work, *replaced.work, replaced.label, !replaced.is_undone); });
}

void Workspace::retrace(bool forward) {
  require(next_in_history(forward).has_value());
  if (swaps(work_, forward)) return swap_replaced();
  run(Scope::making, [&](Work& work) {
    if (rules()) {
      work.activity = FreePlay();
      work.view.choices.clear();
      return show_the_end(work.view);
    }
    if (auto* exercise = std::get_if<Exercise>(&work.activity)) return exercise->retrace(view().method, forward);
    if (auto* game = std::get_if<Game>(&work.activity)) {
      game->retrace(forward);
      return show_the_end(work.view);
    }
    work.editing.reset();
    forward ? work.history.redo(work.problem, work.view) : work.history.undo(work.problem, work.view);
  });
}

void Workspace::start_editing(std::size_t index) {
  require(policy_.may_edit_examples);
  run(Scope::looking, [&](Work& work) {
    const InstanceView values = problem().examples[index].values;
    work.view.card.assign(values.begin(), values.end());
    work.editing = index;
  });
}

void Workspace::stop_editing() {
  run(Scope::looking, [](Work& work) { work.editing.reset(); });
}

const std::string* Workspace::draft(const DraftKey& key) const {
  const auto found = work_.drafts.find(key);
  return found == work_.drafts.end() ? nullptr : found->second.get();
}

void Workspace::set_draft(const DraftKey& key, std::optional<std::string> text) {
  run(Scope::looking, [&](Work& work) {
    work.drafts.erase(key);
    if (text) work.drafts.emplace(key, std::make_shared<const std::string>(std::move(*text)));
  });
}

void Workspace::resume(Work other) {
  run(Scope::opening, [&](Work& work) { work = std::move(other); });
}

void Workspace::open(Work other) {
  keep_look(other.view, view());
  resume(std::move(other));
}

void Workspace::replace(std::string label, Work other) {
  if (work_.is_touched()) {
    return run(Scope::opening, [&](Work& work) { supersede(work, std::move(other), std::move(label)); });
  }
  // A second Reset must not end the way back from the first.
  if (work_.replaced && !work_.replaced->is_undone) other.replaced = work_.replaced;
  open(std::move(other));
}

void Workspace::begin(Activity activity, const std::string& label) {
  require(!sitting());
  run(Scope::making, [&](Work& work) {
    Work next = work;
    next.activity = std::move(activity);
    next.replaced.reset();
    // The steps and far misses of one board mean nothing on another.
    if (next.shown() != work.shown()) next.view.choices.clear();
    show_the_end(next.view);
    const bool has_typed_answer = next.drafts.erase({DraftKey::Field::typed_answer}) > 0;
    if (is_begun(work.activity) || has_typed_answer || rules()) return supersede(work, std::move(next), label);
    work = std::move(next);
  });
}

void Workspace::change_sitting(const std::function<void(Sitting&)>& command) {
  require(sitting() != nullptr);
  run(Scope::making, [&](Work& work) {
    Sitting changed = *work.sitting;
    command(changed);
    work.sitting = std::make_shared<const Sitting>(std::move(changed));
  });
}

void Workspace::leave_activity() {
  require(policy_.may_move_on || (rules() && view().freedom != Freedom::steps_only));
  begin(FreePlay(), exercise() ? trc("after Undo or Redo", "leaving the exercise")
                    : rules()  ? trc("after Undo or Redo", "leaving the rules")
                               : trc("after Undo or Redo", "leaving the game"));
}

void Workspace::start_exercise() {
  require(policy_.may_move_on);
  Exercise exercise(work_.problem, 0);
  if (exercise.score().out_of() == 0) fail("There is no example to predict. Add some first.");
  begin(std::move(exercise), trc("after Undo or Redo", "starting the exercise"));
}

void Workspace::try_again(std::size_t first) {
  require(exercise() && exercise()->phase() == Exercise::Phase::finished);
  begin(Exercise(work_.problem, first), trc("after Undo or Redo", "trying again"));
}

void Workspace::change_exercise(Exercise::Phase phase, const std::function<void(Exercise&)>& command) {
  require(exercise() && exercise()->phase() == phase);
  run(Scope::making, [&](Work& work) {
    auto& changed = std::get<Exercise>(work.activity);
    command(changed);
    work.view.step = changed.step();
    work.view.operation.reset();
  });
}

void Workspace::set_board(Board board) {
  change_exercise(Exercise::Phase::predicting, [&](Exercise& exercise) { exercise.set_board(std::move(board)); });
}

void Workspace::check_answer() {
  change_exercise(Exercise::Phase::predicting,
                  [&](Exercise& exercise) { exercise.check(view().method, view().notation); });
}

void Workspace::show_answer() { change_exercise(Exercise::Phase::predicting, &Exercise::reveal); }

void Workspace::next_question() { change_exercise(Exercise::Phase::reviewing, &Exercise::next); }

void Workspace::start_game(bool user_guesses, std::uint32_t seed) {
  require(policy_.may_move_on || (game() && view().freedom != Freedom::steps_only));
  if (work_.problem->language.empty()) fail("A game needs attributes. Add some first.");
  begin(user_guesses ? Game::user_guesses(*work_.problem, seed) : Game::pincer_guesses(*work_.problem),
        trc("after Undo or Redo", "starting a new game"));
}

bool Workspace::ask_hidden(InstanceView instance) {
  require(policy_.may_add_examples && game() && game()->hidden());
  const bool answer = game()->hidden()->covers(instance);
  run(Scope::making, [&](Work& work) {
    std::get<Game>(work.activity).add_answer(instance, answer);
    show_the_end(work.view);
  });
  return answer;
}

void Workspace::give_up() {
  require(policy_.may_add_examples && game() && game()->hidden());
  run(Scope::making, [](Work& work) { std::get<Game>(work.activity).give_up(); });
}

void Workspace::open_rules(RuleSet found) {
  require(policy_.may_edit_examples && !found.rules.empty());
  begin(OpenRules(work_.problem, std::move(found)), "");
}

void Workspace::choose_rule(std::size_t rule) {
  require(rules() && rule < rules()->found().rules.size());
  run(Scope::looking, [&](Work& work) {
    std::get<OpenRules>(work.activity).choose(rule);
    work.view.choices.clear();
    show_the_end(work.view);
  });
}

}  // namespace pincer
