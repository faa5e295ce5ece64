#pragma once

#include "ui/page.h"

namespace pincer {

/// Keeps the problem and view in the address bar, so that reloading loses nothing. An embed's address is left alone.
void keep_address(Page& page);

/// What `Browser::keep` was given.
Shared read_kept(std::string_view snapshot, std::string_view view);

}  // namespace pincer
