#pragma once

#include <string>
#include <string_view>

#include "app/pictures/scene.h"

namespace pincer {

/// The scene as it stands on the screen before any zoom, as a file that needs no other.
std::string scene_svg(const Scene& scene, std::string_view title, bool dark, const Measure& measure);

}  // namespace pincer
