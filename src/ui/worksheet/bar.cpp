#include <algorithm>
#include <cmath>

#include "app/activities/worksheet/sheet_work.h"
#include "app/homework/giving_out.h"
#include "app/storage/work_link.h"
#include "base/message.h"
#include "base/text.h"
#include "ui/dialogs/output.h"
#include "ui/editor/editor.h"
#include "ui/kit/popups.h"
#include "ui/shell/fitting.h"
#include "ui/shell/language.h"
#include "ui/worksheet/parts.h"

namespace pincer {
namespace {

struct Shared {
  std::string link;
  std::string code;
};

void share_worksheet_dialog(Page& page) {
  Dialog dialog(page.ui, tr("Share the worksheet"));
  if (dialog.was_dismissed()) page.dialog = nullptr;
  const Shared& shared = page.state<Shared>();
  paragraph(page.ui, dialog.area(), tr("Both start from the first page, with none of your answers."), look::body, 12);
  draw_copyable(page, dialog.area(), tr("Link"), shared.link, tr("Copy the link"));
  draw_copyable(page, dialog.area(), tr("Embed code"), shared.code, tr("Copy the embed code"));
}

void share(Page& page) {
  const Sitting& sitting = *page.workspace.sitting();
  page.state<Shared>() = {
      concat({page.browser.address(), "#", write_link({}, {.worksheet = sitting.source()})}),
      worksheet_embed_code(sitting.source(), sitting.worksheet().title, page.browser.single_file_address())};
  page.dialog = share_worksheet_dialog;
}

void start_again(Page& page) {
  page.workspace.replace(trc("after Undo or Redo", "starting again"),
                         work_from(Sitting(page.workspace.sitting()->source()), page.view()));
  notify_with_undo(page, tr("The worksheet is back at its start."), &Workspace::swap_replaced);
}

void go_to(Page& page, std::size_t place) {
  change_sitting(page, [place](Sitting& sitting) { sitting.go_to(place); });
}

void draw_menu(Page& page, Rect rect, const Sitting& sitting) {
  const Item opener{.role = Role::button, .look = look::quiet, .label = tr("More"), .icon = Icon::more};
  Menu menu(page.ui, page.ui.item(rect, opener), tr("More"), 290);
  if (!menu) return;
  for (std::size_t place = 0; place < sitting.worksheet().pages.size() && !sitting.needs_name(); ++place) {
    if (menu.item(page_label(sitting, place), !sitting.may_go_to(place))) go_to(page, place);
  }
  if (!sitting.needs_name()) menu.rule();
  if (!page.view().embedded && menu.item(tr("Share the worksheet"))) page.later([&page] { share(page); });
  // Inside a course, starting homework again would give back its tries.
  if ((!sitting.worksheet().is_homework || !page.frame) && menu.item(tr("Start again"), !sitting.is_begun())) {
    page.later([&page] { start_again(page); });
  }
  if (can_choose_language(page) && menu.item(trc("menu", "Language"))) page.dialog = language_dialog;
  if (menu.item(page.view().large_text ? tr("Normal text") : tr("Large text")))
    page.change_view(&ViewSettings::large_text, !page.view().large_text);
}

/// A dash for each page. Those done are dark, and the one on show is thicker.
void draw_dashes(Page& page, Rect rect, const Sitting& sitting) {
  Ui& ui = page.ui;
  const std::size_t count = sitting.worksheet().pages.size();
  const std::size_t current = sitting.progress().page;
  const float pitch = std::min(std::floor(rect.w / count), 40.0F);
  if (pitch < 6) return;
  Rect row = Rect::around(rect.centre(), pitch * count, rect.h);
  const Group group(ui, row, Role::group, tr("Pages"));
  for (std::size_t place = 0; place < count; ++place) {
    const Rect cell = row.cut_left(pitch);
    // A narrower dash is too small to tap, and the menu has the pages too.
    if (pitch >= 26 && ui.item(cell, {.role = Role::button,
                                      .label = page_label(sitting, place),
                                      .selected = place == current,
                                      .disabled = !sitting.may_go_to(place),
                                      .tab_stop = false})) {
      go_to(page, place);
    }
    const PageMarks& marks = sitting.marks().pages[place];
    const bool is_done = marks.questions.empty()           ? place < current
                         : sitting.worksheet().is_homework ? marks.is_answered
                                                           : marks.is_over;
    const Rect dash = Rect::around(cell.centre(), pitch - std::min(pitch / 4, 6.0F), place == current ? 10 : 6);
    ui.decorate(dash, {.fill = is_done            ? Tone::ink
                               : place == current ? Tone::card
                                                  : Tone::line,
                       .border = place == current ? Tone::ink : Tone::none,
                       .radius = 5,
                       .border_width = 2});
  }
}

}  // namespace

std::string page_label(const Sitting& sitting, std::size_t place) {
  return tr("{number}. {title}", {{"number", place + 1}, {"title", sitting.worksheet().pages[place].title}});
}

void draw_worksheet_bar(Page& page, Rect rect) {
  Ui& ui = page.ui;
  const Sitting& sitting = *page.workspace.sitting();
  const Group bar(ui, rect, {.role = Role::banner, .look = filled(Tone::card, 0)});
  ui.decorate(rect.cut_bottom(1), filled(Tone::line, 0));
  const bool is_roomy = rect.w >= 760;
  Rect row = rect.inset(is_roomy ? 20 : 10, std::floor((rect.h - 32) / 2));
  const Rect middle = Rect::around(row.centre(), std::round(row.w * 0.3F), row.h);
  const Rect more = row.cut_right(34);
  const Look link{.ink = Tone::muted, .font = {static_cast<std::uint8_t>(is_roomy ? 15 : 14)}};
  const std::string& leave_text = is_roomy ? tr("Go to the workbench") : tr("Workbench");
  const bool may_leave = page.policy().may_move_on && !(page.frame && sitting.worksheet().is_homework);
  const Rect leave = may_leave ? row.cut_right(button_width(ui, leave_text, link)) : Rect{};

  const Look logo = text_look({static_cast<std::uint8_t>(is_roomy ? 20 : 17), true});
  ui.item(row.cut_left(ui.width("Pincer", logo.font), is_roomy ? 22 : 10),
          {.role = Role::title, .text = "Pincer", .look = logo});
  if (is_roomy)
    ui.text(row.cut_left(middle.x - row.x - 12), sitting.worksheet().title, text_look(link.font, Tone::muted));
  if (!sitting.needs_name()) draw_dashes(page, is_roomy ? middle : row, sitting);
  if (may_leave && ui.item(leave, {.role = Role::button, .text = leave_text, .look = link})) leave_worksheet(page);
  draw_menu(page, more, sitting);
}

}  // namespace pincer
