#pragma once

#include <string>
#include <string_view>

#include "learner/problem.h"

namespace pincer {

/// A problem as bytes, for passing between a page and its worker, or over a reload. Only the build that wrote one can
/// read it, so it is never taken from outside.
std::string write_snapshot(const Problem& problem);
Problem read_snapshot(std::string_view bytes);

}  // namespace pincer
