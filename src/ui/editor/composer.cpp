#include "ui/editor/composer.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/message.h"
#include "formats/notation/notation.h"
#include "ui/activities/activities.h"
#include "ui/activities/question.h"
#include "ui/editor/editor.h"
#include "ui/kit/popups.h"
#include "ui/shell/fitting.h"
#include "ui/shell/sheet.h"
#include "ui/shell/shell.h"
#include "ui/worksheet/piece.h"

namespace pincer {
namespace {

constexpr float heading_height = 26;
constexpr std::size_t most_chips = 14;
/// Past this every attribute is one row with a list, so that only those in sight need be made.
constexpr std::size_t most_with_chips = 40;

struct Composer {
  /// What the choice of values and all that comes after it took in the last frame.
  float attributes_height = 0;
  float tail_height = 0;
  bool is_folded = false;
  bool takes_focus = false;
  /// The card as it was at the last edit or step. Once the user changes it, the lattice shows the votes on it.
  std::tuple<std::size_t, std::size_t> settled_at;
  Instance settled_card;
};

void pick(Page& page, Instance card, std::size_t attribute, Value value) {
  card[attribute] = value;
  page.change_view(&ViewSettings::card, card);
}

void draw_attribute(Page& page, Rect& area, const Instance& card, std::size_t a, float name_width, bool as_chips) {
  Ui& ui = page.ui;
  const Attribute& attribute = page.problem().language[a];
  const std::vector<Value>& values = attribute.values();
  const std::size_t selected =
      card[a] == unknown ? values.size() : std::ranges::lower_bound(values, card[a]) - values.begin();
  const float height = ui.screen().has_touch ? 32 : 27;
  Rect controls = area;
  ui.text({controls.cut_left(name_width, 8).x, area.y, name_width, height}, attribute.name, look::note);
  std::optional<std::size_t> picked;
  if (values.empty()) {
    ui.text(controls.cut_top(height, 6), tr("no values yet"), look::small);
  } else if (as_chips && values.size() <= most_chips) {
    Names names;
    for (const Value value : values) names.push_back(attribute.node_name(value));
    picked = chips(ui, controls, attribute.name, names, selected);
  } else {
    const auto name_at = [&](std::size_t place) -> std::string_view { return attribute.node_name(values[place]); };
    picked = select(ui, controls.cut_top(height, 6), attribute.name, values.size(), name_at, selected);
  }
  area.cut_top(controls.y - area.y);
  if (picked) pick(page, card, a, values[*picked]);
}

void draw_values(Page& page, Rect& area, const Instance& card) {
  const Language& language = page.problem().language;
  float name_width = 40;
  for (std::size_t a = 0; a < std::min(language.size(), most_with_chips); ++a) {
    name_width = std::max(name_width, page.ui.width(language[a].name, look::note.font) + 4);
  }
  name_width = std::min(name_width, static_cast<float>(static_cast<int>(area.w * 0.38F)));
  if (language.size() <= most_with_chips) {
    for (std::size_t a = 0; a < language.size(); ++a) draw_attribute(page, area, card, a, name_width, true);
    return;
  }
  const Rows rows(page.ui, area, language.size(), 36);
  for (const std::size_t a : rows.in_sight()) {
    Rect row = rows[a];
    draw_attribute(page, row, card, a, name_width, false);
  }
}

/// The user came from the example's row, and goes back to it.
void return_to_list(Page& page) {
  if (!page.editing()) return;
  focus_example(page, *page.editing());
  page.side_tab = SideTab::examples;
}

void tag_card(Page& page, const Instance& card, bool positive) {
  return_to_list(page);
  page.later([&page, card, positive] { page.workspace.tag(card, positive); });
}

/// If its values are out of sight, a tap on it brings them up.
void draw_card(Page& page, Rect rect, const Instance& card, bool hides_values) {
  Ui& ui = page.ui;
  const std::string text = instance_text(page.problem().language, card, " · ");
  const bool is_away = ui.dragged("card").has_value();
  Look look{.fill = Tone::card, .border = is_away ? Tone::edge : Tone::ink, .dashed = is_away};
  if (ui.dragged("example") && ui.hovers(rect)) look.fill = Tone::sunken;
  const Group group(ui, rect,
                    {.role = Role::group, .look = look, .label = tr("Card"), .drag = {"card", 0, text, true}});
  Rect inside = rect.inset(8, 0);
  ui.decorate(inside.cut_left(18, 4), text_look({14}, Tone::muted), {}, Icon::grip);
  if (draw_piece(ui, {inside.x, inside.centre().y - 12, 24, 24}, page.problem(), card)) inside.cut_left(24, 8);
  const Rect change = hides_values ? inside.cut_right(ui.width(tr("Change"), {12, true}) + 4, 2) : Rect{};
  const Font font{static_cast<std::uint8_t>(ui.width(text, {13}) <= inside.w ? 13 : 12)};
  const bool fits = ui.width(text, font) <= inside.w;
  ui.text(inside, fits ? text : instance_text(page.problem().language, card, " "),
          text_look(font, is_away ? Tone::muted : Tone::ink));
  if (hides_values) {
    ui.decorate(change, text_look({12, true}, Tone::muted, Align::right), tr("Change"));
    if (ui.item(rect, {.role = Role::button, .label = tr("Change the values")})) show_card(page);
  }
  if (group.response.hovered || is_away) page.pointed.card = true;
  if (const std::optional<std::size_t> example = ui.dropped(rect, "example")) start_editing(page, *example);
}

void draw_zone(Page& page, Rect rect, const Instance& card, bool positive) {
  Ui& ui = page.ui;
  const bool is_target = (ui.dragged("card") || ui.dragged("example")) && ui.hovers(rect);
  const Tone tone = positive ? Tone::yes : Tone::no;
  const Look look = look::drop_zone(tag_look(positive).fill, tone, is_target);
  const bool clicked =
      ui.item(rect, {.role = Role::button, .look = look, .label = positive ? tr("Yes") : tr("No")}).clicked;
  ui.attribute("aria-keyshortcuts", positive ? "Y" : "N");
  Rect lines = rect.inset(4, rect.h > 48 ? 6 : 0);
  if (rect.h > 48) {
    std::string_view hint = positive ? tr("drop, click or press Y") : tr("drop, click or press N");
    if (ui.width(hint, {12}) > lines.w) hint = tr("drop or click");
    if (ui.screen().has_touch) hint = tr("drop here or tap");
    // The hint only repeats what the zone suggests, so it is left out rather than cut short.
    if (ui.width(hint, {12}) <= lines.w) ui.decorate(lines.cut_bottom(17), text_look({12}, tone, Align::centre), hint);
  }
  ui.decorate(lines, text_look({16, true}, tone, Align::centre), positive ? tr("+ Yes") : tr("− No"));
  if (clicked || ui.dropped(rect, "card") || ui.key(positive ? "y" : "n")) tag_card(page, card, positive);
  if (const std::optional<std::size_t> index = ui.dropped(rect, "example")) retag_example(page, *index, positive);
}

void draw_tail(Page& page, Rect& area, const Instance& card, bool hides_values) {
  const bool is_roomy = page.shape == Shape::wide;
  const float top = area.y;
  area.cut_top(4);
  draw_card(page, area.cut_top(38, is_roomy ? 8 : 6), card, hides_values);
  Rect zones = area.cut_top(is_roomy ? 52 : 44, is_roomy ? 8 : 6);
  if (page.workspace.rules()) {
    draw_rules_verdict(page, zones, card);
  } else if (!draw_asking_zone(page, zones, card)) {
    draw_zone(page, zones.cut_left(static_cast<int>(zones.w / 2) - 5, 10), card, true);
    draw_zone(page, zones, card, false);
  }
  draw_card_advice(page, area);
  if (changed(page.state<Composer>().tail_height, area.y - top)) page.ui.keep_drawing();
}

void draw_heading(Page& page, Rect row, bool folds) {
  Ui& ui = page.ui;
  Composer& composer = page.state<Composer>();
  const Look cancel_look{.font = {13, true}};
  const Rect cancel = page.editing() ? row.cut_right(room_for(ui, {tr("Cancel")}, cancel_look, 60)) : Rect{};
  const std::string title = page.editing()           ? tr("Editing example {number}", {{"number", *page.editing() + 1}})
                            : page.workspace.rules() ? tr("Try an instance")
                                                     : tr("New example");
  if (folds && !page.editing()) {
    Look look = look::section;
    look.padding = 6;
    const Item heading{
        .role = Role::button, .text = title, .look = look, .icon = composer.is_folded ? Icon::down : Icon::up};
    const bool clicked = ui.item(row.inset(-6, 0), heading).clicked;
    ui.attribute("aria-expanded", composer.is_folded ? "false" : "true");
    if (clicked) composer.is_folded = !composer.is_folded;
    return;
  }
  ui.item(row, {.role = Role::heading, .text = title, .look = look::section});
  if (page.editing() && (button(ui, cancel, tr("Cancel"), cancel_look) || ui.key("Escape"))) {
    return_to_list(page);
    stop_editing(page);
  }
}

void draw_choice_of_values(Page& page, Scroll& scroll, const Instance& card) {
  Composer& composer = page.state<Composer>();
  {
    Group box(page.ui, scroll.area, Role::box);
    if (!page.has_commands() && std::exchange(composer.takes_focus, false)) {
      page.ui.focus(box.response.id);
      scroll.reveal({scroll.area.x, scroll.area.y, 1, 1});
    }
    draw_values(page, scroll.area, card);
    box.end_at(scroll.area.y);
  }
  if (changed(composer.attributes_height, scroll.content_height())) page.ui.keep_drawing();
}

void draw_body(Page& page, Rect& area, float padding) {
  Ui& ui = page.ui;
  Composer& composer = page.state<Composer>();
  if (page.problem().language.empty()) {
    Rect inside = area.inset(padding, 0);
    paragraph(ui, inside, tr("An example is one value for each attribute, so add some attributes first."), look::note);
    area.cut_top(inside.y - area.y);
    return;
  }
  const Instance card = page.workspace.card();
  if (changed(composer.settled_at, {page.workspace.revision(), page.workspace.step()})) composer.settled_card = card;
  page.pointed.card = card != composer.settled_card && !page.editing();

  // With no room for both, a low sheet shows only the card, and anywhere else the card scrolls with the values.
  const float above = area.h - composer.tail_height;
  const bool pins_card = above >= std::clamp(composer.attributes_height, 30.0F, 66.0F);
  const bool hides_values = !pins_card && sheet_stop(page) != SheetStop::high;
  {
    const Rect rect = area.cut_top(pins_card ? std::min(composer.attributes_height, above) : area.h - 2);
    Scroll scroll(ui, rect.inset(1, 0), tr("Values"), {padding - 1, 2});
    if (!hides_values) draw_choice_of_values(page, scroll, card);
    if (!pins_card) draw_tail(page, scroll.area, card, hides_values);
  }
  if (!pins_card) return;
  Rect inside = area.inset(padding, 0);
  draw_tail(page, inside, card, false);
  area.cut_top(inside.y - area.y);
}

void draw_whole(Page& page, Rect& area, bool folds) {
  const bool is_wide = page.shape == Shape::wide;
  const float padding = is_wide ? 16 : 12;
  Group group(page.ui, area, Role::group, tr("New example"));
  area.cut_top(is_wide ? 6 : 2);
  if (folds || page.editing()) draw_heading(page, area.cut_top(heading_height, 4).inset(padding, 0), folds);
  if (!folds || page.editing() || !page.state<Composer>().is_folded) draw_body(page, area, padding);
  group.end_at(area.y);
}

}  // namespace

void show_card(Page& page) {
  page.state<Composer>().is_folded = false;
  open_sheet(page, SideTab::add, SheetStop::high);
}

void focus_card(Page& page) {
  show_card(page);
  page.state<Composer>().takes_focus = true;
}

void start_editing(Page& page, std::size_t index) {
  page.later([&page, index] {
    page.workspace.start_editing(index);
    focus_card(page);
  });
}

void stop_editing(Page& page) {
  page.later([&page] { page.workspace.stop_editing(); });
}

void draw_composer(Page& page, Rect& area) {
  draw_whole(page, area, false);
  const Composer& composer = page.state<Composer>();
  const float heading = page.editing() ? heading_height + 4 : 0;
  // The values are measured only once they have been in sight.
  if (composer.attributes_height > 0) fit_sheet(page, heading + composer.attributes_height + composer.tail_height + 6);
}

void draw_folding_composer(Page& page, Rect& area) { draw_whole(page, area, true); }

}  // namespace pincer
