#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace pincer {

/// All that an embed needs is scripts. The rest lets it open in a new tab, and save what it exports.
inline constexpr std::string_view embed_sandbox =
    "allow-scripts allow-popups allow-popups-to-escape-sandbox allow-downloads";

/// One iframe to paste into a course page.
std::string embed_code(std::string_view address, std::string_view problem_title, std::size_t height);

}  // namespace pincer
