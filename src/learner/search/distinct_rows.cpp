#include "learner/search/distinct_rows.h"

#include "learner/engine/instance_set.h"

namespace pincer {

std::vector<DistinctRow> distinct_rows(const Examples& examples, std::size_t seen) {
  std::vector<DistinctRow> rows;
  engine::InstanceSet met;
  met.reserve(seen);
  for (std::size_t index = 0; index < seen; ++index) {
    const Example example = examples[index];
    if (example.set_aside) continue;
    const auto [place, is_new] = met.insert(example.values);
    if (is_new) rows.push_back({example.values});
    DistinctRow& row = rows[place - met.begin()];
    if (example.positive && row.positives++ == 0) row.first_positive = index;
    if (!example.positive && row.negatives++ == 0) row.first_negative = index;
  }
  return rows;
}

}  // namespace pincer
