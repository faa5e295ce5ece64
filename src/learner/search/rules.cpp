#include "learner/search/rules.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/seeded_random.h"
#include "learner/search/distinct_rows.h"
#include "learner/search/rule_bound.h"
#include "learner/search/rule_maker.h"

namespace pincer {
namespace {

/// How much of `RuleMaker::work` may pass without saving a rule before the search gives up.
constexpr std::uint64_t patience = 40'000'000;

/// Once filled, a set of rules that covers every coverable positive, whenever the search is stopped.
/// Until `result`, positives are identified by their place in the maker's list.
class Cover {
 public:
  Cover(RuleMaker& maker, Budget& budget) : maker_(maker), budget_(budget), times_covered_(maker.positive_count()) {}

  /// Makes the first rules by sequential covering. Returns false if `deadline` comes first.
  bool fill(Budget& deadline) {
    for (std::size_t place = 0; place < maker_.positive_count(); ++place) {
      if (is_out_of(deadline)) return false;
      if (times_covered_[place] == 0 && !maker_.can_join(Hypothesis::empty(), place)) {
        set_.uncoverable.push_back(place);
        continue;
      }
      coverable_.push_back(place);
      if (times_covered_[place] == 0) set_.rules.push_back(adopt(first_core(place)));
    }
    drop_spare_rules();
    return true;
  }

  /// Takes turns at trimming the rules from above and bounding them from below, until the two meet.
  void shrink() {
    random_.shuffle(coverable_);
    RuleBound bound(maker_, coverable_, [this] { return must_stop(); });
    while (set_.rules.size() > bound.at_least() && !must_stop()) {
      const std::uint64_t start = maker_.work();
      regrow_rules();
      const std::uint64_t turn_end = 2 * maker_.work() - start;
      while (set_.rules.size() > bound.at_least() && maker_.work() <= turn_end && !must_stop()) {
        if (const auto cores = bound.advance()) replace_rules(*cores);
      }
    }
    set_.is_fewest = set_.rules.size() <= bound.at_least();
    set_.was_hurried = !set_.is_fewest && budget_.spent();
  }

  RuleSet result(const std::vector<std::size_t>& example_at) && {
    for (std::size_t& place : set_.uncoverable) place = example_at[place];
    for (Rule& rule : set_.rules) {
      for (std::size_t& place : rule.positives) place = example_at[place];
      std::ranges::sort(rule.positives);
    }
    std::ranges::sort(set_.rules, [](const Rule& a, const Rule& b) {
      return a.positives.size() != b.positives.size() ? a.positives.size() > b.positives.size()
                                                      : a.positives < b.positives;
    });
    return std::move(set_);
  }

 private:
  bool is_out_of(Budget& budget) {
    const std::uint64_t work = maker_.work();
    return budget.tick(1 + (work - std::exchange(work_polled_, work)) / 8);
  }
  bool must_stop() { return is_out_of(budget_) || maker_.work() - work_at_last_saving_ > patience; }

  /// The positive, with those of the next few uncovered ones that can join it. A lone row of measurements would widen
  /// to a sliver around one of its values, which covers little else.
  Hypothesis first_core(std::size_t place) {
    // A refusal counts as several tries, because most rules of a noisy table can take few others.
    constexpr int refusal = 8;
    int tries_left = 32 * refusal;
    Hypothesis core = maker_.joined(Hypothesis::empty(), place);
    for (std::size_t other = place + 1; other < times_covered_.size() && tries_left > 0; ++other) {
      if (times_covered_[other] > 0 || core.covers(maker_.positive(other))) continue;
      const bool can_join = maker_.can_join(core, other);
      if (can_join) core = maker_.joined(std::move(core), other);
      tries_left -= can_join ? 1 : refusal;
    }
    return core;
  }

  Rule adopt(Hypothesis core) {
    Rule rule{maker_.widened(std::move(core))};
    rule.positives = maker_.covered_by(rule.hypothesis);
    for (const std::size_t place : rule.positives) ++times_covered_[place];
    return rule;
  }

  void release(Rule& rule) {
    for (const std::size_t place : rule.positives) --times_covered_[place];
    rule.positives.clear();
  }

  void replace_rules(const std::vector<Hypothesis>& cores) {
    for (Rule& rule : set_.rules) release(rule);
    for (const Hypothesis& core : cores) set_.rules.push_back(adopt(core));
    drop_spare_rules();
  }

  /// A rule's duties are the positives that no other rule covers.
  std::vector<std::size_t> duties(const Rule& rule) const {
    std::vector<std::size_t> places = rule.positives;
    std::erase_if(places, [&](std::size_t place) { return times_covered_[place] > 1; });
    return places;
  }

  void drop_spare_rules() {
    for (Rule& rule : set_.rules) {
      if (duties(rule).empty()) release(rule);
    }
    const std::size_t dropped = std::erase_if(set_.rules, [](const Rule& rule) { return rule.positives.empty(); });
    if (dropped > 0 || work_at_last_saving_ == 0) work_at_last_saving_ = maker_.work();
  }

  /// Shrinks each rule to its duties and grows it again toward the duties of others, in the hope of making one of those
  /// needless.
  void regrow_rules() {
    constexpr std::size_t most_neighbours = 64;
    std::vector<Rule>& rules = set_.rules;
    random_.shuffle(rules);
    for (std::size_t at = 0; at < rules.size() && !must_stop(); ++at) {
      Hypothesis core = Hypothesis::empty();
      for (const std::size_t place : duties(rules[at])) core = maker_.joined(std::move(core), place);
      release(rules[at]);
      if (core.is_empty) {
        work_at_last_saving_ = maker_.work();
        continue;
      }
      for (std::size_t step = 1; step < std::min(rules.size(), most_neighbours); ++step) {
        for (const std::size_t place : duties(rules[(at + step) % rules.size()])) {
          if (must_stop()) break;
          if (!core.covers(maker_.positive(place)) && maker_.can_join(core, place)) {
            core = maker_.joined(std::move(core), place);
          }
        }
      }
      rules[at] = adopt(std::move(core));
    }
    drop_spare_rules();
  }

  RuleMaker& maker_;
  Budget& budget_;
  SeededRandom random_{1};
  RuleSet set_;
  std::vector<std::size_t> coverable_;
  std::vector<std::uint32_t> times_covered_;
  std::uint64_t work_polled_ = 0;
  std::uint64_t work_at_last_saving_ = 0;
};

}  // namespace

std::vector<Hypothesis> RuleSet::hypotheses() const {
  std::vector<Hypothesis> all;
  all.reserve(rules.size());
  for (const Rule& rule : rules) all.push_back(rule.hypothesis);
  return all;
}

std::vector<std::size_t> RuleSet::covered_negatives() const {
  std::vector<std::size_t> all;
  for (const Rule& rule : rules) all.insert(all.end(), rule.negatives.begin(), rule.negatives.end());
  std::ranges::sort(all);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

RuleSet coverage_of(const Problem& problem, std::vector<Hypothesis> hypotheses) {
  RuleSet found;
  for (Hypothesis& hypothesis : hypotheses) found.rules.push_back({std::move(hypothesis)});
  for (std::size_t index = 0; index < problem.examples.size(); ++index) {
    const Example example = problem.examples[index];
    if (example.set_aside) continue;
    bool is_covered = false;
    for (Rule& rule : found.rules) {
      if (!rule.hypothesis.covers(example.values)) continue;
      (example.positive ? rule.positives : rule.negatives).push_back(index);
      is_covered = true;
    }
    if (example.positive && !is_covered) found.uncoverable.push_back(index);
  }
  return found;
}

std::optional<RuleSet> learn_rules(const Problem& problem, Budget& budget, Budget& deadline) {
  std::vector<std::size_t> example_at;
  std::vector<InstanceView> positives;
  for (std::size_t index = 0; index < problem.examples.size(); ++index) {
    const Example example = problem.examples[index];
    if (!example.positive || example.set_aside) continue;
    example_at.push_back(index);
    positives.push_back(example.values);
  }
  std::vector<InstanceView> negatives;
  for (const DistinctRow& row : distinct_rows(problem.examples, problem.examples.size())) {
    if (row.negatives > 0) negatives.push_back(row.values);
  }
  RuleMaker maker(problem.language, std::move(positives), std::move(negatives));
  Cover cover(maker, budget);
  if (!cover.fill(deadline)) return std::nullopt;
  cover.shrink();
  return std::move(cover).result(example_at);
}

Problem problem_of(const Problem& problem, const Rule& rule) {
  Problem own = problem.without_examples();
  for (std::size_t index = 0; index < problem.examples.size(); ++index) {
    Example example = problem.examples[index];
    if (std::ranges::binary_search(rule.negatives, index)) example.set_aside = true;
    if (!example.positive || std::ranges::binary_search(rule.positives, index)) own.examples.push_back(example);
  }
  return own;
}

}  // namespace pincer
