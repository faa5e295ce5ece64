#include "app/figures/pen.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <functional>

#include "app/scenes/text_lines.h"

namespace pincer {
namespace {

Rect drawn_rect(const SceneBox& box) {
  const float dot = std::clamp(box.dot, 2.0F, 12.0F);
  return box.is_dot() ? Rect::around(box.rect.centre(), dot, dot) : box.rect;
}

void draw_line(const Slide::Part& part, const SceneLine& line, Pen& pen) {
  const std::vector<SceneBox>& boxes = part.scene.boxes;
  const Point start = line.start(drawn_rect(boxes[line.from]));
  std::vector<Point> points{start + part.corner};
  line.for_each_stretch(start, line.end(drawn_rect(boxes[line.to])), std::identity(),
                        [&](Point /*from*/, Point to) { points.push_back(to + part.corner); });
  pen.path(points, line.tone, line.width(), line.heavy ? 1 : line.opacity);
}

void draw_box(const Slide::Part& part, const SceneBox& box, const Measure& measure, Pen& pen) {
  const Look look = box.is_dot() ? filled(box.look.border, box.look.radius) : box.look;
  const std::string whole = part.scene.text_of(box);
  const Rect rect = drawn_rect(box).moved(part.corner);
  const std::vector<TextLine> lines = box.is_dot() ? std::vector<TextLine>() : text_lines(rect, look, whole, measure);
  const bool is_whole = whole.empty() || (lines.size() == 1 && lines[0].text == whole);
  if (!is_whole) pen.begin_abridged(whole);
  if (look.fill != Tone::none || look.border != Tone::none) {
    const Rect edge = rect.inset(look.border == Tone::none ? 0 : look.border_width / 2.0F);
    pen.shape(edge, look, std::max(0.0F, std::min({static_cast<float>(look.radius), edge.w / 2, edge.h / 2})));
  }
  for (const auto& [strip, text] : lines) {
    const Point anchor{strip.x + strip.w * static_cast<int>(look.align) / 2, strip.centre().y + look.font.size * 0.36F};
    if (!text.empty()) pen.text(anchor, look, text);
  }
  if (!is_whole) pen.end_abridged();
}

}  // namespace

void draw_slide(const Slide& slide, const Measure& measure, Pen& pen) {
  pen.shape({0, 0, slide.size.x, slide.size.y}, filled(Tone::card, 0), 0);
  for (const Slide::Part& part : slide.parts) {
    const Scene& scene = part.scene;
    for (std::size_t at = 0; at < scene.backdrop; ++at) draw_box(part, scene.boxes[at], measure, pen);
    for (const SceneLine& line : scene.lines) draw_line(part, line, pen);
    for (std::size_t at = scene.backdrop; at < scene.boxes.size(); ++at) draw_box(part, scene.boxes[at], measure, pen);
  }
}

std::string short_decimal(float number) {
  std::array<char, 48> digits{};
  std::snprintf(digits.data(), digits.size(), "%.2f", number);
  std::string text = digits.data();
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

}  // namespace pincer
