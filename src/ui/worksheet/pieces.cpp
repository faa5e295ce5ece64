#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "app/activities/worksheet/wording.h"
#include "base/message.h"
#include "base/text.h"
#include "ui/shell/fitting.h"
#include "ui/worksheet/parts.h"
#include "ui/worksheet/piece.h"

namespace pincer {
namespace {

constexpr float largest_cell = 118;

/// A row for each value of the last attribute, and a band of columns for each value of the one before.
struct Grid {
  Grid(const PageParts& parts, Point room) : language(parts.view.problem.language) {
    rows = language.size() > 1 ? language.back().values().size() : 1;
    columns = parts.view.pieces.size() / rows;
    has_names = parts.is_beside && language.size() > 1;
    for (const Value value : language.back().values()) {
      if (has_names) margin.x = std::max(margin.x, parts.ui.width(language.back().node_name(value), {14}) + 10);
    }
    margin = {std::min(margin.x, 90.0F), has_names ? 28.0F : 6};
    const float across = (room.x - margin.x) / columns;
    pitch.x = std::floor(
        std::clamp(std::min(across, (room.y - margin.y) / rows * 1.25F), std::min(across, 44.0F), largest_cell));
    pitch.y = std::floor(std::clamp((room.y - margin.y) / rows, std::min(pitch.x, 44.0F), pitch.x + 8));
    gap = pitch.x >= 80 ? 9 : 5;
  }

  Point size() const { return margin + Point{pitch.x * columns, pitch.y * rows}; }
  Rect cell(Point corner, std::size_t place) const {
    const std::size_t row = place / columns;
    const Point at = corner + margin + Point{pitch.x * (place % columns), pitch.y * row};
    return Rect{at.x, at.y, pitch.x, pitch.y}.inset(gap / 2);
  }

  const Language& language;
  std::size_t rows = 1;
  std::size_t columns = 1;
  bool has_names = false;
  Point margin;
  Point pitch;
  float gap = 0;
};

void draw_names(Ui& ui, const Grid& grid, Point corner) {
  if (!grid.has_names) return;
  const Attribute& down = grid.language.back();
  for (std::size_t row = 0; row < grid.rows; ++row) {
    const Rect cell = grid.cell(corner, row * grid.columns);
    ui.decorate({corner.x, cell.y, grid.margin.x - 6, cell.h}, text_look({14}, Tone::muted, Align::right),
                down.node_name(down.values()[row]));
  }
  const Attribute& across = grid.language[grid.language.size() - 2];
  const float width = grid.pitch.x * grid.columns / across.values().size();
  Rect heads{corner.x + grid.margin.x, corner.y, width * across.values().size(), 22};
  for (const Value value : across.values()) {
    ui.decorate(heads.cut_left(width), text_look({14}, Tone::muted, Align::centre), across.node_name(value));
  }
}

std::optional<std::size_t> example_of(const Problem& problem, InstanceView instance) {
  for (std::size_t index = problem.examples.size(); index-- > 0;) {
    if (!problem.examples[index].set_aside && std::ranges::equal(problem.examples[index].values, instance))
      return index;
  }
  return std::nullopt;
}

std::string label_of(const PageParts& parts, const Instance& instance, std::optional<bool> tag, bool is_in) {
  std::vector<std::string> words{piece_name(parts.view.problem, instance)};
  if (tag) words.push_back(*tag ? tr("a yes") : tr("a no"));
  if (is_in) words.push_back(tr("taken in"));
  return joined(words, ", ");
}

/// Gives the place of a piece that was picked. Without `chosen`, pieces cannot be picked.
std::optional<std::size_t> draw_grid(const PageParts& parts, Rect rect, const Grid& grid, const Instance* chosen) {
  Ui& ui = parts.ui;
  const PageView& view = parts.view;
  const bool is_sorting = parts.sheet.task == Task::sort;
  const Point corner = Rect::around(rect.centre(), grid.size().x, grid.size().y).corner();
  const Group group(ui, rect, chosen ? Role::radio_group : Role::group, tr("Pieces"));
  draw_names(ui, grid, corner);
  std::optional<std::size_t> picked;
  std::vector<std::pair<Rect, bool>> tags;
  for (std::size_t place = 0; place < view.pieces.size(); ++place) {
    const Instance& instance = view.pieces[place];
    const std::optional<std::size_t> example = example_of(view.problem, instance);
    const std::optional<bool> tag = example ? std::optional(view.problem.examples[*example].positive) : std::nullopt;
    const bool is_in = view.outlined && view.outlined->covers(instance);
    const bool is_wrong = view.outlined && tag == !is_in;
    const bool is_chosen = chosen && *chosen == instance;
    const Rect cell = grid.cell(corner, place);
    Look look{.fill = Tone::card, .border = Tone::line, .radius = static_cast<std::uint8_t>(cell.w >= 70 ? 12 : 8)};
    if (is_in) look = {.fill = Tone::general_fill, .border = Tone::general, .radius = look.radius, .border_width = 2};
    if (is_wrong)
      look = {.fill = Tone::no_fill, .border = Tone::no, .radius = look.radius, .border_width = 2, .dashed = true};
    if (is_chosen) look = {.fill = look.fill, .border = Tone::ink, .radius = look.radius, .border_width = 3};
    const std::string label = label_of(parts, instance, tag, is_in);
    const std::string key = std::to_string(place);
    Item item{
        .role = chosen ? Role::radio : Role::image, .look = look, .label = label, .key = key, .selected = is_chosen};
    if (chosen) item.tab_stop = is_chosen || (place == 0 && chosen->empty());
    if (is_sorting) item.drag = {"piece", place, {}, true};
    if (ui.item(cell, item)) picked = place;
    const bool is_faint = ui.dragged("piece") == place || (view.outlined && !is_sorting && !is_in);
    draw_piece(ui, cell.inset(std::min(cell.w, cell.h) * 0.18F), view.problem, instance, is_faint ? 0.4F : 1);
    if (tag) tags.emplace_back(cell, *tag);
  }
  const float size = grid.pitch.x >= 80 ? 28 : 19;
  for (const auto& [cell, positive] : tags)
    tag_badge(ui, {cell.right() - size * 0.3F, cell.y + size * 0.25F}, positive, size);
  return picked;
}

void draw_legend(const PageParts& parts, Rect& area, const std::vector<std::string>& entries) {
  const Look look = text_look({static_cast<std::uint8_t>(parts.is_beside ? 14 : 12)}, Tone::muted, Align::centre);
  fitted_text(parts.ui, area.cut_top(parts.is_beside ? 24 : 20, parts.is_beside ? 0 : 6), joined(entries, "     "),
              look);
}

std::string headline_of(const PageParts& parts) {
  const PageView& view = parts.view;
  if (parts.sheet.task == Task::question) return tr("Which piece will you ask about?");
  if (std::holds_alternative<Guess>(parts.sitting.answer()) && !view.outlined) return tr("No guess fits");
  if (!view.outlined) return tr("The examples");
  const auto count =
      std::ranges::count_if(view.pieces, [&](const Instance& piece) { return view.outlined->covers(piece); });
  return trn("“{guess}” takes in {taken} of {count} piece", "“{guess}” takes in {taken} of the {count} pieces",
             view.pieces.size(), {{"guess", guess_name(view.problem, *view.outlined)}, {"taken", count}});
}

std::string sorting_headline(const PageView& view) {
  if (!view.outlined) return view.wanted ? tr("Drag a piece onto Yes or No") : tr("I have no guess left");
  const std::string guess = guess_name(view.problem, *view.outlined);
  return view.wanted ? tr("My guess so far: “{guess}”", {{"guess", guess}})
                     : tr("Your rule is “{guess}”", {{"guess", guess}});
}

/// True if it is pressed.
bool draw_bin(const PageParts& parts, Rect rect, bool positive, bool has_piece) {
  Ui& ui = parts.ui;
  const Look tag = tag_look(positive);
  const std::string& name = positive ? tr("Yes") : tr("No");
  const Look look = look::drop_zone(tag.fill, tag.ink, ui.dragged("piece") && ui.hovers(rect));
  const bool is_pressed =
      ui.item(rect, {.role = Role::button, .look = look, .label = name}).clicked || ui.key(positive ? "y" : "n");
  const Examples& sorted = parts.view.problem.examples;
  std::vector<InstanceView> held;
  for (std::size_t index = 0; index < sorted.size(); ++index) {
    if (sorted[index].positive == positive) held.push_back(sorted[index].values);
  }
  Rect inside = rect.inset(8, 6);
  const Rect title = held.empty() ? inside : inside.cut_top(std::round(inside.h * 0.42F));
  ui.decorate(title, text_look({static_cast<std::uint8_t>(parts.is_beside ? 20 : 16), true}, tag.ink, Align::centre),
              (positive ? "+ " : "− ") + name);
  const float pitch = std::min(inside.h, inside.w / std::max<std::size_t>(held.size(), 1));
  inside.cut_left((inside.w - pitch * held.size()) / 2);
  for (const InstanceView piece : held)
    draw_piece(ui, inside.cut_left(pitch).inset(pitch * 0.1F), parts.view.problem, piece);
  if (is_pressed && !has_piece) parts.page.notify(tr("Pick a piece first, or drag one here."));
  return is_pressed && has_piece;
}

/// A piece that was sorted before is taken from where it was.
void sort_piece(const PageParts& parts, const Instance& piece, bool positive) {
  Examples sorted = parts.view.problem.examples;
  if (const auto earlier = example_of(parts.view.problem, piece)) sorted.splice(*earlier, 1, Examples(piece.size()));
  sorted.push_back({piece, positive});
  parts.change(std::move(sorted));
}

}  // namespace

void draw_pieces(const PageParts& parts, Rect& area, float height) {
  const float bottom = area.y + height;
  draw_stage_headline(parts, area, headline_of(parts));
  const auto* asked = std::get_if<PickedInstance>(&parts.sitting.answer());
  const bool may_pick = asked && parts.sheet.instances.empty();
  // Under the text, the controls need their share of the height too.
  const float room = bottom - area.y - (parts.is_beside ? 28 : 26 + 40 * parts.view.problem.language.size());
  const Grid grid(parts, {area.w, room});
  const Rect rect = area.cut_top(parts.is_beside ? std::max(room, grid.size().y) : grid.size().y, 2);
  if (const auto picked = draw_grid(parts, rect, grid, may_pick ? &asked->instance : nullptr)) {
    parts.change(PickedInstance{parts.view.pieces[*picked]});
  }
  std::vector<std::string> legend{tr("+ I said yes"), tr("− I said no")};
  if (parts.view.outlined)
    legend.push_back(parts.is_beside ? tr("Outlined: your guess takes it in") : tr("Outlined: taken in"));
  draw_legend(parts, area, legend);
}

void draw_sorting(const PageParts& parts, Rect& area, float height) {
  struct Choice {
    std::size_t version = 0;
    Instance piece;
  };
  Ui& ui = parts.ui;
  const PageView& view = parts.view;
  auto& [version, chosen] = parts.page.state<Choice>();
  if (changed(version, parts.page.workspace.versions().made))
    chosen = view.wanted && view.outlined ? *view.wanted : Instance();
  const float bottom = area.y + height;
  draw_stage_headline(parts, area, sorting_headline(view));
  const float bin_height = parts.page.shape == Shape::wide ? 116 : 66;
  const float room = bottom - area.y - bin_height - (parts.is_beside ? 48 : 70);
  const Grid grid(parts, {area.w, room});
  const Rect rect =
      area.cut_top(parts.is_beside ? std::max(room, grid.size().y) : grid.size().y, parts.is_beside ? 10 : 6);
  if (const auto picked = draw_grid(parts, rect, grid, &chosen)) {
    chosen = view.pieces[*picked];
    ui.keep_drawing();
  }
  Rect bins = area.cut_top(bin_height, parts.is_beside ? 12 : 4);
  for (const bool positive : {true, false}) {
    const Rect bin = positive ? bins.cut_left(std::round(bins.w / 2) - 5, 10) : bins;
    if (draw_bin(parts, bin, positive, !chosen.empty())) sort_piece(parts, chosen, positive);
    if (const auto dropped = ui.dropped(bin, "piece")) sort_piece(parts, view.pieces.at(*dropped), positive);
  }
  draw_legend(parts, area,
              {view.outlined ? tr("Outlined: my guess takes it in") : tr("Or tap a piece, and then Yes or No")});
  if (const auto carried = ui.dragged("piece"); carried && ui.pointer()) {
    ui.begin_layer("piece", {}, false);
    const Point at = *ui.pointer() - Point{0, ui.screen().has_touch ? 36.0F : 0};
    draw_piece(ui, Rect::around(at, 64, 64), view.problem, view.pieces.at(*carried));
    ui.end_layer();
  }
}

void draw_example_tiles(const PageParts& parts, Rect& area) {
  Ui& ui = parts.ui;
  const Problem& problem = parts.view.problem;
  const std::size_t count =
      parts.sheet.last ? std::min(*parts.sheet.last + 1, problem.examples.size()) : problem.examples.size();
  const float side = std::min(parts.page.shape == Shape::wide ? 60.0F : 42.0F, area.w / count - 14);
  Rect row = area.cut_top(side + 8, parts.is_beside ? 10 : 6);
  row = Rect::around(row.centre() + Point{7, 4}, (side + 14) * count, side);
  const Group group(ui, row, Role::group, tr("Examples"));
  for (std::size_t index = 0; index < count; ++index) {
    const Example example = problem.examples[index];
    const Rect tile = row.cut_left(side, 14);
    if (index >= parts.view.examples_shown) {
      ui.decorate(tile,
                  {.fill = Tone::sunken,
                   .border = Tone::outline,
                   .ink = Tone::muted,
                   .font = {15, true},
                   .radius = 10,
                   .dashed = true},
                  local_number(index + 1));
      continue;
    }
    const bool is_asked = index == parts.view.asked;
    const std::string label = label_of(parts, {example.values.begin(), example.values.end()}, example.positive, false);
    const Look look{.border = is_asked ? Tone::ink : Tone::line,
                    .radius = 10,
                    .border_width = static_cast<std::uint8_t>(is_asked ? 2 : 1)};
    ui.item(tile, {.role = Role::image, .look = look, .label = label, .selected = is_asked, .tip = label});
    draw_piece(ui, tile.inset(side * 0.17F), problem, example.values);
    tag_badge(ui, {tile.right() - 3, tile.y + 3}, example.positive, 19);
  }
}

}  // namespace pincer
