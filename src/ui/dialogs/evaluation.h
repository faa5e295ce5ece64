#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/files/prepared_task.h"
#include "formats/classify/evaluation.h"
#include "ui/shell/page.h"

namespace pincer {

/// How good the open problem's verdicts are.
void evaluate_dialog(Page& page);

// The part of that dialog which others share: the choice of a test, and its result.

/// Forgets the results, and the test that was chosen too if `is_first`. `prepare` gives the verdict task from now on.
void reset_evaluation(Page& page, std::function<PreparedTask()> prepare, bool is_first);
/// Starts a test that has no outcome yet, the chosen one before the other. False if there is none.
bool resume_evaluation(Page& page);
/// The results so far, cross-validation first.
std::vector<const Evaluation*> evaluations(Page& page);
void draw_evaluation(Page& page, Rect& area);
/// Tests on a file that was chosen, dropped or pasted.
void take_test_table(Page& page, const std::string& file_id);

}  // namespace pincer
