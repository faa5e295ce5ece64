#include "ui/worksheet/player.h"

#include <string>
#include <utility>

#include "app/activities/worksheet/lessons.h"
#include "app/activities/worksheet/sheet_work.h"
#include "base/message.h"
#include "ui/shell/shell.h"
#include "ui/worksheet/parts.h"

namespace pincer {
namespace {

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
    page.saver().open(work_after(sitting));
    if (sitting.is_finished() && sitting.source() == lesson::idea) {
      page.notify(
          Notice{tr("This is the workbench, on the pieces that you sorted. It writes “anything red” as ⟨?, red, ?⟩."),
                 false, tr("Next lesson"), [&page] { open_lesson(page, lesson::misses); }, true});
    } else if (!sitting.is_finished() && sitting.is_begun() && page.library) {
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

}  // namespace pincer
