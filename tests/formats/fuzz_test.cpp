#include "fuzz_targets.h"
#include "support/problems.h"
#include "support/refusal.h"

namespace pincer::test {
namespace {

bool is_sound(const FuzzTarget& target, const std::string& input) {
  try {
    return target.read(input);
  } catch (const InputError&) {
    return true;
  }
}

}  // namespace

TEST_CASE("each parser reads or refuses its seeds with parts cut, copied and changed") {
  Random random(8);
  for (const FuzzTarget& target : fuzz_targets()) {
    for (const std::string& seed : target.seeds) {
      CAPTURE(seed);
      CHECK(target.read(seed));
      for (int round = 0; round < 300; ++round) {
        std::string input = seed;
        for (std::size_t edits = 1 + random.below(3); edits > 0; --edits) {
          input.replace(random.below(input.size() + 1), random.below(5),
                        seed.substr(random.below(seed.size()), random.below(5)));
        }
        CAPTURE(input);
        REQUIRE(is_sound(target, input));
      }
    }
  }
}

}  // namespace pincer::test
