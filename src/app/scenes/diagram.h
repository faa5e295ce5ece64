#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <tuple>
#include <vector>

#include "app/narration/elimination_step.h"
#include "app/scenes/hasse.h"
#include "app/scenes/lattice_scene.h"
#include "app/workspace/workspace.h"

namespace pincer {

/// Whether the size is known, and small enough for a diagram.
bool can_be_drawn(const job::Size::Result* size, const Language& language);

/// The version space at one step as a Hasse diagram, built a slice per frame. For List-Then-Eliminate it is the
/// space before that step, with what the example has struck out.
class Diagram {
 public:
  enum class State {
    waiting,   ///< For the worker.
    building,  ///< Update it again soon.
    ready,
    too_large,
  };

  /// On every frame that shows it. Until it is ready the last diagram stands, so that nothing flickers.
  /// `operation` is one of the workspace's method. With `boundaries_only` the space may be of any size.
  State update(Workspace& workspace, std::size_t step, std::optional<std::size_t> operation,
               bool boundaries_only = false);
  /// The diagram that is ready, laid out to fill `size`.
  Scene scene(const Workspace& workspace, Point size, const Measure& measure, LatticeOptions options = {}) const;

  /// Building it takes long enough for the last diagram to mislead.
  bool is_slow() const { return state_ == State::building && slices_ > 1; }
  /// Null once collapsed.
  const std::shared_ptr<const Hasse>& hasse() const { return hasse_; }
  /// Whether it is a list being struck out.
  bool is_list() const { return marks_.is_struck != nullptr; }
  bool is_struck(const Hypothesis& hypothesis) const { return is_list() && marks_.is_struck(hypothesis); }
  /// Changes whenever another diagram is ready.
  std::size_t version() const { return version_; }

 private:
  /// What the step has done, by one method or the other.
  struct Marks {
    std::vector<Dropped> dropped;
    std::function<bool(const Hypothesis&)> is_struck;
  };

  State start(Workspace& workspace, std::size_t step, std::optional<std::size_t> operation, bool boundaries_only);
  State start_space(Workspace& workspace, std::size_t step, std::optional<std::size_t> operation, bool boundaries_only);
  State start_list(Workspace& workspace, std::size_t step, std::optional<std::size_t> operation);

  std::tuple<std::size_t, std::size_t, std::optional<std::size_t>, Notation, bool, bool> key_;
  State state_ = State::waiting;
  int slices_ = 0;
  std::shared_ptr<Hasse> next_hasse_;
  Marks next_marks_;
  std::shared_ptr<const Hasse> hasse_;
  Marks marks_;
  std::size_t version_ = 0;
};

}  // namespace pincer
