#include "ui/homework/student.h"

#include <utility>

#include "app/homework/hand_ins.h"
#include "base/text.h"
#include "ui/dialogs/output.h"
#include "ui/editor/editing.h"
#include "ui/homework/control_row.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

const DraftKey name_draft{.field = DraftKey::Field::student, .value = "name"};
const DraftKey number_draft{.field = DraftKey::Field::student, .value = "number"};

FieldResponse labelled_field(Page& page, Rect& area, std::string_view label, const DraftKey& key) {
  page.ui.decorate(area.cut_top(20, 4), look::section, label);
  Field look{.label = label};
  // A phone zooms in on a field with smaller text.
  look.look.font = {16};
  return draft_field(page, area.cut_top(42, 14), key, look);
}

void start(Workspace& workspace) {
  const auto typed = [&](const DraftKey& key) { return workspace.draft(key) ? *workspace.draft(key) : ""; };
  workspace.change_sitting([&](Sitting& sitting) { sitting.set_student(typed(name_draft), typed(number_draft)); });
  workspace.set_draft(name_draft, std::nullopt);
  workspace.set_draft(number_draft, std::nullopt);
}

std::string rules_of(const Worksheet& sheet) {
  if (!sheet.marks_at_once) return tr("You may change your answers until you hand in. Your marks show after that.");
  if (sheet.tries == 0)
    return tr("Try each question as often as you like. A right answer after the first try earns half the points.");
  return trn("You have one try at each question.",
             "You have {count} tries at each question. A right answer after the first earns half the points.",
             sheet.tries);
}

void draw_before(Page& page, Rect& area, const Sitting& sitting) {
  const SheetMarks& marks = sitting.marks();
  const std::size_t left = marks.tasks - marks.answered;
  if (left > 0) {
    paragraph(page.ui, area, trn("{count} task is not finished.", "{count} tasks are not finished.", left),
              look::warning, 4);
  }
  const Student student{sitting.progress().student, sitting.progress().student_id};
  paragraph(page.ui, area,
            tr("You are handing in as {student}. After that your answers cannot change.",
               {{"student", student_text(student)}}),
            look::body, 14);
  if (button(page.ui, area.cut_top(42, 8), tr("Hand in"), look::primary)) {
    page.later([&page] { page.workspace.change_sitting([](Sitting& changed) { changed.hand_in(); }); });
  }
}

void draw_after(Page& page, Rect& area, const Sitting& sitting) {
  struct Code {
    std::size_t version = 0;
    std::string text;
  };
  Ui& ui = page.ui;
  Code& code = page.state<Code>();
  if (changed(code.version, page.workspace.versions().anything)) code.text = hand_in_code(sitting);
  // A frame's host, such as a SCORM launcher, may have passed the answers on already.
  paragraph(ui, area,
            page.frame ? tr("If your instructor asked for a file or a code, send this")
                       : tr("Now send this to your instructor"),
            look::subheading, 4, Role::subheading);
  paragraph(ui, area,
            tr("Pincer sends nothing itself. The file and the code each hold your name and all your answers."),
            look::note, 12);
  ControlRow row(ui, area, 42);
  if (row.button(tr("Download the file"), look::primary)) {
    const std::string name = concat({sitting.progress().student, " ", sitting.worksheet().title});
    page.browser.download(file_name({name}, ".txt"), "text/plain", hand_in_text(sitting));
  }
  if (row.button(tr("Copy the code"))) page.browser.copy(code.text);
  // A frame may forbid both downloads and the clipboard.
  Field shown{.label = tr("Your code"), .value = code.text, .multiline = true, .read_only = true};
  shown.look.font = {12};
  field(ui, area.cut_top(76, 8), shown);
  ui.overlay().last().style += "word-break:break-all;";
}

}  // namespace

void draw_name_entry(Page& page, Rect& area) {
  Ui& ui = page.ui;
  const Sitting& sitting = *page.workspace.sitting();
  const SheetMarks& marks = sitting.marks();
  paragraph(ui, area,
            concat({trn("{count} task, worth {points}.", "{count} tasks, worth {points}.", marks.tasks,
                        {{"points", msgn("{count} point", "{count} points", marks.out_of)}}),
                    " ", rules_of(sitting.worksheet())}),
            look::body, 18);
  const FieldResponse name = labelled_field(page, area, tr("Your name"), name_draft);
  const FieldResponse number = labelled_field(page, area, tr("Your student number, if you have one"), number_draft);
  // Starting from the name would leave the number out for good.
  if (name.submitted) ui.focus(number.id);
  paragraph(ui, area, tr("Write them as your class list does. You cannot change them after you start."), look::note,
            14);
  if (button(ui, area.cut_top(42, 8), tr("Start"), look::primary) || number.submitted) {
    page.later([&page] { start(page.workspace); });
  }
}

void draw_hand_in(Page& page, Rect& area) {
  const Sitting& sitting = *page.workspace.sitting();
  sitting.progress().is_handed_in ? draw_after(page, area, sitting) : draw_before(page, area, sitting);
}

}  // namespace pincer
