#include "ui/homework/desk.h"

#include <algorithm>
#include <utility>

#include "app/embed/embed_code.h"
#include "app/homework/giving_out.h"
#include "base/error.h"
#include "base/text.h"
#include "formats/link/checksum.h"
#include "ui/homework/control_row.h"
#include "ui/homework/homework.h"
#include "ui/kit/popups.h"

namespace pincer {
namespace {

using Tab = Desk::Tab;

void turn_to(Desk& desk, Tab tab) {
  desk.shown_work.reset();
  desk.turn_to(tab);
}

void open_on(Page& page, Tab tab) {
  Desk& desk = desk_of(page);
  desk.maker.refresh();
  desk.marker.refresh();
  turn_to(desk, tab);
  page.dialog = homework_dialog;
}

void draw_preview(Page& page, Rect& area) {
  struct Preview {
    std::size_t version = 0;
    std::string fragment;
  };
  const Maker& maker = desk_of(page).maker;
  Preview& preview = page.state<Preview>();
  if (changed(preview.version, maker.version())) {
    preview.fragment = worksheet_fragment(maker.worksheet(), Framing::embedded);
  }
  draw_as_student(page, area, tr("Preview as a student"), preview.fragment);
}

void draw_tab(Page& page, Rect& area) {
  Desk& desk = desk_of(page);
  if (desk.tab() == Tab::write) return draw_writing(page, area);
  if (desk.tab() == Tab::mark) return draw_marking(page, area);
  if (!desk.fault().empty()) return paragraph(page.ui, area, desk.fault(), look::warning, 12, Role::alert);
  desk.tab() == Tab::preview ? draw_preview(page, area) : draw_giving_out(page, area);
}

}  // namespace

Desk& desk_of(Page& page) {
  auto& desk = page.lasting<std::optional<Desk>>();
  if (!desk) desk.emplace(page.browser, fresh_seed(page));
  return *desk;
}

std::uint32_t fresh_seed(Page& page) { return fingerprint(page.browser.new_id()) % 1'000'000; }

void change_draft(Page& page, std::function<void(Worksheet&)> edit) {
  page.later([&page, edit = std::move(edit)] { desk_of(page).maker.change(edit); });
}

void offer_draft_undo(Page& page, const std::string& news) {
  Desk& desk = desk_of(page);
  desk.unfolded.reset();
  page.notify(Notice{.text = news,
                     .action = tr("Undo"),
                     .act = [&desk] { desk.undo_draft(); },
                     .holds = [&desk] { return desk.maker.can_undo(); }});
}

void make_worksheet(Page& page) { open_on(page, Tab::write); }

void mark_hand_ins(Page& page) { open_on(page, Tab::mark); }

std::optional<int> homework_tab(Page& page) {
  return page.dialog == homework_dialog ? std::optional(static_cast<int>(desk_of(page).tab())) : std::nullopt;
}

void reopen_homework(Page& page, int tab) {
  if (may_open_homework(page)) open_on(page, std::min(static_cast<Tab>(tab), Tab::mark));
}

void take_homework_texts(Page& page, const std::vector<NamedText>& texts, bool is_roster) {
  if (page.dialog != homework_dialog) {
    if (std::ranges::none_of(texts, holds_hand_in, &NamedText::text)) {
      fail("Pincer found no hand-in there. To open a table that is in a zip, unpack it first.");
    }
    mark_hand_ins(page);
  }
  Desk& desk = desk_of(page);
  if (is_roster) {
    if (!texts.front().error.empty()) fail("The roster was not read. {reason}", {{"reason", texts.front().error}});
    return desk.marker.set_roster(read_roster(texts.front().text));
  }
  const auto [to_mark, is_draft_replaced] = desk.take(texts);
  desk.shown_work.reset();
  if (is_draft_replaced) {
    offer_draft_undo(page, to_mark ? tr("Pincer now marks by this file, and your draft has taken its texts and points.")
                                   : tr("The worksheet is open."));
  } else if (to_mark) {
    page.notify(tr("Pincer can now mark {title}.", {{"title", in_quotes(*to_mark)}}));
  }
}

bool draw_pasting(Page& page, Rect& area, Marker::Typed what) {
  Desk& desk = desk_of(page);
  const std::string& text = desk.marker.typed(what);
  if (text.empty() && desk.pasting != what) return false;
  const bool is_roster = what == Marker::Typed::roster;
  const FieldResponse typed =
      field(page.ui, area.cut_top(96, 8),
            {.label = is_roster ? tr("Roster") : tr("Codes"),
             .value = text,
             .placeholder = is_roster ? tr("A student to a line: name, number") : tr("A code to a line"),
             .multiline = true});
  if (desk.pasting == what && std::exchange(desk.is_pasting_new, false)) page.ui.focus(typed.id);
  if (typed.edited) {
    desk.pasting = what;
    page.later([&desk, what, edited = *typed.edited] { desk.marker.type(what, edited); });
  }
  ControlRow row(page.ui, area);
  const bool is_used = static_cast<bool>(
      row.button(is_roster ? tr("Use this roster") : tr("Add these codes"), look::primary, trimmed(text).empty()));
  if (row.button(tr("Cancel")) || is_used) {
    page.later([&page, &desk, what, is_used, is_roster] {
      if (is_used) take_homework_texts(page, {{"", desk.marker.typed(what)}}, is_roster);
      desk.marker.type(what, "");
      desk.pasting.reset();
    });
  }
  return true;
}

void start_pasting(Page& page, Marker::Typed what) {
  page.later([&desk = desk_of(page), what] {
    desk.pasting = what;
    desk.is_pasting_new = true;
  });
}

void draw_roster(Page& page, Rect& area, std::string_view purpose) {
  Marker& marker = desk_of(page).marker;
  const Roster& roster = marker.roster();
  paragraph(page.ui, area,
            roster.empty() ? std::string(purpose)
                           : trn("The roster has {count} student, {first}.",
                                 "The roster has {count} students, starting with {first}.", roster.size(),
                                 {{"first", student_text(roster.front())}}),
            look::note);
  if (draw_pasting(page, area, Marker::Typed::roster)) return;
  ControlRow row(page.ui, area, 32);
  if (row.button(tr("Choose a roster file"))) page.lasting<HomeworkServices>().pick_files(true);
  if (row.button(tr("Paste a roster"))) start_pasting(page, Marker::Typed::roster);
  if (!roster.empty() && row.button(tr("Remove the roster"), look::quiet)) {
    page.later([&page, &marker, before = roster] {
      marker.set_roster({});
      page.notify(
          Notice{tr("The roster is removed."), false, tr("Undo"), [&marker, before] { marker.set_roster(before); }});
    });
  }
}

void draw_as_student(Page& page, Rect& area, std::string_view label, const std::string& fragment) {
  Ui& ui = page.ui;
  // The query sets it apart from this page, which a browser may refuse to frame inside itself.
  const std::string address = concat({page.browser.single_file_address(), "?preview#", fragment});
  const Rect rect = area.cut_top(std::max(ui.bounds().h - 146, 480.0F), 8);
  ui.decorate(rect, {.fill = Tone::sunken, .border = Tone::outline, .radius = 0});
  // The frame covers this once it has loaded.
  ui.decorate(rect, text_look({14}, Tone::muted, Align::centre), tr("Loading…"));
  ui.element(rect.inset(1), {.role = Role::frame, .look = {.radius = 0}, .label = label, .key = address});
  ui.attribute("sandbox", preview_sandbox);
  ui.attribute("src", address);
}

void homework_dialog(Page& page) {
  Ui& ui = page.ui;
  Desk& desk = desk_of(page);
  Dialog dialog(ui, tr("Homework"), desk.shown_work ? 1200 : 960);
  if (dialog.was_dismissed())
    page.later([&page, &desk] {
      if (!std::exchange(desk.shown_work, std::nullopt)) page.dialog = nullptr;
    });
  Rect& area = dialog.area();
  const float top = area.y;
  if (!desk.shown_work) {
    Rect row = area.cut_top(34, 14);
    const Names names{trc("worksheet", "Write"), trc("worksheet", "Preview"), trc("worksheet", "Give out"),
                      trc("worksheet", "Mark")};
    if (const auto picked = tabs(ui, row, tr("Homework"), names, static_cast<std::size_t>(desk.tab()))) {
      page.later([&desk, picked] { turn_to(desk, static_cast<Tab>(*picked)); });
    }
  }
  if (!desk.maker.is_saved() || !desk.marker.is_saved()) {
    paragraph(ui, area, tr("This browser is not saving this. Download the worksheet file before you leave."),
              look::warning, 12, Role::alert);
  }
  draw_tab(page, area);
  // The dialog keeps one height, so that its tabs never move under the pointer.
  area.cut_top(std::max(top + ui.bounds().h - 90 - area.y, 0.0F));
}

}  // namespace pincer
