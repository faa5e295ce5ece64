#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "app/files/reading_choices.h"
#include "app/workspace/workspace.h"
#include "formats/table/reading.h"

// A problem has only yeses and noes. The window on all the classes of its table reads the file again.
namespace pincer {

struct ClassesWindow {
  /// Saved work stores these by number: add at the end.
  enum class Tab : std::uint8_t { rules, accuracy, classify, report };
  Tab tab = Tab::rules;
  /// Nothing until the user chooses.
  std::optional<bool> is_noisy;

  friend bool operator==(const ClassesWindow&, const ClassesWindow&) = default;
};

/// Nothing while it is closed.
std::optional<ClassesWindow> classes_window(const Workspace& workspace);
void set_classes_window(Workspace& workspace, std::optional<ClassesWindow> window);

/// How many classes the user chose the yeses from, or 0 if the problem did not come about that way.
std::size_t count_classes(const Work& work);
/// The choices that read the table as before, but keep every class.
ReadingChoices with_all_classes(const Origin& origin);
/// Whether noisy rules are the better start for a table that was read with `try_classes`.
bool suits_noisy_rules(const Reading& reading);

}  // namespace pincer
