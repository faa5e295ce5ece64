#pragma once

#include <string_view>

#include "ui/page.h"

namespace pincer {

/// One frame of the whole page. True if its event was used, and whatever it commanded was done.
bool run_frame(Page& page, const Screen& screen, Event event, double milliseconds, bool paints);

/// The page for the fragment of its address. Without one, or with a broken one, it opens on the worked example.
std::unique_ptr<Page> open_page(Browser& browser, std::string_view fragment);

}  // namespace pincer
