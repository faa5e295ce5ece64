#pragma once

#include "support/problems.h"

/// Problems that one conjunction seldom fits.
namespace pincer::test {

/// Up to `most_examples`, tagged at random; some have unknown values or are set aside.
Problem noisy_problem(Random& random, std::size_t most_examples);
/// The 958 boards on which a game can end, x having begun. Those that x won are positive.
Problem tic_tac_toe();

}  // namespace pincer::test
