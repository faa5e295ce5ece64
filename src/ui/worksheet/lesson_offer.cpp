#include <optional>
#include <utility>

#include "app/activities/worksheet/lessons.h"
#include "base/message.h"
#include "ui/shell/fitting.h"
#include "ui/worksheet/piece.h"
#include "ui/worksheet/player.h"

namespace pincer {
namespace {

struct Offer {
  /// The problem that the visitor landed on.
  std::optional<std::size_t> revision;
};

}  // namespace

void offer_lesson(Page& page) { page.state<Offer>().revision = page.workspace.revision(); }

bool offers_lesson(Page& page) {
  return page.state<Offer>().revision == page.workspace.revision() && page.workspace.work().is_free();
}

void draw_lesson_offer(Page& page, Rect& area, float gap) {
  Ui& ui = page.ui;
  if (!offers_lesson(page)) return;
  const bool is_roomy = area.w >= 760 && area.h >= 520;
  const Rect strip = area.cut_top(is_roomy ? 68 : 48, gap);
  const Group group(ui, strip, {.role = Role::region, .look = filled(Tone::ink, 10), .label = tr("New here?")});
  Rect row = strip.inset(is_roomy ? 20 : 12, is_roomy ? 13 : 7);
  const Rect close = row.cut_right(32, is_roomy ? 10 : 2);
  const Look start{.fill = Tone::card, .font = {static_cast<std::uint8_t>(is_roomy ? 16 : 14), true}};
  const Rect button_rect = row.cut_right(button_width(ui, tr("Learn the idea"), start) + (is_roomy ? 16 : -6), 8);
  if (is_roomy) {
    using enum Piece::Colour;
    using enum Piece::Shape;
    for (const auto& [colour, shape] : {std::pair{red, circle}, {blue, square}, {yellow, triangle}}) {
      draw_piece(ui, row.cut_left(30, 6), {Piece::Size::big, colour, shape});
    }
    row.cut_left(12);
    fitted_text(ui, row.cut_top(23), tr("New to version spaces?"), text_look({17, true}, Tone::card));
  }
  fitted_text(ui, row,
              is_roomy ? tr("Eight short pages, with pieces to sort. It takes about ten minutes.") : tr("New here?"),
              text_look({14}, Tone::card));
  if (button(ui, button_rect, tr("Learn the idea"), start)) open_lesson(page, lesson::idea);
  if (ui.item(close,
              {.role = Role::button, .look = {.ink = Tone::card}, .label = tr("Not now"), .icon = Icon::close})) {
    page.state<Offer>().revision.reset();
    ui.keep_drawing();
  }
}

}  // namespace pincer
