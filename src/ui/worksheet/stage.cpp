#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>
#include <optional>
#include <utility>

#include "app/activities/worksheet/wording.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/notation/notation.h"
#include "ui/activities/exercise.h"
#include "ui/shell/fitting.h"
#include "ui/views/views.h"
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
  const Rect rect = area.cut_top(std::max(height, parts.is_beside ? 280.0F : 470.0F), 4);
  const Rect no_tools{rect.right() - 120, rect.y, 120, 0};
  const View view = parts.page.view().view;
  (view == View::trees       ? draw_trees
   : view == View::instances ? draw_instances
   : view == View::table     ? draw_table
                             : draw_lattice)(parts.page, no_tools, rect);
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

/// Each column is as wide as its widest text. Nothing if they do not all fit.
std::vector<float> column_widths(const PageParts& parts, float room, Font font) {
  const Problem& problem = parts.view.problem;
  std::vector<float> widths;
  for (std::size_t a = 0; a < problem.language.size(); ++a) {
    float width = parts.ui.width(problem.language[a].name, look::section.font);
    for (std::size_t index = 0; index < problem.examples.size(); ++index) {
      width = std::max(width, parts.ui.width(value_text(problem.language[a], problem.examples[index].values[a]), font));
    }
    room -= widths.emplace_back(width + 8);
  }
  if (room < 0) return {};
  const float spare = std::min(std::floor(room / widths.size()), 48.0F);
  for (float& width : widths) width += spare;
  return widths;
}

struct TableLayout {
  TableLayout(const PageParts& parts, float room)
      : font{static_cast<std::uint8_t>(parts.page.shape == Shape::wide ? 15 : 13)},
        indent(std::holds_alternative<PickedExamples>(parts.sitting.answer()) ? 86 : 58),
        widths(column_widths(parts, room - indent, font)),
        width(widths.empty() ? room : std::accumulate(widths.begin(), widths.end(), indent)),
        margin(std::floor((room - width) / 2)) {}

  Font font;
  float indent;
  std::vector<float> widths;
  float width;
  float margin;
};

/// The examples alone do not show which values are grouped or ordered, and the answer depends on that.
void draw_attributes(const PageParts& parts, Rect& area) {
  const Problem& problem = parts.view.problem;
  const auto is_flat = [](const Attribute& attribute) { return attribute.is_tree() && !attribute.has_groups(); };
  if (problem.switched_off.empty() && std::ranges::all_of(problem.language, is_flat)) return;
  Rect column = area;
  column.cut_left(TableLayout(parts, area.w).margin);
  section(parts.ui, column, tr("Attributes"));
  for (std::size_t a = 0; a < problem.language.size(); ++a) {
    const std::string line =
        tr("{attribute}: {values}", {{"attribute", problem.language[a].name}, {"values", values_text(problem, a)}});
    paragraph(parts.ui, column, line, look::body, 4);
  }
  area.cut_top(column.y - area.y, 8);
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

void draw_example_table(const PageParts& parts, Rect& area) {
  Ui& ui = parts.ui;
  const Problem& problem = parts.view.problem;
  if (parts.view.examples_shown == 0) return;
  const auto* picked = std::get_if<PickedExamples>(&parts.sitting.answer());
  const bool is_roomy = parts.page.shape == Shape::wide;
  const auto [font, indent, widths, width, margin] = TableLayout(parts, area.w);
  Rect table = area.inset(margin, 0);
  Group group(ui, table, Role::group, tr("Examples"));
  Rect heads = table.cut_top(22);
  heads.cut_left(indent);
  if (widths.empty()) ui.decorate(heads, look::section, attributes_text(problem.language));
  for (std::size_t a = 0; a < widths.size(); ++a)
    ui.decorate(heads.cut_left(widths[a]), look::section, problem.language[a].name);
  for (std::size_t index = 0; index < parts.view.examples_shown; ++index) {
    const Example example = problem.examples[index];
    if (example.set_aside) continue;
    const std::string values = instance_text(problem.language, example.values, " · ");
    const std::size_t lines = widths.empty() ? wrapped(ui, values, font, width - indent).size() : 1;
    Rect row = table.cut_top(lines * close_pitch(font) + (picked ? 20 : is_roomy ? 12 : 9), 2);
    const bool is_picked = picked && std::ranges::binary_search(*picked, index);
    const Look look =
        index == parts.view.asked || is_picked ? Look{Tone::lit_fill, Tone::lit} : filled(Tone::sunken, 8);
    const std::string label = example.positive
                                  ? tr("Example {number}, a yes: {values}", {{"number", index + 1}, {"values", values}})
                                  : tr("Example {number}, a no: {values}", {{"number", index + 1}, {"values", values}});
    const std::string key = std::to_string(index);
    if (ui.item(row, {.role = picked ? Role::checkbox : Role::image,
                      .look = look,
                      .label = label,
                      .key = key,
                      .selected = is_picked || index == parts.view.asked}) &&
        picked) {
      parts.change(toggled(*picked, index));
    }
    if (picked) {
      const Look box{is_picked ? Tone::ink : Tone::card, Tone::edge, Tone::card, {12}, Align::centre, 5};
      ui.decorate(Rect::around(row.cut_left(28).centre() + Point{4, 0}, 18, 18), box, {},
                  is_picked ? Icon::check : Icon::none);
    }
    ui.decorate(row.cut_left(26), text_look({13}, Tone::muted, Align::centre), local_number(index + 1));
    draw_tag(ui, row.cut_left(22, 10).centre(), example.positive, 18);
    if (widths.empty()) ui.decorate(row, {.font = font, .align = Align::left, .wraps = true}, values);
    for (std::size_t a = 0; a < widths.size(); ++a) {
      ui.decorate(row.cut_left(widths[a]), text_look(font), value_text(problem.language[a], example.values[a]));
    }
  }
  group.end_at(table.y);
  area.cut_top(table.y - area.y, is_roomy ? 16 : 8);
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
