#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "learner/search/rule_maker.h"

namespace pincer {

/// Proves how many rules are needed, by finding a few positives, the witnesses, that fewer rules cannot share out.
class RuleBound {
 public:
  /// `positives` are the places of those that can be covered.
  RuleBound(RuleMaker& maker, std::vector<std::size_t> positives, std::function<bool()> must_stop);

  std::size_t at_least() const { return at_least_; }
  /// Raises the bound, or adds a witness, or gives `at_least` hypotheses that cover every positive and no negative.
  std::optional<std::vector<Hypothesis>> advance();

 private:
  /// A hypothesis in the making, and which witnesses it could still take.
  struct Group {
    Hypothesis core = Hypothesis::empty();
    std::vector<bool> can_take;
  };

  bool share_out(std::vector<Group>& groups, const std::vector<std::size_t>& waiting);

  RuleMaker& maker_;
  std::vector<std::size_t> positives_;
  std::function<bool()> must_stop_;
  std::vector<std::size_t> witnesses_;
  std::size_t at_least_ = 1;
};

}  // namespace pincer
