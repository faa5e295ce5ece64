#include "ui/worksheet/player.h"

#include <string>
#include <utility>

#include "app/activities/worksheet/lessons.h"
#include "app/activities/worksheet/sheet_work.h"
#include "base/message.h"
#include "ui/shell/fitting.h"
#include "ui/shell/shell.h"
#include "ui/worksheet/parts.h"
#include "ui/worksheet/piece.h"

namespace pincer {
namespace {

struct Offer {
  /// The problem that the visitor landed on.
  std::optional<std::size_t> revision;
};

/// It carries on from where it was left.
void open_worksheet(Page& page, std::string source) {
  page.saver().open(work_from(Sitting(std::move(source)), page.view()));
}

}  // namespace

void change_sitting(Page& page, std::function<void(Sitting&)> command) {
  page.later([&page, command = std::move(command)] { page.workspace.change_sitting(command); });
}

void open_lesson(Page& page, std::string_view name) {
  page.later([&page, name] { open_worksheet(page, std::string(name)); });
}

void leave_worksheet(Page& page) {
  page.later([&page] {
    const Sitting sitting = *page.workspace.sitting();
    const bool is_finished =
        sitting.worksheet().is_homework ? sitting.progress().is_handed_in : sitting.marks().pages.back().is_over;
    page.saver().open(work_after(sitting));
    if (is_finished && sitting.source() == lesson::idea) {
      page.notify(
          Notice{tr("This is the workbench, on the pieces that you sorted. It writes “anything red” as ⟨?, red, ?⟩."),
                 false, tr("Next lesson"), [&page] { open_lesson(page, lesson::misses); }, true});
    } else if (!is_finished && sitting.is_begun() && page.library) {
      page.notify(Notice{
          tr("Your place in “{title}” is kept, in the list at the top left.", {{"title", sitting.worksheet().title}}),
          false, tr("Carry on"), [&page, source = sitting.source()] { open_worksheet(page, source); }, true});
    }
  });
}

void draw_player(Page& page) {
  Rect rest = page.ui.bounds();
  const bool is_wide = page.shape == Shape::wide;
  const float gap = is_wide ? 16 : 8;
  draw_worksheet_bar(page, rest.cut_top(is_wide ? 56 : 46));
  draw_strips(page, rest, gap);
  const Group main(page.ui, rest, Role::main);
  page.workspace.sitting()->is_on_page() ? draw_worksheet_page(page, rest.inset(gap), gap)
                                         : draw_cover(page, rest.inset(gap));
}

void offer_lesson(Page& page) { page.state<Offer>().revision = page.workspace.revision(); }

void draw_lesson_offer(Page& page, Rect& area, float gap) {
  Ui& ui = page.ui;
  Offer& offer = page.state<Offer>();
  if (offer.revision != page.workspace.revision() || !page.workspace.work().is_free()) return;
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
    offer.revision.reset();
    ui.keep_drawing();
  }
}

}  // namespace pincer
