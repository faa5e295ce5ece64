#include <algorithm>

#include "ui/panels.h"

namespace pincer {

void draw_notice(Page& page) {
  if (!page.notice) return;
  Ui& ui = page.ui;
  const Notice notice = *page.notice;
  const Look text_style = text_look({14}, notice.is_error ? Tone::ink : Tone::card);
  const Look action_style{.border = text_style.ink, .ink = text_style.ink, .font = {13, true}};
  const float action_width = notice.action.empty() ? 0 : button_width(ui, notice.action, action_style) + 4;
  const float frame = 16 + action_width + 48;
  const float text_width = std::min({ui.width(notice.text, text_style.font) + 2, ui.bounds().w - 16 - frame, 620.0F});
  const float text_height =
      wrapped(ui, notice.text, text_style.font, text_width).size() * text_style.font.line_height();
  Rect rect{0, 0, text_width + frame, text_height + 24};
  rect.x = static_cast<int>((ui.bounds().w - rect.w) / 2);
  // It lies over the picture, clear of the bar, the tabs and the step buttons.
  rect.y = page.dialog ? 8 : page.shape == Shape::wide ? ui.bounds().h - rect.h - 154 : 96;

  ui.begin_layer("notice", rect, false);
  {
    const Look look =
        notice.is_error ? Look{.fill = Tone::no_fill, .border = Tone::no, .radius = 10} : filled(Tone::ink, 10);
    ui.painter().shadow(rect, look.radius);
    const Group group(ui, rect, {.role = Role::region, .look = look, .label = "Notice"});
    Rect text = {rect.x + 16, rect.y + 12, text_width, text_height};
    paragraph(ui, text, notice.text, text_style, 0, notice.is_error ? Role::alert : Role::paragraph);
    const Rect close = Rect::around({rect.right() - 22, rect.centre().y}, 28, 28);
    if (action_width > 0 &&
        button(ui, {close.x - action_width - 4, close.y, action_width, 28}, notice.action, action_style)) {
      page.later(notice.act);
      page.notice.reset();
    }
    if (ui.item(close,
                {.role = Role::button, .look = {.ink = text_style.ink}, .label = "Dismiss", .icon = Icon::close})) {
      page.notice.reset();
    }
    const double left = page.notice_time() + (action_width > 0 ? 20'000 : 5000) - ui.now();
    if (!notice.is_error && !group.response.hovered) left > 0 ? ui.wake_in(left) : page.notice.reset();
  }
  ui.end_layer();
  if (!page.notice) ui.keep_drawing();
}

}  // namespace pincer
