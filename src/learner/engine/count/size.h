#pragma once

#include "learner/engine/count/counter.h"
#include "learner/engine/model.h"

namespace pincer::engine {

/// Counts every hypothesis that can be stated, except ∅.
Tally count_language(const Language& language, Detail detail, Budget& budget);
BigInt count_at_or_above(const Language& language, const Hypothesis& hypothesis);
/// Counts the hypotheses at or above `floor`, which is not ∅, that cover none of the negatives.
Tally count_above(const Language& language, const Hypothesis& floor, std::span<const InstanceView> negatives,
                  Counter& counter);
/// Counts the hypotheses that cover the first of the negatives and none of the others.
Tally count_last_covers(const Language& language, std::span<const InstanceView> negatives, Counter& counter);
/// Counts the members of the version space, except ∅.
Tally count_members(const Model& model, const Evidence& evidence, Counter& counter);
/// Counts the members that cover the instance.
BigInt count_covering(const Model& model, const Evidence& evidence, InstanceView instance, Budget& budget);

}  // namespace pincer::engine
