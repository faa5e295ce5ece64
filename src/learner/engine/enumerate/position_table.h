#pragma once

#include <cstdint>
#include <vector>

#include "learner/engine/conditions.h"

namespace pincer::engine {

/// Each condition's position on each axis, for searches that sort conditions by one axis at a time.
class PositionTable {
 public:
  PositionTable(const Conditions& conditions, Budget& budget);

  Node at(std::uint32_t condition, std::uint32_t axis) const { return positions_[condition * width_ + axis]; }

  /// Moves to the front the conditions whose position on the axis lies from `first` to `last`. Returns their number.
  std::uint32_t partition(std::uint32_t* conditions, std::uint32_t count, std::uint32_t axis, Node first,
                          Node last) const {
    std::uint32_t kept = 0;
    for (std::uint32_t index = 0; index < count; ++index) {
      const std::uint32_t condition = conditions[index];
      conditions[index] = conditions[kept];
      conditions[kept] = condition;
      kept += at(condition, axis) - first <= last - first ? 1 : 0;
    }
    return kept;
  }

 private:
  std::size_t width_;
  std::vector<Node> positions_;
};

}  // namespace pincer::engine
