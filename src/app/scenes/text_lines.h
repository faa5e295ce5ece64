#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/scenes/look.h"

namespace pincer {

/// Broken at spaces where it can be.
std::vector<std::string_view> wrapped(std::string_view text, Font font, float width, const Measure& measure);

struct TextLine {
  Rect rect;
  std::string text;
};
/// A box's text as it is shown: wrapped or shortened, inside the padding.
std::vector<TextLine> text_lines(Rect box, const Look& look, std::string_view text, const Measure& measure);

}  // namespace pincer
