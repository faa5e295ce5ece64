#include <algorithm>
#include <tuple>

#include "app/narration/phrases.h"
#include "app/scenes/figure.h"
#include "base/message.h"
#include "ui/activities/exercise.h"
#include "ui/kit/popups.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

constexpr float marker_size = 24;
constexpr Value most_cells = 24;

/// A figure for each attribute that is not ordered.
struct Layout {
  /// The revision, the step and the width.
  std::tuple<std::size_t, std::size_t, float> question;
  std::optional<MarkerMoves> moves;
  FigureStyle style;
  std::vector<Scene> trees;
};

/// Where the upper marker is, and the places that the student has moved it to.
Message upper_clause(const Attribute& attribute, std::optional<Constraint> upper,
                     const std::vector<std::string>& moved) {
  if (!upper)
    return moved.empty() ? msg("U is empty") : msg("U is empty and moves to {places}", {{"places", or_list(moved)}});
  const std::string place = phrase::constraint(attribute, *upper);
  return moved.empty() ? msg("U is {place}", {{"place", place}})
                       : msg("U is {place} and moves to {places}", {{"place", place}, {"places", or_list(moved)}});
}

class MarkerPanel {
 public:
  MarkerPanel(Page& page, MarkerBoard& board)
      : workspace_(page.workspace),
        layout_(page.state<Layout>()),
        ui_(page.ui),
        language_(page.workspace.learned().language),
        example_(page.workspace.learned().examples[page.workspace.step()]),
        board_(board),
        moves_(board.moves) {}

  void draw(Rect& area) {
    if (!example_.positive) {
      const std::size_t called = board_.call ? static_cast<std::size_t>(*board_.call) : 4;
      if (const auto picked =
              chips(ui_, area, tr("Kind of no"),
                    {tr("Already excluded"), tr("Near miss"), tr("Far miss"), tr("Cannot be excluded")}, called)) {
        board_.call = static_cast<Call>(*picked);
      }
    }
    area.cut_top(ui_.clip().h > 400 ? 32 : 10);
    const bool has_moved = changed(layout_.moves, moves_);
    if (changed(layout_.question, {workspace_.revision(), workspace_.step(), area.w})) {
      choose_style(area);
    } else if (has_moved) {
      lay_out_trees();
    }
    place_trees(area, true);
    for (std::size_t a = 0; a < language_.size(); ++a) {
      if (!language_[a].is_tree()) draw_line(area, a);
    }
  }

 private:
  MarkerPlaces places(std::size_t a) const {
    const Hypothesis& upper = moves_.before().upper;
    return {upper.is_empty ? std::nullopt : std::optional(upper[a]), moves_.lower(a), example_.values[a],
            example_.positive};
  }

  /// Moving a marker never makes a tree smaller, so that the others stay where they are.
  void lay_out_trees() {
    for (std::size_t a = 0; a < language_.size(); ++a) {
      if (!language_[a].is_tree() || language_[a].node_count() == 0) continue;
      Scene& tree = layout_.trees[a];
      const float height = tree.size.y;
      tree = tree_figure(language_[a], places(a), layout_.style, ui_.measure());
      tree.size.y = std::max(tree.size.y, height);
    }
  }

  /// Chooses the largest style at which all the trees are in sight, or failing that the smallest.
  void choose_style(Rect area) {
    for (const FigureStyle style : {FigureStyle{14, 34, 34, 13, 20}, {13, 32, 24, 9, 20}, {12, 28, 14, 8, 18}}) {
      layout_.style = style;
      layout_.style.width = area.w - marker_size;
      layout_.trees.assign(language_.size(), {});
      lay_out_trees();
      Rect rest = area;
      place_trees(rest, false);
      if (rest.y - row_gap() <= ui_.clip().bottom()) return;
    }
  }

  float gap() const { return layout_.style.padding * 2 + 2; }
  /// A marker on a root stands out above its tree.
  float row_gap() const { return gap() + marker_size / 2; }

  void put(std::size_t a, Value node) {
    moves_.put(a, node);
    ui_.keep_drawing();
  }

  bool has_way(std::size_t a, Constraint constraint) const {
    return std::ranges::count(moves_.ways(), Specialisation{a, constraint}) > 0;
  }

  /// A place for the marker, by drop, click or key.
  void draw_place(Rect rect, Look look, std::string_view text, std::size_t a, Value node, bool is_marked) {
    if (ui_.dragged("marker") == a && ui_.hovers(rect))
      look = {Tone::lit_fill, Tone::lit, Tone::ink, look.font, look.align, 8, 2};
    const std::string label =
        example_.positive ? tr("L on {place}", {{"place", text}}) : tr("U on {place}", {{"place", text}});
    if (ui_.item(rect, {.role = Role::toggle, .text = text, .look = look, .label = label, .selected = is_marked}) ||
        ui_.dropped(rect, "marker") == a) {
      put(a, node);
    }
  }

  void draw_marker(Point centre, std::size_t a, bool is_left_behind = false) {
    const std::string_view letter = example_.positive ? "L" : "U";
    const Tone tone = example_.positive ? Tone::specific : Tone::general;
    const Look look = is_left_behind ? Look{Tone::card, tone, tone, {12, true}, Align::centre, 14}
                                     : Look{tone, Tone::none, Tone::card, {13, true}, Align::centre, 14};
    ui_.item(
        Rect::around(centre - Point{0, 2}, marker_size, marker_size),
        {.role = Role::decoration, .text = letter, .look = look, .key = "marker", .drag = {"marker", a, letter, true}});
  }

  void draw_tree(Point origin, std::size_t a) {
    const Scene& scene = layout_.trees[a];
    const Attribute& attribute = language_[a];
    const Group group(ui_, {origin.x, origin.y, scene.size.x, scene.size.y}, Role::group, attribute.name);
    const auto rect_of = [&](std::size_t box) { return scene.boxes[box].rect.moved(origin); };
    for (std::size_t box = 0; box < scene.backdrop; ++box) ui_.decorate(rect_of(box), scene.boxes[box].look);
    for (const SceneLine& line : scene.lines)
      ui_.line(line.start(rect_of(line.from)), line.end(rect_of(line.to)), line.tone, line.width());
    std::vector<Point> moved_to;
    for (std::size_t place = scene.backdrop; place < scene.boxes.size(); ++place) {
      const SceneBox& box = scene.boxes[place];
      if (box.key == (example_.positive ? lower_key : upper_key)) {
        draw_marker(rect_of(place).centre(), a, !moved_to.empty());
      } else if (box.key - 1 > attribute.node_count()) {
        ui_.decorate(rect_of(place), box.look, box.text);
      } else {
        const auto node = static_cast<Value>(box.key - 1);
        const bool is_way = has_way(a, attribute.node_constraint(node));
        if (is_way) moved_to.push_back(rect_of(place).corner());
        draw_place(rect_of(place), box.look, box.text, a, node,
                   example_.positive ? moves_.lower(a) == attribute.node_constraint(node) : is_way);
      }
    }
    for (const Point centre : moved_to) draw_marker(centre, a);
  }

  void place_trees(Rect& area, bool draws) {
    for (std::size_t first = 0, end = 0; first < language_.size(); first = end) {
      Point size{-gap(), 0};
      for (; end < language_.size(); ++end) {
        const Point next = layout_.trees[end].size;
        if (size.y > 0 && size.x + gap() + next.x > area.w - marker_size) break;
        if (next.x > 0) size = {size.x + gap() + next.x, std::max(size.y, next.y)};
      }
      if (size.y == 0) return;
      Rect row = area.cut_top(size.y, row_gap());
      row.cut_left(std::max(std::round((row.w - size.x) / 2), marker_size / 2));
      for (std::size_t a = first; draws && a < end; ++a) {
        if (layout_.trees[a].size.x > 0) draw_tree(row.cut_left(layout_.trees[a].size.x, gap()).corner(), a);
      }
    }
  }

  std::string line_caption(std::size_t a) const {
    const Attribute& attribute = language_[a];
    const MarkerPlaces at = places(a);
    std::vector<std::string> moved;
    for (const auto& [other, to] : moves_.ways()) {
      if (other == a) moved.push_back(phrase::constraint(attribute, to));
    }
    const Message lower =
        at.lower ? msg("L is {place}", {{"place", phrase::constraint(attribute, *at.lower)}}) : msg("L is not placed");
    const Message upper = upper_clause(attribute, at.upper, moved);
    // Translators: {lower} and {upper} are clauses, such as "L is 2–4" and "U is any".
    return tr("{attribute}: {lower}, {upper}", {{"attribute", attribute.name}, {"lower", lower}, {"upper", upper}});
  }

  void draw_line(Rect& area, std::size_t a) {
    const Attribute& attribute = language_[a];
    const MarkerPlaces at = places(a);
    Group group(ui_, area, Role::group, attribute.name);
    paragraph(ui_, area, line_caption(a), look::section, 6);
    Rect row = area.cut_top(32, 5);
    draw_marker(row.cut_left(marker_size, 10).centre(), a);
    const Look any_look = marked_look(false, false, 13);
    draw_place(flow(area, row, room_for(ui_, {tr("any")}, any_look, 48), 5), any_look, tr("any"), a, 0,
               example_.positive && at.lower == Constraint::any());
    if (attribute.node_count() > most_cells) {
      const auto name_at = [&](std::size_t place) -> std::string_view { return attribute.node_name(place + 1); };
      const std::string label = tr("Move an end in {attribute}", {{"attribute", attribute.name}});
      if (const auto picked =
              select(ui_, flow(area, row, 160, 5), label, attribute.node_count(), name_at, at.example - 1))
        put(a, *picked + 1);
    }
    const bool has_moved = std::ranges::count(moves_.ways(), a, &Specialisation::attribute) > 0;
    for (Value value = 1; value <= attribute.node_count() && attribute.node_count() <= most_cells; ++value) {
      const bool is_lower = at.lower && at.lower->covers(value);
      const bool is_in_way = std::ranges::any_of(
          moves_.ways(), [&](const Specialisation& way) { return way.attribute == a && way.constraint.covers(value); });
      const Rect rect = flow(area, row, ui_.width(attribute.node_name(value), {13, true}) + 22, 5);
      draw_place(rect, marked_look(is_lower, has_moved ? is_in_way : at.upper && at.upper->covers(value), 13),
                 attribute.node_name(value), a, value, example_.positive ? is_lower : is_in_way);
      if (value != at.example) continue;
      const SceneBox tag = example_badge(at, {rect.centre().x, rect.bottom() + 1});
      ui_.decorate(tag.rect, tag.look, tag.text);
    }
    group.end_at(area.y);
    area.cut_top(16);
  }

  const Workspace& workspace_;
  Layout& layout_;
  Ui& ui_;
  const Language& language_;
  Example example_;
  MarkerBoard& board_;
  MarkerMoves& moves_;
};

}  // namespace

void draw_marker_board(Page& page, Rect& area, MarkerBoard& board) { MarkerPanel(page, board).draw(area); }

}  // namespace pincer
