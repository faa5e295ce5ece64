#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "learner/model/constraint.h"

namespace pincer {

/// A line of an attribute's outline. Depth 1 hangs from the root; a line followed by a deeper one is a group.
struct OutlineEntry {
  std::string name;
  std::uint32_t depth = 1;

  friend bool operator==(const OutlineEntry&, const OutlineEntry&) = default;
};
using Outline = std::vector<OutlineEntry>;

/// An attribute's values and the order of its constraints. A flat attribute is a tree of depth one.
class Attribute {
 public:
  /// Saved work stores these by number.
  enum class Kind : std::uint8_t { tree, ordered, set };

  /// The outline must start at depth 1 and deepen one level at a time, and its names must be unique.
  static Attribute tree(std::string name, const Outline& outline);
  static Attribute flat(std::string name, const std::vector<std::string>& values);
  /// `values` must come lowest first.
  static Attribute ordered(std::string name, const std::vector<std::string>& values);
  /// A constraint is any choice of the values. Give a learner no more than `Constraint::most_set_values` of them.
  static Attribute sets(std::string name, const std::vector<std::string>& values);
  /// Only a tree's outline may have groups.
  static Attribute of_kind(Kind kind, std::string name, const Outline& outline);
  /// The same values as another kind. It must have no groups.
  Attribute as(Kind kind) const {
    Attribute changed = *this;
    changed.kind_ = kind;
    return changed;
  }

  std::string name;
  /// The values' names are JSON numbers, and files write them as such.
  bool numeric = false;

  Kind kind() const { return kind_; }
  bool is_tree() const { return kind_ == Kind::tree; }
  bool is_ordered() const { return kind_ == Kind::ordered; }
  bool is_set() const { return kind_ == Kind::set; }
  bool has_groups() const { return values_.size() != node_count(); }
  /// Whether it is flat, with few enough values to take sets and enough for that to make a difference.
  bool gains_from_sets() const {
    return is_tree() && !has_groups() && node_count() > 2 && node_count() <= Constraint::most_set_values;
  }

  /// Nodes are numbered 1 to node_count(), groups included. Node 0 is the root.
  Value node_count() const { return static_cast<Value>(nodes_.size() - 1); }
  const std::string& node_name(Value node) const { return nodes_[node].name; }
  std::uint32_t node_depth(Value node) const { return nodes_[node].depth; }
  Value parent_of(Value node) const { return nodes_[node].parent; }
  bool is_group(Value node) const { return nodes_[node].last != node; }
  /// The nodes under this one run from the next to this.
  Value last_under(Value node) const { return nodes_[node].last; }
  /// The most specific constraint that covers the node: any for the root, and so for an unknown value.
  Constraint node_constraint(Value node) const {
    if (node == 0) return Constraint::any();
    return is_set() ? set_of(Constraint::bit_of(node)) : Constraint(node, nodes_[node].last, Constraint::all_bits);
  }
  /// The nodes that an example can hold.
  const std::vector<Value>& values() const { return values_; }
  /// How many ways an instance has of filling it. With no values there is still one: unknown.
  std::size_t value_count() const { return values_.empty() ? 1 : values_.size(); }
  Outline outline() const;

  /// For a set attribute. All of its values give any, and none a void constraint.
  Constraint choice_of(const std::vector<Value>& values) const;
  Constraint with_value(Constraint set, Value value, bool is_in) const;
  std::vector<Value> values_in(Constraint constraint) const;

  std::uint64_t constraint_count() const;
  /// All of them, any first. Mind `constraint_count`.
  std::vector<Constraint> constraints() const;
  bool has(Constraint constraint) const;
  /// The number of steps from `Constraint::any()` down to the constraint.
  std::uint32_t depth(Constraint constraint) const;
  std::vector<Constraint> just_above(Constraint constraint) const;
  std::vector<Constraint> just_below(Constraint constraint) const;
  /// The lowest constraint at or above `constraint` that covers the value.
  Constraint generalise(Constraint constraint, Value value) const;
  /// The highest constraints below `constraint` that exclude the value and lie at or above `floor`.
  /// `constraint` must cover the value and lie at or above `floor`.
  std::vector<Constraint> specialise(Constraint constraint, Value value, std::optional<Constraint> floor) const;

  friend bool operator==(const Attribute&, const Attribute&) = default;

 private:
  struct Node {
    std::string name;
    Value parent = 0;
    Value last = 0;
    std::uint32_t depth = 0;

    friend bool operator==(const Node&, const Node&) = default;
  };

  std::uint64_t every_bit() const {
    return node_count() >= Constraint::most_set_values ? Constraint::all_bits : (std::uint64_t{1} << node_count()) - 1;
  }
  std::uint64_t bits_of(Constraint set) const { return set.mask_ & every_bit(); }
  Constraint set_of(std::uint64_t bits) const {
    return bits == every_bit() ? Constraint::any() : Constraint(1, Constraint::most_set_values, bits);
  }
  /// The sets that differ from this one by letting in one value, or by leaving one out.
  std::vector<Constraint> sets_beside(Constraint set, bool lets_in) const;

  std::vector<Node> nodes_{Node{}};
  std::vector<Value> values_;
  Kind kind_ = Kind::tree;
};

}  // namespace pincer
