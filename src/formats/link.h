#pragma once

#include <string>
#include <string_view>

#include "formats/view_settings.h"
#include "learner/problem.h"

namespace pincer {

struct Shared {
  Problem problem;
  ViewSettings view;
};

/// The part of a share link after the #.
std::string write_link(const Problem& problem, const ViewSettings& view = {});

/// Takes a whole address or its fragment. Throws InputError if it is cut, altered or from a later version.
/// Every index in the settings is within the problem's range.
Shared read_link(std::string_view link);

}  // namespace pincer
