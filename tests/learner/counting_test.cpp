#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "learner/engine/count/counter.h"
#include "learner/engine/count/group_counters.h"
#include "learner/engine/estimate/sampler.h"
#include "learner/engine/estimate/weights.h"
#include "learner/engine/history.h"
#include "support/brute_force.h"
#include "support/problems.h"

using namespace pincer;
using namespace pincer::engine;
using namespace pincer::test;

namespace {

struct Shape {
  std::size_t axes = 0;
  /// The most nodes below the top of a chain.
  std::size_t longest = 1;
  std::size_t conditions = 0;
  std::size_t terms = 2;
  /// A condition's axes lie among this many neighbours; 0 for all.
  std::size_t band = 0;
};

Conditions random_conditions(const Shape& shape, Random& random) {
  Conditions conditions;
  while (conditions.width() < shape.axes) conditions.last.push_back(1 + random.below(shape.longest));
  const std::size_t band = shape.band == 0 ? shape.axes : shape.band;
  while (conditions.size() < shape.conditions) {
    std::vector<std::uint32_t> axes(band);
    std::iota(axes.begin(), axes.end(), random.below(shape.axes - band + 1));
    while (axes.size() > shape.terms) axes.erase(axes.begin() + random.below(axes.size()));
    for (const std::uint32_t x : axes)
      conditions.terms.push_back({x, static_cast<Node>(random.below(conditions.last[x]))});
    conditions.close();
  }
  return conditions;
}

std::uint64_t count_by_trying(const Conditions& conditions) {
  std::vector<Node> nodes(conditions.width());
  for (std::uint64_t members = 0;;) {
    std::size_t met = 0;
    const auto is_met = [&](Term term) { return nodes[term.axis] > term.position; };
    while (met < conditions.size() && std::ranges::any_of(conditions[met], is_met)) ++met;
    members += met == conditions.size() ? 1 : 0;
    std::size_t x = 0;
    while (x < nodes.size() && nodes[x] == conditions.last[x]) nodes[x++] = 0;
    if (x == nodes.size()) return members;
    ++nodes[x];
  }
}

BigInt total_of(const Conditions& conditions) {
  Budget budget = Budget::unlimited();
  return Counter(Detail::total, budget).count(conditions).total();
}

/// Counting by depth uses neither tables nor slices.
BigInt total_by_depth(const Conditions& conditions) {
  Budget budget = Budget::unlimited();
  const Tally levels = Counter(Detail::by_depth, budget).count(conditions);
  return std::accumulate(levels.counts().begin(), levels.counts().end(), BigInt());
}

/// Each node becomes `factor` nodes, which multiplies the count by that on every axis.
Conditions stretched(Conditions conditions, Node factor) {
  for (Node& last : conditions.last) last = (last + 1) * factor - 1;
  for (Term& term : conditions.terms) term.position = (term.position + 1) * factor - 1;
  return conditions;
}

std::optional<BigInt> count_lane(const Conditions& conditions, PartialCount& counted, Lane lane) {
  Budget budget = Budget::unlimited();
  Counter counter({counted, lane}, budget);
  const BigInt total = counter.count(conditions).total();
  return counter.pieces().has_gaps() ? std::nullopt : std::optional(total);
}

/// One positive among rows of numbers.
Problem box(std::size_t rows, std::size_t width, Random& random) {
  std::vector<std::string> names;
  while (names.size() < 40) names.push_back(std::to_string(names.size()));
  Problem problem = problem_from(Language(width, Attribute::ordered("range", names)), {});
  while (problem.examples.size() < rows)
    problem.examples.push_back({random_instance(random, problem.language, false), problem.examples.empty()});
  return problem;
}

}  // namespace

TEST_CASE("slices and tables count what trying every choice counts, however long the numbers") {
  int by_tables = 0;
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const std::size_t axes = 4 + random.below(5);
    const Shape shape{axes, 24 / axes, 2 + random.below(40), 2 + random.below(axes - 1)};
    Budget budget = Budget::unlimited();
    for (const Group& group : independent_groups(random_conditions(shape, random), budget).bound) {
      const BigInt members = count_by_trying(group.conditions);
      for (const Node factor : {1, 37, 100'000'000}) {
        const Conditions wide = stretched(group.conditions, factor);
        const BigInt expected = members * pow(BigInt(factor), wide.width());
        Pieces uncut;
        CHECK(count_by_slicing(wide, uncut, budget) == expected);
        CHECK(total_of(wide) == expected);
        const Incidence graph(wide);
        const std::optional<Decomposition> decomposition = decompose(graph, budget);
        if (decomposition) CHECK(count_by_tables(graph, *decomposition, budget) == expected);
        by_tables += decomposition ? 1 : 0;
      }
    }
  }
  CHECK(by_tables > 150);
}

TEST_CASE("the total is the sum of the levels, on every shape that has a way of its own") {
  const std::vector<Shape> shapes{
      {70, 1, 100, 3, 5}, {24, 3, 26, 2, 3}, {30, 1, 45, 3}, {18, 3, 10, 9}, {36, 2, 9, 20}};
  for (unsigned seed = 0; seed < 2 * shapes.size(); ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Conditions conditions = random_conditions(shapes[seed / 2], random);
    CHECK(total_of(conditions) == total_by_depth(conditions));
    CHECK(total_of(stretched(conditions, 1000)) == total_of(conditions) * pow(BigInt(1000), conditions.width()));
  }
}

TEST_CASE("splitting by a tree decomposition agrees with splitting on bits") {
  Random random(3);
  const Conditions conditions = random_conditions({64, 1, 90, 3}, random);
  Budget budget = Budget::unlimited();
  const Incidence graph(std::ranges::max(independent_groups(conditions, budget).bound, {}, [](const Group& group) {
                          return group.axes.size();
                        }).conditions);
  REQUIRE(axis_to_split(graph, decompose(graph, budget).value()));
  Pieces uncut;
  CHECK(total_of(conditions) == count_packed(conditions, Detail::total, uncut, budget).total());
}

TEST_CASE("a count that is shared out, or taken up again, comes to the same") {
  const std::vector<Shape> shapes{{22, 1, 80, 10}, {16, 1, 40, 3}, {10, 40, 50, 5}, {64, 1, 90, 3}, {70, 3, 14, 30}};
  for (unsigned seed = 0; seed < shapes.size(); ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Conditions conditions = random_conditions(shapes[seed], random);
    const BigInt total = total_of(conditions);
    PartialCount all;
    for (Lane lane{0, 3}; lane.index < lane.count; ++lane.index) {
      PartialCount own;
      const double before = progress_of(all);
      if (const auto early = count_lane(conditions, own, lane)) CHECK(*early == total);
      merge(all, own);
      CHECK(progress_of(all) >= before);
    }
    // This lane is dealt no piece, so it can only add up the others'.
    CHECK(count_lane(conditions, all, {1'000'000, 1'000'001}) == total);
    all.pieces.resize(all.pieces.size() / 2);
    CHECK(count_lane(conditions, all, {}) == total);
  }
}

TEST_CASE("a count that is often interrupted keeps its pieces, and ends right") {
  Random random(1);
  const Problem problem = box(45, 6, random);
  Budget unlimited = Budget::unlimited();
  const Count size = VersionSpace(problem).size(unlimited).value();
  PartialCount counted;
  std::optional<Count> found;
  for (double milliseconds = 0.01; !found; milliseconds *= 1.2) {
    const double before = progress_of(counted);
    Budget budget = Budget::milliseconds(milliseconds);
    found = VersionSpace(problem).size(counted, {}, budget);
    CHECK(progress_of(counted) >= before);
  }
  CHECK(found == size);
  CHECK(counted.pieces.size() > 50);
}

TEST_CASE("a history has the truth at every step, and holds it within bounds when time is short") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Problem problem = random_problem(random);
    Budget unlimited = Budget::unlimited();
    const std::vector<HistoryStage> exact = history_of(problem, {.general_count = true}, unlimited);
    Budget brief = Budget::milliseconds(0.01 * (seed % 30));
    const std::vector<HistoryStage> rough = history_of(problem, {}, brief);
    for (std::size_t step = 0; step <= problem.examples.size(); ++step) {
      CAPTURE(step);
      const BruteForce truth(problem, step);
      const Count size = Count::of(truth.members.size());
      const HistoryStage& stage = std::ranges::upper_bound(exact, step, {}, &HistoryStage::step)[-1];
      CHECK((stage.is_counted() && stage.at_least == size));
      CHECK(stage.general_count == Count::of(truth.general.size()));
      const HistoryStage& bounded = std::ranges::upper_bound(rough, step, {}, &HistoryStage::step)[-1];
      CHECK(std::ranges::is_sorted(std::vector{bounded.at_least, size, bounded.at_most}, std::less()));
      for (const HistoryStage* either : {&stage, &bounded}) {
        CHECK((either->specific ? std::optional(*either->specific) : std::nullopt) == truth.specific);
        CHECK(either->status == VersionSpace(problem, step).status());
      }
    }
    CHECK(std::ranges::adjacent_find(exact, {}, &HistoryStage::at_most) == exact.end());
  }
}

TEST_CASE("on ranges, the 95% interval holds the size at least 95 times in 100") {
  int runs = 0;
  int held = 0;
  int narrow = 0;
  for (unsigned seed = 0; seed < 10; ++seed) {
    Random random(seed);
    const Problem problem = box(150, 4 + seed % 2, random);
    Budget budget = Budget::unlimited();
    const Conditions conditions = sifted_conditions_of(axes_above(problem.language, *VersionSpace(problem).specific()),
                                                       gather_evidence(problem, 150).negatives, budget);
    double share = std::log2(std::stod(total_of(conditions).str()));
    for (const Node last : conditions.last) share -= std::log2(last + 1.0);
    Sampler sampler(conditions, budget);
    Dice dice(seed);
    for (int run = 0; run < 20; ++run, ++runs) {
      Weights weights;
      while (weights.count() < 500) weights.add(sampler.draw(dice));
      const LikelyMean likely = likely_product({&weights, 1});
      held += likely.low <= share && share <= likely.high ? 1 : 0;
      narrow += likely.high - likely.low < 1 ? 1 : 0;
    }
  }
  CHECK(held >= 0.97 * runs);
  CHECK(narrow >= 0.8 * runs);
}
