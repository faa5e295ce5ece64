#pragma once

#include <memory>
#include <optional>

#include "learner/engine/version_space.h"
#include "learner/experiments/member_bits.h"
#include "learner/experiments/target.h"

namespace pincer {

/// The version space of one run. The engine holds it while it is large, and `MemberBits` once it is small.
/// Methods that take a budget give nothing if it runs out.
class RunSpace {
 public:
  struct Measure {
    double log_size = 0;
    double worst_error = 0;
    /// If not, the error is the worst among S and members of G, and some member between them may be worse.
    bool is_error_exact = true;
  };

  /// `whole` lists the whole language, or null if that is too large. The target must outlive this.
  RunSpace(const Target& target, std::shared_ptr<MemberBits> whole);
  RunSpace(const RunSpace&) = delete;
  RunSpace& operator=(const RunSpace&) = delete;

  void see(InstanceView instance, bool positive);
  /// Only the target is left, so no example will change anything.
  bool is_settled() const { return pursuit_.is_over(); }
  std::optional<Measure> measure(Budget& budget);
  /// Halving's prediction: whether more than half of the members cover the instance.
  std::optional<bool> has_majority(InstanceView instance, Budget& budget);

 private:
  void list_if_small(Budget& budget);
  std::optional<Measure> measure_by_engine(Budget& budget) const;

  const Target& target_;
  Pursuit pursuit_;
  std::shared_ptr<MemberBits> listed_;
  MemberBits::Survivors survivors_;
  /// The examples that taught something, and their space, until the members are listed.
  Problem taught_;
  std::optional<VersionSpace> space_;
  std::optional<Measure> measured_;
};

}  // namespace pincer
