#include "ui/panels/opening.h"

#include <utility>

#include "app/files/file_edits.h"
#include "formats/input_error.h"
#include "formats/snapshot.h"
#include "formats/text.h"
#include "ui/kit/popups.h"
#include "ui/panels.h"

namespace pincer {
namespace {

/// A small file is open before a dialog could be read.
constexpr double quiet_milliseconds = 400;

void progress_dialog(Page& page) {
  const double time = errand_time(page).value_or(0);
  if (time < quiet_milliseconds) {
    page.ui.wake_in(quiet_milliseconds - time);
    return;
  }
  Dialog dialog(page.ui, "Reading the file", 400);
  paragraph(page.ui, dialog.area(), on_one_line(page.state<Opening>().name), look::note);
  draw_errand_progress(page, dialog.area().cut_top(8, 16));
  if (wide_button(page.ui, dialog.area(), "Cancel") || dialog.was_dismissed()) end_errand(page);
}

void take_first_reply(Page& page, ErrandReply reply) {
  Opening& opening = page.state<Opening>();
  const ErrandReport& report = reply.result.report;
  if (report.reading.doubt) {
    opening.reply = std::move(reply);
    page.dialog = preview_dialog;
    return;
  }
  end_errand(page);
  if (!reply.error.empty())
    fail({opening.name.empty() ? "The pasted text" : in_quotes(opening.name), " was not opened. ", reply.error});
  if (report.hierarchy.empty()) {
    opening.reply = std::move(reply);
    open_as_read(page);
    return;
  }
  Edit edit = apply_hierarchy(page.problem(), report.hierarchy);
  page.session.edit(edit.label, std::move(edit.problem));
  page.notify(edit.note);
}

void take_later_reply(Page& page, ErrandReply reply) {
  Opening& opening = page.state<Opening>();
  opening.error = reply.error;
  if (reply.error.empty()) opening.reply = std::move(reply);
}

void change_reading(Page& page) {
  Opening& opening = page.state<Opening>();
  if (!opening.applied) return;
  opening.choices = opening.applied->choices;
  page.notice.reset();
  page.dialog = preview_dialog;
  read_again(page);
}

}  // namespace

void take_file(Page& page, const std::string& name) {
  if (page.view().freedom != Freedom::everything) {
    page.notify("This problem is fixed, so no file can be opened in its place.");
    return;
  }
  page.state<Opening>() = {name};
  page.notice.reset();
  page.dialog = progress_dialog;
  start_errand(page, {}, take_first_reply);
}

void read_again(Page& page) {
  const Opening& opening = page.state<Opening>();
  start_errand(page, {.options = opening.choices.options}, take_later_reply, opening.choices.sheet,
               opening.choices.encoding);
}

void open_as_read(Page& page) {
  Opening& opening = page.state<Opening>();
  ErrandResult& result = opening.reply.result;
  Problem problem = read_snapshot(std::exchange(result.body, {}));
  const Reading& reading = result.report.reading;
  const bool is_table = !reading.columns.empty();
  if (problem.title.empty() && is_table) problem.title = "Pasted table";
  // A link's view would lift an embed out of its frame.
  if (result.report.view && !page.view().embedded) {
    page.session.open(Shared{std::move(problem), *result.report.view});
  } else {
    page.session.open(std::move(problem));
  }
  Notice notice{concat({"Read ", reading_sentences(reading), look_for_slips(page)})};
  if (is_table) {
    opening.applied = Opening::Applied{opening.choices, reading.summary, page.problem().title, page.session.revision()};
    notice.action = "Change";
    notice.act = [&page] { change_reading(page); };
  }
  page.notify(std::move(notice));
}

void draw_reading_line(Page& page, Rect& area) {
  const auto& applied = page.state<Opening>().applied;
  // It outlasts an edit, so that the table does not jump under the pointer.
  if (!applied || applied->title != page.problem().title) return;
  Rect row = area.cut_top(28, 6);
  const Look action{.border = Tone::outline, .font = {13}};
  const Rect change = row.cut_right(button_width(page.ui, "Change", action), 8);
  page.ui.text(row,
               applied->revision == page.session.revision() ? "Read " + applied->summary : "Changed since it was read",
               look::note);
  if (page.ui.item(change, {.role = Role::button, .text = "Change", .look = action, .label = "Change how it was read"}))
    change_reading(page);
}

void paste_dialog(Page& page) {
  struct Typed {
    std::string text;
  };
  Ui& ui = page.ui;
  std::string& text = page.state<Typed>().text;
  Dialog dialog(ui, "Paste a table", 600);
  if (dialog.was_dismissed()) page.dialog = nullptr;
  Rect& area = dialog.area();
  paragraph(ui, area, "Cells from a spreadsheet, CSV, ARFF, a problem file or a share link. Nothing is uploaded.",
            look::body, 12);
  const FieldResponse typed = field(ui, area.cut_top(200, 12),
                                    {.label = "Table",
                                     .value = text,
                                     .placeholder = "Sky, Wind, Play\nSunny, Weak, yes\nRainy, Weak, no",
                                     .multiline = true});
  if (dialog.has_just_opened()) ui.focus(typed.id);
  if (typed.edited) text = *typed.edited;
  if (button(ui, area.cut_top(control_height, 8), "Open", look::primary, trimmed(text).empty()) || typed.submitted) {
    page.later([&page, &text] { page.browser.offer_text(text); });
  }
}

}  // namespace pincer
