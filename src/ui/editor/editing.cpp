#include "ui/editor/editing.h"

#include <utility>

#include "base/message.h"
#include "ui/editor/editor.h"

namespace pincer {

void commit(Page& page, Edit edit, const std::optional<DraftKey>& used) {
  const std::string note = std::move(edit.note);
  page.workspace.edit(std::move(edit), used);
  page.drop_floating_notice();
  if (!note.empty()) notify_with_undo(page, note);
}

void notify_with_undo(Page& page, std::string text, void (Workspace::*undo)()) {
  Workspace& workspace = page.workspace;
  const auto holds = [&workspace, made = workspace.versions().made] { return workspace.versions().made == made; };
  const auto act = [&workspace, undo, holds] {
    // A field that loses the focus to the button makes its edit first.
    if (holds()) std::invoke(undo, workspace);
  };
  page.notify(Notice{.text = std::move(text), .action = tr("Undo"), .act = act, .holds = holds});
}

void edit_later(Page& page, EditMaker make, std::function<void()> then) {
  page.later([&page, make = std::move(make), then = std::move(then)] {
    commit(page, make(page.problem()));
    if (then) then();
  });
}

void use_draft_later(Page& page, DraftKey key, EditMaker make, std::function<void()> then) {
  page.later([&page, key = std::move(key), make = std::move(make), then = std::move(then)] {
    commit(page, make(page.problem()), key);
    if (then) then();
  });
}

void drop_draft_later(Page& page, DraftKey key) {
  page.later([&page, key = std::move(key)] { page.workspace.set_draft(key, std::nullopt); });
}

FieldResponse draft_field(Page& page, Rect rect, const DraftKey& key, Field shown) {
  const std::string_view unchanged = shown.value;
  if (const std::string* draft = page.workspace.draft(key)) shown.value = *draft;
  const FieldResponse response = field(page.ui, rect, shown);
  const std::optional<std::string>& typed = response.edited ? response.edited : response.committed;
  if (typed && *typed != shown.value) {
    page.later(
        [&page, key, text = *typed == unchanged ? std::nullopt : typed] { page.workspace.set_draft(key, text); });
  }
  return response;
}

std::optional<std::string> name_field(Page& page, Rect rect, const DraftKey& key, const Field& field) {
  const FieldResponse response = draft_field(page, rect, key, field);
  if (page.workspace.draft(key) && page.ui.focused() == response.id && page.ui.key("Escape"))
    drop_draft_later(page, key);
  return response.committed != field.value ? response.committed : std::nullopt;
}

std::optional<std::string> adding_field(Page& page, Rect rect, const DraftKey& key, const Field& field,
                                        bool takes_focus) {
  Ui& ui = page.ui;
  const Rect add = rect.cut_right(rect.h, 6);
  const FieldResponse response = draft_field(page, rect, key, field);
  if (takes_focus) ui.focus(response.id);
  // Translators: This names the + button beside a field, such as "New attribute".
  const std::string action = tr("{field}: add", {{"field", field.label}});
  if (ui.item(add, {.role = Role::button, .look = look::outlined, .label = action, .icon = Icon::plus})) {
    const std::string* draft = page.workspace.draft(key);
    return draft ? *draft : "";
  }
  return response.submitted ? response.committed : std::nullopt;
}

}  // namespace pincer
