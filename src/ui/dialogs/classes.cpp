#include "ui/dialogs/classes.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "app/files/all_classes.h"
#include "app/jobs/wire.h"
#include "base/error.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/classify/class_verdicts.h"
#include "formats/classify/evaluation_text.h"
#include "formats/classify/report.h"
#include "formats/notation/notation.h"
#include "formats/saved/snapshot.h"
#include "ui/dialogs/classify_file.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/evaluation.h"
#include "ui/dialogs/output.h"
#include "ui/kit/popups.h"
#include "ui/shell/file_tasks.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

constexpr std::size_t most_rules_shown = 12;

using Tab = ClassesWindow::Tab;

/// A class in words.
struct Account {
  struct Line {
    std::string rule;
    std::string score;
  };
  std::string name;
  std::string summary;
  std::vector<Line> lines;
};

struct Learning {
  /// The opening of work that the rest is about.
  std::size_t opening = 0;
  std::optional<FileResult> table;
  /// The table's title and language, without its examples.
  Problem problem;
  bool is_noisy = false;
  std::optional<std::vector<RuleSet>> rules;
  std::vector<Account> accounts;
  std::string error;
  /// Made for its tab, once every test has its outcome.
  std::optional<Output> report;
};

std::size_t class_count(Page& page) {
  struct Counted {
    std::size_t opening = 0;
    std::size_t count = 0;
  };
  auto& [opening, count] = page.state<Counted>();
  if (changed(opening, page.workspace.versions().opening)) count = count_classes(page.workspace.work());
  return count;
}

void set_window(Page& page, std::optional<ClassesWindow> window) {
  page.later([&page, window] { set_classes_window(page.workspace, window); });
}

std::function<PreparedTask()> preparer(Page& page, VerdictTask::Kind kind) {
  return [&page, kind] {
    const Learning& state = page.state<Learning>();
    const Reading& reading = state.table.value().report.reading;
    const Approach approach = state.is_noisy ? Approach::noisy_rules : Approach::conjunction;
    return PreparedTask{{.kind = FileTask::Kind::judge,
                         .options = reading.conventions,
                         .verdicts = {kind, approach, classes_of(reading), state.rules}},
                        state.table->body};
  };
}

Account account_of(const Language& language, const ClassReading& value, const RuleSet& found) {
  Account account{on_one_line(value.name), class_summary(found, value.count)};
  for (std::size_t place = 0; place < std::min(found.rules.size(), most_rules_shown); ++place) {
    const auto& [hypothesis, right, wrong] = found.rules[place];
    const std::string rule = hypothesis_text(language, hypothesis, Notation::words);
    account.lines.push_back(
        {place == 0 ? tr("If {rule}", {{"rule", rule}}) : tr("or if {rule}", {{"rule", rule}}),
         // Translators: Of the examples that a rule covers, how many are of its class.
         tr("right on {right} of {covered}", {{"right", right.size()}, {"covered", right.size() + wrong.size()}})});
  }
  if (found.rules.size() > most_rules_shown) account.lines.push_back({tr("The rest are under Export.")});
  return account;
}

void take_rules(Page& page, FileReply reply) {
  Learning& state = page.state<Learning>();
  state.error = std::move(reply.error);
  if (!state.error.empty()) return;
  std::string_view bytes = reply.result.body;
  state.rules = wire::take<std::vector<RuleSet>>(bytes);
  const std::vector<ClassReading>& classes = state.table->report.reading.classes;
  state.accounts.clear();
  for (const RuleSet& found : *state.rules)
    state.accounts.push_back(account_of(state.problem.language, classes[state.accounts.size()], found));
}

/// Whatever came of the rules before is forgotten, since every verdict must be that of the rules on show.
void learn(Page& page, bool is_noisy) {
  Learning& state = page.state<Learning>();
  state.is_noisy = is_noisy;
  state.rules.reset();
  state.report.reset();
  state.error.clear();
  reset_evaluation(page, preparer(page, VerdictTask::Kind::cross_validate), false);
  forget_verdicts(page);
  start_file_task(page, preparer(page, VerdictTask::Kind::learn), take_rules);
}

void take_table(Page& page, FileReply reply) {
  Learning& state = page.state<Learning>();
  const std::optional<Doubt>& doubt = reply.result.report.reading.doubt;
  state.error = doubt ? text_of(doubt->cause) : std::move(reply.error);
  if (!state.error.empty()) return;
  state.problem = {page.workspace.work().problem->title};
  state.problem.language = read_snapshot(reply.result.body).language;
  state.table = std::move(reply.result);
}

void start_afresh(Page& page) {
  page.state<Learning>() = {page.workspace.versions().opening};
  reset_evaluation(page, {}, true);
  set_file_to_classify(page, "");
}

void read_table(Page& page) {
  const Origin& origin = page.workspace.work().origin.value();
  const ReadingChoices choices = with_all_classes(origin);
  start_file_task(page, [options = choices.options] { return PreparedTask{{.options = options}}; }, take_table,
                  {origin.file_id, choices.sheet, choices.encoding});
}

Output report_of(Page& page, const Learning& state) {
  try {
    std::string text = write_classes_report(state.problem, state.table->report.reading, *state.rules);
    for (const Evaluation* evaluation : evaluations(page)) text += write_evaluation_report(*evaluation);
    return {std::move(text)};
  } catch (const InputError& error) {
    return {"", text_of(error.message())};
  }
}

/// File tasks run one at a time, and a new one stops the last. This starts whichever is still wanting.
void carry_on(Page& page, const ClassesWindow& window) {
  Learning& state = page.state<Learning>();
  if (!state.error.empty() || file_task_time(page) || page.has_commands()) return;
  if (!state.table) return read_table(page);
  if (!state.rules) return learn(page, window.is_noisy.value_or(suits_noisy_rules(state.table->report.reading)));
  if (resume_classifying(page, preparer(page, VerdictTask::Kind::classify)) || resume_evaluation(page)) return;
  if (!state.report && window.tab == Tab::report) state.report = report_of(page, state);
}

void draw_accounts(Ui& ui, Rect rect, const std::vector<Account>& accounts) {
  ui.decorate(rect, look::card);
  Scroll scroll(ui, rect.inset(1), tr("Rules of each class"), {12, 10});
  Rect& area = scroll.area;
  const bool is_roomy = area.w > 500;
  for (const Account& account : accounts) {
    paragraph(ui, area, account.name, text_look({14, true}), 0, Role::subheading);
    paragraph(ui, area, account.summary, look::small, 4);
    for (const auto& [rule, score] : account.lines) {
      Rect text = area;
      const Rect side = text.cut_right(is_roomy ? 140 : 0).cut_top(19);
      paragraph(ui, text, rule, text_look({13}), 2);
      if (!is_roomy) paragraph(ui, text, score, look::small, 4);
      if (is_roomy && !score.empty()) fitted_text(ui, side, score, text_look({12}, Tone::muted, Align::right));
      area.cut_top(text.y - area.y);
    }
    area.cut_top(12);
  }
}

/// True if the user wants the table read another way.
bool draw_rules_tab(Page& page, Rect& area, float height) {
  Ui& ui = page.ui;
  const Learning& state = page.state<Learning>();
  const float top = area.y;
  paragraph(ui, area, state.error, look::warning, 8, Role::alert);
  if (state.rules) {
    const std::vector<const Evaluation*> results = evaluations(page);
    const bool is_tested = !results.empty() && results[0]->folds > 0;
    // Translators: {accuracy} is as in "96.5% right".
    paragraph(ui, area,
              is_tested                                     ? tr("{accuracy} on rows held back from learning",
                                                                 {{"accuracy", accuracy_text(results[0]->confusion)}})
              : file_task_time(page) || page.has_commands() ? tr("Testing…")
                                                            : "",
              text_look({15, true}, is_tested ? Tone::ink : Tone::muted), 2, Role::alert);
    paragraph(ui, area,
              state.is_noisy ? tr("Noisy rules may get examples wrong, so as to be right more often on new ones.")
                             : tr("Exact rules fit the examples as they are, even those with a wrong tag."),
              look::note);
    if (!page.workspace.work().history.done.empty())
      paragraph(ui, area, tr("These rules are learned from the file, without the changes made since."), look::warning);
  }
  const Rect box = area.cut_top(std::max(height - (area.y - top) - control_height - 20, 140.0F), 12);
  if (state.rules) draw_accounts(ui, box, state.accounts);
  if (!state.rules && state.error.empty()) draw_task_progress(page, Rect::around(box.centre(), 160, 6));
  return fitted_wide_button(ui, area, tr("Change how it was read")).clicked;
}

void draw_choices(Page& page, Rect& area, ClassesWindow window) {
  Ui& ui = page.ui;
  const Learning& state = page.state<Learning>();
  Rect row = area.cut_top(32, 8);
  const auto tab = tabs(ui, row, tr("About the classes"), {tr("Rules"), tr("Accuracy"), tr("Classify"), tr("Export")},
                        static_cast<std::size_t>(window.tab));
  if (tab) window.tab = static_cast<Tab>(*tab);
  const std::string& noise = tr("Allow for noise");
  const float width = checkbox_width(ui, noise);
  const Rect place = row.w > width ? row.cut_right(width) : area.cut_top(28, 8);
  const bool is_toggled = state.table && checkbox(ui, place, noise, state.is_noisy);
  if (is_toggled) {
    window.is_noisy = !state.is_noisy;
    learn(page, *window.is_noisy);
  }
  if (tab || is_toggled) set_window(page, window);
}

}  // namespace

void resume_classes(Page& page) {
  if (!page.dialog && classes_window(page.workspace)) page.dialog = classes_dialog;
}

void draw_classes_button(Page& page, Rect& area) {
  const std::size_t count = class_count(page);
  if (count <= 2 || !can_change_reading(page) || !page.workspace.work().is_free()) return;
  if (fitted_wide_button(page.ui, area, trn("Learn all {count} class", "Learn all {count} classes", count)))
    set_window(page, ClassesWindow());
}

void take_table_for_classes(Page& page, const std::string& file_id) {
  std::optional<ClassesWindow> window = classes_window(page.workspace);
  if (!window) return;
  const Learning& state = page.state<Learning>();
  if (window->tab == Tab::accuracy && state.rules) return take_test_table(page, file_id);
  set_file_to_classify(page, file_id);
  if (state.rules) resume_classifying(page, preparer(page, VerdictTask::Kind::classify));
  window->tab = Tab::classify;
  set_window(page, window);
}

void classes_dialog(Page& page) {
  Learning& state = page.state<Learning>();
  const std::optional<ClassesWindow> window = classes_window(page.workspace);
  if (!window || state.opening != page.workspace.versions().opening) {
    end_file_task(page);
    start_afresh(page);
    if (!window) return;
    page.dialog = classes_dialog;
  }
  carry_on(page, *window);
  if (window->tab != Tab::report) state.report.reset();

  Dialog dialog(page.ui, trn("All {count} class", "All {count} classes", class_count(page)), 760);
  Rect& area = dialog.area();
  // The dialog keeps its height, and so its place, from one tab to the next.
  const float bottom = area.y + std::clamp(page.ui.bounds().h - 100, 300.0F, 660.0F);
  draw_choices(page, area, *window);
  bool reads_again = false;
  if (!state.rules || window->tab == Tab::rules) {
    reads_again = draw_rules_tab(page, area, bottom - area.y);
  } else if (window->tab == Tab::accuracy) {
    draw_evaluation(page, area);
  } else if (window->tab == Tab::classify) {
    draw_classifying(page, area, claims_text(state.is_noisy));
  } else {
    static const Output unfinished;
    paragraph(page.ui, area, tr("Every rule of every class, and their accuracy, as Markdown."), look::body, 10);
    draw_output(page, area, state.report ? *state.report : unfinished, {"-rules.md", "text/markdown"}, tr("Download"));
  }
  area.cut_top(std::max(bottom - area.y, 0.0F));
  if (!reads_again && !dialog.was_dismissed()) return;
  page.later([&page, reads_again] {
    set_classes_window(page.workspace, std::nullopt);
    end_file_task(page);
    start_afresh(page);
    if (reads_again) change_reading(page);
  });
}

}  // namespace pincer
