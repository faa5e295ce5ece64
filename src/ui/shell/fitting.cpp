#include "ui/shell/fitting.h"

namespace pincer {
namespace {

constexpr std::uint8_t smallest_font = 11;
constexpr float label_margin = 6;

// What the kit's widgets take beside their text.
constexpr float checkbox_frame = 28;
constexpr float select_frame = 44;
constexpr float menu_frame = 36;

}  // namespace

float widest(const Ui& ui, const Names& texts, Font font) {
  float most = 0;
  for (const std::string_view text : texts) most = std::max(most, ui.width(text, font));
  return most;
}

float room_for(const Ui& ui, const Names& texts, const Look& look, float least) {
  return std::max(least, widest(ui, texts, look.font) + 2 * look.padding + label_margin);
}

float checkbox_width(const Ui& ui, std::string_view text) { return ui.width(text, look::body.font) + checkbox_frame; }

float select_width(const Ui& ui, const Names& names) { return widest(ui, names, look::body.font) + select_frame; }

float menu_width(const Ui& ui, const Names& items, float least) {
  return std::max(least, widest(ui, items, look::body.font) + menu_frame);
}

Look fitted(const Ui& ui, Rect rect, std::string_view text, Look look) {
  while (!ui.fits(text, look, rect.w)) {
    if (look.font.size <= smallest_font) {
      const float width = rect.w - 2 * look.padding;
      look.wraps = width > 0 && wrapped(ui, text, look.font, width).size() * close_pitch(look.font) <= rect.h;
      break;
    }
    --look.font.size;
  }
  return look;
}

Response fitted_item(Ui& ui, Rect rect, Item item) {
  item.look = fitted(ui, rect, item.text, item.look);
  return ui.item(rect, item);
}

void fitted_text(Ui& ui, Rect rect, std::string_view text, const Look& look) {
  ui.text(rect, text, fitted(ui, rect, text, look));
}

Response fitted_button(Ui& ui, Rect rect, std::string_view text, const Look& look, bool disabled) {
  return button(ui, rect, text, fitted(ui, rect, text, look), disabled);
}

Response fitted_wide_button(Ui& ui, Rect& area, std::string_view text, const Look& look) {
  return wide_button(ui, area, text, fitted(ui, {0, 0, area.w, control_height}, text, look));
}

void wrapping_line(Ui& ui, Rect& area, float height, float gap, const Item& item) {
  if (ui.fits(item.text, item.look, area.w)) {
    ui.item(area.cut_top(height, gap), item);
  } else {
    // Without this the overlay would keep a heading on one line.
    Look look = item.look;
    look.wraps = true;
    paragraph(ui, area, item.text, look, gap, item.role == Role::text ? Role::paragraph : item.role);
  }
}

void wrapping_section(Ui& ui, Rect& area, std::string_view title) {
  wrapping_line(ui, area, 20, 6, {.role = Role::heading, .text = title, .look = look::section});
}

}  // namespace pincer
