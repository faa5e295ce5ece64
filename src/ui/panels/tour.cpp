#include <algorithm>
#include <array>

#include "formats/input_error.h"
#include "ui/panels.h"

namespace pincer {
namespace {

/// One for each `Spot`.
constexpr std::array<std::string_view, 4> stops{
    "Pick values to make an example, then drag its card onto Yes or No.",
    "Every hypothesis that still fits is here. Each yes lifts S and each no lowers G, until they meet.",
    "Step back and forth to see what each example did, and why.",
    "The link holds your examples and this view. Nothing leaves your browser until you send it.",
};

struct Tour {
  /// 0 is the invitation.
  std::optional<std::size_t> stop;
  std::size_t revision = 0;
  std::array<Rect, stops.size()> spots;
};

/// Beside the spot where there is room, and never on it unless it is the picture.
Rect place_near(Rect spot, Point size, Rect room) {
  Rect rect{spot.centre().x - size.x / 2, spot.bottom() + 14, size.x, size.y};
  if (spot.h > 200) rect.y = spot.bottom() - size.y / 2;
  if (rect.bottom() > room.bottom()) rect.y = spot.y - 14 - size.y;
  rect.x = static_cast<int>(std::clamp(rect.x, room.x, room.right() - size.x));
  rect.y = static_cast<int>(std::clamp(rect.y, room.y, room.bottom() - size.y));
  return rect;
}

void go_on(Page& page, Tour& tour) {
  tour.stop = *tour.stop < stops.size() ? std::optional(*tour.stop + 1) : std::nullopt;
  if (tour.stop == 1) page.side_tab = SideTab::add;
  if (tour.stop) page.ui.announce(stops[*tour.stop - 1]);
}

}  // namespace

void start_tour(Page& page, bool asks_first) {
  Tour& tour = page.state<Tour>();
  tour.stop = 0;
  tour.revision = page.session.revision();
  if (!asks_first) go_on(page, tour);
}

void mark_spot(Page& page, Spot spot, Rect rect) { page.state<Tour>().spots[static_cast<std::size_t>(spot)] = rect; }

void draw_tour(Page& page) {
  Ui& ui = page.ui;
  Tour& tour = page.state<Tour>();
  // Someone who has already begun needs no invitation.
  if (tour.stop == 0 && tour.revision != page.session.revision()) tour.stop.reset();
  if (!tour.stop || ui.is_covered()) return;
  const std::size_t stop = *tour.stop;
  const Look text_style = text_look({14}, Tone::card);
  const Rect room = ui.bounds().inset(page.shape == Shape::wide ? 28 : 14);
  const float width = std::min(stop == 0 ? 288.0F : 310.0F, room.w);
  const std::string_view text = stop == 0 ? "" : stops[stop - 1];
  const float height = stop == 0 ? 48 : wrapped(ui, text, text_style.font, width - 28).size() * 21.0F + 62;
  Rect rect{room.right() - width, room.bottom() - height, width, height};
  if (stop == 0 && page.shape != Shape::wide) {
    const Rect picture = tour.spots[static_cast<std::size_t>(Spot::picture)];
    rect = {static_cast<float>(static_cast<int>(picture.centre().x - width / 2)), 2, width, 44};
  }
  if (stop > 0) rect = place_near(tour.spots[stop - 1], rect.size(), room);

  ui.begin_layer("tour", rect, false);
  {
    if (stop > 0) ui.decorate(tour.spots[stop - 1].inset(-5), {.border = Tone::lit, .radius = 14, .border_width = 3});
    ui.painter().shadow(rect, 10);
    const Group group(ui, rect, {.role = Role::region, .look = filled(Tone::ink, 10), .label = "Tour"});
    Rect inside = rect.inset(14, stop == 0 ? (rect.h - 30) / 2 : 11);
    paragraph(ui, inside, text, text_style, 10);
    inside.h = 30;
    const std::string_view onward = stop == 0 ? "Take the tour" : stop == stops.size() ? "Done" : "Next";
    const Look light{.fill = Tone::card, .font = {13, true}};
    const Rect next = inside.cut_right(button_width(ui, onward, light) - 8, 2);
    const Rect skip = inside.cut_right(48);
    ui.text(inside, stop == 0 ? "New here?" : concat({std::to_string(stop), " of ", std::to_string(stops.size())}),
            text_style);
    if (ui.item(next, {.role = Role::button, .text = onward, .look = light, .key = "next"})) go_on(page, tour);
    if (stop < stops.size() && button(ui, skip, "Skip", {.ink = Tone::card, .font = {13}})) tour.stop.reset();
    if (ui.key("Escape")) tour.stop.reset();
  }
  ui.end_layer();
}

}  // namespace pincer
