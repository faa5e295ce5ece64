#pragma once

#include <cstddef>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "app/scenes/look.h"
#include "learner/model/problem.h"

namespace pincer {

/// The columns of the list of examples: their names if they have any, and then one for each attribute.
class ExampleColumns {
 public:
  static constexpr std::uint8_t padding = 1;
  static constexpr Font heading_font{11};

  ExampleColumns() = default;
  /// They share out `room` if they all fit in it, and are wider than it if not.
  ExampleColumns(const Problem& problem, float room, const Measure& measure);

  Font font() const { return font_; }
  float width() const { return edges_.back(); }
  /// The part of `row` that a column takes, where the first starts at the row's left edge.
  Rect cell(std::size_t column, Rect row) const {
    return {row.x + edges_[column], row.y, edges_[column + 1] - edges_[column], row.h};
  }
  /// The columns that reach between two distances from the left edge.
  std::ranges::iota_view<std::size_t, std::size_t> between(float from, float to) const;

  /// Nothing for the column of names.
  std::optional<std::size_t> attribute_in(std::size_t column) const;
  std::size_t column_of(std::size_t attribute) const { return attribute + (has_names_ ? 1 : 0); }
  /// It ends in a space, which parts it from the next when the row is read or copied as one text.
  std::string text(const Problem& problem, std::size_t index, std::size_t column) const;
  /// The first edge of a column at or after this offset.
  float edge_from(float offset) const;

 private:
  std::vector<float> widths(const Problem& problem, const Measure& measure) const;

  Font font_{12};
  bool has_names_ = false;
  std::vector<float> edges_{0};
};

}  // namespace pincer
