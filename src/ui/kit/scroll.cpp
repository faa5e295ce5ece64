#include "ui/kit/scroll.h"

#include <algorithm>
#include <cmath>

namespace pincer {
namespace {

constexpr float most_height = 6'000'000;

/// How far to move [start, end) the least to hold [from, to), or its beginning.
float shift_to_show(float start, float end, float from, float to) {
  return from < start ? from - start : to > end ? std::min(to - end, from - start) : 0;
}

}  // namespace

Scroll::Scroll(Ui& ui, Rect rect, std::string_view label, Point padding)
    : ui_(ui),
      rect_(rect),
      padding_(padding),
      id_(ui.element(rect, {.role = Role::group, .label = label}).id),
      element_(ui.overlay().last()),
      drawn_at_(ui.memory(id_).scroll),
      origin_(rect.corner() - drawn_at_) {
  area = {origin_.x + padding.x, origin_.y + padding.y, rect.w - 2 * padding.x, 2 * most_height};
  ui.enter(id_, origin_);
  ui.push_clip(rect);
}

Scroll::~Scroll() {
  Ui::Memory& memory = ui_.memory(id_);
  memory.content = {std::max(content_width_ + 2 * padding_.x, 1.0F), std::max(content_height(), 1.0F)};
  const bool is_wide = memory.content.x > rect_.w + 1;
  const bool is_tall = memory.content.y > rect_.h + 1;
  element_.set("data-scroll", is_wide ? "both" : is_tall ? "down" : "none");
  if (is_wide || is_tall) element_.set("tabindex", "0");
  element_.style += "--across:" + css_length(memory.content.x) + ";--down:" + css_length(memory.content.y) + ";";
  // Many systems show a scroll bar only while scrolling.
  if (origin_.y + content_height() - padding_.y > rect_.bottom() + 16) ui_.painter().shade_foot(rect_);
  follow_drag();
  ui_.pop_clip();
  ui_.leave();

  const Point most{std::max(memory.content.x - rect_.w, 0.0F), std::max(memory.content.y - rect_.h, 0.0F)};
  // A scroll bar adds its own thickness to how far the other direction goes.
  const float slack = is_wide ? 18 : 1;
  const Point excess{memory.scroll.x > most.x + slack ? most.x - memory.scroll.x : 0,
                     memory.scroll.y > most.y + slack ? most.y - memory.scroll.y : 0};
  scroll_by(excess);
  // Only the outcome is sent, since to scroll makes the browser lay the page out at once.
  if (memory.scroll == drawn_at_) return;
  ui_.overlay().scroll(id_, memory.scroll);
  ui_.keep_drawing();
}

void Scroll::reveal(Rect rect) {
  const Rect sight = rect_.inset(4);
  scroll_by({content_width_ > 0 ? shift_to_show(sight.x, sight.right(), rect.x, rect.right()) : 0,
             shift_to_show(sight.y, sight.bottom(), rect.y, rect.bottom())});
}

void Scroll::scroll_by(Point change) {
  Point& scroll = ui_.memory(id_).scroll;
  const Point moved{std::max(std::round(scroll.x + change.x), 0.0F), std::max(std::round(scroll.y + change.y), 0.0F)};
  if (change != Point{}) scroll = moved;
}

void Scroll::follow_drag() {
  if (!ui_.is_carrying() || !ui_.hovers(rect_)) return;
  constexpr float edge = 20;
  const float left_below = origin_.y + content_height() - rect_.bottom();
  if (ui_.pointer()->y < rect_.y + edge) scroll_by({0, -8});
  if (ui_.pointer()->y > rect_.bottom() - edge && left_below >= 1) scroll_by({0, std::min(left_below, 8.0F)});
}

Rows::Rows(const Ui& ui, Rect& area, std::size_t count, float height, float gap)
    : height_(height), pitch_(height + gap) {
  const Rect sight = ui.clip();
  const double total = pitch_ * count;
  whole_ = area.cut_top(std::min<double>(total, most_height));
  if (total > most_height) speed_ = (total - sight.h) / (most_height - sight.h);
  const double scrolled = std::clamp<double>(sight.y - whole_.y, 0, std::max(whole_.h - sight.h, 0.0F));
  top_ = whole_.y - scrolled * (speed_ - 1);
  const auto row_at = [&](double y) {
    return static_cast<std::size_t>(std::clamp<double>((y - top_) / pitch_, 0, count));
  };
  end_ = std::min(row_at(sight.bottom()) + 2, count);
  first_ = std::max<std::size_t>(row_at(sight.y), 1) - 1;
}

Rect Rows::operator[](std::size_t row) const {
  return {whole_.x, static_cast<float>(top_ + row * pitch_), whole_.w, height_};
}

Rect Rows::place_of(std::size_t row) const {
  if (speed_ == 1 || (row > first_ && row + 2 < end_)) return (*this)[row];
  // Taller than any window, so its top is what is revealed.
  return {whole_.x, static_cast<float>(whole_.y + row * pitch_ / speed_), whole_.w, most_height};
}

}  // namespace pincer
