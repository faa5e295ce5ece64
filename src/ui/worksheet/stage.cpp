#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "app/activities/worksheet/wording.h"
#include "base/message.h"
#include "ui/activities/exercise.h"
#include "ui/shell/fitting.h"
#include "ui/shell/shell.h"
#include "ui/worksheet/parts.h"
#include "ui/worksheet/piece.h"

namespace pincer {
namespace {

constexpr std::size_t most_tiles = 7;
constexpr std::size_t most_values_named = 3;

/// What an exercise's boards hold besides the answer.
struct Boards {
  /// The problem and the question.
  std::pair<std::shared_ptr<const Problem>, std::size_t> question;
  BoundaryBoard boundaries;
  std::optional<MarkerBoard> markers;
};

void draw_board(const PageParts& parts, Rect& area) {
  Boards& boards = parts.page.state<Boards>();
  const Language& language = parts.sheet.problem.language;
  const auto* moved = std::get_if<MovedMarkers>(&parts.sitting.answer());
  if (changed(boards.question, {parts.sitting.problem(), parts.sitting.question()})) {
    boards.boundaries = {Boundaries::start(language), Hypothesis::top(language.size())};
    if (moved) boards.markers = Prediction(*boards.question.first, *parts.view.asked).markers;
  }
  if (moved) {
    MarkerBoard& board = *boards.markers;
    board.moves.restore(moved->lower, moved->ways);
    board.call = moved->call;
    draw_marker_board(parts.page, area, board);
    const MovedMarkers now{board.moves.all_lower(), board.call, board.moves.ways()};
    if (now != *moved) parts.change(now);
    return;
  }
  const auto& given = std::get<Boundaries>(parts.sitting.answer());
  BoundaryBoard& board = boards.boundaries;
  board.claims_collapse = !given.specific;
  if (given.specific) board.answer = given;
  const Hypothesis card = board.card;
  draw_boundary_board(parts.page, area, board);
  if (board.card != card) parts.ui.keep_drawing();
  if (const Boundaries now = board.claims_collapse ? Boundaries() : board.answer; now != given) parts.change(now);
}

void draw_workbench_picture(const PageParts& parts, Rect& area, float height) {
  draw_view(parts.page, area.cut_top(std::max(height, parts.is_beside ? 280.0F : 470.0F), 4));
}

std::string question_of(const PageParts& parts) {
  const Example example = parts.view.problem.examples[*parts.view.asked];
  if (parts.sitting.worksheet().is_homework || example.values.size() > most_values_named)
    return tr("Predict what example {number} does", {{"number", *parts.view.asked + 1}});
  return tag_sentence(parts.view.problem, example);
}

const std::string& how_to_use_board(const PageParts& parts) {
  if (std::holds_alternative<Boundaries>(parts.sitting.answer())) {
    return tr("Pick values to build a hypothesis, and then add it to G or make it S. Remove any that must leave G.");
  }
  return parts.view.problem.examples[*parts.view.asked].positive
             ? tr("Drag each L marker that must move to its new place, or tap the place.")
             : tr("Say which kind of no it is. Then drag U to each place that it can move to, or tap the place.");
}

void draw_examples(const PageParts& parts, Rect& area) {
  const Examples& examples = parts.view.problem.examples;
  bool fits_tiles = examples.size() <= most_tiles && !examples.empty() && !parts.sitting.worksheet().is_homework &&
                    parts.sheet.task != Task::conflict;
  for (std::size_t index = 0; index < examples.size(); ++index) {
    fits_tiles &= !examples[index].set_aside && piece_of(parts.view.problem, examples[index].values).has_value();
  }
  fits_tiles ? draw_example_tiles(parts, area) : draw_example_table(parts, area);
}

}  // namespace

void draw_stage_headline(const PageParts& parts, Rect& area, std::string_view text) {
  const bool is_wide = parts.page.shape == Shape::wide;
  Look look = text_look({static_cast<std::uint8_t>(is_wide ? 21 : 15), true}, Tone::ink, Align::centre);
  // A second line would move the controls under a finger, so a headline that nearly fits gets smaller instead.
  const std::uint8_t least = is_wide ? 17 : parts.ui.width(text, {12, true}) <= area.w ? 12 : 14;
  while (look.font.size > least && parts.ui.width(text, look.font) > area.w) --look.font.size;
  wrapping_line(parts.ui, area, is_wide ? 36 : 24, is_wide ? 8 : 2,
                {.role = Role::subheading, .text = text, .look = look});
}

void draw_stage(const PageParts& parts, Rect& area, float height) {
  const WorksheetPage& sheet = parts.sheet;
  const SheetAnswer& answer = parts.sitting.answer();
  if (sheet.problem.language.empty()) return;
  if (sheet.task == Task::sort) return draw_sorting(parts, area, height);
  if (std::holds_alternative<PickedHypotheses>(answer)) return draw_guesses(parts, area, height);
  const bool has_board = std::holds_alternative<Boundaries>(answer) || std::holds_alternative<MovedMarkers>(answer);
  if (sheet.shown == Shown::pieces && !has_board && sheet.task != Task::conflict && !sheet.is_stepped())
    return draw_pieces(parts, area, height);

  const float bottom = area.y + height;
  draw_examples(parts, area);
  if (has_board ? parts.sitting.is_revealed() : sheet.shown >= Shown::lattice)
    return draw_workbench_picture(parts, area, bottom - area.y - 4);
  if (parts.view.asked) draw_stage_headline(parts, area, question_of(parts));
  if (!has_board) return draw_attributes(parts, area);
  paragraph(parts.ui, area, how_to_use_board(parts), text_look({14}, Tone::muted, Align::centre),
            parts.is_beside ? 18 : 6);
  draw_board(parts, area);
}

}  // namespace pincer
