#include "ui/dialogs/output.h"

#include <algorithm>

#include "base/message.h"
#include "base/text.h"
#include "formats/problem/names.h"
#include "ui/shell/file_tasks.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

/// More than this makes a browser's text area slow.
constexpr std::size_t most_shown = 200'000;

/// The start of a long text, cut at the end of a line if there is one, and else between characters.
std::string_view shown_part(std::string_view text) {
  if (text.size() <= most_shown) return text;
  std::size_t end = std::min(text.rfind('\n', most_shown), most_shown);
  while ((text[end] & 0xC0) == 0x80) --end;
  return text.substr(0, end);
}

}  // namespace

std::string file_name(const Problem& problem, std::string_view ending) {
  std::string name;
  for (const char character : folded(problem.title)) {
    const bool is_kept = is_letter(character) || is_digit(character) || (character & 0x80) != 0;
    if (name.size() >= 60 && (character & 0xC0) != 0x80) break;
    if (is_kept || (!name.empty() && name.back() != '-')) name += is_kept ? character : '-';
  }
  if (name.ends_with('-')) name.pop_back();
  return concat({name.empty() ? "problem" : std::string_view(name), ending});
}

void draw_copyable(Page& page, Rect& area, std::string_view label, const std::string& text,
                   std::string_view copy_text) {
  Rect row = area.cut_top(control_height, 8);
  const Rect copy = row.cut_right(button_width(page.ui, copy_text), 8);
  Field shown{.label = label, .value = text, .read_only = true};
  shown.look.font = {12};
  field(page.ui, row, shown);
  if (button(page.ui, copy, copy_text)) page.browser.copy(text);
}

bool is_stale(Page& page, const Dialog& dialog) {
  struct Seen {
    std::size_t revision = 0;
  };
  return changed(page.state<Seen>().revision, page.workspace.revision()) || dialog.has_just_opened();
}

void download_text_file(Page& page, const Problem& named_after, FileKind kind, std::string_view text) {
  // Without the mark, Excel takes a CSV file for the local code page.
  page.browser.download(file_name(named_after, kind.ending), kind.media_type,
                        concat({kind.media_type == "text/csv" ? "\uFEFF" : "", text}));
}

void draw_output(Page& page, Rect& area, const Output& output, FileKind kind, std::string_view download_text) {
  Ui& ui = page.ui;
  const Rect box = area.cut_top(std::clamp(ui.bounds().h - 330, 90.0F, 280.0F), 12);
  const std::string_view shown = shown_part(output.text);
  if (output.text.empty()) {
    ui.decorate(box, filled(Tone::sunken, 8));
    Rect inside = box.inset(14);
    paragraph(ui, inside, output.error, look::warning, 0, Role::alert);
    if (output.error.empty()) draw_task_progress(page, Rect::around(box.centre(), 160, 6));
    if (output.error.empty() && file_task_time(page) > 1500.0) {
      fitted_text(ui, Rect::around(box.centre() + Point{0, 24}, box.w, 28),
                  tr("Large problems take ten seconds or more."), text_look({13}, Tone::muted, Align::centre));
    }
  } else {
    Field text{.label = tr("Text"), .value = shown, .multiline = true, .read_only = true};
    text.look.font.size = 12;
    field(ui, box, text);
    // Rows of a table read best unbroken.
    ui.overlay().last().style += "white-space:pre;";
  }
  if (shown.size() < output.text.size())
    paragraph(ui, area, tr("Only the start is shown. Copy and Download give all of it."), look::note);

  Rect row = area.cut_top(control_height, 8);
  const Rect download = row.cut_right(button_width(ui, download_text), 8);
  if (button(ui, row.cut_right(button_width(ui, tr("Copy")), 8), tr("Copy"), look::outlined, output.text.empty()))
    page.browser.copy(output.text);
  if (button(ui, download, download_text, look::primary, output.text.empty()))
    download_text_file(page, exported_problem(page.workspace), kind, output.text);
}

}  // namespace pincer
