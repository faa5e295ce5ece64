#pragma once

#include <cstddef>
#include <ranges>

#include "ui/kit/ui.h"

namespace pincer {

/// A part of the page that the browser scrolls. Cut strips off the top of `area`; what was cut is the content.
class Scroll {
 public:
  /// `padding` lies inside it, and at the right also holds the scroll bar.
  Scroll(Ui& ui, Rect rect, std::string_view label, Point padding = {});
  ~Scroll();
  Scroll(const Scroll&) = delete;
  Scroll& operator=(const Scroll&) = delete;

  /// Lets it scroll sideways too.
  void widen(float content_width) { content_width_ = content_width; }
  /// Scrolls just far enough to show the rectangle.
  void reveal(Rect rect);
  /// How far it has been scrolled.
  Point offset() const { return rect_.corner() - origin_; }
  /// Of what has been cut so far, with the padding.
  float content_height() const { return area.y - origin_.y + padding_.y; }

  Rect area;

 private:
  void scroll_by(Point change);
  void follow_drag();

  Ui& ui_;
  Rect rect_;
  Point padding_;
  Id id_;
  Element& element_;
  /// How far it was scrolled when this frame began.
  Point drawn_at_;
  Point origin_;
  float content_width_ = 0;
};

/// Any number of rows of one height, inside a `Scroll`. Only those in sight are made.
class Rows {
 public:
  /// Cuts all the rows off `area`. Each is `height` high, with `gap` after it.
  Rows(const Ui& ui, Rect& area, std::size_t count, float height, float gap = 0);

  /// With one more at each end, so that Tab can lead on to them.
  auto in_sight() const { return std::views::iota(first_, end_); }
  Rect operator[](std::size_t row) const;
  /// For `Scroll::reveal`.
  Rect place_of(std::size_t row) const;
  Rect whole() const { return whole_; }

 private:
  Rect whole_;
  float height_;
  double pitch_;
  /// Browsers cap an element's height, so past that a pixel of scrolling stands for this many.
  double speed_ = 1;
  double top_;
  std::size_t first_;
  std::size_t end_;
};

}  // namespace pincer
