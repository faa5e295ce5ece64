#include "app/analysis/jobs.h"

#include <doctest/doctest.h>

#include "app/edits/attribute_edits.h"
#include "app/edits/example_order.h"
#include "app/run_job.h"
#include "support/brute_force.h"
#include "support/problems.h"

using namespace pincer;
using namespace pincer::test;

TEST_CASE("a shuffled timeline follows its own order to the same end") {
  int reordered = 0;
  for (unsigned seed = 1; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Problem problem = random_problem(random, 150);
    const Problem other = with_shuffled_examples(problem, seed);
    reordered += other == problem ? 0 : 1;
    const auto samples = run_job(job::Timeline{seed, true}, problem).samples;
    REQUIRE(samples.size() == problem.examples.size() + 1);
    for (const job::Timeline::Sample& sample : samples) {
      const BruteForce truth(other, sample.step);
      CHECK(sample.size == Count::of(truth.members.size()));
      CHECK(sample.general == Count::of(truth.general.size()));
    }
    CHECK(samples.back().size == Count::of(BruteForce(problem, problem.examples.size()).members.size()));
  }
  CHECK(reordered > 20);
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
    CHECK(run_job(job::Bias{a}, problem).size == Count::of(members.size()));
    CHECK(run_job(job::Bias{a}, switch_attribute(problem, a).problem).size == Count::of(with_it));
  }
}
