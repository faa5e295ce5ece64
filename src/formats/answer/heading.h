#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace pincer::answer {

/// What the words between the hypotheses of an answer say about those that follow.
struct Heading {
  enum class Subject : std::uint8_t {
    unsaid,
    specific,
    general,
    in_order,  ///< S and then G.
    other,     ///< Examples, or anything else that is not to be marked.
  };

  bool says_anything() const { return subject != Subject::unsaid || !steps.empty() || is_final || says_collapse; }

  Subject subject = Subject::unsaid;
  /// "G0, G1, G2" has three.
  std::vector<std::size_t> steps;
  bool is_initial = false;
  bool is_final = false;
  bool says_collapse = false;
  bool says_unchanged = false;
  bool says_dropped = false;
  bool says_after = false;
  /// It says no more than "hypothesis" or "h", which is S only in an answer that has no other name for S.
  bool only_guesses_specific = false;
  /// It is only a letter and a number, and that letter: "S4" or "h2".
  std::optional<char> label;
};

Heading read_heading(std::string_view text);

}  // namespace pincer::answer
