#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "learner/engine/version_space.h"
#include "learner/search/rules.h"

namespace pincer {

/// A way to get verdicts from examples.
enum class Approach : std::uint8_t {
  /// The version space. Of several classes, each gets its S if that fits, and otherwise exact rules.
  conjunction,
  exact_rules,
  noisy_rules,
  /// The version space, with the fewest examples set aside that leave one.
  setting_aside,
};

/// The classes of a table's rows. With no names there are just the examples' own tags: class 0 is yes, and 1 is no.
struct Classes {
  std::vector<std::string> names;
  std::vector<std::uint32_t> of_example;

  bool are_yes_and_no() const { return names.empty(); }
  std::size_t count() const { return are_yes_and_no() ? 2 : names.size(); }
  std::uint32_t of(const Examples& examples, std::size_t index) const {
    return are_yes_and_no() ? !examples[index].positive : of_example[index];
  }
};

/// The rules of each class against all the others. Yes and no need one set, for yes, or none if the approach has no
/// rules. Nothing only if `deadline` passes first; `budget` goes on making the rules better.
std::optional<std::vector<RuleSet>> learn_classes(const Problem& problem, const Classes& classes, Approach approach,
                                                  Budget& budget, Budget& deadline);
std::vector<RuleSet> learn_classes(const Problem& problem, const Classes& classes, Approach approach, Budget& budget);

/// Whether the set is one conjunction that fits every example.
bool is_conjunction(const RuleSet& found);

/// Yes if any rule covers the instance, and otherwise no.
Verdict rules_verdict(const std::vector<Hypothesis>& rules, InstanceView instance);

struct Judgement {
  /// Nothing if undecided.
  std::optional<std::uint32_t> verdict;
  /// Of several classes, those that have a rule which covers the instance.
  std::vector<std::uint32_t> claims;

  bool is_conflict() const { return claims.size() > 1; }
};

/// Gives one verdict for an instance. Of several classes, exact rules decide only where just one class claims it. Noisy
/// rules always decide, by the rule that was most often right on the examples.
class Classifier {
 public:
  /// `problem` is as `as_learned` returns it, and `rules` as `learn_classes` does. All must outlive this.
  Classifier(const Problem& problem, const Classes& classes, const std::vector<RuleSet>& rules);

  /// Whether it goes by a version space that is empty, and so decides nothing.
  bool has_collapsed() const { return space_ && space_->status() == Status::collapsed; }
  Judgement judge(InstanceView instance);

 private:
  std::optional<std::uint32_t> yes_or_no(InstanceView instance) const;
  std::vector<std::uint32_t> claims_on(InstanceView instance) const;
  std::uint32_t likeliest(InstanceView instance, bool is_claimed);
  double reliability(const Hypothesis& hypothesis, std::uint32_t of_class);

  const Problem& problem_;
  const Classes& classes_;
  const std::vector<RuleSet>& rules_;
  std::optional<VersionSpace> space_;
  /// How many examples of each class no rule covers.
  std::vector<double> unclaimed_;
  std::map<std::pair<std::uint32_t, Hypothesis>, double> reliabilities_;
};

}  // namespace pincer
