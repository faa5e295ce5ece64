#pragma once

#include "app/analysis/analyst.h"

namespace pincer::test {

/// For tests that run their jobs themselves.
struct IdleWorker : Worker {
  void start(const Problem* /*problem*/, const std::string& /*request*/, double /*milliseconds*/) override {}
  void abandon() override {}
};

}  // namespace pincer::test
