#include "ui/dialogs/evaluation.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "app/files/prepared_evaluation.h"
#include "app/jobs/wire.h"
#include "base/text.h"
#include "formats/classify/evaluation_text.h"
#include "formats/classify/report.h"
#include "ui/dialogs/output.h"
#include "ui/kit/popups.h"
#include "ui/shell/file_tasks.h"
#include "ui/shell/fitting.h"
#include "ui/views/views.h"

namespace pincer {
namespace {

constexpr float line_height = 30;

struct Outcome {
  std::string error;
  std::optional<Evaluation> result;
  std::vector<std::vector<std::string>> cells;

  bool is_missing() const { return !result && error.empty(); }
};

struct Evaluating {
  std::function<PreparedTask()> prepare;
  bool is_on_file = false;
  std::string file_id;

  /// By cross-validation, and on the file.
  std::array<Outcome, 2> outcomes;
  bool lists_undecided = false;
  /// That of the last result, which the wait for the next keeps so that the dialog holds still.
  float height = 120;

  Outcome& shown() { return outcomes[is_on_file]; }
};

template <bool is_on_file>
void take_reply(Page& page, FileReply reply) {
  Outcome& outcome = page.state<Evaluating>().outcomes[is_on_file];
  outcome = {std::move(reply.error)};
  if (!outcome.error.empty()) return;
  std::string_view bytes = reply.result.body;
  outcome.result = wire::take<Evaluation>(bytes);
  outcome.cells = confusion_cells(*outcome.result);
}

/// False if the test has its outcome, or lacks its file.
bool start_test(Page& page, bool is_on_file) {
  const Evaluating& state = page.state<Evaluating>();
  if (!state.outcomes[is_on_file].is_missing() || (is_on_file && state.file_id.empty())) return false;
  const auto prepare = [subject = state.prepare, is_on_file] {
    PreparedTask prepared = subject();
    prepared.task.verdicts.kind = is_on_file ? VerdictTask::Kind::test : VerdictTask::Kind::cross_validate;
    return prepared;
  };
  start_file_task(page, prepare, is_on_file ? take_reply<true> : take_reply<false>, {is_on_file ? state.file_id : ""});
  return true;
}

/// Right verdicts are bold as well as green, and lie on the diagonal.
Look count_look(const Confusion& confusion, std::size_t truth, std::size_t verdict) {
  if (confusion.counts[truth][verdict] == 0) return text_look({13}, Tone::muted, Align::centre);
  Look look = text_look({13, truth == verdict}, Tone::ink, Align::centre);
  look.fill = truth == verdict                     ? Tone::specific_fill
              : verdict == confusion.counts.size() ? Tone::sunken
                                                   : Tone::no_fill;
  look.radius = 6;
  return look;
}

void draw_matrix(Ui& ui, Rect& area, const Confusion& confusion, const std::vector<std::vector<std::string>>& cells) {
  constexpr Font font{13, true};
  float first_width = 0;
  for (const std::vector<std::string>& line : cells) first_width = std::max(first_width, ui.width(line[0], font) + 12);
  std::vector<float> widths{std::min(first_width, 190.0F)};
  float width = widths[0];
  for (std::size_t column = 1; column < cells[0].size(); ++column) {
    // The diagonal nearly always holds the longest number.
    const std::string& count = cells[std::min(column, cells.size() - 1)][column];
    width += widths.emplace_back(std::min(widest(ui, {cells[0][column], count, "000"}, font) + 14, 140.0F));
  }
  const float spare = std::max(area.w - width, 0.0F) / static_cast<float>(widths.size() - 1);
  const float height = cells.size() * line_height;
  Scroll scroll(ui, area.cut_top(std::min(height, 9.5F * line_height) + (width > area.w ? 14 : 0), 10), tr("Counts"));
  scroll.widen(width);
  scroll.area.w = std::max(width, area.w);
  const Group table(ui, {scroll.area.x, scroll.area.y, scroll.area.w, height}, Role::table, tr("Confusion matrix"));
  const Rows lines(ui, scroll.area, cells.size(), line_height);
  for (const std::size_t line : lines.in_sight()) {
    Rect rect = lines[line];
    const std::string key = std::to_string(line);
    const Group row(ui, rect, {.role = Role::row, .key = key});
    for (std::size_t column = 0; column < widths.size(); ++column) {
      const Look look = column == 0 ? (line == 0 ? look::small : text_look(font))
                        : line == 0 ? text_look(font, Tone::ink, Align::centre)
                                    : count_look(confusion, line - 1, column - 1);
      ui.item(rect.cut_left(widths[column] + (column == 0 ? 0 : spare)).inset(1),
              {.role = line == 0 ? Role::column_header : Role::cell, .text = cells[line][column], .look = look});
    }
  }
}

void draw_misses(Ui& ui, Rect& area, Evaluating& state) {
  const Evaluation& evaluation = *state.shown().result;
  const Names titles{tr("Wrong"), trc("heading", "Undecided")};
  if (evaluation.wrong.empty() && evaluation.undecided.empty()) return;
  if (evaluation.wrong.empty() || evaluation.undecided.empty()) {
    state.lists_undecided = evaluation.wrong.empty();
    section(ui, area, titles[state.lists_undecided]);
  } else if (const auto picked = chips(ui, area, tr("Rows to list"), titles, state.lists_undecided)) {
    state.lists_undecided = picked == 1U;
  }
  const std::vector<Miss>& misses = state.lists_undecided ? evaluation.undecided : evaluation.wrong;
  const std::string_view title = titles[state.lists_undecided];
  const bool is_roomy = area.w >= 500 && evaluation.classes.empty();
  const float height = is_roomy ? 24 : 42;
  const Rect frame =
      area.cut_top(std::min(std::max(evaluation.wrong.size(), evaluation.undecided.size()) * height, 136.0F) + 10, 10);
  ui.decorate(frame, look::card);
  Scroll scroll(ui, frame.inset(1), title, {10, 4});
  const Rows rows(ui, scroll.area, misses.size(), height);
  for (const std::size_t at : rows.in_sight()) {
    Rect row = rows[at];
    const std::string key = std::to_string(at);
    const Group group(ui, row, {.role = Role::box, .key = key});
    ui.text(is_roomy ? row.cut_left(220, 8) : row.cut_top(20), miss_text(evaluation, misses[at]), text_look({13}));
    ui.text(row.cut_top(is_roomy ? height : 18), misses[at].text, look::note);
  }
}

void draw_result(Ui& ui, Rect& area, Evaluating& state) {
  const Evaluation& result = *state.shown().result;
  paragraph(ui, area, evaluation_headline(result), text_look({15, true}), 4, Role::alert);
  paragraph(ui, area, joined(evaluation_remarks(result), " "), look::note);
  paragraph(ui, area, tr("Each line below counts the rows of one true tag, by the verdict that they got."), look::note,
            4);
  draw_matrix(ui, area, result.confusion, state.shown().cells);
  draw_misses(ui, area, state);
}

}  // namespace

void reset_evaluation(Page& page, std::function<PreparedTask()> prepare, bool is_first) {
  Evaluating& state = page.state<Evaluating>();
  if (is_first) state = {};
  state.prepare = std::move(prepare);
  state.outcomes = {};
}

bool resume_evaluation(Page& page) {
  const bool is_on_file = page.state<Evaluating>().is_on_file;
  return start_test(page, is_on_file) || start_test(page, !is_on_file);
}

std::vector<const Evaluation*> evaluations(Page& page) {
  std::vector<const Evaluation*> results;
  for (const Outcome& outcome : page.state<Evaluating>().outcomes) {
    if (outcome.result) results.push_back(&*outcome.result);
  }
  return results;
}

void take_test_table(Page& page, const std::string& file_id) {
  Evaluating& state = page.state<Evaluating>();
  state.is_on_file = true;
  state.file_id = file_id;
  state.shown() = {};
  start_test(page, true);
}

void draw_evaluation(Page& page, Rect& area) {
  Ui& ui = page.ui;
  Evaluating& state = page.state<Evaluating>();
  section(ui, area, tr("Test"));
  const auto picked =
      chips(ui, area, tr("Test"), {tr("By cross-validation"), tr("On a tagged file")}, state.is_on_file);
  if (picked && (picked == 1U) != state.is_on_file) {
    state.is_on_file = picked == 1U;
    start_test(page, state.is_on_file);
  }
  area.cut_top(8);
  const float top = area.y;
  const bool needs_file = state.is_on_file && state.file_id.empty();
  if (needs_file)
    paragraph(ui, area, tr("Choose, drop or paste a table with a column for each attribute, and one of tags."));
  if (state.is_on_file && wide_button(ui, area, needs_file ? tr("Choose a file") : tr("Choose another file"),
                                      needs_file ? look::primary : look::outlined)) {
    page.browser.pick_file();
  }
  if (state.shown().result) {
    draw_result(ui, area, state);
    state.height = area.y - top;
    return;
  }
  paragraph(ui, area, state.shown().error, look::warning, 8, Role::alert);
  const Rect rest = area.cut_top(std::max(state.height - (area.y - top), 20.0F));
  if (!needs_file && state.shown().is_missing()) draw_task_progress(page, Rect::around(rest.centre(), 160, 6));
}

void evaluate_dialog(Page& page) {
  Dialog dialog(page.ui, tr("How good are the verdicts?"), 640);
  Rect& area = dialog.area();
  Approach& approach = page.state<Approach>();
  if (dialog.has_just_opened()) {
    // A conjunction that has collapsed has no verdicts to judge.
    const bool needs_cure = !page.workspace.rules() && shows_collapse(page);
    approach = needs_cure ? Approach::noisy_rules : approach_in_use(page.workspace);
  }
  section(page.ui, area, tr("Learn"));
  // In the order of `Approach`.
  const Names approaches{tr("One conjunction"), tr("Exact rules"), tr("Noisy rules")};
  const auto picked = chips(page.ui, area, tr("Learn"), approaches, static_cast<std::size_t>(approach));
  if (picked) approach = static_cast<Approach>(*picked);
  if (is_stale(page, dialog) || picked) {
    reset_evaluation(
        page, [&page, approach] { return prepare_to_evaluate(page.workspace, approach); }, dialog.has_just_opened());
    resume_evaluation(page);
  }
  area.cut_top(4);
  draw_evaluation(page, area);
  const std::optional<Evaluation>& result = page.state<Evaluating>().shown().result;
  if (button(page.ui, area.cut_top(control_height, 8), tr("Download"), look::outlined, !result) && result) {
    page.later([&page, method = std::string(approaches[static_cast<std::size_t>(approach)]), result = *result] {
      download_text_file(page, exported_problem(page.workspace), {"-accuracy.md", "text/markdown"},
                         concat({"# ", method, "\n\n", write_evaluation_report(result)}));
    });
  }
  if (dialog.was_dismissed()) end_file_task(page);
}

}  // namespace pincer
