#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/homework/hand_ins.h"
#include "app/homework/scorm.h"
#include "ui/shell/page.h"

// The ways into the instructor's dialog.

namespace pincer {

/// What the dialog asks of the browser besides `Browser`. The bindings fill in the page's `lasting` state of this type.
struct HomeworkServices {
  /// Opens the chooser for a roster, or else for hand-ins. They arrive at `take_homework_texts`.
  std::function<void(bool is_roster)> pick_files = [](bool) {};
  /// Saves a SCORM package of those files, and of pincer.html with that fragment inside it.
  std::function<void(const std::string& name, const std::string& fragment, const ScormFiles&)> download_scorm =
      [](auto&&...) {};
};

/// False in a frame, whose host must not come by an instructor's hand-ins.
inline bool may_open_homework(const Page& page) { return page.library.has_value(); }
void make_worksheet(Page& page);
void mark_hand_ins(Page& page);
/// The dialog's tab, or nothing while it is closed. The browser keeps it across a reload, for `reopen_homework`.
std::optional<int> homework_tab(Page& page);
void reopen_homework(Page& page, int tab);
/// While it is open, any file that is dropped or pasted belongs to it.
void homework_dialog(Page& page);

/// Takes hand-ins, a worksheet or a roster, and opens the dialog on them.
void take_homework_texts(Page& page, const std::vector<NamedText>& texts, bool is_roster);

}  // namespace pincer
