#include "ui/kit/painter.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "app/scenes/text_lines.h"
#include "base/text.h"

namespace pincer {
namespace {

ImVec2 vec(Point point) { return {point.x, point.y}; }
ImVec2 far_corner(Rect rect) { return {rect.right(), rect.bottom()}; }

/// Strokes the list's closed path as dashes.
void stroke_dashed(ImDrawList& list, ImU32 colour, float width) {
  constexpr float dash = 4;
  constexpr float period = 7;
  const std::vector<ImVec2> path(list._Path.begin(), list._Path.end());
  list.PathClear();
  float phase = 0;
  for (std::size_t corner = 0; corner < path.size(); ++corner) {
    const Point from{path[corner].x, path[corner].y};
    const ImVec2 to = path[(corner + 1) % path.size()];
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    const auto along = [&](float distance) { return vec(from + (Point{to.x, to.y} - from) * (distance / length)); };
    for (int turn = 0; length > 0 && turn * period - phase < length; ++turn) {
      const float start = turn * period - phase;
      if (start + dash <= 0) continue;
      list.PathLineTo(along(std::max(start, 0.0F)));
      list.PathLineTo(along(std::min(start + dash, length)));
      list.PathStroke(colour, 0, width);
    }
    phase = std::fmod(phase + length, period);
  }
}

/// ImGui sizes and places a triangle by the current font, which this undoes.
void fill_triangle(ImDrawList& list, Point centre, ImGuiDir direction, float radius, ImU32 colour) {
  const float line = ImGui::GetFontSize();
  const float scale = radius / (0.4F * line);
  ImGui::RenderArrow(&list, vec(centre - Point{line, line * scale} * 0.5F), colour, direction, scale);
}

}  // namespace

Painter::Painter(GlyphSource& glyphs)
    : fonts_(glyphs), measure_([this](std::string_view text, Font font) { return fonts_.width(text, font); }) {}

void Painter::begin_frame(bool is_on, bool dark, float density) {
  is_on_ = is_on;
  dark_ = dark;
  density_ = density;
}

ImDrawList& Painter::list() const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list._FringeScale = 1 / density_;
  return list;
}

std::uint32_t packed(std::uint32_t rgb, float opacity) {
  return IM_COL32(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff, static_cast<int>(opacity * 255));
}

std::uint32_t Painter::colour(Tone tone, float opacity) const {
  return tone == Tone::none ? 0 : packed(colour_of(tone, dark_), opacity);
}

Rect Painter::snapped(Rect rect) const {
  const auto snap = [&](float length) { return std::round(length * density_) / density_; };
  return {snap(rect.x), snap(rect.y), snap(rect.right()) - snap(rect.x), snap(rect.bottom()) - snap(rect.y)};
}

void Painter::box(Rect rect, const Look& look, float opacity) {
  if (!is_on_) return;
  rect = snapped(rect);
  const float radius = std::min({static_cast<float>(look.radius), rect.w / 2, rect.h / 2});
  list().AddRectFilled(vec(rect.corner()), far_corner(rect), colour(look.fill, opacity), radius);
  if (look.border == Tone::none) return;
  const float width = std::max(std::round(look.border_width * density_), 1.0F) / density_;
  const Rect middle = rect.inset(width / 2);
  list().PathRect(vec(middle.corner()), far_corner(middle), radius - width / 2);
  if (look.dashed) {
    stroke_dashed(list(), colour(look.border, opacity), width);
  } else {
    list().PathStroke(colour(look.border, opacity), ImDrawFlags_Closed, width);
  }
}

void Painter::text(Rect rect, const Look& look, std::string_view text, float opacity) {
  if (!is_on_ || text.empty()) return;
  const ImU32 ink = colour(look.ink, opacity);
  for (const auto& [line, shown] : text_lines(rect, look, text, measure_)) {
    const float width = fonts_.width(shown, look.font);
    const Point start{line.x + (line.w - width) * static_cast<float>(look.align) / 2, line.centre().y};
    fonts_.draw(list(), shown, look.font, start, ink, density_);
    const Rect stroke = snapped({start.x, start.y + 0.5F, width, 1});
    if (look.struck) list().AddRectFilled(vec(stroke.corner()), far_corner(stroke), ink);
  }
}

void Painter::icon(Point centre, Icon icon, Tone tone, float opacity) {
  if (!is_on_) return;
  const IconShape shape = shape_of(icon);
  const Point corner = snapped(Rect::around(centre, 16, 16)).corner();
  const auto coordinate = [](char digit) {
    return static_cast<float>(is_digit(digit) ? digit - '0' : digit - 'a' + 10);
  };
  const ImU32 ink = colour(tone, opacity);
  if (icon == Icon::check) ImGui::RenderCheckMark(&list(), vec(corner + Point{3, 3}), ink, 10);
  if (icon == Icon::back) fill_triangle(list(), corner + Point{7.5F, 8}, ImGuiDir_Left, 6, ink);
  if (icon == Icon::forward) fill_triangle(list(), corner + Point{8.5F, 8}, ImGuiDir_Right, 6, ink);
  if (icon == Icon::play) fill_triangle(list(), corner + Point{10, 8}, ImGuiDir_Right, 6.8F, ink);
  for (std::string_view rest = shape.strokes; !rest.empty();) {
    const std::string_view stroke = take_until(rest, ' ');
    const auto point = [&](std::size_t at) {
      return vec(corner + Point{coordinate(stroke[at]), coordinate(stroke[at + 1])});
    };
    if (stroke.size() == 2) {
      list().AddCircleFilled(point(0), 1.3F, ink, 10);
      continue;
    }
    for (std::size_t at = 0; at < stroke.size(); at += 2) list().PathLineTo(point(at));
    shape.filled ? list().PathFillConvex(ink) : list().PathStroke(ink, 0, 1.6F);
  }
}

void Painter::line(Point from, Point to, Tone tone, float width) {
  if (is_on_) list().AddLine(vec(from), vec(to), colour(tone), width);
}

void Painter::shadow(Rect rect, float radius) {
  if (!is_on_) return;
  for (int spread = 2; spread <= 16; spread += 2) {
    const Rect layer = rect.inset(-spread).moved({0, 5});
    list().AddRectFilled(vec(layer.corner()), far_corner(layer), IM_COL32(8, 12, 24, dark_ ? 10 : 3), radius + spread);
  }
}

void Painter::shade_foot(Rect rect) {
  if (!is_on_) return;
  for (int height = 1; height <= 9; height += 2)
    list().AddRectFilled({rect.x, rect.bottom() - height}, far_corner(rect), colour(Tone::ink, 0.025F));
}

void Painter::veil(Rect rect) {
  if (is_on_) list().AddRectFilled(vec(rect.corner()), far_corner(rect), IM_COL32(12, 16, 26, dark_ ? 150 : 96));
}

}  // namespace pincer
