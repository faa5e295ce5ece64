#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "learner/problem.h"

/// The definitions, carried out by trying every hypothesis.
namespace pincer::test {

std::vector<Constraint> all_constraints(const Attribute& attribute);
/// Sorted, ∅ included.
std::vector<Hypothesis> all_hypotheses(const Language& language);
/// Those with no unknown value, except where an attribute has no values.
std::vector<Instance> all_instances(const Language& language);

struct BruteForce {
  BruteForce(const Problem& problem, std::size_t seen);

  /// Both sorted.
  std::vector<Hypothesis> members;
  std::vector<Hypothesis> general;
  std::optional<Hypothesis> specific;
};

std::vector<Hypothesis> sorted(std::vector<Hypothesis> hypotheses);
std::vector<Hypothesis> most_general(const std::vector<Hypothesis>& hypotheses);

}  // namespace pincer::test
