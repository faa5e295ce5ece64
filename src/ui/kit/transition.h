#pragma once

#include <optional>
#include <vector>

#include "app/scenes/scene.h"

namespace pincer {

/// The passage from one scene to the next: boxes with the same key glide, and the others fade in or out.
class Transition {
 public:
  struct Leaving {
    Rect rect;
    Look look;
    std::string text;
  };

  /// `places` are where the old scene's boxes were last seen.
  void start(const Scene& old, const std::vector<Rect>& places, const Scene& next, double now);
  void stop() { *this = {}; }
  /// True while it lasts.
  bool advance(double now);
  bool has_just_started() const { return progress_ == 0; }

  Rect place(std::size_t box, Rect destination) const;
  float opacity(std::size_t box) const { return origins_.empty() || origins_[box] ? 1 : progress_; }
  const std::vector<Leaving>& leaving() const { return leaving_; }
  float leaving_opacity() const { return (1 - progress_) * (1 - progress_); }

 private:
  std::vector<std::optional<Rect>> origins_;
  std::vector<Leaving> leaving_;
  double started_ = 0;
  float progress_ = 1;
};

}  // namespace pincer
