#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pincer::test {

/// One of the project's own parsers, for tests/fuzz to run at length and fuzz_test.cpp briefly.
struct FuzzTarget {
  std::string_view name;
  std::vector<std::string> seeds;
  /// Throws InputError for a refusal. Otherwise says whether what it read survives being written and read again.
  bool (*read)(std::string_view input);
};

const std::vector<FuzzTarget>& fuzz_targets();

}  // namespace pincer::test
