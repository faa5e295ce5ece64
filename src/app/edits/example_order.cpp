#include "app/edits/example_order.h"

#include <algorithm>

#include "base/lists.h"
#include "base/seeded_random.h"

namespace pincer {

std::vector<std::size_t> shuffled_order(std::size_t count, std::uint32_t seed) {
  std::vector<std::size_t> order = indices_below(count);
  for (SeededRandom random(seed); order.size() > 1 && std::ranges::is_sorted(order);) random.shuffle(order);
  return order;
}

Problem with_examples_in_order(const Problem& problem, const std::vector<std::size_t>& order) {
  Problem reordered = problem.without_examples();
  for (const std::size_t index : order) reordered.examples.push_back(problem.examples[index]);
  return reordered;
}

Problem with_shuffled_examples(const Problem& problem, std::uint32_t seed) {
  return with_examples_in_order(problem, shuffled_order(problem.examples.size(), seed));
}

Problem first_examples(const Problem& problem, std::size_t count) {
  Problem cut = problem.without_examples();
  cut.examples = problem.examples.slice(0, count);
  return cut;
}

}  // namespace pincer
