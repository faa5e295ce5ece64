#include "ui/kit/transition.h"

#include <unordered_map>

namespace pincer {
namespace {

constexpr double duration = 420;
/// No eye follows more than this.
constexpr std::size_t most_boxes = 3000;

}  // namespace

void Transition::start(const Scene& old, const std::vector<Rect>& places, const Scene& next, double now) {
  stop();
  if (places.empty() || places.size() > most_boxes || next.boxes.size() > most_boxes) return;
  std::unordered_map<std::uint64_t, std::size_t> unmatched;
  for (std::size_t box = 0; box < places.size(); ++box) {
    if (old.boxes[box].key != 0) unmatched[old.boxes[box].key] = box;
  }
  for (const SceneBox& box : next.boxes) {
    const auto match = unmatched.extract(box.key);
    origins_.push_back(match          ? std::optional(places[match.mapped()])
                       : box.key == 0 ? std::optional(box.rect)
                                      : std::nullopt);
  }
  for (std::size_t index = old.backdrop; index < places.size(); ++index) {
    const SceneBox& box = old.boxes[index];
    if (unmatched.contains(box.key)) leaving_.push_back({places[index], box.look, box.is_dot() ? "" : box.text});
  }
  started_ = now;
  progress_ = 0;
}

bool Transition::advance(double now) {
  if (progress_ == 1) return false;
  const auto left = static_cast<float>(1 - (now - started_) / duration);
  if (left <= 0) {
    stop();
    return false;
  }
  progress_ = std::min(1 - left * left * left, 0.9999F);
  return true;
}

Rect Transition::place(std::size_t box, Rect destination) const {
  if (origins_.empty() || !origins_[box]) return destination;
  const Rect& origin = *origins_[box];
  const auto between = [&](float from, float to) { return from + (to - from) * progress_; };
  return {between(origin.x, destination.x), between(origin.y, destination.y), between(origin.w, destination.w),
          between(origin.h, destination.h)};
}

}  // namespace pincer
