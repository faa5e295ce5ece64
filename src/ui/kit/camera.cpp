#include "ui/kit/camera.h"

#include <algorithm>

namespace pincer {

void Camera::fit(const Scene& scene) {
  *this = {};
  size_ = scene.size;
  most_spread_ = scene.most_zoom;
}

float Camera::most_zoom() const { return std::max(most_spread_.x, most_spread_.y) * 2.5F; }

void Camera::zoom_by(float factor, Point fixed) {
  const Point under{(fixed.x - offset_.x) / spread_.x, (fixed.y - offset_.y) / spread_.y};
  zoom_ = std::clamp(zoom_ * factor, 1.0F, most_zoom());
  magnification_ = std::max(zoom_ / std::max(most_spread_.x, most_spread_.y), 1.0F);
  spread_ = Point{std::min(zoom_, most_spread_.x), std::min(zoom_, most_spread_.y)} * magnification_;
  offset_ = fixed - Point{under.x * spread_.x, under.y * spread_.y};
  pan_by({});
}

void Camera::pan_by(Point change) {
  offset_ = {std::clamp(offset_.x + change.x, size_.x * (1 - spread_.x), 0.0F),
             std::clamp(offset_.y + change.y, size_.y * (1 - spread_.y), 0.0F)};
}

void Camera::reveal(Rect rect) {
  rect = rect.inset(-24);
  pan_by({std::max(-rect.x, 0.0F) + std::min(size_.x - rect.right(), 0.0F),
          std::max(-rect.y, 0.0F) + std::min(size_.y - rect.bottom(), 0.0F)});
}

Rect Camera::place(const SceneBox& box, bool is_open) const {
  const Rect& rect = box.rect;
  const Point centre = place(rect.centre());
  if (box.pinned) {
    const float height = box.text.empty() ? rect.h * spread_.y : rect.h;
    return {rect.x, centre.y - height / 2, rect.w, height};
  }
  if (is_open) return Rect::around(centre, rect.w * magnification_, rect.h * magnification_);
  const float dot = std::clamp(box.dot * zoom_, 2.5F, 12.0F);
  return Rect::around(centre, dot, dot);
}

}  // namespace pincer
