#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/kit/camera.h"
#include "ui/kit/transition.h"
#include "ui/kit/ui.h"

namespace pincer {

/// Shows a scene with the project's shaders. Its boxes with text become text in the overlay, and those with a target
/// buttons, among which the arrow keys move. Keep it from frame to frame.
class Stage {
 public:
  struct Options {
    std::string_view label;
    /// It fills the rectangle, and pans and zooms. Otherwise it scrolls if it is larger.
    bool zooms = false;
    /// The wheel zooms even without Ctrl. Never in an embed, whose host page must go on scrolling.
    bool takes_wheel = false;
    /// Shown with its text even among dots, with its lines lit.
    std::optional<std::size_t> selected;
    /// For highlights, which need no new scene.
    std::function<void(const SceneBox&, Look&)> restyle;
    /// What a screen reader hears after the text of a target that has no description.
    std::function<std::string(std::size_t)> describe;
  };
  struct Result {
    /// The target under the pointer.
    std::optional<std::size_t> hovered;
    /// By a click, tap or key.
    std::optional<std::size_t> picked;
    /// By the arrow keys.
    std::optional<std::size_t> walked_to;
    bool picked_nothing = false;
    /// Where the scene's corner is on the page, if it does not zoom.
    Point origin;
  };

  /// Call it only when the picture changes.
  void show(const Ui& ui, Scene scene, bool animates = true);
  const Scene& scene() const { return scene_; }
  Result draw(Ui& ui, Rect rect, const Options& options);
  Camera& camera() { return camera_; }

 private:
  class Drawing;

  void steer(Ui& ui, const Response& surface);
  std::optional<std::size_t> neighbour(Ui& ui, std::size_t box) const;

  Scene scene_;
  Camera camera_;
  Transition transition_;
  /// Where each box was last seen, from the stage's corner.
  std::vector<Rect> places_;
  std::shared_ptr<const std::vector<EdgeInstance>> fixed_edges_;
  bool fixed_edges_are_dark_ = false;
  std::optional<Point> last_grip_;
  /// The box that Tab stops at.
  std::optional<std::size_t> cursor_;
  bool cursor_takes_focus_ = false;
};

}  // namespace pincer
