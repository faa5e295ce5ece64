#include <array>
#include <utility>

#include "base/message.h"
#include "base/sentences.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/figure.h"
#include "ui/dialogs/output.h"
#include "ui/kit/popups.h"
#include "ui/shell/file_tasks.h"

namespace pincer {
namespace {

struct Format {
  MessageId name;
  MessageId about;
  FileKind file;
};

/// In the order of `ExportFormat`, and then the two kinds of figure, which name their own files.
constexpr auto formats = std::to_array<Format>({
    {tr_later("Problem as JSON"),
     tr_later("Everything about the problem. It reopens exactly as it is."),
     {".json", "application/json"}},
    {tr_later("Examples as CSV"),
     tr_later("For a spreadsheet. It reopens with the same examples."),
     {".csv", "text/csv"}},
    {tr_later("Result as JSON"),
     tr_later("S, G and the exact counts after the last example, for programs."),
     {"-result.json", "application/json"}},
    {tr_later("Steps as Markdown"),
     tr_later("A table of S, G and the size after each example."),
     {"-steps.md", "text/markdown"}},
    {tr_later("Steps as LaTeX"),
     tr_later("A table of S, G and the size after each example."),
     {"-steps.tex", "application/x-tex"}},
    {tr_later("Picture"),
     tr_later("The view behind this dialog, the same from any device. A PNG has twice the pixels each way."),
     {}},
    {tr_later("Picture as TikZ"),
     tr_later("The view behind this dialog, as a LaTeX document. 100 pixels make a centimetre."),
     {}},
});
constexpr std::size_t picture = formats.size() - 2;

struct Export {
  std::size_t format = 0;
  Output output;
  /// What the format cannot carry.
  std::vector<std::string> losses;
};

void write(Page& page, Export& state) {
  state.output = {};
  state.losses.clear();
  if (state.format >= picture) return;
  start_file_task(
      page,
      [&page, format = static_cast<ExportFormat>(state.format)] { return prepare_to_write(page.workspace, format); },
      [](Page& page, FileReply reply) {
        Export& state = page.state<Export>();
        state.output = {std::move(reply.result.body), reply.error};
        state.losses.clear();
        for (const Message& note : reply.result.report.reading.notes) state.losses.push_back(text_of(note));
      });
}

}  // namespace

void export_dialog(Page& page) {
  Ui& ui = page.ui;
  Export& state = page.state<Export>();
  Dialog dialog(ui, tr("Export"), 680);
  Rect& area = dialog.area();
  Names names;
  for (const Format& format : formats) names.push_back(tr(format.name));
  const auto picked = chips(ui, area, tr("Format"), names, state.format);
  state.format = picked.value_or(state.format);
  const Format& format = formats[state.format];
  area.cut_top(6);
  const bool is_figure = state.format >= picture;
  const bool holds_answers = state.format >= static_cast<std::size_t>(ExportFormat::result_json) && !is_figure;
  paragraph(ui, area,
            holds_answers && page.workspace.rules() ? tr("All the rules, and the examples that each covers.")
                                                    : tr(format.about),
            look::body, 10);
  if (holds_answers && !page.policy().shows_outcome) {
    paragraph(ui, area, tr("Until the exercise is finished, this stops at the last example that you have answered."),
              look::note, 10);
  }
  if (dialog.has_just_opened()) page.drop_floating_notice();
  if (is_stale(page, dialog) || picked) write(page, state);

  if (is_figure) {
    draw_figure_export(page, area, state.format != picture);
  } else {
    paragraph(ui, area, as_paragraph(state.losses), text_look({13}, Tone::no), 10, Role::alert);
    draw_output(page, area, state.output, format.file, tr("Download"));
  }
  if (!dialog.was_dismissed()) return;
  state.output = {};
  forget_figure(page);
  end_file_task(page);
}

}  // namespace pincer
