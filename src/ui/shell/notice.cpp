#include <algorithm>

#include "base/message.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/scroll.h"
#include "ui/shell/shell.h"

namespace pincer {
namespace {

/// The sizes and styles of a notice's parts, for a given width.
struct NoticeLayout {
  NoticeLayout(const Ui& ui, const Notice& notice, float room, bool can_dismiss)
      : text_style(text_look({static_cast<std::uint8_t>(notice.is_in_line ? 13 : 14)},
                             notice.is_error || notice.is_in_line ? Tone::ink : Tone::card)),
        action_style{
            .border = notice.is_in_line ? Tone::edge : text_style.ink, .ink = text_style.ink, .font = {13, true}},
        action_width(notice.action.empty() ? 0 : button_width(ui, notice.action, action_style) + 4),
        close_width(can_dismiss ? 36 : 8) {
    const float frame = 16 + 12 + action_width + close_width;
    text.x =
        notice.is_in_line ? room - frame : std::min({ui.width(notice.text, text_style.font) + 2, room - frame, 620.0F});
    text.y = wrapped(ui, notice.text, text_style.font, text.x).size() * text_style.font.line_height();
    // A long account of a file must leave the picture its room, and scrolls.
    if (notice.is_in_line) text.y = std::min(text.y, 3 * text_style.font.line_height());
    size = {text.x + frame, text.y + (notice.is_in_line ? 20 : 24)};
  }

  Look text_style;
  Look action_style;
  float action_width;
  float close_width;
  Point text;
  Point size;
};

struct Outcome {
  bool is_hovered = false;
  bool is_dismissed = false;
};

Outcome draw_box(Page& page, Rect rect, const Notice& notice, const NoticeLayout& layout, std::string_view label) {
  Ui& ui = page.ui;
  const Look look = notice.is_error     ? Look{.fill = Tone::no_fill, .border = Tone::no, .radius = 10}
                    : notice.is_in_line ? look::card
                                        : filled(Tone::ink, 10);
  const Group group(ui, rect, {.role = Role::region, .look = look, .label = label});
  Outcome outcome{group.response.hovered};
  {
    Scroll scroll(ui, {rect.x + 16, rect.centre().y - layout.text.y / 2, layout.text.x + 10, layout.text.y},
                  tr("Text of the notice"));
    scroll.area.w = layout.text.x;
    paragraph(ui, scroll.area, notice.text, layout.text_style, 0, notice.is_error ? Role::alert : Role::paragraph);
  }
  Rect buttons = Rect::around(rect.centre(), rect.w, 28);
  const Rect close = buttons.cut_right(layout.close_width, 4).cut_left(28);
  if (layout.action_width > 0 &&
      button(ui, buttons.cut_right(layout.action_width), notice.action, layout.action_style)) {
    page.later(notice.act);
    outcome.is_dismissed = !notice.is_in_line;
  }
  const Item dismiss{
      .role = Role::button, .look = {.ink = layout.text_style.ink}, .label = tr("Dismiss"), .icon = Icon::close};
  if (layout.close_width > 28 && ui.item(close, dismiss)) outcome.is_dismissed = true;
  return outcome;
}

Outcome draw_strip(Page& page, Rect& area, float gap, const Notice& notice, bool can_dismiss, std::string_view label) {
  const NoticeLayout layout(page.ui, notice, area.w - 2 * gap, can_dismiss);
  area.cut_top(8);
  const Rect rect = area.cut_top(layout.size.y, 8 - gap).inset(gap, 0);
  return draw_box(page, rect, notice, layout, label);
}

void draw_saving_trouble(Page& page, Rect& area, float gap) {
  struct Trouble {
    bool is_dismissed = false;
  };
  bool& is_dismissed = page.state<Trouble>().is_dismissed;
  if (!page.saver().is_failing() || is_dismissed) return;
  if (page.library) {
    draw_strip(
        page, area, gap,
        {tr("Your work is not being saved: this browser's storage is full or switched off. Export it to keep it."),
         true, tr("Export"), [&page] { page.dialog = export_dialog; }, true},
        false, tr("Not saved"));
  } else if (!page.workspace.exercise()) {
    // An exercise says so beside its score.
    const Notice notice{.text = page.view().embedded
                                    ? tr("A reload loses your changes here. A new tab keeps them.")
                                    : tr("A reload loses your changes here. Share link or Export keeps them."),
                        .is_in_line = true};
    is_dismissed = draw_strip(page, area, gap, notice, true, tr("Not saved")).is_dismissed;
  }
}

}  // namespace

void draw_strips(Page& page, Rect& area, float gap) {
  draw_saving_trouble(page, area, gap);
  if (!page.notice || !page.notice->is_in_line) return;
  if (draw_strip(page, area, gap, *page.notice, true, tr("Notice")).is_dismissed) page.notice.reset();
}

void draw_notice(Page& page) {
  if (!page.notice || page.notice->is_in_line) return;
  Ui& ui = page.ui;
  const double shown_at = page.notice->shown_at.value_or(ui.now());
  page.notice->shown_at = shown_at;
  const Notice notice = *page.notice;
  const NoticeLayout layout(ui, notice, ui.bounds().w - 16, true);
  Rect rect{0, 0, layout.size.x, layout.size.y};
  rect.x = static_cast<int>((ui.bounds().w - rect.w) / 2);
  // It lies over the picture, clear of the bar, the tabs and the step buttons.
  rect.y = page.dialog ? 8 : page.shape == Shape::wide ? ui.bounds().h - rect.h - 154 : 96;

  ui.begin_layer("notice", rect, false);
  ui.painter().shadow(rect, 10);
  const Outcome outcome = draw_box(page, rect, notice, layout, tr("Notice"));
  ui.end_layer();
  const double left = shown_at + (notice.action.empty() ? 5000 : 20'000) - ui.now();
  const bool fades = !notice.is_error && !outcome.is_hovered;
  if (outcome.is_dismissed || (fades && left <= 0)) {
    page.notice.reset();
    ui.keep_drawing();
  } else if (fades) {
    ui.wake_in(left);
  }
}

}  // namespace pincer
