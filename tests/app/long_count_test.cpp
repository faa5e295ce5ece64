#include "app/jobs/long_count.h"

#include <doctest/doctest.h>

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "app/jobs/scheduler.h"
#include "app/run_job.h"
#include "support/problems.h"

using namespace pincer;
using namespace pincer::test;

namespace {

/// Three workers that remember nothing from one request to the next.
struct ThreeWorkers : Worker {
  void start(const Problem* /*problem*/, const std::string& request, double /*milliseconds*/) override {
    requests = {request};
  }
  std::size_t lanes() const override { return 3; }
  void start_beside(std::size_t /*lane*/, const std::string& request, double /*milliseconds*/) override {
    requests.push_back(request);
  }
  void abandon() override { requests.clear(); }
  std::size_t most_cells_on_the_spot() const override { return 0; }

  std::vector<std::string> requests;
};

}  // namespace

TEST_CASE("Keep going shares a count among the workers, and Stop keeps what they have handed in") {
  Random random(1);
  const auto problem = std::make_shared<Problem>(problem_from(switches(24), {}));
  while (problem->examples.size() < 200)
    problem->examples.push_back({random_instance(random, problem->language, false), problem->examples.empty()});
  const job::Size size{200};
  ThreeWorkers workers;
  JobScheduler scheduler(workers);
  scheduler.study(problem);
  const auto frame = [&] {
    const job::Size::Result* result = scheduler.ask(size);
    scheduler.end_frame();
    return result;
  };
  const auto reply = [&](std::size_t lane, double milliseconds) {
    JobContext context(*problem);
    scheduler.receive(answer_request(workers.requests.at(lane), context, milliseconds));
  };

  frame();
  reply(0, 0);
  REQUIRE(frame()->estimate);
  CHECK(!scheduler.is_working());

  scheduler.keep_going();
  frame();
  REQUIRE(workers.requests.size() == 3);
  reply(2, 60'000);
  const double progress = scheduler.progress().value();
  CHECK((progress > 0.1 && progress < 0.6));
  scheduler.pause();
  CHECK(frame()->estimate);

  scheduler.keep_going();
  frame();
  CHECK(scheduler.progress() == progress);
  reply(0, 60'000);
  reply(1, 60'000);
  reply(2, 0);
  CHECK(scheduler.progress() > progress);
  CHECK(!frame()->settled);
  // What is left is dealt out again. Once every piece is counted, any worker can add them up.
  for (std::size_t lane = 0; lane < 3; ++lane) reply(lane, 60'000);
  frame();
  reply(1, 60'000);
  CHECK(frame()->exact == run_job(size, *problem).exact.value());
  CHECK(!scheduler.is_working());
}
