#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/activities/worksheet/sitting.h"

namespace pincer {

/// What the student is told about their answer.
struct Feedback {
  enum class Kind : std::uint8_t { plain, right, wrong };

  Kind kind = Kind::plain;
  /// With the marks of a worksheet's text. Empty if there is nothing to tell.
  std::string text;
  /// The instance that it is about, if any.
  Instance instance;
};

/// All that the player needs to work out about the page on show, which it does once for each change.
struct PageView {
  /// The sitting must be on a page.
  explicit PageView(const Sitting& sitting);

  /// Each change to the answer is marked as it is made, so there is nothing to check.
  bool is_live = false;
  /// How many examples are in sight, and the index of the one that is asked about.
  std::size_t examples_shown = 0;
  std::optional<std::size_t> asked;
  /// The page's problem, or for `sort` the same with what has been sorted.
  Problem problem;
  /// Every instance, if they are drawn as pieces.
  std::vector<Instance> pieces;
  /// The guess whose pieces are outlined, and the piece that Pincer would like to have sorted.
  std::optional<Hypothesis> outlined;
  std::optional<Instance> wanted;
  /// Hypotheses to show or pick from, the most general first; how many examples have struck some out; and the edges of
  /// what is left.
  std::vector<Hypothesis> guesses;
  std::size_t played = 0;
  Boundaries edges;
  Feedback feedback;
};

}  // namespace pincer
