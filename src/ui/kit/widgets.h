#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/ui.h"

// A widget that takes `Rect&` cuts its own room off it; one that takes `Rect` fills it.
namespace pincer {

namespace look {
inline constexpr Look body = text_look({14});
inline constexpr Look note = text_look({13}, Tone::muted);
inline constexpr Look small = text_look({12}, Tone::muted);
inline constexpr Look section = text_look({12, true}, Tone::muted);
inline constexpr Look subheading = text_look({16, true});
inline constexpr Look warning = text_look({14}, Tone::no);
inline constexpr Look card{.fill = Tone::card, .border = Tone::line, .radius = 10};
/// Buttons: the one thing to do, an ordinary one, and one that keeps out of the way.
inline constexpr Look primary{.fill = Tone::ink, .ink = Tone::card, .font = {14, true}, .padding = 8};
inline constexpr Look outlined{.fill = Tone::card, .border = Tone::outline, .font = {14, true}, .padding = 8};
inline constexpr Look quiet{.ink = Tone::muted, .padding = 4};
/// Somewhere to drop things, which firms up while one is held over it.
constexpr Look drop_zone(Tone fill, Tone border, bool is_target) {
  return {.fill = fill,
          .border = border,
          .font = {16, true},
          .radius = 10,
          .border_width = static_cast<std::uint8_t>(is_target ? 3 : 1),
          .dashed = !is_target};
}
}  // namespace look

inline constexpr float control_height = 36;

inline Response button(Ui& ui, Rect rect, std::string_view text, const Look& look = look::outlined,
                       bool disabled = false) {
  return ui.item(rect, {.role = Role::button, .text = text, .look = look, .disabled = disabled});
}
float button_width(const Ui& ui, std::string_view text, const Look& look = look::outlined);
/// As wide as `area`, with a gap after it.
inline Response wide_button(Ui& ui, Rect& area, std::string_view text, const Look& look = look::outlined) {
  return button(ui, area.cut_top(control_height, 8), text, look);
}
/// 28 pixels square, in the middle of `rect`.
Response icon_button(Ui& ui, Rect rect, Icon icon, std::string_view label, bool disabled = false);
/// An `icon_button` that is clicked many times in a row, such as one that turns a page.
Response step_button(Ui& ui, Rect rect, Icon icon, std::string_view label, bool disabled = false);
/// The grip by which a finger drags a row, rather than scrolling its list.
void drag_handle(Ui& ui, Rect rect, Drag drag);
/// True when it is clicked.
bool checkbox(Ui& ui, Rect rect, std::string_view text, bool checked);
/// Only the picture of a checkbox, for a row that is one.
void check_square(Ui& ui, Point centre, bool checked);
/// The round + or − of an example.
void tag_badge(Ui& ui, Point centre, bool positive, float size);
Look tag_look(bool positive);

/// The small heading over a part of a card.
void section(Ui& ui, Rect& area, std::string_view title);
/// Wraps at spaces, and leaves `gap` after it. The role may also be subheading or alert.
void paragraph(Ui& ui, Rect& area, std::string_view text, const Look& look = look::body, float gap = 8,
               Role role = Role::paragraph);
std::vector<std::string_view> wrapped(const Ui& ui, std::string_view text, Font font, float width);

// These give the place of the name that was picked.
using Names = std::vector<std::string_view>;
/// Cut off the left of `row`, and squeezed to fit it.
std::optional<std::size_t> tabs(Ui& ui, Rect& row, std::string_view label, const Names& names, std::size_t selected);
float tabs_width(const Ui& ui, const Names& names);
/// Pills that wrap. A `selected` past the end is none.
std::optional<std::size_t> chips(Ui& ui, Rect& area, std::string_view label, const Names& names, std::size_t selected);
/// The same, where any number may be on.
std::optional<std::size_t> toggle_chips(Ui& ui, Rect& area, std::string_view label, const Names& names,
                                        const std::function<bool(std::size_t)>& is_on);

struct Field {
  std::string_view label;
  /// The field shows this whenever it changes, and again once what was typed has been committed.
  std::string_view value;
  std::string_view placeholder;
  bool multiline = false;
  bool read_only = false;
  std::string_view key;
  Look look{Tone::card, Tone::edge, Tone::ink, {14}, Align::left, 8, 1, 10};
};
struct FieldResponse {
  Id id = 0;
  /// After every keystroke.
  std::optional<std::string> edited;
  /// On Enter, or on leaving it.
  std::optional<std::string> committed;
  /// It was Enter.
  bool submitted = false;
};
/// A real HTML input.
FieldResponse field(Ui& ui, Rect rect, const Field& field);

/// A bar that fills, or without `fraction` one that sweeps.
void progress(Ui& ui, Rect rect, std::string_view label, std::optional<float> fraction = std::nullopt);

}  // namespace pincer
