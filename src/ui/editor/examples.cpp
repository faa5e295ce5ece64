#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>
#include <vector>

#include "app/narration/step_cells.h"
#include "app/scenes/example_columns.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/notation/notation.h"
#include "ui/dialogs/dialogs.h"
#include "ui/editor/composer.h"
#include "ui/editor/editor.h"
#include "ui/kit/key.h"
#include "ui/kit/popups.h"
#include "ui/shell/sheet.h"
#include "ui/worksheet/piece.h"

namespace pincer {
namespace {

constexpr float row_gap = 4;
constexpr float padding = 8;
constexpr float menu_room = 24;
constexpr float handle_room = 18;
/// Nobody listens to more values than this, or drags them about.
constexpr std::size_t most_values_named = 60;
constexpr std::string_view idle_mark = "=";
constexpr Look idle_look = text_look({14}, Tone::muted, Align::centre);

struct ExampleList {
  /// The revision and the room that the columns were laid out for.
  std::pair<std::size_t, float> columns_key;
  ExampleColumns columns;

  std::tuple<std::size_t, std::size_t, float> revealed;
  std::pair<std::size_t, std::optional<std::size_t>> revealed_cell;
  std::optional<std::size_t> to_focus;
  /// The row that last had the focus. It has the buttons until the step changes, and then the current row has.
  std::optional<std::size_t> in_use;
  std::size_t step = 0;

  /// Where the pointer was at the last click, drop or key. A row that it was left on lights nothing until it leaves.
  std::optional<Point> left_at;
  std::optional<std::size_t> rested_on;
};

std::string row_text(const Problem& problem, const Example& example) {
  std::string text = example.name.empty() ? "" : concat({example.name, ": "});
  for (std::size_t a = 0; a < std::min(example.values.size(), most_values_named); ++a) {
    text += concat({a == 0 ? "" : " ", value_text(problem.language[a], example.values[a])});
  }
  return text;
}

void move(Page& page, std::size_t from, std::size_t to, bool keeps_focus) {
  if (to >= page.problem().examples.size()) return;
  page.later([&page, from, to] { page.workspace.move_example(from, to); });
  if (keeps_focus) page.state<ExampleList>().to_focus = to;
}

void remove(Page& page, std::size_t index) {
  page.later([&page, index] { page.workspace.remove_example(index); });
  const std::size_t left = page.problem().examples.size() - 1;
  if (left > 0) page.state<ExampleList>().to_focus = std::min(index, left - 1);
}

void draw_row_menu(Page& page, Rect rect, std::size_t index) {
  const Example example = page.problem().examples[index];
  const std::string label = tr("Change example {number}", {{"number", index + 1}});
  const Response opener =
      page.ui.item(rect, {.role = Role::button, .look = look::quiet, .label = label, .icon = Icon::more});
  Menu menu(page.ui, opener, label, 190);
  if (menu || opener.focused) page.state<ExampleList>().in_use = index;
  if (!menu) return;
  if (menu.item(tr("Edit"))) start_editing(page, index);
  if (menu.item(example.positive ? tr("Flip to no") : tr("Flip to yes"))) retag_example(page, index, !example.positive);
  if (menu.item(tr("Move up"), index == 0)) move(page, index, index - 1, true);
  if (menu.item(tr("Move down"), index + 1 == page.problem().examples.size())) move(page, index, index + 1, true);
  if (menu.item(example.set_aside ? tr("Bring back") : tr("Set aside"))) {
    page.later([&page, index, aside = !example.set_aside] { page.workspace.set_aside({index}, aside); });
  }
  if (menu.item(tr("Delete"))) remove(page, index);
}

void take_row_keys(Page& page, std::size_t index) {
  Ui& ui = page.ui;
  ExampleList& list = page.state<ExampleList>();
  if (ui.key("ArrowUp") && index > 0) list.to_focus = index - 1;
  if (ui.key("ArrowDown") && index + 1 < page.problem().examples.size()) list.to_focus = index + 1;
  if (!page.may_edit_examples()) return;
  if (ui.key("Alt+ArrowUp") && index > 0) move(page, index, index - 1, true);
  if (ui.key("Alt+ArrowDown")) move(page, index, index + 1, true);
  if (ui.key("Delete") || ui.key("Backspace")) remove(page, index);
  if (ui.key("f")) retag_example(page, index, !page.problem().examples[index].positive);
  if (ui.key("e")) start_editing(page, index);
}

/// From 1: the example last learned, or the one that a student is being asked about.
std::size_t current_number(Page& page) { return page.workspace.step() + (page.workspace.is_predicting() ? 1 : 0); }

/// One frame of the list. Its numbers and buttons stay in place while the columns between them scroll sideways.
class ListDrawing {
 public:
  ListDrawing(Page& page, Rect rect)
      : page_(page),
        ui_(page.ui),
        list_(page.state<ExampleList>()),
        may_edit_(page.may_edit_examples()),
        has_handles_(may_edit_ && ui_.screen().has_touch),
        badge_width_(ui_.width("0", badge_font) * std::to_string(page.problem().examples.size()).size() + 22),
        left_(rect.x + padding),
        width_(rect.w - 2 * padding),
        at_work_(page.lit.hypothesis ? std::vector<std::size_t>() : attributes_at_work(page.workspace)) {
    const float room = window({}).w;
    if (changed(list_.columns_key, {page.workspace.revision(), room}))
      list_.columns = ExampleColumns(page.problem(), room, ui_.measure());
    if (changed(list_.step, page.workspace.step())) list_.in_use.reset();
    if (ui_.event().kind != Event::Kind::none || ui_.is_covered()) list_.left_at = ui_.pointer();
  }

  bool scrolls_sideways() const { return list_.columns.width() > window({}).w; }

  /// Lets the columns scroll if they are too wide, and brings those that a new step is about into sight.
  void scroll_columns(Scroll& scroll) {
    if (!scrolls_sideways()) return;
    const ExampleColumns& columns = list_.columns;
    scroll.widen(width_ + columns.edge_from(columns.width() - window({}).w));
    scrolled_ = scroll.offset().x;
    const auto first = at_work_.empty() ? std::nullopt : std::optional(at_work_.front());
    if (page_.lit.hypothesis || !changed(list_.revealed_cell, {page_.workspace.step(), first})) return;
    if (!first && page_.workspace.step() > 0) return;
    const Rect sight = window(ui_.clip().inset(0, 8));
    const Rect cell = cell_at(first ? columns.column_of(*first) : 0, sight);
    Rect last = first ? cell_at(columns.column_of(at_work_.back()), sight) : cell;
    // It goes a little further than it must, rather than leave the end of a word in sight at the left.
    const float least = scrolled_ + last.right() - sight.right();
    if (least > scrolled_) last.w += columns.edge_from(least) - least;
    const float before = sight.x - left_;
    const Rect with_row_ends{cell.x - before, cell.y, last.right() - cell.x + width_ - sight.w, 1};
    scroll.reveal(with_row_ends.inset(-padding / 2, 0));
  }

  void draw_headings(Rect row) {
    const Rect sight = window(row);
    // Many systems show a scroll bar only while scrolling.
    if (scrolled_ > 0) ui_.decorate({sight.x - 20, row.y, 16, row.h}, look::quiet, {}, Icon::left);
    if (scrolled_ + sight.w < list_.columns.width() - 1)
      ui_.decorate({sight.right() + 2, row.y, 16, row.h}, look::quiet, {}, Icon::right);
    const Group group(ui_, sight, Role::box);
    ui_.attribute("data-clip", "");
    ui_.push_clip(sight);
    for (const std::size_t column : columns_near(sight)) {
      const std::optional<std::size_t> a = list_.columns.attribute_in(column);
      if (!a) continue;
      Look look = text_look(ExampleColumns::heading_font, is_at_work(a) ? Tone::lit : Tone::muted);
      look.padding = ExampleColumns::padding;
      ui_.text(cell_at(column, sight), page_.problem().language[*a].name, look);
    }
    ui_.pop_clip();
  }

  void draw_row(Rect rect, std::size_t index, bool takes_focus) {
    rect = {left_, rect.y, width_, rect.h};
    const Example example = page_.problem().examples[index];
    const std::string text = row_text(page_.problem(), example);
    const bool is_current = index + 1 == current_number(page_);
    const bool is_covered =
        page_.lit.hypothesis && page_.lit.hypothesis->covers(page_.workspace.learned().examples[index].values);
    const bool is_idle = taught_nothing(page_, index);
    const bool is_in_hand = ui_.dragged("example") == index || page_.editing() == index;
    Look look = is_covered ? lit_swatch : is_current ? Look{Tone::sunken, Tone::ink} : Look{Tone::card, Tone::line};
    look.radius = 8;
    look.dashed = index >= page_.workspace.step() || is_in_hand;
    const Drag drag = may_edit_ ? Drag{"example", index, text} : Drag{};
    const Group row(ui_, rect, {.role = Role::list_item, .look = look, .key = std::to_string(index), .drag = drag});
    if (has_handles_) drag_handle(ui_, {rect.x, rect.y, handle_room + 4, rect.h}, drag);

    const Response go = draw_cells(window(rect), index, row_label(index, text, is_idle, is_covered));
    if (takes_focus) ui_.focus(go.id);
    if (go.clicked && page_.policy().shows(index + 1))
      page_.later([&page = page_, index] { page.workspace.go_to(index + 1); });
    if (go.focused) {
      list_.in_use = index;
      take_row_keys(page_, index);
    }

    const bool is_hovered = row.response.hovered && !ui_.is_carrying();
    // Buttons on every row would be a wall of them. A finger first picks the row, so that it flips none by mistake.
    const bool has_buttons =
        may_edit_ && ((is_hovered && !ui_.screen().has_touch) || (list_.in_use ? list_.in_use == index : is_current));
    draw_piece(ui_, {window(rect).x - piece_room_ + 2, rect.centre().y - 11, 22, 22}, page_.problem(), example.values);
    draw_badge({window(rect).x - piece_room_ - badge_width_ - 3, rect.centre().y - 12, badge_width_, 24}, index,
               has_buttons);
    const Rect end = rect.cut_right(menu_room).inset(0, 2);
    if (has_buttons) {
      draw_row_menu(page_, end, index);
    } else if (is_idle) {
      ui_.decorate(end, idle_look, idle_mark);
      shows_idle_ = true;
    }
    point_at(index, is_hovered);
  }

  /// What the colours and marks in the rows mean.
  void draw_keys(Rect row) {
    const std::string& idle = tr("changed nothing");
    const std::string_view lit = page_.lit.hypothesis ? std::string_view(tr("covered by the hypothesis"))
                                 : at_work_.empty()   ? std::string_view()
                                                      : tr("what this step is about");
    if (!lit.empty()) draw_key(ui_, row, lit_swatch, lit);
    if (shows_idle_ && key_width(ui_, idle) <= row.w) draw_key(ui_, row, idle_look, idle, idle_mark);
  }

 private:
  static constexpr Font badge_font{12, true};

  /// The part of a row in which its columns are seen.
  Rect window(Rect row) const {
    const float before = (has_handles_ ? handle_room : 0) + badge_width_ + 7 + piece_room_;
    return {left_ + before, row.y, width_ - before - menu_room, row.h};
  }
  Rect cell_at(std::size_t column, Rect sight) const {
    return list_.columns.cell(column, sight.moved({-scrolled_, 0}));
  }
  /// With a few more at each side, for the browser's Find.
  std::ranges::iota_view<std::size_t, std::size_t> columns_near(Rect sight) const {
    return list_.columns.between(scrolled_ - 150, scrolled_ + sight.w + 150);
  }
  bool is_at_work(std::optional<std::size_t> a) const { return a && std::ranges::binary_search(at_work_, *a); }

  std::string row_label(std::size_t index, const std::string& text, bool is_idle, bool is_covered) const {
    const Example example = page_.problem().examples[index];
    std::vector<std::string> facts{
        example.positive ? tr("Example {number}, yes: {values}", {{"number", index + 1}, {"values", text}})
                         : tr("Example {number}, no: {values}", {{"number", index + 1}, {"values", text}})};
    // Translators: This and the next two are read aloud after an example, as a list of its states.
    if (example.set_aside) facts.push_back(tr("set aside"));
    if (is_idle) facts.push_back(tr("taught nothing"));
    if (is_covered) facts.push_back(tr("covered"));
    return joined(facts, ", ");
  }

  /// The values, inside the button that goes to the example's step.
  Response draw_cells(Rect sight, std::size_t index, std::string_view label) {
    const bool is_aside = page_.problem().examples[index].set_aside;
    const std::size_t step = page_.workspace.step();
    const Group go(ui_, sight.inset(0, 2),
                   {.role = Role::button, .label = label, .key = "go", .selected = index + 1 == current_number(page_)});
    ui_.push_clip(sight.inset(-2, 0));
    for (const std::size_t column : columns_near(sight)) {
      const bool is_lit = index + 1 == step && is_at_work(list_.columns.attribute_in(column));
      Look look = text_look(list_.columns.font(), is_aside || index >= step ? Tone::muted : Tone::ink);
      look.padding = ExampleColumns::padding;
      look.struck = is_aside;
      const std::string text = list_.columns.text(page_.problem(), index, column);
      Rect cell = cell_at(column, sight).inset(0, (sight.h - 20) / 2);
      cell.w = std::min(cell.w, ui_.width(text, look.font) + 2 * look.padding);
      if (is_lit) ui_.decorate({cell.x - 2, cell.y, cell.w, cell.h}, lit_swatch);
      ui_.item(cell, {.text = text, .look = look, .selected = is_lit});
    }
    ui_.pop_clip();
    return go.response;
  }

  /// The example's number and its tag, which flips it.
  void draw_badge(Rect rect, std::size_t index, bool flips) {
    const bool positive = page_.problem().examples[index].positive;
    const std::string text = concat({std::to_string(index + 1), positive ? " +" : " −"});
    Look look = tag_look(positive);
    look.font = badge_font;
    if (!flips) return ui_.decorate(rect, look, text);
    const std::string label = flip_label(index, !positive);
    const Response flip =
        ui_.item(rect, {.role = Role::button, .text = text, .look = look, .label = label, .key = "flip", .tip = label});
    if (flip.focused) list_.in_use = index;
    if (flip.clicked) retag_example(page_, index, !positive);
  }

  void point_at(std::size_t index, bool is_hovered) {
    if (is_hovered && ui_.pointer() == list_.left_at) list_.rested_on = index;
    if (!is_hovered && list_.rested_on == index) list_.rested_on.reset();
    const bool is_secret = page_.view().exercise && index >= page_.workspace.step();
    if (is_hovered && list_.rested_on != index && !is_secret) page_.pointed.example = index;
  }

  Page& page_;
  Ui& ui_;
  ExampleList& list_;
  bool may_edit_;
  bool has_handles_;
  float badge_width_;
  float piece_room_ = has_pieces(page_.problem()) ? 28 : 0;
  float left_;
  float width_;
  std::vector<std::size_t> at_work_;
  float scrolled_ = 0;
  bool shows_idle_ = false;
};

/// Shows the gap that a dragged example would go into, and puts it there.
void take_drop(Page& page, const Rows& rows) {
  Ui& ui = page.ui;
  const std::optional<std::size_t> from = ui.dragged("example");
  if (!from || !ui.hovers(ui.clip()) || rows.in_sight().empty()) return;
  std::size_t gap = rows.in_sight().front();
  for (const std::size_t index : rows.in_sight()) gap += ui.pointer()->y > rows[index].centre().y ? 1 : 0;
  const std::size_t to = gap > *from ? gap - 1 : gap;
  if (to == *from) return;
  const Rect next = rows[gap];
  ui.decorate({ui.clip().x + padding, next.y - row_gap / 2 - 1.5F, next.w, 3}, filled(Tone::ink, 2));
  if (ui.dropped(ui.clip(), "example")) move(page, *from, to, false);
}

}  // namespace

std::string flip_label(std::size_t index, bool positive) {
  return positive ? tr("Flip example {number} to yes", {{"number", index + 1}})
                  : tr("Flip example {number} to no", {{"number", index + 1}});
}

void retag_example(Page& page, std::size_t index, bool positive) {
  page.later([&page, index, positive] {
    const InstanceView values = page.problem().examples[index].values;
    page.workspace.replace_example(index, Instance(values.begin(), values.end()), positive);
  });
}

void focus_example(Page& page, std::size_t index) { page.state<ExampleList>().to_focus = index; }

void draw_examples(Page& page, Rect rect) {
  Ui& ui = page.ui;
  ExampleList& list = page.state<ExampleList>();
  const std::size_t count = page.problem().examples.size();
  const bool is_roomy = page.shape == Shape::wide || (page.shape == Shape::short_and_wide && rect.h > 420);
  rect.cut_top(is_roomy ? 10 : 2);
  if (is_roomy) {
    Rect heading = rect.cut_top(22).inset(page.shape == Shape::wide ? 16 : 12, 0);
    section(
        ui, heading,
        count > 12 ? trn("{count} example, in order", "{count} examples, in order", count) : tr("Examples, in order"));
  }
  if (count == 0) {
    rect = rect.inset(page.shape == Shape::wide ? 16 : 12, 4);
    paragraph(ui, rect, tr("None yet. Pick a value for each attribute, then drag the card onto Yes or No."),
              look::note);
    return;
  }
  ListDrawing drawing(page, rect);
  const Rect headings = rect.cut_top(18);
  const float row_height = ui.screen().has_touch ? 38 : 32;
  // The keys follow a short list, and lie under one that scrolls. 14 is for a sideways scroll bar.
  const float keys_height = rect.h >= 150 || page.lit.hypothesis ? 26 : 4;
  const float rows_height = (row_height + row_gap) * count + 2 + (drawing.scrolls_sideways() ? 14 : 0);
  fit_sheet(page, 2 + headings.h + rows_height + 26);
  const Rect rows_rect = rect.cut_top(std::min(rect.h - keys_height, rows_height));
  {
    Scroll scroll(ui, rows_rect.inset(1, 0), tr("Example list"), {padding - 1, 1});
    drawing.scroll_columns(scroll);
    const Rows rows(ui, scroll.area, count, row_height, row_gap);
    // Rows are revealed at the left edge of what is in sight, so that the columns stay where they are.
    const auto reveal = [&](std::size_t index) {
      const Rect row = rows.place_of(index);
      scroll.reveal({rows_rect.x + padding, row.y, 1, row.h + 8});
    };
    const auto to_focus = page.has_commands() ? std::nullopt : std::exchange(list.to_focus, std::nullopt);
    if (changed(list.revealed, {count, current_number(page), rows_rect.h}) && current_number(page) > 0)
      reveal(current_number(page) - 1);
    if (to_focus) reveal(*to_focus);
    {
      // The list's element spans only the rows in sight, because browsers round offsets of millions of pixels.
      const Rect first = rows[rows.in_sight().front()];
      const Group items(ui,
                        {rect.x + padding, first.y, first.w, (first.h + row_gap) * rows.in_sight().size() - row_gap},
                        Role::list, tr("Examples"));
      for (const std::size_t index : rows.in_sight()) drawing.draw_row(rows[index], index, to_focus == index);
    }
    take_drop(page, rows);
  }
  drawing.draw_headings(headings);
  if (keys_height > 4) drawing.draw_keys(rect.cut_top(22).inset(page.shape == Shape::wide ? 16 : 12, 2));
}

}  // namespace pincer
