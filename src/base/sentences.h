#pragma once

#include <string>
#include <vector>

namespace pincer {

/// Whole sentences, one after another. A space parts them, except after a full-width stop, which has its own room.
std::string as_paragraph(const std::vector<std::string>& sentences);

}  // namespace pincer
