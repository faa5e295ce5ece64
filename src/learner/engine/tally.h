#pragma once

#include <cstddef>
#include <vector>

#include "learner/big_int.h"
#include "learner/budget.h"

namespace pincer::engine {

inline std::size_t limbs_of(const BigInt& number) { return number.backend().size(); }
/// `to_count`, charged to the budget.
Count in_decimal(const BigInt& number, Budget& budget);

enum class Detail { total, by_depth };

/// A number of hypotheses: one total, or a polynomial with a coefficient for each depth.
class Tally {
 public:
  /// That many hypotheses, all at depth 0.
  Tally(Detail detail, BigInt count);

  /// From depth 0 to the greatest that has been reached; one entry for a total.
  const std::vector<BigInt>& counts() const { return counts_; }
  const BigInt& total() const { return counts_.front(); }

  /// Adds or takes away the other's hypotheses, each moved `steps` deeper.
  void add(const Tally& other, std::size_t steps, Budget& budget);
  void subtract(const Tally& other, std::size_t steps, Budget& budget);
  /// Combines each hypothesis with each of the other's.
  void multiply(const Tally& other, Budget& budget);
  /// Combines each hypothesis with each node of a chain that runs from 0 to `last`.
  void multiply_by_chain(std::size_t last, Budget& budget);

 private:
  /// Makes room for the other's counts, and returns where they start.
  std::size_t align(const Tally& other, std::size_t steps, Budget& budget);

  Detail detail_;
  std::vector<BigInt> counts_;
};

}  // namespace pincer::engine
