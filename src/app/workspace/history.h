#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "formats/link/view_settings.h"
#include "learner/model/problem.h"

namespace pincer {

/// Problems never change in place, so a state of the workspace is cheap to copy and to keep.
using ProblemPointer = std::shared_ptr<const Problem>;

/// `inserted` takes the place of `count` examples from `first` on.
struct Splice {
  std::size_t first = 0;
  std::size_t count = 0;
  Examples inserted;
};

/// A step that can be undone.
struct Change {
  /// Finishes "Undo …", such as "add example 5".
  std::string label;
  std::variant<Splice, ProblemPointer> edit;
  /// Where the user stands afterwards. See `take_position`.
  ViewSettings position;
};

/// Copies the settings that point into a problem: the step, the card, the axes, the followed branch and the
/// experiments' target. The method, the view and the look are the reader's choice, and no part of an edit.
void take_position(ViewSettings& view, const ViewSettings& position);

/// About how much memory it holds.
std::size_t bytes_held(const Change& change);

/// Undo and redo. Each list has its next change last. The oldest changes are forgotten once they hold too much
/// memory, but never the latest.
struct History {
  using Changes = std::vector<std::shared_ptr<const Change>>;

  void perform(const Change& change, ProblemPointer& problem, ViewSettings& view);
  /// There must be something to undo, or to redo.
  void undo(ProblemPointer& problem, ViewSettings& view);
  void redo(ProblemPointer& problem, ViewSettings& view);

  Changes done;
  Changes undone;
};

}  // namespace pincer
