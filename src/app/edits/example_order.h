#pragma once

#include <cstdint>

#include "learner/problem.h"

namespace pincer {

/// The same examples in an order that depends only on the seed, and is a new one whenever there are two or more.
Problem with_shuffled_examples(const Problem& problem, std::uint32_t seed);

}  // namespace pincer
