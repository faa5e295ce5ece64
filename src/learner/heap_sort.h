#pragma once

#include <algorithm>
#include <functional>

namespace pincer {

/// As std::ranges::sort, for lists whose sorting takes no time to speak of. Each use of that adds 3 kB to the page.
template <class Range, class Less = std::ranges::less, class Key = std::identity>
void heap_sort(Range& range, Less less = {}, Key key = {}) {
  std::ranges::make_heap(range, less, key);
  std::ranges::sort_heap(range, less, key);
}

}  // namespace pincer
