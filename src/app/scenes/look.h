#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "app/scenes/geometry.h"

namespace pincer {

/// A colour by its job; `colour_of` gives its value in each theme.
enum class Tone : std::uint8_t {
  none,
  page,
  card,
  sunken,
  line,
  outline,
  edge,
  ink,
  muted,
  general,
  general_fill,
  general_band,
  specific,
  specific_fill,
  specific_band,
  yes,
  yes_fill,
  no,
  no_fill,
  lit,
  lit_fill,
};

/// 0xRRGGBB.
std::uint32_t colour_of(Tone tone, bool dark);
/// "#rrggbb", or "transparent".
std::string css_colour(Tone tone, bool dark);

struct Font {
  std::uint8_t size = 14;
  bool bold = false;

  float line_height() const { return static_cast<float>((size * 3 + 1) / 2); }  // NOLINT(bugprone-integer-division)

  friend bool operator==(const Font&, const Font&) = default;
};

/// The distance between the lines of a look that wraps.
constexpr float close_pitch(Font font) { return font.size + 2.0F; }

enum class Align : std::uint8_t { left, centre, right };

/// How a box with a line of text in it is drawn: on the canvas, in HTML and in SVG alike.
struct Look {
  Tone fill = Tone::none;
  Tone border = Tone::none;
  Tone ink = Tone::ink;
  Font font;
  Align align = Align::centre;
  std::uint8_t radius = 8;
  std::uint8_t border_width = 1;
  std::uint8_t padding = 0;
  bool dashed = false;
  bool struck = false;
  /// The text takes as many close-set lines as it needs.
  bool wraps = false;

  friend bool operator==(const Look&, const Look&) = default;
};

constexpr Look text_look(Font font, Tone ink = Tone::ink, Align align = Align::left) {
  return {.ink = ink, .font = font, .align = align};
}
constexpr Look filled(Tone fill, std::uint8_t radius) { return {.fill = fill, .radius = radius}; }

/// The width of a line of text.
using Measure = std::function<float(std::string_view, Font)>;

}  // namespace pincer
