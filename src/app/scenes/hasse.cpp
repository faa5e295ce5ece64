#include "app/scenes/hasse.h"

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <type_traits>
#include <utility>

#include "app/scenes/scene.h"

namespace pincer {
namespace {

constexpr std::uint64_t empty_key = 7;

/// A hypothesis's key is the sum of these, so a neighbour's takes one subtraction and one addition.
std::uint64_t key_part(std::size_t attribute, Constraint constraint) {
  return scene_key({attribute, constraint.key()});
}

}  // namespace

std::uint64_t key_of(const Hypothesis& hypothesis) {
  if (hypothesis.is_empty) return empty_key;
  std::uint64_t key = 1;
  for (std::size_t a = 0; a < hypothesis.constraints.size(); ++a) key += key_part(a, hypothesis[a]);
  return key;
}

struct Hasse::Index {
  struct Hash {
    using is_avalanching = void;
    const Hasse* hasse;
    std::uint64_t operator()(Node node) const { return hasse->keys_[node]; }
  };
  struct Equal {
    const Hasse* hasse;
    bool operator()(Node a, Node b) const {
      static_assert(std::has_unique_object_representations_v<Constraint>);
      const std::span<const Constraint> own = hasse->constraints(a);
      return own.empty() || std::memcmp(own.data(), hasse->constraints(b).data(), own.size_bytes()) == 0;
    }
  };
  explicit Index(const Hasse* hasse) : nodes(0, Hash{hasse}, Equal{hasse}) {}

  ankerl::unordered_dense::set<Node, Hash, Equal> nodes;
};

std::size_t Hasse::most_nodes(std::size_t width) { return std::min<std::size_t>(20'000, 4'000'000 / (width + 1)); }

Hasse::Hasse(Language language, Boundaries boundaries, bool boundaries_only)
    : language_(std::move(language)),
      boundaries_(std::move(boundaries)),
      boundaries_only_(boundaries_only),
      index_(std::make_unique<Index>(this)) {
  for (const Hypothesis& member : boundaries_.general) {
    member.is_empty ? add_empty() : add(member.constraints, key_of(member));
  }
  const Hypothesis& specific = *boundaries_.specific;
  specific_ = specific.is_empty ? add_empty() : add(specific.constraints, key_of(specific));
}

Hasse::~Hasse() = default;

std::span<const Constraint> Hasse::constraints(Node node) const {
  return std::span(cells_).subspan(node * language_.size(), language_.size());
}

Hypothesis Hasse::hypothesis(Node node) const {
  if (node == empty_) return Hypothesis::empty();
  return {{constraints(node).begin(), constraints(node).end()}};
}

Hasse::Node Hasse::add(std::span<const Constraint> constraints, std::uint64_t key) {
  cells_.insert(cells_.end(), constraints.begin(), constraints.end());
  keys_.push_back(key);
  const auto [node, is_new] = index_->nodes.insert(static_cast<Node>(size() - 1));
  if (!is_new) {
    keys_.pop_back();
    cells_.resize(size() * language_.size());
  }
  return *node;
}

Hasse::Node Hasse::add_empty() {
  if (!empty_) {
    empty_ = static_cast<Node>(size());
    keys_.push_back(empty_key);
    cells_.resize(size() * language_.size());
  }
  return *empty_;
}

void Hasse::add_children(Node node) {
  Hypothesis child = hypothesis(node);
  depths_.push_back(child.is_empty ? UINT32_MAX : depth(language_, child));
  if (boundaries_only_ && node != specific_) edges_.push_back({node, specific_});
  if (child.is_empty || boundaries_only_) return;
  const Hypothesis& floor = *boundaries_.specific;
  const std::size_t edges_before = edges_.size();
  for (std::size_t a = 0; a < language_.size(); ++a) {
    const Constraint own = child[a];
    if (!floor.is_empty && own == floor[a]) continue;
    for (const Constraint below : language_[a].just_below(own)) {
      if (!floor.is_empty && !below.at_or_above(floor[a])) continue;
      child.constraints[a] = below;
      edges_.push_back({node, add(child.constraints, keys_[node] - key_part(a, own) + key_part(a, below))});
    }
    child.constraints[a] = own;
  }
  if (floor.is_empty && edges_.size() == edges_before) edges_.push_back({node, *empty_});
}

void Hasse::assign_rows() {
  std::vector<bool> has_parent(size());
  for (const Edge& edge : edges_) has_parent[edge.lower] = true;
  std::map<std::uint32_t, std::vector<Node>> by_depth;
  for (Node node = 0; node < size(); ++node) by_depth[has_parent[node] ? depths_[node] : 0].push_back(node);
  for (auto& [depth, row] : by_depth) rows_.push_back(std::move(row));

  // The top row starts in the attributes' order whatever order G came in, so it keeps its places between steps.
  std::ranges::sort(rows_.front(), is_listed_before, [&](Node node) { return constraints(node); });
  row_of_.resize(size());
  across_.resize(size());
  for (std::uint32_t row = 0; row < rows_.size(); ++row) {
    for (std::size_t place = 0; place < rows_[row].size(); ++place) {
      row_of_[rows_[row][place]] = row;
      across_[rows_[row][place]] = (place + 0.5F) / rows_[row].size();
    }
  }
}

/// Moves each node towards the mean of its neighbours in the rows already placed.
void Hasse::sweep(bool downward) {
  std::vector<std::vector<Edge>> arriving(rows_.size());
  for (const Edge& edge : edges_) {
    const Edge oriented = downward ? edge : Edge{edge.lower, edge.upper};
    arriving[row_of_[oriented.lower]].push_back(oriented);
  }
  std::vector<float> pull(size());
  std::vector<float> count(size());
  for (std::size_t turn = 1; turn < rows_.size(); ++turn) {
    const std::size_t at = downward ? turn : rows_.size() - 1 - turn;
    std::vector<Node>& row = rows_[at];
    for (const auto& [placed, node] : arriving[at]) {
      pull[node] += across_[placed];
      count[node] += 1;
    }
    // Its own place counts a little, which settles ties the same way every time.
    for (const Node node : row) pull[node] = (pull[node] + across_[node] / 1024) / (count[node] + 1.0F / 1024);
    std::ranges::sort(row, {}, [&](Node node) { return std::pair(pull[node], node); });
    for (std::size_t place = 0; place < row.size(); ++place) across_[row[place]] = (place + 0.5F) / row.size();
  }
}

bool Hasse::build(Budget& budget) {
  while (next_to_expand_ < size()) {
    if (budget.tick(32)) return false;
    add_children(next_to_expand_++);
  }
  if (rows_.empty()) assign_rows();
  for (const int sweeps = size() > 2000 ? 3 : 7; sweeps_done_ < sweeps; ++sweeps_done_) {
    if (budget.spent()) return false;
    sweep(sweeps_done_ % 2 == 0);
  }
  return true;
}

}  // namespace pincer
