#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "app/narration/narration.h"
#include "learner/methods/focusing.h"

namespace pincer {

/// Focusing at the end of an example, or part of the way through it.
struct FocusStep {
  bool is_living(std::optional<BranchId> id) const { return id && std::ranges::count(living, *id) > 0; }

  std::size_t step = 0;
  /// How many operations the example takes.
  std::size_t operations = 0;
  Hypothesis lower;
  /// Every branch so far, as it stands at this moment.
  std::vector<Branch> branches;
  std::vector<BranchId> living;
  /// When one branch is being followed, that branch.
  std::optional<BranchId> followed;
  /// The ways of the far miss that the followed branch has just met, for the user to choose from.
  std::vector<Choice> offered;
  /// "The far miss at example 3 left two branches".
  std::string headline;
  Narration narration;
  /// The branch that the narrated operation is about.
  std::optional<BranchId> at_work;
  /// When the whole example is narrated, the first branch in which it was a near miss.
  std::optional<BranchId> moved;
  /// The followed branch that this example killed.
  std::optional<BranchId> abandoned;

  bool has_converged(BranchId id) const { return branches[id].upper == lower; }
  std::optional<BranchId> inside(BranchId id) const { return holder_of(branches, living, id); }
};

/// Reads `operation`, `notation`, `follow` and `choices` from `view`. Gives nothing if there are too many branches to
/// show, or if the budget runs out.
std::optional<FocusStep> focus_step(const Problem& problem, std::size_t step, const ViewSettings& view, Budget& budget);

/// "A", "B", … "AA". The first branch, which never lives beside another, is "start".
std::string branch_name(BranchId id);

/// The choices at far misses that lead to the branch.
std::vector<Choice> choices_leading_to(const std::vector<Branch>& branches, BranchId id);

}  // namespace pincer
