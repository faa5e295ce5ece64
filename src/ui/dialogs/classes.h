#pragma once

#include <string>

#include "ui/shell/page.h"

namespace pincer {

/// Makes `classes_dialog` the page's dialog whenever the work says that it is open.
void resume_classes(Page& page);
/// A button that opens it, if the open problem's table has several classes.
void draw_classes_button(Page& page, Rect& area);
/// The rules of all the classes of the open problem's table, their accuracy and their verdicts.
void classes_dialog(Page& page);
/// Classifies or tests on a file that was chosen, dropped or pasted while that dialog is open.
void take_table_for_classes(Page& page, const std::string& file_id);

}  // namespace pincer
