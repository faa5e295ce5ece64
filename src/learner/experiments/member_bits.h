#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <unordered_map>
#include <utility>
#include <vector>

#include "learner/engine/version_space.h"
#include "learner/experiments/target.h"

namespace pincer {

/// A version space written out, worst error first. Each member is a bit, so an example strikes out 64 at a time.
class MemberBits {
 public:
  struct Word {
    std::size_t index = 0;
    std::uint64_t bits = 0;
  };
  /// Some of the members, as the words that have any bit set.
  using Survivors = std::vector<Word>;

  /// Whether so many hypotheses of this language, if they are at most `most`, are few enough to write out.
  static bool can_hold(const Count& size, const Language& language, std::size_t most);
  /// Null if the budget runs out.
  static std::shared_ptr<MemberBits> of(const VersionSpace& space, const Target& target, Budget& budget);

  Survivors everyone() const;
  void strike_out(Survivors& survivors, InstanceView instance, bool positive);
  std::size_t count_covering(const Survivors& survivors, InstanceView instance);
  static std::size_t count(const Survivors& survivors);
  /// There must be a survivor.
  double worst_error(const Survivors& survivors) const;
  /// The mean number of members that survive so many random examples, exactly.
  double expected_survivors(std::size_t examples) const;

 private:
  using Bits = std::vector<std::uint64_t>;

  void look_up(InstanceView instance);
  /// Those in the word that cover the instance last looked up.
  std::uint64_t covering(Word word) const;

  /// Each with its error.
  std::vector<std::pair<double, Hypothesis>> members_;
  /// For each attribute and value met so far, the members that allow it.
  std::unordered_map<std::uint64_t, Bits> allowing_;
  std::vector<const Bits*> looked_up_;
};

}  // namespace pincer
