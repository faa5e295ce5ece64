#include "ui/dialogs/experiments.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>

#include "app/experiments/experiment_text.h"
#include "app/experiments/plan.h"
#include "app/experiments/trial_progress.h"
#include "base/error.h"
#include "base/lists.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/notation/brief.h"
#include "formats/problem/numbers.h"
#include "learner/experiments/bounds.h"
#include "ui/activities/hypothesis_builder.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/example_rows.h"
#include "ui/dialogs/experiment_plots.h"
#include "ui/editor/editor.h"
#include "ui/kit/popups.h"
#include "ui/shell/fitting.h"
#include "ui/views/views.h"

namespace pincer {
namespace {

using Tab = ExperimentSettings::Tab;
using State = TrialProgress::State;

constexpr float row_height = 32;
constexpr float least_tab_height = 440;
constexpr Look small_button{.fill = Tone::card, .border = Tone::outline, .font = {13}, .padding = 6};

struct Experiments {
  /// The revision and settings that the plan was made for.
  std::pair<std::size_t, ExperimentSettings> key;
  Plan plan;
  Count hypotheses;
  /// One of these two is made when it is first shown.
  std::optional<Teaching> teaching;
  std::string refusal;
  std::array<TrialProgress, 4> trials;
  bool shows_builder = false;
  std::uint32_t random_targets = 1;

  TrialProgress& progress(Trial trial) { return trials[static_cast<std::size_t>(trial)]; }
};

float small_button_width(const Ui& ui, std::string_view text) { return ui.width(text, small_button.font) + 24; }

Response flowing_button(Ui& ui, Rect& area, Rect& row, std::string_view text) {
  return button(ui, flow(area, row, small_button_width(ui, text), 8), text, small_button);
}

/// A list of the usual numbers for a setting, with any other that a link has brought.
void draw_number_choice(Page& page, Rect& area, Rect& row, std::string_view label,
                        std::uint32_t ExperimentSettings::* field, std::vector<std::uint32_t> numbers,
                        const std::function<std::string(std::uint32_t)>& text_of_number) {
  const std::uint32_t current = page.view().experiment.*field;
  if (std::ranges::count(numbers, current) == 0) numbers.push_back(current);
  std::vector<std::string> texts;
  texts.reserve(numbers.size());
  for (const std::uint32_t number : numbers) texts.push_back(text_of_number(number));
  const Names names(texts.begin(), texts.end());
  const auto picked = select(page.ui, flow(area, row, select_width(page.ui, names), 8), label, names,
                             std::ranges::find(numbers, current) - numbers.begin());
  if (picked) page.change_view(&ViewSettings::experiment, field, numbers[*picked]);
}

void draw_target(Page& page, Experiments& state, Rect& area) {
  Ui& ui = page.ui;
  const Language& language = page.workspace.learned().language;
  const std::string text =
      tr("Target: {hypothesis}", {{"hypothesis", brief_text(language, state.plan.target, page.view().notation)}});
  const bool is_narrow = area.w < 600;
  const Names buttons{is_narrow ? tr("Change") : tr("Change the target"),
                      is_narrow ? tr("Random") : tr("Random target"), tr("Share link")};
  // The buttons keep their places whatever the target, so that one can be clicked again and again.
  float buttons_width = 0;
  for (const std::string_view name : buttons) buttons_width += small_button_width(ui, name) + 8;
  Rect heading = area.cut_top(row_height, is_narrow ? 2 : 8);
  Rect row = is_narrow ? area.cut_top(row_height, 8) : heading.cut_right(buttons_width - 8, 12);
  fitted_text(ui, heading, text, look::subheading);
  if (flowing_button(ui, area, row, buttons[0])) state.shows_builder = !state.shows_builder;
  ui.attribute("aria-expanded", state.shows_builder ? "true" : "false");
  if (flowing_button(ui, area, row, buttons[1]))
    page.change_view(&ViewSettings::experiment, &ExperimentSettings::target,
                     random_target(language, ++state.random_targets));
  ui.attribute("data-repeats", "");
  if (flowing_button(ui, area, row, buttons[2])) page.dialog = share_dialog;
  if (!state.shows_builder) return;
  Hypothesis target = state.plan.target;
  if (build_hypothesis(ui, area, language, target))
    page.change_view(&ViewSettings::experiment, &ExperimentSettings::target, std::move(target));
  area.cut_top(8);
}

void draw_seed(Page& page, Rect& area, Rect& row) {
  Ui& ui = page.ui;
  const std::uint32_t seed = page.view().experiment.seed;
  const std::string value = std::to_string(seed);
  const float label_width = ui.width(tr("Seed"), look::note.font);
  Rect rect = flow(area, row, label_width + 6 + 72, 8);
  ui.decorate(rect.cut_left(label_width, 6), look::note, tr("Seed"));
  const std::optional<std::string> typed = field(ui, rect, {.label = tr("Seed"), .value = value}).committed;
  ui.attribute("inputmode", "numeric");
  if (typed && *typed != value) {
    page.later([&page, number = parse_index(trimmed(*typed))] {
      if (!number) fail("A seed is a whole number from 0 to {most}.", {{"most", most_seed}});
      page.change_view(&ViewSettings::experiment, &ExperimentSettings::seed, static_cast<std::uint32_t>(*number));
    });
  }
  if (flowing_button(ui, area, row, tr("Run again")))
    page.change_view(&ViewSettings::experiment, &ExperimentSettings::seed, seed % most_seed + 1);
  ui.attribute("data-repeats", "");
}

void draw_settings(Page& page, Rect& area) {
  const Tab tab = page.view().experiment.tab;
  Rect row = area.cut_top(row_height, 8);
  if (tab == Tab::sample_size) {
    draw_number_choice(page, area, row, tr("Error allowed"), &ExperimentSettings::epsilon, {200, 100, 50, 20, 10},
                       [](std::uint32_t number) { return "ε = " + percent_text(number / 1000.0); });
    draw_number_choice(page, area, row, tr("Chance of failure"), &ExperimentSettings::delta, {200, 100, 50, 10, 1},
                       [](std::uint32_t number) { return "δ = " + percent_text(number / 1000.0); });
  }
  draw_number_choice(page, area, row, tr("Runs"), &ExperimentSettings::runs, {100, 2000, 10'000, 100'000},
                     [](std::uint32_t number) { return trn("{count} run", "{count} runs", number); });
  draw_seed(page, area, row);
  area.cut_top(4);
}

/// A trial on show: its findings so far, and how it stands.
struct Shown {
  Shown(Page& page, Experiments& experiments, Trial trial)
      : state(experiments.progress(trial).update(page.workspace, experiments.plan, trial)),
        findings(experiments.progress(trial).findings()) {}

  State state;
  const Findings& findings;
};

/// How many runs there have been, and what can be done if time ran out.
void draw_tally(Page& page, Rect& area, const Shown& shown, const Plan& plan) {
  Ui& ui = page.ui;
  const std::size_t runs = shown.findings.runs;
  if (shown.state == State::out_of_time) {
    paragraph(ui, area,
              runs == 0 ? tr("Not even one run fits in the time allowed. A target that covers more would be quicker.")
                        : trn("Stopped after {count} run of {wanted}, since a run takes longer than the time allowed.",
                              "Stopped after {count} runs of {wanted}, since a run takes longer than the time allowed.",
                              runs, {{"wanted", plan.runs}}),
              look::note);
    Rect narrow{area.x, area.y, std::min(area.w, 220.0F), area.h};
    offer_more_time(page, narrow);
    area.cut_top(narrow.y - area.y);
    return;
  }
  Rect row = area.cut_top(20, 8);
  const std::string text = trn("{done} of {count} run", "{done} of {count} runs", plan.runs, {{"done", runs}});
  if (shown.state == State::running) {
    progress(ui, row.cut_right(std::min(row.w / 2, 200.0F), 8).inset(0, 8), tr("Runs done"),
             static_cast<float>(runs) / static_cast<float>(plan.runs));
  }
  ui.text(row, text, look::note);
}

/// Side by side if there is room, and otherwise one under the other.
void draw_pair(Rect& area, const std::function<void(Rect&)>& first, const std::function<void(Rect&)>& second) {
  const bool is_stacked = area.w < 600;
  Rect right = area;
  Rect left = is_stacked ? area : right.cut_left(std::floor(area.w / 2) - 14, 28);
  first(left);
  if (is_stacked) right.cut_top(left.y - area.y, 10);
  second(right);
  area.cut_top(std::max(left.y, right.y) - area.y, 8);
}

void draw_sample_size(Page& page, Experiments& state, Rect& area) {
  Ui& ui = page.ui;
  const Shown shown(page, state, Trial::curve);
  const Findings& findings = shown.findings;
  draw_pair(
      area, [&](Rect& half) { draw_size_plot(ui, half, findings, state.plan, state.hypotheses); },
      [&](Rect& half) { draw_error_plot(ui, half, findings, state.plan, state.hypotheses); });
  paragraph(ui, area, bound_text(state.hypotheses, state.plan), look::body, 2);
  paragraph(ui, area, findings.runs > 0 ? curve_text(findings, state.plan) : " ", text_look({14, true}));
  paragraph(ui, area, curve_caveat(findings), look::note);
  draw_tally(page, area, shown, state.plan);
}

void draw_convergence(Page& page, Experiments& state, Rect& area) {
  Ui& ui = page.ui;
  // The worker serves the first that is asked for, so the one that is behind goes first and both fill in.
  TrialProgress& questions = state.progress(Trial::questions);
  if (questions.findings().runs < state.progress(Trial::convergence).findings().runs)
    questions.update(page.workspace, state.plan, Trial::questions);
  const Shown random(page, state, Trial::convergence);
  const Shown asking(page, state, Trial::questions);
  std::size_t most = 1;
  for (const Shown* shown : {&random, &asking}) {
    if (!shown->findings.spread.bins.empty()) most = std::max(most, shown->findings.spread.bins.back().value);
  }
  const auto half = [&](const Shown& shown, std::string_view title, std::string (*text)(const Findings&)) {
    return [&, title, text](Rect& rect) {
      draw_histogram(ui, rect, title, tr("examples until only the target is left"), shown.findings.spread, most);
      if (shown.findings.runs > 0) paragraph(ui, rect, text(shown.findings));
      draw_tally(page, rect, shown, state.plan);
    };
  };
  draw_pair(area, half(random, tr("At random"), convergence_text), half(asking, tr("Best questions"), questions_text));
}

void draw_mistakes(Page& page, Experiments& state, Rect& area) {
  Ui& ui = page.ui;
  const Shown shown(page, state, Trial::halving);
  const std::size_t bound = halving_bound(state.hypotheses);
  draw_histogram(ui, area, tr("Halving"), tr("mistakes"), shown.findings.spread, bound, bound);
  paragraph(ui, area, halving_bound_text(state.hypotheses), look::body, 2);
  paragraph(ui, area, shown.findings.runs > 0 ? halving_text(shown.findings, state.plan) : " ", text_look({14, true}));
  draw_tally(page, area, shown, state.plan);
}

void use_teaching_set(Page& page, const Examples& taught) {
  Problem problem = page.problem().without_examples();
  for (std::size_t index = 0; index < taught.size(); ++index) {
    const Example example = taught[index];
    problem.examples.push_back(
        {page.workspace.as_card({example.values.begin(), example.values.end()}), example.positive});
  }
  page.workspace.edit({trc("after Undo or Redo", "the teaching set"), std::move(problem)});
  page.workspace.go_to(taught.size());
  page.change_view(&ViewSettings::experiment, &ExperimentSettings::is_open, false);
  notify_with_undo(page, tr("The teaching set has replaced the examples."));
}

void draw_teaching_set(Page& page, Experiments& state, Rect& area) {
  constexpr std::size_t most_rows = 10;
  Ui& ui = page.ui;
  section(ui, area, tr("A smallest teaching set"));
  try {
    if (!state.teaching && state.refusal.empty())
      state.teaching = teaching_for(page.workspace.learned().language, state.plan.target);
  } catch (const InputError& error) {
    state.refusal = error.what();
  }
  paragraph(ui, area, state.refusal, look::warning);
  if (!state.teaching) return;
  const Problem& taught = state.teaching->problem;
  paragraph(ui, area, teaching_text(taught.examples));
  draw_example_rows(ui, area, tr("Teaching set"), taught, indices_below(taught.examples.size()), most_rows);
  paragraph(ui, area, twins_text(state.teaching->left), look::note);
  if (fitted_wide_button(ui, area, tr("Use these as the examples")))
    page.later([&page, examples = taught.examples] { use_teaching_set(page, examples); });
}

void draw_best_order(Page& page, Rect& area) {
  constexpr std::size_t most_rows = 6;
  Ui& ui = page.ui;
  section(ui, area, tr("The best order of your examples"));
  if (page.problem().examples.size() < 2) {
    paragraph(ui, area, tr("There is no order to choose until the problem has two examples."), look::note);
    return;
  }
  const job::Reorder::Result* found = page.ask(job::Reorder{});
  if (!found) {
    progress(ui, area.cut_top(60).inset(40, 28), tr("Looking for the best order"));
    return;
  }
  paragraph(ui, area, best_order_text(found->best));
  draw_example_rows(ui, area, tr("The best order"), page.problem(), found->best.order, most_rows);
  if (!found->best.is_proven) offer_more_time(page, area);
  if (fitted_wide_button(ui, area, tr("Compare it with your order"))) show_best_order(page);
}

void draw_teaching(Page& page, Experiments& state, Rect& area) {
  draw_pair(
      area, [&](Rect& half) { draw_teaching_set(page, state, half); },
      [&](Rect& half) { draw_best_order(page, half); });
}

}  // namespace

bool can_experiment(const Page& page) { return page.may_edit_language() && !page.problem().language.empty(); }

void open_experiments(Page& page) { page.change_view(&ViewSettings::experiment, &ExperimentSettings::is_open, true); }

void draw_experiments(Page& page) {
  const ExperimentSettings& settings = page.view().experiment;
  if (!settings.is_open || !can_experiment(page)) return;
  Ui& ui = page.ui;
  Experiments& state = page.state<Experiments>();
  Dialog dialog(ui, tr("Experiments"), 920);
  if (dialog.was_dismissed()) page.change_view(&ViewSettings::experiment, &ExperimentSettings::is_open, false);
  Rect& area = dialog.area();
  const job::Basics::Result* end = page.ask(job::Basics{page.problem().examples.size()});
  if (!end) {
    progress(ui, area.cut_top(200).inset(60, 98), tr("Reading the examples…"));
    return;
  }
  if (changed(state.key, {page.workspace.revision(), settings})) {
    state.plan = plan_from(settings, page.workspace.learned().language, end->specific);
    state.hypotheses = end->language_size;
    state.teaching.reset();
    state.refusal.clear();
  }
  draw_target(page, state, area);
  const Names names{tr("Sample size"), tr("Convergence"), tr("Mistakes"), tr("Teaching")};
  const auto tab = static_cast<std::size_t>(settings.tab);
  if (const auto picked = chips(ui, area, tr("Experiment"), names, tab))
    page.change_view(&ViewSettings::experiment, &ExperimentSettings::tab, static_cast<Tab>(*picked));
  area.cut_top(4);
  // The settings come before anything whose height changes as runs arrive, so that they stay under the pointer.
  const float top = area.y;
  if (settings.tab != Tab::teaching) draw_settings(page, area);
  constexpr std::array tabs{draw_sample_size, draw_convergence, draw_mistakes, draw_teaching};
  tabs[tab](page, state, area);
  // The dialog keeps its height, and so its place, from one tab to the next.
  area.cut_top(std::max(least_tab_height - (area.y - top), 0.0F));
}

}  // namespace pincer
