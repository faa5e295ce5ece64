#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/jobs/scheduler.h"
#include "app/workspace/changes.h"
#include "app/workspace/policy.h"
#include "app/workspace/work.h"

namespace pincer {

/// The open work, and the commands that change it. A drag, a tap, a key and a host page's message all end here.
/// A command that the policy forbids throws InputError. A command that throws, for any reason, changes nothing.
class Workspace {
 public:
  /// Each counter goes up whenever the thing that it names may have changed.
  struct Versions {
    /// The problem on screen.
    std::size_t problem = 0;
    /// What the user has made: the problem, its history, and the answers given in an activity.
    std::size_t made = 0;
    /// Anything in `made`, the view, or the text being typed.
    std::size_t anything = 0;
    /// Which work is open.
    std::size_t opening = 0;
  };

  Workspace(Worker& worker, Work first);

  const Work& work() const { return work_; }
  const Versions& versions() const { return versions_; }
  std::size_t revision() const { return versions_.problem; }
  const Policy& policy() const { return policy_; }

  /// The problem on screen.
  const Problem& problem() const { return *work_.shown(); }
  /// What the learners see of it: the problem with its switched-off attributes emptied.
  const Problem& learned() const { return scheduler_.context().learned(); }
  const ViewSettings& view() const { return work_.view; }
  /// How many examples have been seen.
  std::size_t step() const { return view().step.value_or(problem().examples.size()); }
  /// The instance on the card.
  Instance card() const;
  /// A question from the learner, with the card's values for the attributes that are switched off.
  Instance as_card(Instance question) const;

  // At most one of these is not null.
  const Exercise* exercise() const { return std::get_if<Exercise>(&work_.activity); }
  const Game* game() const { return std::get_if<Game>(&work_.activity); }
  const OpenRules* rules() const { return std::get_if<OpenRules>(&work_.activity); }
  /// A worksheet, which may have an exercise as its page.
  const Sitting* sitting() const { return work_.sitting.get(); }
  bool is_predicting() const { return exercise() && exercise()->prediction(); }

  /// The job's result. Null while it is being worked out, and if it would show what the policy hides.
  template <class Job>
  const typename Job::Result* ask(const Job& job) {
    if constexpr (requires { job.step; }) {
      return job.step <= policy_.last_step ? scheduler_.ask(job) : nullptr;
    } else {
      return policy_.shows_outcome ? scheduler_.ask(job) : nullptr;
    }
  }
  JobScheduler& scheduler() { return scheduler_; }

  // Looking.

  /// Anything out of range is put right. What an embed's author chose stays as it is.
  void set_view(ViewSettings view);
  void go_to(std::size_t step, std::optional<std::size_t> operation = std::nullopt);

  // Editing. Each of these can be undone.

  /// Adds the instance; or replaces the example being edited; or, in a game, gives it as the user's answer.
  void tag(InstanceView instance, bool positive);
  void replace_example(std::size_t index, InstanceView instance, bool positive);
  void remove_example(std::size_t index);
  /// `to` is its index afterwards.
  void move_example(std::size_t from, std::size_t to);
  /// `indices` must be in ascending order.
  void set_aside(const std::vector<std::size_t>& indices, bool aside);
  /// Every example up to the step on show that is set aside.
  void bring_back();
  /// `used` is the draft that the edit came from, which is then done with.
  void edit(Edit edit, const std::optional<DraftKey>& used = std::nullopt);
  /// Renames the user's own problem, whatever is on screen.
  void rename(std::string_view title);

  /// The label of what would be undone or redone. In an exercise or a game that is the user's answer.
  std::optional<std::string> next_in_history(bool forward) const;
  void undo() { retrace(false); }
  void redo() { retrace(true); }
  void retrace(bool forward);
  /// Brings back what the last fresh start set aside, even where Undo has edits to go through first.
  void swap_replaced();

  // Edits in progress.

  /// Puts the example on the card, where tagging it replaces it. Any change to the problem ends that.
  void start_editing(std::size_t index);
  void stop_editing();
  /// Null if nothing has been typed there.
  const std::string* draft(const DraftKey& key) const;
  void set_draft(const DraftKey& key, std::optional<std::string> text);

  // Activities.

  void start_exercise();
  void set_board(Board board);
  void check_answer();
  void show_answer();
  void next_question();
  /// From example `first`. Undo brings the score back.
  void try_again(std::size_t first);

  void start_game(bool user_guesses, std::uint32_t seed);
  /// Tags the instance as the hidden concept does, and returns the tag.
  bool ask_hidden(InstanceView instance);
  void give_up();

  void open_rules(RuleSet found);
  void choose_rule(std::size_t rule);

  /// Runs one of the sitting's commands, and shows the page that it is then on.
  void change_sitting(const std::function<void(Sitting&)>& command);

  /// Back to the user's own problem. Undo brings a score or a game back.
  void leave_activity();

  // Other work.

  /// Opens the work with all its own settings, as when the page starts.
  void resume(Work other);
  /// Opens the work, but keeps the present text size and notation, and an embed's theme.
  void open(Work other);
  /// As `open`, where the open work is saved nowhere else, so Undo brings it back. `label` finishes "Undo …".
  void replace(std::string label, Work other);

 private:
  enum class Scope : std::uint8_t { looking, making, opening };
  using Command = std::function<void(Work&)>;

  /// Runs the command on a copy of the work, which takes its place only if nothing throws.
  void run(Scope scope, const Command& command);
  void change_examples(const std::function<std::optional<Change>(const ChangeMaker&)>& make);
  void change_exercise(Exercise::Phase phase, const std::function<void(Exercise&)>& command);
  void begin(Activity activity, const std::string& label);

  Work work_;
  Policy policy_;
  JobScheduler scheduler_;
  Versions versions_{1, 1, 1, 1};
};

}  // namespace pincer
