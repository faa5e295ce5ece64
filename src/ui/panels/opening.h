#pragma once

#include <string>

#include "ui/errands.h"

namespace pincer {

/// The file that was last dropped, picked or pasted. The browser keeps its contents.
struct Opening {
  /// Empty for a paste.
  std::string name;
  TableOptions options;
  std::string sheet;
  std::string encoding;
  /// The last reply that had a reading, and why the one after it had none.
  ErrandReply reply;
  std::string error;
  /// The session's revision for as long as the open problem is this file's, unedited.
  std::size_t revision = 0;
};

/// Reads the file again with the options as they now are, for the preview.
void read_again(Page& page);
/// Makes the last reply's problem the open one.
void open_as_read(Page& page);
void preview_dialog(Page& page);

}  // namespace pincer
