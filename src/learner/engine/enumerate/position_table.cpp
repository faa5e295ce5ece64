#include "learner/engine/enumerate/position_table.h"

#include "learner/engine/work.h"

namespace pincer::engine {

PositionTable::PositionTable(const Conditions& conditions, Budget& budget) : width_(conditions.width()) {
  // A set attribute has an axis for each value but only one term, so the limit on terms does not bound this table.
  constexpr std::uint64_t most_positions = 4 * Conditions::most_terms;
  if (std::uint64_t{width_} * conditions.size() > most_positions) budget.give_up();
  if (!ran_out(budget)) positions_.reserve(width_ * conditions.size());
  for (std::size_t index = 0; index < conditions.size() && !spend(budget, width_); ++index) {
    positions_.insert(positions_.end(), conditions.last.begin(), conditions.last.end());
    for (const Term term : conditions[index]) positions_[index * width_ + term.axis] = term.position;
  }
}

}  // namespace pincer::engine
