#pragma once

#include <string>
#include <string_view>

#include "ui/kit/popups.h"
#include "ui/shell/page.h"

namespace pincer {

/// Text for the user to take away. With neither member set, a file task is still making it.
struct Output {
  std::string text;
  std::string error;
};

struct FileKind {
  /// Follows the problem's title in the file's name.
  std::string_view ending;
  std::string_view media_type;
};

/// Whether the open dialog must start its work again: it has just opened, or another tab or the host has changed the
/// problem under it.
bool is_stale(Page& page, const Dialog& dialog);

/// Some mail and chat tools cut a link that is longer.
inline constexpr std::size_t safe_length = 2000;

/// One line of text that can be selected, with a button to copy it.
void draw_copyable(Page& page, Rect& area, std::string_view label, const std::string& text, std::string_view copy_text);

std::string file_name(const Problem& problem, std::string_view ending);
void download_text_file(Page& page, const Problem& named_after, FileKind kind, std::string_view text);

/// The text, selectable because a frame may forbid both downloads and the clipboard, and buttons for the two.
void draw_output(Page& page, Rect& area, const Output& output, FileKind kind, std::string_view download_text);

}  // namespace pincer
