#include "ui/kit/widgets.h"

#include <algorithm>
#include <cmath>

#include "app/scenes/text_lines.h"

namespace pincer {
namespace {

constexpr float tab_padding = 32;

void paint_lines(Ui& ui, Rect rect, const std::vector<std::string_view>& lines, const Look& look) {
  for (const std::string_view line : lines) {
    const Rect strip = rect.cut_top(look.font.line_height());
    if (rect.h > -1 && strip.overlaps(ui.clip())) ui.painter().text(strip, look, line);
  }
}

}  // namespace

float button_width(const Ui& ui, std::string_view text, const Look& look) {
  return ui.width(text, look.font) + (look.fill == Tone::none ? 20 : 32);
}

Response icon_button(Ui& ui, Rect rect, Icon icon, std::string_view label, bool disabled) {
  return ui.item(Rect::around(rect.centre(), 28, 28),
                 {.role = Role::button, .look = look::quiet, .label = label, .icon = icon, .disabled = disabled});
}

Response step_button(Ui& ui, Rect rect, Icon icon, std::string_view label, bool disabled) {
  const Response response = icon_button(ui, rect, icon, label, disabled);
  ui.attribute("data-repeats", "");
  return response;
}

void drag_handle(Ui& ui, Rect rect, Drag drag) {
  drag.is_handle = true;
  ui.item(rect, {.role = Role::decoration, .look = look::quiet, .key = "handle", .icon = Icon::grip, .drag = drag});
}

void check_square(Ui& ui, Point centre, bool checked) {
  const Look look{
      checked ? Tone::ink : Tone::card, checked ? Tone::none : Tone::edge, Tone::card, {12}, Align::centre, 5};
  ui.decorate(Rect::around(centre, 18, 18), look, {}, checked ? Icon::check : Icon::none);
}

bool checkbox(Ui& ui, Rect rect, std::string_view text, bool checked) {
  Look look = look::body;
  look.padding = 0;
  const Response response = ui.item(rect, {.role = Role::checkbox, .look = look, .label = text, .selected = checked});
  check_square(ui, rect.cut_left(26, 2).centre(), checked);
  ui.decorate(rect, look, text);
  return response.clicked;
}

Look tag_look(bool positive) {
  return {.fill = positive ? Tone::yes_fill : Tone::no_fill,
          .ink = positive ? Tone::yes : Tone::no,
          .font = {15, true},
          .radius = 20};
}

void tag_badge(Ui& ui, Point centre, bool positive, float size) {
  const Look look{.fill = tag_look(positive).ink, .ink = Tone::card, .radius = 20};
  ui.decorate(Rect::around(centre, size, size), look, {}, positive ? Icon::plus : Icon::minus);
}

void section(Ui& ui, Rect& area, std::string_view title) {
  ui.item(area.cut_top(20, 6), {.role = Role::heading, .text = title, .look = look::section});
}

std::vector<std::string_view> wrapped(const Ui& ui, std::string_view text, Font font, float width) {
  return wrapped(text, font, width, ui.measure());
}

void paragraph(Ui& ui, Rect& area, std::string_view text, const Look& look, float gap, Role role) {
  if (text.empty()) return;
  const std::vector<std::string_view> lines = wrapped(ui, text, look.font, area.w - 2 * look.padding);
  const Rect rect = area.cut_top(lines.size() * look.font.line_height(), gap);
  ui.element(rect, {.role = role, .text = text, .look = look});
  paint_lines(ui, rect, lines, look);
}

float tabs_width(const Ui& ui, const Names& names) {
  float width = 0;
  for (const std::string_view name : names) width += ui.width(name, {14, true}) + tab_padding;
  return width;
}

std::optional<std::size_t> tabs(Ui& ui, Rect& row, std::string_view label, const Names& names, std::size_t selected) {
  const float natural = tabs_width(ui, names);
  Rect strip = row.cut_left(std::min(natural, row.w));
  const float squeeze = (natural - strip.w) / names.size();
  const Group list(ui, strip, Role::tab_list, label);
  std::optional<std::size_t> picked;
  for (std::size_t place = 0; place < names.size(); ++place) {
    const bool is_on = place == selected;
    const Look look = is_on ? Look{Tone::sunken, Tone::line, Tone::ink, {14, true}} : Look{.ink = Tone::muted};
    const Rect rect = strip.cut_left(ui.width(names[place], {14, true}) + tab_padding - squeeze);
    const bool tab_stop = is_on || (place == 0 && selected >= names.size());
    if (ui.item(rect,
                {.role = Role::tab, .text = names[place], .look = look, .selected = is_on, .tab_stop = tab_stop})) {
      picked = place;
    }
  }
  return picked;
}

namespace {

std::optional<std::size_t> draw_chips(Ui& ui, Rect& area, std::string_view label, const Names& names, Role role,
                                      const std::function<bool(std::size_t)>& is_selected, std::size_t tab_stop) {
  const float height = ui.screen().has_touch ? 32 : 27;
  constexpr float gap = 5;
  Group group(ui, area, role == Role::radio ? Role::radio_group : Role::group, label);
  Rect row = area.cut_top(height, gap + 1);
  std::optional<std::size_t> picked;
  for (std::size_t place = 0; place < names.size(); ++place) {
    const bool is_on = is_selected(place);
    const Look look = is_on ? Look{Tone::ink, Tone::none, Tone::card, {13}, Align::centre, 16, 1, 6}
                            : Look{Tone::card, Tone::outline, Tone::ink, {13}, Align::centre, 16, 1, 6};
    const float width = std::min(std::max(ui.width(names[place], look.font) + 20, height), area.w);
    if (width > row.w) row = area.cut_top(height, gap + 1);
    const Item chip{.role = role,
                    .text = names[place],
                    .look = look,
                    .selected = is_on,
                    .tab_stop = role != Role::radio || place == tab_stop};
    if (ui.item(row.cut_left(width, gap), chip)) picked = place;
  }
  group.end_at(row.bottom());
  return picked;
}

}  // namespace

std::optional<std::size_t> chips(Ui& ui, Rect& area, std::string_view label, const Names& names, std::size_t selected) {
  const auto is_selected = [&](std::size_t place) { return place == selected; };
  return draw_chips(ui, area, label, names, Role::radio, is_selected, selected < names.size() ? selected : 0);
}

std::optional<std::size_t> toggle_chips(Ui& ui, Rect& area, std::string_view label, const Names& names,
                                        const std::function<bool(std::size_t)>& is_on) {
  return draw_chips(ui, area, label, names, Role::toggle, is_on, 0);
}

FieldResponse field(Ui& ui, Rect rect, const Field& field) {
  const Role role = field.multiline ? Role::text_area : Role::field;
  const Look& look = field.look;
  const Id id =
      ui.element(rect, {.role = role, .text = field.value, .look = look, .label = field.label, .key = field.key}).id;
  if (!field.placeholder.empty()) ui.attribute("placeholder", field.placeholder);
  if (field.read_only) ui.attribute("readonly", "");
  ui.attribute("spellcheck", "false");
  ui.attribute("autocomplete", "off");
  ui.attribute("autocapitalize", "off");
  ui.painter().box(rect, look);
  // The input shows its own text, but under a dialog that would show through.
  if (ui.is_covered() && ui.painter().is_on()) {
    field.multiline ? paint_lines(ui, rect.inset(0, 8), wrapped(ui, field.value, look.font, rect.w - 20), look)
                    : ui.painter().text(rect, look, field.value);
  }

  FieldResponse response{id};
  if (ui.take(Event::Kind::edit, id)) response.edited = ui.event().text;
  response.submitted = ui.take(Event::Kind::submit, id);
  if (response.submitted || ui.take(Event::Kind::commit, id)) response.committed = ui.event().text;
  return response;
}

void progress(Ui& ui, Rect rect, std::string_view label, std::optional<float> fraction) {
  ui.item(rect, {.role = Role::progress, .look = filled(Tone::line, 4), .label = label});
  if (fraction) {
    ui.attribute("aria-valuenow", std::to_string(std::lround(*fraction * 100)));
    rect.w *= *fraction;
  } else {
    const float swing = ui.screen().reduces_motion ? 0.5F : static_cast<float>(std::sin(ui.now() / 400) + 1) / 2;
    rect = {rect.x + rect.w * 0.7F * swing, rect.y, rect.w * 0.3F, rect.h};
    if (!ui.screen().reduces_motion) ui.wake_in(40);
  }
  ui.decorate(rect, filled(Tone::ink, 4));
}

}  // namespace pincer
