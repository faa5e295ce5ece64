#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "base/budget.h"
#include "learner/methods/elimination.h"
#include "learner/methods/list_then_eliminate.h"

namespace pincer {

/// The Hasse diagram of everything between S and G, in rows ordered for few crossings.
/// It is built a slice at a time, so that a large one never holds up a frame.
class Hasse {
 public:
  using Node = std::uint32_t;
  struct Edge {
    Node upper;
    Node lower;
  };

  /// The most hypotheses that are drawn for a language this wide.
  static std::size_t most_nodes(std::size_t width);

  /// The boundaries have not collapsed. With `boundaries_only`, each member of G is joined straight to S.
  Hasse(Language language, Boundaries boundaries, bool boundaries_only = false);
  ~Hasse();
  Hasse(const Hasse&) = delete;
  Hasse& operator=(const Hasse&) = delete;

  /// True once finished.
  bool build(Budget& budget);

  const Language& language() const { return language_; }
  const Boundaries& boundaries() const { return boundaries_; }
  std::size_t size() const { return keys_.size(); }
  Hypothesis hypothesis(Node node) const;
  /// The same for the same hypothesis in any diagram.
  std::uint64_t key(Node node) const { return keys_[node]; }
  bool is_general(Node node) const { return node < boundaries_.general.size(); }
  Node specific() const { return specific_; }
  const std::vector<Edge>& edges() const { return edges_; }
  /// Top to bottom, each left to right. The first holds every node with nothing above it.
  const std::vector<std::vector<Node>>& rows() const { return rows_; }
  std::size_t row_of(Node node) const { return row_of_[node]; }

 private:
  struct Index;

  std::span<const Constraint> constraints(Node node) const;
  Node add(std::span<const Constraint> constraints, std::uint64_t key);
  Node add_empty();
  void add_children(Node node);
  void assign_rows();
  void sweep(bool downward);

  Language language_;
  Boundaries boundaries_;
  bool boundaries_only_;
  std::vector<Constraint> cells_;
  std::vector<std::uint64_t> keys_;
  std::vector<std::uint32_t> depths_;
  std::vector<std::uint32_t> row_of_;
  std::unique_ptr<Index> index_;
  std::optional<Node> empty_;
  Node specific_ = 0;
  std::vector<Edge> edges_;
  std::vector<std::vector<Node>> rows_;
  /// Where each node stands across its row, from 0 to 1.
  std::vector<float> across_;
  Node next_to_expand_ = 0;
  int sweeps_done_ = 0;
};

std::uint64_t key_of(const Hypothesis& hypothesis);

}  // namespace pincer
