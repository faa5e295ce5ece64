#pragma once

#include <string>
#include <string_view>

// Text for a table's cell that shows as it is: no markup, link, command or second line.
namespace pincer {

std::string markdown_text(std::string_view text);
/// Needs no package. Letters beyond Latin ones need an engine that has them, such as XeLaTeX.
std::string latex_text(std::string_view text);

}  // namespace pincer
