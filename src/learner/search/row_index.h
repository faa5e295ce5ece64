#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "learner/model/language.h"

namespace pincer {

/// A k-d tree that finds the rows a hypothesis covers without reading them all.
class RowIndex {
 public:
  RowIndex(const std::vector<InstanceView>& rows, std::size_t width);

  /// Gives `visit` the place in `rows` of each covered row, until it returns false. Returns false if it was stopped so.
  /// Rows near `centre`, if one is given, tend to come first. `visit` may narrow the hypothesis, to be spared far ones.
  bool for_each_covered(const Hypothesis& hypothesis, const std::function<bool(std::size_t)>& visit,
                        const Hypothesis* centre = nullptr);
  bool any_covered(const Hypothesis& hypothesis) {
    return !for_each_covered(hypothesis, [](std::size_t) { return false; });
  }
  /// How many nodes and rows all queries have read: a measure of effort that is the same on every machine.
  std::uint64_t work() const { return work_; }

 private:
  /// Holds places `first` to `end` of `order_`. The next node has those at or below `cut`, and `right` the rest.
  struct Node {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
    std::uint32_t attribute = 0;
    Value cut = 0;
    /// Zero in a leaf.
    std::uint32_t right = 0;
  };

  struct Query {
    const Hypothesis& hypothesis;
    const std::function<bool(std::size_t)>& visit;
    const Hypothesis* centre;
  };

  bool search(std::uint32_t id, const Query& query);
  void build(const std::vector<InstanceView>& rows, std::uint32_t first, std::uint32_t end, std::size_t turn);

  std::size_t width_;
  std::vector<std::uint32_t> order_;
  /// The rows' values, in `order_`.
  std::vector<Value> values_;
  std::vector<Node> nodes_;
  std::vector<Specialisation> conditions_;
  std::uint64_t work_ = 0;
};

}  // namespace pincer
