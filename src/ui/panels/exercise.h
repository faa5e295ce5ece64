#pragma once

#include <optional>

#include "app/exercise/marker_moves.h"
#include "app/pictures/scene.h"
#include "ui/panels.h"

// The two boards on which a student predicts what the next example does.
namespace pincer {

/// Every attribute is on the board, and set by hand.
inline constexpr std::size_t most_exercise_attributes = 40;

/// For Candidate Elimination. It starts as S and G before the example.
struct BoundaryBoard {
  Boundaries answer;
  /// The hypothesis being built.
  Hypothesis card;
  bool claims_collapse = false;
};
void draw_boundary_board(Page& page, Rect& area, BoundaryBoard& board);

/// For Focusing.
struct MarkerBoard {
  MarkerMoves moves;
  std::optional<Call> call;
  /// One for each attribute that is not ordered, drawn for this width.
  std::vector<Scene> trees;
  float trees_width = 0;
};
void draw_marker_board(Page& page, Rect& area, MarkerBoard& board);

/// Cuts the room for the next thing off `row`, and starts a new row of `area` if it does not fit.
inline Rect flow(Rect& area, Rect& row, float width, float gap) {
  if (width > row.w && row.w < area.w) row = area.cut_top(row.h, gap);
  return row.cut_left(std::min(width, area.w), gap);
}

}  // namespace pincer
