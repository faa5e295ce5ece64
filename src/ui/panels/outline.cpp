#include "formats/outline.h"

#include "app/edits/value_edits.h"
#include "formats/input_error.h"
#include "ui/kit/popups.h"
#include "ui/panels/editing.h"

namespace pincer {
namespace {

struct OutlineEditor {
  std::size_t attribute = 0;
  std::size_t revision = 0;
  std::string text;
  std::string refusal;
};

void use_outline(Page& page, OutlineEditor& editor) {
  try {
    commit(page, set_outline(page.problem(), editor.attribute, editor.text));
    page.dialog = nullptr;
  } catch (const InputError& error) {
    editor.refusal = error.what();
  }
}

void outline_dialog(Page& page) {
  Ui& ui = page.ui;
  OutlineEditor& editor = page.state<OutlineEditor>();
  if (editor.revision != page.session.revision()) {
    page.dialog = nullptr;
    ui.keep_drawing();
    return;
  }
  Dialog dialog(ui, concat({"Outline of ", page.problem().language[editor.attribute].name}), 440);
  if (dialog.was_dismissed()) page.dialog = nullptr;
  Rect& area = dialog.area();
  paragraph(ui, area, "One name on each line. Indent a line with spaces to put it in the group above.", look::note, 10);
  const float height = std::clamp(ui.bounds().h - 260, 110.0F, 300.0F);
  const FieldResponse typed =
      field(ui, area.cut_top(height, 10), {.label = "Outline", .value = editor.text, .multiline = true});
  if (dialog.has_just_opened()) ui.focus(typed.id);
  if (typed.edited) editor.text = *typed.edited;
  paragraph(ui, area, editor.refusal, look::warning, 10, Role::alert);
  if (wide_button(ui, area, "Use this outline", look::primary))
    page.later([&page, &editor] { use_outline(page, editor); });
}

}  // namespace

void open_outline_dialog(Page& page, std::size_t attribute) {
  page.state<OutlineEditor>() = {attribute, page.session.revision(),
                                 write_outline(page.problem().language[attribute].outline())};
  page.dialog = outline_dialog;
}

}  // namespace pincer
