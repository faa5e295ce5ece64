#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "app/homework/gradebook_text.h"
#include "base/message.h"
#include "base/text.h"
#include "ui/kit/popups.h"
#include "ui/kit/scroll.h"
#include "ui/shell/fitting.h"
#include "ui/worksheet/parts.h"
#include "ui/worksheet/piece.h"
#include "ui/worksheet/rich_text.h"

namespace pincer {
namespace {

struct Kept {
  std::size_t version = 0;
  std::optional<PageView> view;
  /// Which opening and page the heading last took the focus for.
  std::pair<std::size_t, std::size_t> place;
  std::string announced;
  Id main_button = 0;
};

struct Onward {
  std::string text;
  bool is_allowed = true;
  std::function<void(Sitting&)> command;
  /// It turns the page without doing anything else.
  bool only_turns = false;
};

Font body_font(const PageParts& parts) {
  return {static_cast<std::uint8_t>(parts.page.shape == Shape::wide ? 17 : 15)};
}

void draw_heading(const PageParts& parts, Rect& area, bool is_new) {
  Ui& ui = parts.ui;
  const Sitting& sitting = parts.sitting;
  const bool is_wide = parts.page.shape == Shape::wide;
  std::string place =
      tr("{number} of {total}", {{"number", sitting.progress().page + 1}, {"total", sitting.worksheet().pages.size()}});
  if (const std::uint32_t points = sitting.page_marks().out_of; sitting.worksheet().is_homework && points > 0) {
    place += " · " + (sitting.shows_marks() && sitting.page_marks().is_answered
                          ? trn("{points} of {count} point", "{points} of {count} points", points,
                                {{"points", points_text(sitting.page_marks().points)}})
                          : trn("{count} point", "{count} points", points));
  }
  ui.text(area.cut_top(is_wide ? 22 : 18), place,
          text_look({static_cast<std::uint8_t>(is_wide ? 14 : 12), true}, Tone::muted));
  if (parts.sheet.title.empty()) return;
  Look look = text_look({static_cast<std::uint8_t>(is_wide ? 27 : 20), true});
  look.wraps = true;
  const float height = wrapped(ui, parts.sheet.title, look.font, area.w).size() * close_pitch(look.font) + 8;
  const Id id = ui.item(area.cut_top(height, is_wide ? 12 : 2),
                        {.role = Role::heading, .text = parts.sheet.title, .look = look, .tab_stop = false})
                    .id;
  // The ring of the focus would make it look like a field.
  ui.overlay().last().style += "outline:none!important;";
  // A screen reader then reads on from the top of the new page.
  if (is_new) ui.focus(id);
}

struct FeedbackBox {
  FeedbackBox(const PageParts& parts, float width)
      : font{static_cast<std::uint8_t>(body_font(parts).size - 1)},
        has_mark(parts.view.feedback.kind != Feedback::Kind::plain || !parts.view.feedback.instance.empty()),
        indent(!has_mark         ? 14
               : parts.is_beside ? 58
                                 : 46) {
    if (parts.view.feedback.text.empty()) return;
    const float margin = parts.is_beside ? 26 : 16;
    height = std::max(rich_text_height(parts.ui, width - indent - 12, parts.view.feedback.text, font, 8) - 8, 26.0F) +
             margin;
  }

  Font font;
  bool has_mark;
  float indent;
  float height = 0;
};

void draw_feedback(const PageParts& parts, Rect rect) {
  Ui& ui = parts.ui;
  const Feedback& feedback = parts.view.feedback;
  const FeedbackBox box(parts, rect.w);
  const bool is_right = feedback.kind == Feedback::Kind::right;
  const bool is_wrong = feedback.kind == Feedback::Kind::wrong;
  const Look look = filled(is_right ? Tone::specific_fill : is_wrong ? Tone::no_fill : Tone::sunken, 10);
  const Group group(ui, rect, {.role = Role::group, .look = look, .label = tr("Feedback")});
  const Point centre{rect.x + box.indent / 2 + 1, rect.y + std::min(rect.h / 2, parts.is_beside ? 36.0F : 28.0F)};
  const bool has_piece =
      !feedback.instance.empty() && draw_piece(ui, Rect::around(centre, 30, 30), parts.view.problem, feedback.instance);
  if (!has_piece && (is_right || is_wrong)) {
    ui.decorate(Rect::around(centre, 24, 24),
                {.fill = is_right ? Tone::specific : Tone::no, .ink = Tone::card, .radius = 12}, {},
                is_right ? Icon::check : Icon::close);
  }
  rect.cut_left(box.indent);
  const float text_height = rich_text_height(ui, rect.w - 12, feedback.text, box.font, 8) - 8;
  Scroll scroll(ui, rect, tr("Feedback text"),
                {0, std::max(std::floor((std::min(box.height, rect.h) - text_height) / 2), 7.0F)});
  scroll.area.w -= 12;
  rich_text(ui, scroll.area, feedback.text, text_look(box.font, is_wrong ? Tone::no : Tone::ink), 8);
  scroll.area.y -= 9;
}

/// What the main button does next.
Onward onward_of(const PageParts& parts) {
  const Sitting& sitting = parts.sitting;
  const std::size_t at = sitting.page_progress().at;
  const std::size_t next = sitting.progress().page + 1;
  const bool is_last = next == sitting.worksheet().pages.size();
  const auto turn = [at](Sitting& changed) { changed.turn_to(at + 1); };
  if (parts.sheet.task == Task::strike && !parts.view.asked)
    return {tr("Play example {number}", {{"number", at + 1}}), true, turn};
  if (sitting.takes_answer() && !parts.view.is_live && !sitting.is_revealed()) {
    const bool is_ready = is_complete(parts.sheet, sitting.question(), sitting.answer());
    const bool goes_on = !sitting.shows_marks();
    return {goes_on ? tr("Save and go on") : tr("Check"), is_ready, [goes_on, next](Sitting& changed) {
              changed.give(changed.answer());
              if (!goes_on) return;
              const std::size_t later = changed.question() + 1;
              changed.page().is_stepped() && changed.may_turn_to(later) ? changed.turn_to(later) : changed.go_to(next);
            }};
  }
  if (parts.sheet.is_stepped() && sitting.may_turn_to(at + 1)) return {tr("Next example"), true, turn};
  return {is_last ? tr("Finish") : tr("Next"), sitting.may_go_to(next),
          [next](Sitting& changed) { changed.go_to(next); }, true};
}

/// In homework that costs the question's points for good, so one slip of a finger must not do it.
bool asks_for_answer(const PageParts& parts, Rect row, const Look& look) {
  Ui& ui = parts.ui;
  const bool is_homework = parts.sitting.worksheet().is_homework;
  const std::string& text = is_homework ? tr("Give up") : tr("Show me");
  const Response response =
      fitted_button(ui, Rect::around(row.centre(), std::min(button_width(ui, text, look), row.w), row.h), text, look);
  if (!is_homework) return response.clicked;
  Menu menu(ui, response, text, 290);
  return menu && menu.entry(tr("Show the answer"), false, tr("You can then earn no more points for this question."));
}

void draw_buttons(const PageParts& parts, Rect row) {
  Ui& ui = parts.ui;
  Page& page = parts.page;
  const Sitting& sitting = parts.sitting;
  const std::size_t current = sitting.progress().page;
  const Look minor{.ink = Tone::muted, .font = {static_cast<std::uint8_t>(row.w >= 340 ? 15 : 13)}};
  const Look major{.fill = Tone::ink, .ink = Tone::card, .font = {minor.font.size, true}};
  const Onward onward = onward_of(parts);
  const Rect main =
      row.cut_right(std::clamp(button_width(ui, onward.text, major), 102.0F, std::max(row.w * 0.45F, 102.0F)), 4);
  const bool has_skip = sitting.worksheet().is_homework && !onward.only_turns;
  const Rect skip = has_skip ? row.cut_right(std::min(button_width(ui, tr("Skip"), minor), row.w * 0.3F), 2) : Rect{};
  const Rect back = row.cut_left(std::min(button_width(ui, tr("Back"), minor), row.w * 0.45F)).moved({-10, 0});

  const std::size_t question = sitting.question();
  if ((current > 0 || question > 0) && fitted_button(ui, back, tr("Back"), minor)) {
    change_sitting(
        page, [=](Sitting& changed) { question > 0 ? changed.turn_to(question - 1) : changed.go_to(current - 1); });
  }
  if (sitting.takes_answer() && sitting.shows_marks() && !sitting.is_revealed() && asks_for_answer(parts, row, minor)) {
    change_sitting(page, &Sitting::show_me);
    ui.focus(page.state<Kept>().main_button);
  }
  if (has_skip && fitted_button(ui, skip, tr("Skip"), minor))
    change_sitting(page, [=](Sitting& changed) { changed.go_to(current + 1); });
  const Response response = fitted_item(
      ui, main,
      {.role = Role::button, .text = onward.text, .look = major, .key = "main", .disabled = !onward.is_allowed});
  page.state<Kept>().main_button = response.id;
  if (!response.clicked) return;
  const bool ends_lesson =
      onward.only_turns && current + 1 == sitting.worksheet().pages.size() && !sitting.worksheet().is_homework;
  ends_lesson&& page.policy().may_move_on ? leave_worksheet(page) : change_sitting(page, onward.command);
}

void draw_text_card(const PageParts& parts, Rect rect, bool is_new) {
  Ui& ui = parts.ui;
  const bool is_wide = parts.page.shape == Shape::wide;
  const float padding = is_wide ? 30 : 14;
  const Group card(ui, rect, {.role = Role::region, .look = look::card, .label = tr("Worksheet")});
  const Rect foot = rect.cut_bottom(is_wide ? 84 : 56).inset(padding, is_wide ? 21 : 8).moved({0, is_wide ? -6.0F : 0});
  // In little room it keeps its place above the buttons, where it cannot scroll out of sight.
  const float wanted = FeedbackBox(parts, rect.w - (is_wide ? 2 * padding : 16)).height;
  Rect feedback =
      wanted > 0 && !is_wide ? rect.cut_bottom(std::min(wanted, std::round(rect.h * 0.45F)), 2).inset(8, 0) : Rect{};
  {
    const std::string label = tr("Page {number}", {{"number", parts.sitting.progress().page + 1}});
    Scroll scroll(ui, rect.inset(1, 2), label, {padding - 1, is_wide ? 26.0F : 8});
    Rect& area = scroll.area;
    draw_heading(parts, area, is_new);
    rich_text(ui, area, parts.sheet.text, text_look(body_font(parts)), is_wide ? 14 : 6);
    area.cut_top(is_wide ? 10 : 2);
    const float stage_top = area.y;
    // A view of the workbench is too tall to have the controls under it.
    const bool is_stage_first = !parts.is_beside && parts.sheet.shown < Shown::lattice;
    // The room does not depend on the feedback, so that nothing moves under a finger.
    const float room = std::max(foot.y - rect.y - (scroll.content_height() + 70), 240.0F);
    if (is_stage_first) draw_stage(parts, area, room);
    const float controls_top = area.y;
    draw_controls(parts, area);
    Rect in_use{area.x, stage_top, area.w, area.y - stage_top};
    if (in_use.h > rect.h - 12 && area.y > controls_top) in_use.cut_top(controls_top - stage_top);
    if (!parts.is_beside && !is_stage_first) draw_stage(parts, area, room);
    Kept& kept = parts.page.state<Kept>();
    const bool is_news = changed(kept.announced, parts.view.feedback.text) && !is_new;
    if (is_news) ui.announce(without_stars(kept.announced));
    if (is_wide && wanted > 0) {
      feedback = area.cut_top(wanted);
      draw_feedback(parts, feedback);
      if (is_news) scroll.reveal(feedback);
    } else if (is_news && !parts.is_beside) {
      scroll.reveal(in_use);
    }
    area.y -= is_wide ? 18 : 0;
  }
  if (!is_wide && wanted > 0) draw_feedback(parts, feedback);
  draw_buttons(parts, foot);
}

}  // namespace

void PageParts::change(SheetAnswer answer) const {
  if (!sitting.takes_answer()) return;
  change_sitting(page, [answer = std::move(answer), is_live = view.is_live](Sitting& changed) {
    is_live ? changed.give(answer) : changed.set_draft(answer);
  });
}

void draw_worksheet_page(Page& page, Rect rect, float gap) {
  const Sitting& sitting = *page.workspace.sitting();
  Kept& kept = page.state<Kept>();
  if (changed(kept.version, page.workspace.versions().anything)) kept.view.emplace(sitting);
  // An embed must not take the focus from its host as it loads.
  const bool is_first = kept.place.first == 0;
  const bool is_new = changed(kept.place, {page.workspace.versions().opening, sitting.progress().page});
  if (is_new) kept.announced = kept.view->feedback.text;
  const bool has_stage = !sitting.page().problem.language.empty();
  const PageParts parts{page,           page.ui,    sitting,
                        sitting.page(), *kept.view, has_stage && page.shape != Shape::narrow && rect.w >= 700};
  const bool takes_focus = is_new && !(is_first && page.frame);
  if (!parts.is_beside)
    return draw_text_card(parts, rect.inset(std::max(std::round((rect.w - 680) / 2), 0.0F), 0), takes_focus);

  draw_text_card(parts, rect.cut_left(std::round(std::clamp(rect.w * 0.345F, 330.0F, 520.0F)), gap), takes_focus);
  const Group card(page.ui, rect, {.role = Role::region, .look = look::card, .label = tr("Picture")});
  const float padding = page.shape == Shape::wide ? 26 : 12;
  Scroll scroll(page.ui, rect.inset(1), tr("Picture for page {number}", {{"number", sitting.progress().page + 1}}),
                {padding, padding});
  draw_stage(parts, scroll.area, rect.h - 2 * padding - 4);
}

}  // namespace pincer
