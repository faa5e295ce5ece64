#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "app/edits/edit.h"
#include "ui/shell/page.h"

// Making edits, and the fields that they are typed into.
namespace pincer {

using EditMaker = std::function<Edit(const Problem&)>;

/// Makes the edit now, and shows its note. `used` is the draft that it came from. For use inside `Page::later`.
void commit(Page& page, Edit edit, const std::optional<DraftKey>& used = std::nullopt);
/// Makes the edit at the end of the frame, and then, if it was not refused, runs `then`.
void edit_later(Page& page, EditMaker make, std::function<void()> then = {});
/// The same for text typed into a field, which stays there if it is refused.
void use_draft_later(Page& page, DraftKey key, EditMaker make, std::function<void()> then = {});
void drop_draft_later(Page& page, DraftKey key);

/// A field whose typing is kept in the workspace until it is used. It shows `field.value` while there is none.
FieldResponse draft_field(Page& page, Rect rect, const DraftKey& key, Field field);
/// A draft field for changing a name. Gives the new name on Enter or on leaving it; Escape gives it up.
std::optional<std::string> name_field(Page& page, Rect rect, const DraftKey& key, const Field& field);
/// A draft field with a button. Gives the text when the user asks to add it.
std::optional<std::string> adding_field(Page& page, Rect rect, const DraftKey& key, const Field& field,
                                        bool takes_focus = false);

/// The attribute's values and groups, as rows to drag about, and a field for more.
void draw_value_tree(Page& page, Rect& area, std::size_t attribute, bool takes_focus);
void open_outline_dialog(Page& page, std::size_t attribute);

}  // namespace pincer
