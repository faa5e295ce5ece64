#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "app/files/prepared_task.h"
#include "ui/shell/page.h"

// The part of Classify a file that the window on all the classes shares: the choice of a file, and its verdicts.
namespace pincer {

/// Forgets the verdicts, which are to be those of this file. An empty id is no file.
void set_file_to_classify(Page& page, const std::string& file_id);
/// Forgets the verdicts, and keeps the file.
void forget_verdicts(Page& page);
/// Starts on the file's verdicts. False if there is no file, or it has them.
bool resume_classifying(Page& page, std::function<PreparedTask()> prepare);
/// `method` is whole sentences on where the verdicts come from.
void draw_classifying(Page& page, Rect& area, std::string_view method);

}  // namespace pincer
