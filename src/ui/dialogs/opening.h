#pragma once

#include <optional>
#include <string>

#include "app/files/reading_choices.h"
#include "ui/shell/file_tasks.h"

namespace pincer {

/// The file that is being opened. The browser keeps its contents.
struct Opening {
  std::string file_id;
  /// Empty for a paste.
  std::string name;
  ReadingChoices choices;
  /// The last reply that could be read. If a later reading failed, `error` says why.
  FileReply reply;
  std::string error;

  /// It is the open problem's own file, being read another way.
  bool is_second_reading = false;
  /// It is the plain link in the page's address.
  bool is_address = false;
  /// It is the text in the Paste dialog, which is done with once it has been opened.
  bool is_typed = false;
  /// The user has asked for all the classes, so it opens on them as soon as no question is left.
  bool wants_classes = false;
};

/// Reads the file again with the options as they now are, for the preview.
void read_again(Page& page);
/// Makes the last reply's problem the open one.
void open_as_read(Page& page);
void preview_dialog(Page& page);

}  // namespace pincer
