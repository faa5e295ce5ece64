#include <doctest/doctest.h>

#include "app/analysis/jobs.h"
#include "app/edits/attribute_edits.h"
#include "app/edits/example_order.h"
#include "support/brute_force.h"
#include "support/problems.h"

using namespace pincer;
using namespace pincer::test;

TEST_CASE("a shuffled timeline follows its own order to the same end") {
  for (unsigned seed = 1; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Problem problem = random_problem(random, 150);
    const Problem other = with_shuffled_examples(problem, seed);
    Subject subject(problem);
    Budget budget = Budget::unlimited();
    const auto samples = job::Timeline{seed, true}.run(subject, budget).samples;
    for (const job::Timeline::Sample& sample : samples) {
      const BruteForce truth(other, sample.step);
      CHECK(sample.size == Count::of(truth.members.size()));
      CHECK(sample.general == Count::of(truth.general.size()));
    }
    CHECK(samples.back().size == Count::of(BruteForce(problem, problem.examples.size()).members.size()));
  }
}

TEST_CASE("switching an attribute off leaves the members that do not mention it") {
  for (unsigned seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Problem problem = random_problem(random, 150);
    if (problem.language.empty()) continue;
    const std::size_t a = random.below(problem.language.size());
    std::vector<Hypothesis> members = BruteForce(problem, problem.examples.size()).members;
    const std::size_t with_it = members.size();
    std::erase_if(members, [&](const Hypothesis& member) { return !member.is_empty && !member[a].is_any(); });
    Budget budget = Budget::unlimited();
    Subject on(problem);
    CHECK(job::Bias{a}.run(on, budget).size == Count::of(members.size()));
    const Problem switched = switch_attribute(problem, a).problem;
    Subject off(switched);
    CHECK(job::Bias{a}.run(off, budget).size == Count::of(with_it));
  }
}
