#include "ui/panels/editing.h"

#include <utility>

#include "formats/input_error.h"

namespace pincer {

void commit(Page& page, Edit edit) {
  page.session.edit(std::move(edit.label), std::move(edit.problem));
  page.notice.reset();
  if (edit.note.empty()) return;
  page.notify({edit.note, false, "Undo", [&page, revision = page.session.revision()] {
                 if (page.session.revision() == revision) page.session.undo();
               }});
}

void edit_later(Page& page, EditMaker make, std::function<void()> then) {
  page.later([&page, make = std::move(make), then = std::move(then)] {
    commit(page, make(page.problem()));
    if (then) then();
  });
}

bool adding_field(Ui& ui, Rect rect, std::string_view label, std::string_view placeholder, std::string& typed,
                  bool takes_focus) {
  const Rect add = rect.cut_right(rect.h, 6);
  const FieldResponse response = field(ui, rect, {.label = label, .value = typed, .placeholder = placeholder});
  if (takes_focus) ui.focus(response.id);
  if (response.edited) typed = *response.edited;
  if (response.committed) typed = *response.committed;
  const std::string action = concat({label, ": add"});
  return ui.item(add, {.role = Role::button, .look = look::outlined, .label = action, .icon = Icon::plus}).clicked ||
         response.submitted;
}

}  // namespace pincer
