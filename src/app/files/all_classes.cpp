#include "app/files/all_classes.h"

#include <algorithm>
#include <string>

namespace pincer {
namespace {

/// The window is kept as a draft, which is saved with the work but is neither undone nor put in a link.
DraftKey window_key() { return {DraftKey::Field::classes_window}; }

}  // namespace

std::optional<ClassesWindow> classes_window(const Workspace& workspace) {
  const std::string* bytes = workspace.draft(window_key());
  if (!bytes || bytes->size() != 2 || !workspace.work().origin) return std::nullopt;
  const auto tab = static_cast<ClassesWindow::Tab>((*bytes)[0] - '0');
  const char noise = (*bytes)[1];
  return ClassesWindow{std::min(tab, ClassesWindow::Tab::report),
                       noise == '?' ? std::nullopt : std::optional(noise == 'y')};
}

void set_classes_window(Workspace& workspace, std::optional<ClassesWindow> window) {
  if (!window) return workspace.set_draft(window_key(), std::nullopt);
  const char noise = !window->is_noisy ? '?' : *window->is_noisy ? 'y' : 'n';
  workspace.set_draft(window_key(), std::to_string(static_cast<int>(window->tab)) + noise);
}

std::size_t count_classes(const Work& work) {
  if (!work.origin) return 0;
  const TableOptions chosen = read_reading_choices(work.origin->choices).options;
  return chosen.positive.size() + chosen.negative.size();
}

ReadingChoices with_all_classes(const Origin& origin) {
  ReadingChoices choices = read_reading_choices(origin.choices);
  choices.options.positive = choices.options.negative = {};
  choices.options.all_classes = true;
  return choices;
}

bool suits_noisy_rules(const Reading& reading) {
  // On fewer rows, a true rule is often not worth its length.
  constexpr std::size_t least_rows = 50;
  return reading.rows >= least_rows &&
         std::ranges::any_of(reading.classes, [](const ClassReading& value) { return value.fits != true; });
}

}  // namespace pincer
