#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/embed/host_channel.h"
#include "app/narration/step_view.h"
#include "app/scenes/scene.h"
#include "app/storage/library.h"
#include "app/workspace/workspace.h"
#include "ui/kit/widgets.h"
#include "ui/shell/browser.h"

namespace pincer {

/// What one panel points at, for the others to light.
struct Highlight {
  std::optional<std::size_t> example;
  std::optional<Hypothesis> hypothesis;
  /// Whether the card is pointed at, so that each hypothesis shows its vote on it.
  bool card = false;

  friend bool operator==(const Highlight&, const Highlight&) = default;
};

struct Notice {
  std::string text;
  /// An error stays until it is dismissed.
  bool is_error = false;
  /// The label of a button, or empty for none. A notice with a button stays longer.
  std::string action;
  std::function<void()> act;
  /// It takes a strip of its own, covering nothing, until it is dismissed or other work is opened.
  bool is_in_line = false;
  /// If set, the notice goes as soon as this is false, as when its button would no longer work.
  std::function<bool()> holds;
  /// When it was first drawn. It may come long after the last frame, as when a file has been chosen.
  std::optional<double> shown_at;
};

/// Three columns; the picture with tabs beside it; or with tabs under it.
enum class Shape { wide, short_and_wide, narrow };
enum class SideTab { add, examples, step, attributes };

/// What every panel is given. A panel is a function that draws from it, and changes the problem only through `later`.
class Page {
 public:
  Page(Browser& browser, Work first);

  Browser& browser;
  Ui ui;
  Workspace workspace;
  StepView step_view;
  /// Exactly one of these saves the work: `frame` in a frame or an embed, and `library` on any other page.
  std::optional<FrameSaver> frame;
  std::optional<Library> library;
  /// The channel to the page that holds this one. It is present whenever `frame` is.
  std::optional<HostChannel> host;

  Shape shape = Shape::wide;
  SideTab side_tab = SideTab::add;
  /// Panels write `pointed` afresh on each frame, and read `lit`, which is what was pointed at in the frame before.
  Highlight pointed;
  Highlight lit;
  /// The branch of Focusing whose hypotheses the lattice lights.
  std::optional<BranchId> selected_branch;
  /// Draws the open dialog, or is null.
  void (*dialog)(Page&) = nullptr;
  std::optional<Notice> notice;

  const Problem& problem() const { return workspace.problem(); }
  const ViewSettings& view() const { return workspace.view(); }
  const Policy& policy() const { return workspace.policy(); }
  bool may_edit_examples() const { return policy().may_edit_examples; }
  bool may_edit_language() const { return policy().may_edit_language; }
  std::optional<std::size_t> editing() const { return workspace.work().editing; }
  WorkSaver& saver() { return frame ? static_cast<WorkSaver&>(*frame) : *library; }
  bool shows(std::uint32_t panel) const { return (view().hidden_panels & panel) == 0; }
  /// Null while it is being worked out. Ask on every frame that shows it.
  template <class Job>
  const typename Job::Result* ask(const Job& job) {
    return workspace.ask(job);
  }

  /// Runs at the end of the frame, when nothing refers to the problem. An InputError becomes a notice.
  void later(std::function<void()> command) { commands_.push_back(std::move(command)); }
  /// Changes one setting at the end of the frame: `change_view(&ViewSettings::view, View::trees)`.
  template <class Field, class Setting>
  void change_view(Field ViewSettings::* field, const Setting& setting) {
    later([this, field, setting] {
      ViewSettings changed = view();
      changed.*field = setting;
      workspace.set_view(std::move(changed));
    });
  }
  /// The same for a setting inside another: `change_view(&ViewSettings::figure, &FigureSettings::is_dark, true)`.
  template <class Part, class Field>
  void change_view(Part ViewSettings::* part, Field Part::* field, std::type_identity_t<Field> setting) {
    later([this, part, field, setting = std::move(setting)] {
      ViewSettings changed = view();
      (changed.*part).*field = setting;
      workspace.set_view(std::move(changed));
    });
  }
  void notify(Notice next);
  void notify(std::string text) { notify(Notice{std::move(text)}); }
  /// Takes away a notice that lies over the page, and leaves one that is in line.
  void drop_floating_notice() {
    if (notice && !notice->is_in_line) notice.reset();
  }
  /// Runs the commands given to `later`. False if one of them failed.
  bool run_commands();
  bool has_commands() const { return !commands_.empty(); }

  /// A panel's own memory between frames: one `State`, made at first use. It holds only what may be thrown away, such
  /// as layouts and focus. Whatever the user makes belongs to the workspace.
  template <class State>
  State& state() {
    return made_in<State>(states_);
  }
  /// As `state`, for what a change of language must not throw away, such as the instructor's gradebook.
  template <class State>
  State& lasting() {
    return made_in<State>(lasting_);
  }
  /// Never call it while a panel is being drawn.
  void forget_states() { states_.clear(); }

 private:
  using States = std::map<const void*, std::shared_ptr<void>>;

  template <class State>
  static State& made_in(States& states) {
    static char tag = 0;
    std::shared_ptr<void>& slot = states[&tag];
    if (!slot) slot = std::make_shared<State>();
    return *static_cast<State*>(slot.get());
  }

  std::vector<std::function<void()>> commands_;
  States states_;
  States lasting_;
  /// Which opening of work the notice belongs to. Opening other work clears the notice.
  std::size_t notice_opening_ = 0;
};

/// True when `now` differs from what `last` held, which becomes it: for work that must not be done on every frame.
template <class Key>
bool changed(Key& last, const std::type_identity_t<Key>& now) {
  if (last == now) return false;
  last = now;
  return true;
}

}  // namespace pincer
