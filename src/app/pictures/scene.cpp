#include "app/pictures/scene.h"

#include <algorithm>
#include <cmath>

namespace pincer {

float Scene::line_opacity() const {
  if (!late_text) return 0.7F;
  return std::clamp(4.0F / std::sqrt(static_cast<float>(lines.size() + 1)), 0.025F, 0.7F);
}

std::uint64_t scene_key(std::initializer_list<std::uint64_t> parts) {
  std::uint64_t key = 1;
  for (const std::uint64_t part : parts) {
    key = (key + part) * 0x9e3779b97f4a7c15;
    key ^= key >> 29;
  }
  return key;
}

}  // namespace pincer
