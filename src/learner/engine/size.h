#pragma once

#include "learner/engine/model.h"
#include "learner/engine/tally.h"

namespace pincer::engine {

/// Every hypothesis that can be stated, but ∅.
Tally count_language(const Language& language, Detail detail, Budget& budget);
/// The members, but for ∅.
Tally count_members(const Model& model, const Evidence& evidence, Detail detail, Budget& budget);
/// The members that cover the instance.
BigInt count_covering(const Model& model, const Evidence& evidence, InstanceView instance, Budget& budget);

}  // namespace pincer::engine
