#include "learner/search/row_index.h"

#include <algorithm>
#include <numeric>

namespace pincer {

RowIndex::RowIndex(const std::vector<InstanceView>& rows, std::size_t width) : width_(width), order_(rows.size()) {
  std::iota(order_.begin(), order_.end(), 0);
  build(rows, 0, static_cast<std::uint32_t>(rows.size()), 0);
  values_.reserve(rows.size() * width);
  for (const std::uint32_t row : order_) values_.insert(values_.end(), rows[row].begin(), rows[row].end());
}

void RowIndex::build(const std::vector<InstanceView>& rows, std::uint32_t first, std::uint32_t end, std::size_t turn) {
  constexpr std::uint32_t leaf_size = 8;
  const std::size_t node = nodes_.size();
  nodes_.push_back({first, end});
  if (end - first <= leaf_size) return;
  for (const std::size_t last_turn = turn + width_; turn < last_turn; ++turn) {
    const auto attribute = static_cast<std::uint32_t>(turn % width_);
    std::uint64_t total = 0;
    for (std::uint32_t at = first; at < end; ++at) total += rows[order_[at]][attribute];
    const auto mean = static_cast<Value>(total / (end - first));
    const auto is_low = [&](std::uint32_t row) { return rows[row][attribute] <= mean; };
    const auto middle = static_cast<std::uint32_t>(
        std::partition(order_.begin() + first, order_.begin() + end, is_low) - order_.begin());
    if (middle == end) continue;
    build(rows, first, middle, turn + 1);
    nodes_[node] = {first, end, attribute, mean, static_cast<std::uint32_t>(nodes_.size())};
    build(rows, middle, end, turn + 1);
    return;
  }
}

bool RowIndex::for_each_covered(const Hypothesis& hypothesis, const std::function<bool(std::size_t)>& visit,
                                const Hypothesis* centre) {
  if (hypothesis.is_empty) return true;
  conditions_.clear();
  for (std::size_t a = 0; a < width_; ++a) {
    if (!hypothesis[a].is_any()) conditions_.push_back({a, hypothesis[a]});
  }
  work_ += width_;
  return search(0, {hypothesis, visit, centre});
}

bool RowIndex::search(std::uint32_t id, const Query& query) {
  const Node& node = nodes_[id];
  ++work_;
  if (node.right != 0) {
    const Constraint& wanted = query.hypothesis.constraints[node.attribute];
    const auto search_side = [&](bool is_high) {
      if (is_high) return wanted.highest().value_or(node.cut + 1) <= node.cut || search(node.right, query);
      return wanted.lowest().value_or(unknown) > node.cut || search(id + 1, query);
    };
    const bool is_high_first = query.centre && (*query.centre)[node.attribute].lowest() > node.cut;
    return search_side(is_high_first) && search_side(!is_high_first);
  }
  work_ += node.end - node.first;
  for (std::size_t at = node.first; at < node.end; ++at) {
    const auto holds = [&](const Specialisation& c) { return c.constraint.covers(values_[at * width_ + c.attribute]); };
    if (std::ranges::all_of(conditions_, holds) && !query.visit(order_[at])) return false;
  }
  return true;
}

}  // namespace pincer
