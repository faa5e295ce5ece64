#pragma once

#include <cstddef>
#include <optional>

#include "learner/model/hypothesis.h"

namespace pincer {

/// The attribute that excludes the instance, if no other does. `hypothesis` must not be ∅.
inline std::optional<std::size_t> only_objection(const Hypothesis& hypothesis, InstanceView instance) {
  std::optional<std::size_t> objection;
  for (std::size_t a = 0; a < instance.size(); ++a) {
    if (hypothesis[a].covers(instance[a])) continue;
    if (objection) return std::nullopt;
    objection = a;
  }
  return objection;
}

}  // namespace pincer
