#include "ui/dialogs/classify_file.h"

#include <utility>
#include <vector>

#include "base/message.h"
#include "base/sentences.h"
#include "base/text.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/output.h"
#include "ui/kit/popups.h"
#include "ui/shell/file_tasks.h"

namespace pincer {
namespace {

struct Verdicts {
  std::string file_id;
  std::string summary;
  std::vector<std::string> notes;
  Output output;
};

bool has_collapsed(const Page& page) {
  return page.step_view.basics && page.step_view.basics->status == Status::collapsed;
}

void take_reply(Page& page, FileReply reply) {
  Verdicts& verdicts = page.state<Verdicts>();
  const Reading& reading = reply.result.report.reading;
  verdicts.summary = reply.error.empty() ? reading_sentences({reading.summary}) : "";
  for (const Message& note : reading.notes) verdicts.notes.push_back(text_of(note));
  verdicts.output = {std::move(reply.result.body), std::move(reply.error)};
}

}  // namespace

void set_file_to_classify(Page& page, const std::string& file_id) { page.state<Verdicts>() = {file_id}; }

void forget_verdicts(Page& page) { set_file_to_classify(page, page.state<Verdicts>().file_id); }

bool resume_classifying(Page& page, std::function<PreparedTask()> prepare) {
  const auto& [file_id, summary, notes, output] = page.state<Verdicts>();
  if (file_id.empty() || !output.text.empty() || !output.error.empty()) return false;
  start_file_task(page, std::move(prepare), take_reply, {file_id});
  return true;
}

void draw_classifying(Page& page, Rect& area, std::string_view method) {
  Ui& ui = page.ui;
  const Verdicts& verdicts = page.state<Verdicts>();
  if (verdicts.file_id.empty()) {
    paragraph(ui, area, concat({tr("Choose, drop or paste a table with a column for each attribute."), " ", method}),
              look::body, 12);
    if (wide_button(ui, area, tr("Choose a file"), look::primary)) page.browser.pick_file();
    return;
  }
  paragraph(ui, area, verdicts.summary, text_look({14, true}), 4, Role::alert);
  paragraph(ui, area, method, look::note);
  draw_output(page, area, verdicts.output, {"-verdicts.csv", "text/csv"}, tr("Download"));
  paragraph(ui, area, as_paragraph(verdicts.notes), look::note, 8, Role::alert);
  if (wide_button(ui, area, tr("Choose another file"))) page.browser.pick_file();
}

void take_instances(Page& page, const std::string& file_id) {
  if (has_collapsed(page)) return;
  set_file_to_classify(page, file_id);
  resume_classifying(page, [&page] { return prepare_to_classify(page.workspace); });
}

void classify_file_dialog(Page& page) {
  Dialog dialog(page.ui, tr("Classify a file"), 640);
  if (is_stale(page, dialog)) {
    set_file_to_classify(page, dialog.has_just_opened() ? "" : std::string(page.state<Verdicts>().file_id));
    resume_classifying(page, [&page] { return prepare_to_classify(page.workspace); });
  }
  if (has_collapsed(page)) {
    paragraph(page.ui, dialog.area(),
              tr("No hypothesis fits the examples, so there are no verdicts. First choose a cure, under Lattice: each "
                 "says how often it is right."),
              look::warning, 12, Role::alert);
  } else {
    draw_classifying(page, dialog.area(),
                     page.workspace.rules()
                         ? tr("A row is a yes if any rule covers it.")
                         : trn("Each row gets a verdict, from what {count} example taught.",
                               "Each row gets a verdict, from what {count} examples taught.", page.workspace.step()));
  }
  if (!dialog.was_dismissed()) return;
  set_file_to_classify(page, "");
  end_file_task(page);
}

}  // namespace pincer
