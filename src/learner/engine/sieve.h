#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "learner/engine/conditions.h"

namespace pincer::engine {

/// Collects conditions on chains, dropping those that others imply. Finding them all takes quadratic time and no
/// answer depends on it, so each condition brings an allowance of comparisons, and what it leaves is saved up.
class Sieve {
 public:
  explicit Sieve(std::size_t starting_allowance) : allowance_(starting_allowance) {}

  /// Adds a term to the condition being written.
  void add(Term term) { terms_.push_back(term); }
  /// Ends that condition, and returns the number of steps that took.
  std::size_t close();
  /// Writes the conditions that were kept.
  void pour_into(Conditions& conditions, Budget& budget) const;

 private:
  struct Entry {
    /// A bit for each axis, modulo 64.
    std::uint64_t signature = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };

  bool implies(const Entry& strong, const Entry& weak, std::size_t& steps) const;

  std::vector<Term> terms_;
  std::vector<Entry> kept_;
  std::uint32_t closed_ = 0;
  std::size_t allowance_;
};

}  // namespace pincer::engine
