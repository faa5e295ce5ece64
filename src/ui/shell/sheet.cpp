#include "ui/shell/sheet.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/message.h"

namespace pincer {
namespace {

constexpr float handle_height = 46;

struct Sheet {
  float room = 0;
  /// Nothing until it is first moved.
  std::optional<SheetStop> chosen;
  /// Where the pointer took hold of it.
  float grip = 0;
  /// The most that the tab drawn in the last frame has a use for.
  std::optional<float> needed;
  SideTab tab = SideTab::examples;

  SheetStop stop() const { return chosen.value_or(first_stop(room)); }
};

}  // namespace

float place_sheet(Page& page, float room) {
  Ui& ui = page.ui;
  Sheet& sheet = page.state<Sheet>();
  sheet.room = room;
  // This frame has the height of the tab before. Without another, the sheet would jump under the next touch.
  if (changed(sheet.tab, page.side_tab)) ui.keep_drawing();
  if (ui.event().kind == Event::Kind::press && ui.pointer()) sheet.grip = ui.pointer()->y;
  const float most = std::clamp(std::exchange(sheet.needed, {}).value_or(room), sheet_height(SheetStop::middle, room),
                                sheet_height(SheetStop::high, room));
  const auto resting = [&] { return std::min(sheet_height(sheet.stop(), room), most); };
  if (!ui.dragged("sheet") || !ui.pointer()) return resting();
  const float pull = sheet.grip - ui.pointer()->y;
  if (ui.event().kind != Event::Kind::release)
    return std::clamp(resting() + pull, sheet_height(SheetStop::closed, room), most);
  sheet.chosen = stop_after_drag(sheet.stop(), sheet_height(sheet.stop(), room) + pull, room);
  return resting();
}

void fit_sheet(Page& page, float content_height) { page.state<Sheet>().needed = handle_height + content_height; }

void open_sheet(Page& page, SideTab tab, SheetStop stop) {
  page.side_tab = tab;
  if (page.shape == Shape::narrow) page.state<Sheet>().chosen = stop;
  page.ui.keep_drawing();
}

void close_sheet(Page& page) { open_sheet(page, page.side_tab, SheetStop::closed); }

SheetStop sheet_stop(Page& page) { return page.shape == Shape::narrow ? page.state<Sheet>().stop() : SheetStop::high; }

SheetHandle::SheetHandle(Page& page, Rect& sheet)
    : row(sheet.cut_top(handle_height)),
      page_(page),
      group_(page.ui, row, {.role = Role::box, .key = "handle", .drag = {.kind = "sheet", .is_handle = true}}) {
  page.ui.decorate(Rect::around(row.cut_top(13).centre() + Point{0, 0.5F}, 36, 4), filled(Tone::outline, 2));
  row = row.inset(6, 0).cut_top(31);
  button_ = row.cut_right(30, 2);
}

SheetHandle::~SheetHandle() {
  const SheetStop stop = sheet_stop(page_);
  const bool lowers = stop == SheetStop::high;
  if (page_.ui.item(button_, {.role = Role::button,
                              .look = look::quiet,
                              .label = lowers ? tr("Lower the panel") : tr("Raise the panel"),
                              .key = "raise",
                              .icon = lowers ? Icon::down : Icon::up})) {
    open_sheet(page_, page_.side_tab, stop == SheetStop::middle ? SheetStop::high : SheetStop::middle);
  }
}

}  // namespace pincer
