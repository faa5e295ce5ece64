#pragma once

#include <optional>
#include <string>

#include "ui/errands.h"

namespace pincer {

struct ReadingChoices {
  TableOptions options;
  std::string sheet;
  std::string encoding;
};

/// The file that was last dropped, picked or pasted. The browser keeps its contents.
struct Opening {
  /// Empty for a paste.
  std::string name;
  ReadingChoices choices;
  /// The last reply that had a reading, and why the one after it had none.
  ErrandReply reply;
  std::string error;

  /// How the table was last opened. A preview that is cancelled leaves this as it was.
  struct Applied {
    ReadingChoices choices;
    std::string summary;
    std::string title;
    std::size_t revision = 0;
  };
  std::optional<Applied> applied;
};

/// Reads the file again with the options as they now are, for the preview.
void read_again(Page& page);
/// Makes the last reply's problem the open one.
void open_as_read(Page& page);
void preview_dialog(Page& page);

}  // namespace pincer
