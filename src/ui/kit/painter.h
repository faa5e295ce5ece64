#pragma once

#include <string_view>

#include "ui/kit/fonts.h"
#include "ui/kit/icons.h"

namespace pincer {

/// As ImGui and the shaders take a colour.
std::uint32_t packed(std::uint32_t rgb, float opacity);

/// Draws looks into the current ImGui window, or nothing in a frame that only handles an event.
class Painter {
 public:
  explicit Painter(GlyphSource& glyphs);
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;

  void begin_frame(bool is_on, bool dark, float density);
  bool is_on() const { return is_on_; }
  bool is_dark() const { return dark_; }
  const Measure& measure() const { return measure_; }
  Fonts& fonts() { return fonts_; }
  /// It is `packed`.
  std::uint32_t colour(Tone tone, float opacity = 1) const;

  void box(Rect rect, const Look& look, float opacity = 1);
  void text(Rect rect, const Look& look, std::string_view text, float opacity = 1);
  void icon(Point centre, Icon icon, Tone tone, float opacity = 1);
  void line(Point from, Point to, Tone tone, float width);
  void shadow(Rect rect, float radius);
  /// Darkens the foot of something that has more below.
  void shade_foot(Rect rect);
  /// Dims everything drawn so far.
  void veil(Rect rect);

 private:
  ImDrawList& list() const;
  Rect snapped(Rect rect) const;

  Fonts fonts_;
  Measure measure_;
  bool is_on_ = false;
  bool dark_ = false;
  float density_ = 1;
};

}  // namespace pincer
