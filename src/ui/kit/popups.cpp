#include "ui/kit/popups.h"

#include <algorithm>
#include <utility>

#include "base/message.h"
#include "base/text.h"
#include "formats/notation/notation.h"
#include "formats/problem/names.h"

namespace pincer {
namespace {

constexpr float margin = 8;
constexpr Look popup_look{.fill = Tone::card, .border = Tone::outline, .radius = 12};

/// Covers the page under a popup. True if the user asks to leave.
bool backdrop(Ui& ui, bool dims) {
  const Response response = ui.element(ui.bounds(), {.role = Role::box, .key = "backdrop"});
  ui.attribute("data-backdrop", dims ? "dim" : "clear");
  if (dims) ui.painter().veil(ui.bounds());
  return response.clicked;
}

/// A popup is as high as its content was in the frame before.
void remember_height(Ui& ui, Id id, float height) {
  if (std::exchange(ui.memory(id).content.y, height) != height) ui.keep_drawing();
}

}  // namespace

Dialog::Dialog(Ui& ui, std::string_view title, float width) : ui_(ui) {
  constexpr float title_height = 56;
  ui.begin_layer("dialog", ui.bounds(), true);
  dismissed_ = backdrop(ui, true);
  id_ = ui.element({}, {.role = Role::box, .key = title}).id;
  just_opened_ = !std::exchange(ui.memory(id_).is_open, true);
  const Rect room = ui.bounds().inset(margin);
  Rect rect =
      Rect::around(room.centre(), std::min(width, room.w), std::min(ui.memory(id_).content.y + title_height, room.h));
  rect.y = static_cast<int>(room.y + (rect.y - room.y) * 0.7F);
  ui.painter().shadow(rect, popup_look.radius);
  group_.emplace(ui, rect, Item{.role = Role::dialog, .look = popup_look, .label = title, .tab_stop = false});
  ui.attribute("aria-modal", "true");
  Rect top = rect.cut_top(title_height).inset(20, 0);
  const Rect close = top.cut_right(20, 8);
  Look title_look = text_look({17, true});
  if (ui.width(title, title_look.font) > top.w) {
    title_look.font.size = 15;
    title_look.wraps = ui.width(title, title_look.font) > top.w;
  }
  ui.item(top, {.role = Role::heading, .text = title, .look = title_look});
  if (icon_button(ui, close, Icon::close, tr("Close"))) dismissed_ = true;
  if (ui.key("Escape")) dismissed_ = true;
  // Translators: Names the scrolling part of a dialog for screen readers.
  scroll_.emplace(ui, rect.inset(1, 0), tr("{title}: contents", {{"title", title}}), Point{19, 4});
}

Dialog::~Dialog() {
  area().cut_top(10);
  remember_height(ui_, id_, scroll_->content_height());
  scroll_.reset();
  group_.reset();
  ui_.end_layer();
}

Menu::Menu(Ui& ui, const Response& opener, std::string_view label, float width)
    : ui_(ui), opener_(opener.id), label_(label) {
  Ui::Memory& memory = ui.memory(opener.id);
  if (opener.clicked) memory = {.is_open = true, .frame = memory.frame};
  ui.attribute("aria-haspopup", "true");
  ui.attribute("aria-expanded", memory.is_open ? "true" : "false");
  if (!memory.is_open) return;

  ui.begin_layer("menu", ui.bounds(), true);
  if (backdrop(ui, false) || ui.key("Escape")) close();
  const Rect room = ui.bounds().inset(margin);
  const float below = room.bottom() - opener.rect.bottom() - 4;
  const float above = opener.rect.y - room.y - 4;
  const bool drops = below >= std::min(memory.content.y, above);
  Rect rect{0, 0, std::min(std::max(width, opener.rect.w), room.w), std::min(memory.content.y, drops ? below : above)};
  rect.x = opener.rect.x + rect.w <= room.right() ? opener.rect.x : std::max(opener.rect.right() - rect.w, room.x);
  rect.y = drops ? opener.rect.bottom() + 4 : opener.rect.y - 4 - rect.h;
  ui.painter().shadow(rect, popup_look.radius);
  popup_.emplace(ui, rect, Item{.role = Role::dialog, .look = popup_look, .label = label});
  ui.attribute("data-menu", "");
  // Translators: Names the scrolling part of a menu for screen readers.
  scroll_.emplace(ui, rect.inset(0, 1), tr("{menu}: choices", {{"menu", label}}), Point{6, 5});
}

Menu::~Menu() {
  if (!scroll_) return;
  if (list_) list_->end_at(area().y);
  list_.reset();
  remember_height(ui_, opener_, scroll_->content_height() + 2);
  scroll_.reset();
  popup_.reset();
  ui_.end_layer();
}

void Menu::start_list() {
  if (!list_) list_.emplace(ui_, area(), Role::menu, label_);
}

bool Menu::add(Item item, std::string_view detail) {
  start_list();
  const std::vector<std::string_view> lines = wrapped(ui_, detail, look::small.font, area().w - 44);
  const float height = ui_.screen().has_touch ? 40 : 32;
  Rect rect = area().cut_top(height + lines.size() * 17 + (lines.empty() ? 0 : 2));
  const std::string_view text = std::exchange(item.text, {});
  item.label = text;
  item.look = {.fill = item.selected ? Tone::sunken : Tone::none, .radius = 7};
  const Response response = ui_.item(rect, item);
  if (!detail.empty()) ui_.attribute("aria-description", detail);
  rect = rect.inset(10, 0);
  Rect first = rect.cut_top(height, -4);
  if (item.selected) ui_.decorate(first.cut_right(16, 4), {}, {}, Icon::check);
  ui_.decorate(first, text_look({14, !detail.empty()}, item.disabled ? Tone::edge : Tone::ink), text);
  for (const std::string_view line : lines) ui_.decorate(rect.cut_top(17), look::small, line);
  if (response.clicked) close();
  return response.clicked;
}

bool Menu::item(std::string_view text, bool disabled) {
  return add({.role = Role::menu_item, .text = text, .disabled = disabled}, {});
}

bool Menu::choice(std::string_view text, bool selected, std::string_view detail) {
  return add({.role = Role::menu_choice, .text = text, .selected = selected}, detail);
}

bool Menu::entry(std::string_view text, bool is_current, std::string_view detail) {
  return add({.role = Role::menu_item, .text = text, .selected = is_current}, detail);
}

void Menu::heading(std::string_view text) { ui_.decorate(area().cut_top(26).inset(10, 0), look::section, text); }

void Menu::rule() { ui_.decorate(area().cut_top(9).inset(4, 4), filled(Tone::line, 0)); }

Response drop_button(Ui& ui, Rect rect, std::string_view label, std::string_view shown) {
  Look look{Tone::card, Tone::outline, Tone::ink, {14}, Align::left, 8, 1, 11};
  if (const float room = rect.w - Ui::icon_room; !ui.fits(shown, look, room)) {
    // On a phone, two small lines hold a title that one would cut.
    look.font.size = 12;
    const std::size_t lines = wrapped(ui, shown, look.font, room - 2 * look.padding).size();
    look.wraps = lines > 1 && lines * close_pitch(look.font) <= rect.h;
  }
  // Translators: Names a drop-down list for screen readers, with what is chosen in it.
  const std::string name = tr("{list}: {choice}", {{"list", label}, {"choice", shown}});
  return ui.item(rect,
                 {.role = Role::button, .text = shown, .look = look, .label = name, .key = label, .icon = Icon::down});
}

std::optional<std::size_t> select(Ui& ui, Rect rect, std::string_view label, std::size_t count, const NameAt& name_at,
                                  std::size_t selected) {
  constexpr std::size_t most_without_search = 14;
  constexpr std::size_t most_listed = 100;
  const Response opener = drop_button(ui, rect, label, selected < count ? name_at(selected) : "?");
  Menu menu(ui, opener, label, 200);
  if (!menu) return std::nullopt;
  std::string& search = ui.memory(opener.id).text;
  FieldResponse typed;
  if (count > most_without_search) {
    typed =
        field(ui, menu.area().cut_top(32, 6), {.label = tr("Search"), .value = search, .placeholder = tr("Search")});
    if (typed.edited) search = *typed.edited;
  }
  const std::string wanted = folded(search);
  std::optional<std::size_t> picked;
  std::optional<std::size_t> best;
  std::size_t matches = 0;
  // Only Enter needs to look past those that are listed, for an exact match.
  for (std::size_t place = 0; place < count && (typed.submitted || matches <= most_listed); ++place) {
    const std::string name = wanted.empty() ? "" : folded(name_at(place));
    if (name.find(wanted) == std::string::npos) continue;
    if (!wanted.empty() && (!best || name == wanted)) best = place;
    if (++matches <= most_listed && menu.choice(name_at(place), place == selected)) picked = place;
  }
  if (matches > most_listed) menu.heading(tr("Search to see more"));
  if (matches == 0) menu.heading(tr("Nothing matches"));
  if (typed.submitted) picked = best;
  if (picked) menu.close();
  return picked;
}

std::optional<std::size_t> select(Ui& ui, Rect rect, std::string_view label, const Names& names, std::size_t selected) {
  return select(ui, rect, label, names.size(), [&](std::size_t place) { return names[place]; }, selected);
}

}  // namespace pincer
