#pragma once

#include <string>
#include <string_view>

#include "app/workspace/work.h"

namespace pincer {

/// The marks of the work's exercise as a few letters and digits, for an embed's host to keep.
std::string write_progress(const Work& work);
/// The work with those marks. Throws InputError if they are damaged, or are for other attributes or examples.
Work with_progress(Work work, std::string_view progress);

}  // namespace pincer
