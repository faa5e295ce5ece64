#include "learner/search/distinct_rows.h"

#include <algorithm>
#include <bit>

namespace pincer {
namespace {

std::size_t hash_of(InstanceView values) {
  std::uint64_t hash = 0;
  for (const Value value : values) hash = (std::rotl(hash, 5) ^ value) * 0x9e3779b97f4a7c15;
  return static_cast<std::size_t>(hash >> 32);
}

}  // namespace

std::vector<DistinctRow> distinct_rows(const Examples& examples, std::size_t seen) {
  std::vector<DistinctRow> rows;
  rows.reserve(seen);
  // Open addressing. A slot holds a row's number from 1, or 0 when free.
  std::vector<std::uint32_t> slots(std::bit_ceil(2 * seen + 1));
  for (std::size_t index = 0; index < seen; ++index) {
    const Example example = examples[index];
    if (example.set_aside) continue;
    std::size_t slot = hash_of(example.values) & (slots.size() - 1);
    while (slots[slot] != 0 && !std::ranges::equal(rows[slots[slot] - 1].values, example.values)) {
      slot = (slot + 1) & (slots.size() - 1);
    }
    if (slots[slot] == 0) {
      rows.push_back({example.values});
      slots[slot] = static_cast<std::uint32_t>(rows.size());
    }
    DistinctRow& row = rows[slots[slot] - 1];
    if (example.positive && row.positives++ == 0) row.first_positive = index;
    if (!example.positive && row.negatives++ == 0) row.first_negative = index;
  }
  return rows;
}

}  // namespace pincer
