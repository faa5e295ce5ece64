#pragma once

#include <cstddef>
#include <numeric>
#include <string>
#include <vector>

namespace pincer {

/// 0, 1, 2 and so on.
inline std::vector<std::size_t> indices_below(std::size_t count) {
  std::vector<std::size_t> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

/// What `write` makes of each item.
template <class Items, class Write>
std::vector<std::string> texts_of(const Items& items, const Write& write) {
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const auto& item : items) texts.emplace_back(write(item));
  return texts;
}

}  // namespace pincer
