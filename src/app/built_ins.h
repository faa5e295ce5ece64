#pragma once

#include <vector>

#include "learner/problem.h"

namespace pincer {

/// The problems in assets/problems, in the order of their file names.
std::vector<Problem> built_in_problems();
/// The first of them.
Problem worked_example();

}  // namespace pincer
