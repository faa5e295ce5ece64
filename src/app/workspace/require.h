#pragma once

#include "base/error.h"

namespace pincer {

/// Refuses a command that no panel offers in this state, as one from a host or a stale click may be.
inline void require(bool is_allowed) {
  if (!is_allowed) fail("That cannot be done here.");
}

}  // namespace pincer
