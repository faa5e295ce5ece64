#include "ui/worksheet/piece.h"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

#include "base/text.h"

namespace pincer {
namespace {

struct Paint {
  std::uint32_t light;
  std::uint32_t dark;
  std::uint32_t dot;
  int dots;
};

// Each is in the order of its enumeration.
constexpr std::array<Paint, 5> paints{{{0xd9473a, 0xf0675a, 0xffffff, 0},
                                       {0x2f6fdf, 0x5b93f5, 0xffffff, 1},
                                       {0xf0b020, 0xf2c14a, 0x4a3600, 2},
                                       {0x2c9a5b, 0x45b878, 0xffffff, 3},
                                       {0x8791a3, 0x8791a3, 0xffffff, 4}}};
constexpr std::array sizes{0.54F, 0.76F, 1.0F};

/// The corners, as shares of the piece's square. A circle and a square have none.
std::vector<Point> corners_of(Piece::Shape shape) {
  if (shape == Piece::Shape::triangle) return {{0.5F, 0.02F}, {1.04F, 0.96F}, {-0.04F, 0.96F}};
  if (shape == Piece::Shape::diamond) return {{0.5F, -0.04F}, {1, 0.5F}, {0.5F, 1.04F}, {0, 0.5F}};
  return {};
}

/// Without WebGL it is an element that CSS cuts to shape.
void add_plain_shape(Ui& ui, Rect box, std::uint32_t rgb, float radius, const std::vector<Point>& corners,
                     float opacity) {
  const auto percent = [](float share) { return std::to_string(static_cast<int>(share * 100)) + "%"; };
  ui.element(box, {.role = Role::decoration, .look = filled(Tone::none, static_cast<std::uint8_t>(radius))});
  std::array<char, 8> colour{};
  std::snprintf(colour.data(), colour.size(), "#%06x", rgb);
  std::string& style = ui.overlay().last().style;
  style += concat({"pointer-events:none;background:", colour.data(), ";opacity:", percent(opacity), ";"});
  std::vector<std::string> points;
  points.reserve(corners.size());
  for (const Point corner : corners) points.push_back(percent(corner.x) + " " + percent(corner.y));
  if (!points.empty()) style += concat({"clip-path:polygon(", joined(points, ","), ");"});
}

void fill_shape(Ui& ui, Rect box, Piece::Shape shape, std::uint32_t rgb, float opacity) {
  if (shape == Piece::Shape::square) box = box.inset(box.w * 0.05F);
  const float radius = box.w * (shape == Piece::Shape::circle ? 0.5F : 0.08F);
  const std::vector<Point> corners = corners_of(shape);
  if (ui.is_plain()) return add_plain_shape(ui, box, rgb, radius, corners, opacity);
  if (!ui.painter().is_on()) return;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (shape == Piece::Shape::circle)
    return list.AddCircleFilled({box.centre().x, box.centre().y}, radius, packed(rgb, opacity));
  if (corners.empty())
    return list.AddRectFilled({box.x, box.y}, {box.right(), box.bottom()}, packed(rgb, opacity), radius);
  for (const Point corner : corners) list.PathLineTo({box.x + corner.x * box.w, box.y + corner.y * box.h});
  list.PathFillConvex(packed(rgb, opacity));
}

}  // namespace

void draw_piece(Ui& ui, Rect rect, Piece piece, float opacity) {
  if (!rect.overlaps(ui.clip())) return;
  const float side = std::min(rect.w, rect.h) * sizes.at(static_cast<std::size_t>(piece.size));
  const Paint& paint = paints.at(static_cast<std::size_t>(piece.colour));
  fill_shape(ui, Rect::around(rect.centre(), side, side), piece.shape,
             ui.painter().is_dark() ? paint.dark : paint.light, opacity);
  const float dot = side * (paint.dots == 1 ? 0.25F : paint.dots == 2 ? 0.17F : 0.11F);
  const Point middle = rect.centre() + Point{0, piece.shape == Piece::Shape::triangle ? side * 0.18F : 0};
  for (int place = 0; place < paint.dots; ++place) {
    const Point centre = middle + Point{(place - (paint.dots - 1) / 2.0F) * dot * 1.5F, 0};
    fill_shape(ui, Rect::around(centre, dot, dot), Piece::Shape::circle, paint.dot, opacity);
  }
}

bool draw_piece(Ui& ui, Rect rect, const Problem& problem, InstanceView instance, float opacity) {
  const std::optional<Piece> piece = piece_of(problem, instance);
  if (piece) draw_piece(ui, rect, *piece, opacity);
  return piece.has_value();
}

}  // namespace pincer
