#include "ui/dialogs/opening.h"

#include <utility>

#include "app/files/all_classes.h"
#include "app/files/file_edits.h"
#include "app/storage/work_link.h"
#include "base/error.h"
#include "base/message.h"
#include "base/sentences.h"
#include "base/text.h"
#include "formats/saved/snapshot.h"
#include "ui/activities/check.h"
#include "ui/dialogs/dialogs.h"
#include "ui/editor/editing.h"
#include "ui/editor/editor.h"
#include "ui/kit/popups.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

/// The progress dialog waits this long, so that it does not flash up for a small file.
constexpr double quiet_milliseconds = 400;

const DraftKey pasted_table{DraftKey::Field::table};

void progress_dialog(Page& page) {
  const double time = file_task_time(page).value_or(0);
  if (time < quiet_milliseconds) {
    page.ui.wake_in(quiet_milliseconds - time);
    return;
  }
  Dialog dialog(page.ui, tr("Reading the file"), 400);
  paragraph(page.ui, dialog.area(), on_one_line(page.state<Opening>().name), look::note);
  draw_task_progress(page, dialog.area().cut_top(8, 16));
  if (wide_button(page.ui, dialog.area(), tr("Cancel")) || dialog.was_dismissed()) end_file_task(page);
}

Message refusal_of(const Opening& opening, const std::string& reason) {
  if (opening.is_address) return msg("The link was not opened. {reason}", {{"reason", reason}});
  if (opening.name.empty()) return msg("The pasted text was not opened. {reason}", {{"reason", reason}});
  return msg("{file} was not opened. {reason}", {{"file", in_quotes(opening.name)}, {"reason", reason}});
}

/// Throws an InputError for text that is already worded.
[[noreturn]] void fail_with(const std::string& reason) { fail("{reason}", {{"reason", reason}}); }

void take_first_reply(Page& page, FileReply reply) {
  Opening& opening = page.state<Opening>();
  const FileReport& report = reply.result.report;
  if (page.host) page.host->set_waiting(false);
  if (report.reading.doubt || (opening.is_second_reading && reply.error.empty())) {
    opening.reply = std::move(reply);
    page.dialog = preview_dialog;
    return;
  }
  end_file_task(page);
  if (!reply.error.empty()) fail(refusal_of(opening, reply.error));
  if (report.hierarchy.empty()) {
    opening.reply = std::move(reply);
    open_as_read(page);
    return;
  }
  commit(page, apply_hierarchy(page.problem(), report.hierarchy),
         opening.is_typed ? std::optional(pasted_table) : std::nullopt);
}

void take_later_reply(Page& page, FileReply reply) {
  Opening& opening = page.state<Opening>();
  opening.error = reply.error;
  if (!reply.error.empty()) return;
  opening.reply = std::move(reply);
  if (!opening.wants_classes || opening.reply.result.report.reading.doubt) return;
  end_file_task(page);
  open_as_read(page);
  set_classes_window(page.workspace, ClassesWindow());
}

void read(Page& page, void (*on_reply)(Page&, FileReply)) {
  const Opening& opening = page.state<Opening>();
  start_file_task(page, [options = opening.choices.options] { return PreparedTask{{.options = options}}; }, on_reply,
                  {opening.file_id, opening.choices.sheet, opening.choices.encoding});
}

void begin_opening(Page& page, Opening opening) {
  page.state<Opening>() = std::move(opening);
  page.drop_floating_notice();
  page.dialog = progress_dialog;
  read(page, take_first_reply);
}

void open_in_place(Page& page, Opening opening) {
  if (page.policy().may_move_on) return begin_opening(page, std::move(opening));
  page.notify(tr("This problem is fixed, so no file can be opened in its place."));
}

LinkedWork work_as_read(Page& page, Opening& opening) {
  FileResult& result = opening.reply.result;
  Problem problem = read_snapshot(std::exchange(result.body, {}));
  const Reading& reading = result.report.reading;
  const bool is_table = !reading.columns.empty();
  if (problem.title.empty() && is_table) problem.title = opening.is_address ? tr("Linked table") : tr("Pasted table");
  std::optional<ViewSettings> view = result.report.view;
  // A pasted link must neither lift an embed out of its frame, nor put a whole page in one.
  if (view && !(opening.is_address && page.frame)) view = in_frame_of(*view, page.view());
  LinkedWork linked =
      view ? work_from(Document{std::move(problem), *view}) : LinkedWork{work_from(std::move(problem), page.view())};
  linked.work.is_own = true;
  if (is_table) {
    linked.work.origin = {opening.file_id, opening.name, text_of(reading.summary),
                          write_reading_choices(opening.choices), write_reading_choices({reading.conventions})};
  }
  return linked;
}

}  // namespace

void take_file(Page& page, const std::string& file_id, const std::string& name) {
  open_in_place(page, {file_id, name});
}

void take_plain_address(Page& page, std::string_view fragment) {
  if (page.host) page.host->set_waiting(true);
  page.later([&page, link = std::string(fragment)] {
    begin_opening(page, {.file_id = page.browser.hold_text(link), .is_address = true});
  });
}

void read_link_for_host(Page& page, const std::string& link) {
  const auto take_reply = [](Page& page, FileReply reply) {
    page.host->take_plain_link([&] {
      const FileReport& report = reply.result.report;
      if (!reply.error.empty()) fail_with(reply.error);
      if (report.reading.doubt)
        fail_with(concat({text_of(report.reading.doubt->cause), " ", text_of(report.reading.doubt->cure)}));
      if (!report.hierarchy.empty()) fail("This link holds a hierarchy, and no examples.");
      return Document{read_snapshot(reply.result.body), report.view.value_or(ViewSettings())};
    });
  };
  if (page.dialog) end_file_task(page);
  start_file_task(page, [] { return PreparedTask{}; }, take_reply,
                  {.id = page.browser.hold_text(link), .needs_reply = true});
}

bool can_change_reading(const Page& page) { return page.workspace.work().origin && page.policy().may_move_on; }

void change_reading(Page& page) {
  const Origin& origin = page.workspace.work().origin.value();
  begin_opening(page, {.file_id = origin.file_id,
                       .name = origin.file_name,
                       .choices = read_reading_choices(origin.choices),
                       .is_second_reading = true});
}

void read_again(Page& page) { read(page, take_later_reply); }

void open_as_read(Page& page) {
  Opening& opening = page.state<Opening>();
  LinkedWork linked = work_as_read(page, opening);
  const Work& before = page.workspace.work();
  const bool is_second = opening.is_second_reading && before.origin;
  // Read the same way, the table would only lose its edits.
  if (is_second && before.origin->choices == linked.work.origin->choices) return;
  const bool was_changed = is_second && (!before.history.done.empty() || !before.history.undone.empty() ||
                                         !before.drafts.empty() || before.replaced || !before.is_free());
  if (opening.is_address && page.frame) {
    linked.work.is_own = false;
    page.frame->begin(std::move(linked.work));
  } else if (opening.is_address) {
    page.library->open_here(std::move(linked.work));
  } else if (is_second && !was_changed && page.library) {
    page.library->open_instead(std::move(linked.work));
  } else {
    if (opening.is_typed) page.workspace.set_draft(pasted_table, std::nullopt);
    page.saver().open(std::move(linked.work));
  }
  if (linked.trouble) fail(*linked.trouble);

  // Someone who views an embedded figure did not choose its table, and needs no account of how it was read.
  if ((opening.is_address && page.view().embedded) || page.workspace.sitting()) return;
  const Reading& reading = opening.reply.result.report.reading;
  // Translators: "Read" is in the past tense. {summary} is a phrase such as "14 examples of 4 attributes".
  std::vector<std::string> sentences{tr("Read {summary}.", {{"summary", reading.summary}})};
  for (const Message& note : reading.notes) sentences.push_back(text_of(note));
  if (const std::size_t typos = look_for_typos(page); typos > 0) {
    sentences.push_back(trn("It may have {count} typing slip.", "It may have {count} typing slips.", typos));
  }
  if (was_changed) {
    sentences.push_back(page.library ? tr("The version with your edits stays in My problems.")
                                     : tr("Undo brings back your edits."));
  }
  Notice notice{as_paragraph(sentences)};
  notice.is_in_line = true;
  if (can_change_reading(page)) {
    notice.action = tr("Change");
    notice.act = [&page] { change_reading(page); };
  }
  page.notify(std::move(notice));
}

void draw_reading_line(Page& page, Rect& area) {
  const Work& work = page.workspace.work();
  // An in-line notice already says how the file was read.
  if (!can_change_reading(page) || !work.is_free() || (page.notice && page.notice->is_in_line)) return;
  Rect row = area.cut_top(28, 6);
  const Look action{.border = Tone::outline, .font = {13}};
  const Rect change = row.cut_right(button_width(page.ui, tr("Change"), action), 8);
  // Translators: "Read" is in the past tense.
  fitted_text(page.ui, row,
              work.history.done.empty() ? tr("Read {summary}", {{"summary", work.origin->summary}})
                                        : tr("Changed since it was read"),
              look::note);
  if (page.ui.item(
          change,
          {.role = Role::button, .text = tr("Change"), .look = action, .label = tr("Change how it was read")})) {
    page.later([&page] { change_reading(page); });
  }
}

void paste_dialog(Page& page) {
  Ui& ui = page.ui;
  Dialog dialog(ui, tr("Paste a table"), 600);
  if (dialog.was_dismissed()) page.dialog = nullptr;
  Rect& area = dialog.area();
  paragraph(ui, area, tr("Cells from a spreadsheet, CSV, ARFF, a problem file or a share link. Nothing is uploaded."),
            look::body, 12);
  const FieldResponse typed = draft_field(page, area.cut_top(200, 12), pasted_table,
                                          {.label = tr("Table"),
                                           .placeholder = tr("Sky, Wind, Play\nSunny, Weak, yes\nRainy, Weak, no"),
                                           .multiline = true});
  if (dialog.has_just_opened()) ui.focus(typed.id);
  const std::string* text = page.workspace.draft(pasted_table);
  const bool is_blank = !text || trimmed(*text).empty();
  if (button(ui, area.cut_top(control_height, 8), tr("Open"), look::primary, is_blank) ||
      (typed.submitted && !is_blank)) {
    page.later([&page, text = *text] {
      if (!take_pasted_answer(page, text))
        return open_in_place(page, {.file_id = page.browser.hold_text(text), .is_typed = true});
      page.workspace.set_draft(pasted_table, std::nullopt);
      page.dialog = nullptr;
    });
  }
}

}  // namespace pincer
