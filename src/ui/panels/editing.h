#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "app/edits/edit.h"
#include "ui/panels.h"

// What the parts of the Attributes tab share.
namespace pincer {

using EditMaker = std::function<Edit(const Problem&)>;

/// Makes the edit now, and shows its note. For use inside `Page::later`.
void commit(Page& page, Edit edit);
/// Makes the edit at the end of the frame, and then, if it was not refused, runs `then`.
void edit_later(Page& page, EditMaker make, std::function<void()> then = {});

/// A field with a button, which keeps what was typed until it has been used. True when the user asks to add it.
bool adding_field(Ui& ui, Rect rect, std::string_view label, std::string_view placeholder, std::string& typed,
                  bool takes_focus = false);

/// The attribute's values and groups, as rows to drag about, and a field for more.
void draw_value_tree(Page& page, Rect& area, std::size_t attribute, bool takes_focus);
void open_outline_dialog(Page& page, std::size_t attribute);

}  // namespace pincer
