#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "app/narration/step_view.h"
#include "app/workspace/workspace.h"

namespace pincer {

bool can_present(const Workspace& workspace);
inline bool is_presenting(const Workspace& workspace) { return workspace.view().presenting && can_present(workspace); }
/// From the step on screen, or from the start if that is the last.
void start_presenting(Workspace& workspace);

/// What a clicker's two buttons do. While the class guesses, the next example is shown over the picture of the step
/// before it, so the workspace never holds a result that is still hidden.
class Presentation {
 public:
  /// A press takes one operation, rather than one example.
  bool by_operation = false;

  bool is_asking(const Workspace& workspace) const;
  /// The index of the example on show; nothing at the start.
  std::optional<std::size_t> example(const Workspace& workspace) const;
  /// The sentence to put under the picture, where there is room for only one.
  std::string sentence(const Workspace& workspace, const StepView& told) const;

  bool can_go(const Workspace& workspace, const StepView& told, bool forward) const;
  void go(Workspace& workspace, const StepView& told, bool forward);

 private:
  void ask(const Workspace& workspace) { asked_at_ = {workspace.revision(), workspace.step()}; }

  std::optional<std::pair<std::size_t, std::size_t>> asked_at_;
};

}  // namespace pincer
