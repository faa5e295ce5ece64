#include "ui/activities/check.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "app/activities/check/check_view.h"
#include "app/storage/listing.h"
#include "base/message.h"
#include "base/sentences.h"
#include "base/text.h"
#include "formats/notation/brief.h"
#include "ui/activities/exercise.h"
#include "ui/activities/hypothesis_builder.h"
#include "ui/editor/editing.h"
#include "ui/kit/scroll.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

using Remark = CheckView::Remark;

constexpr Look sentence = text_look({13});
constexpr Look minor_button{.border = Tone::outline, .font = {13}, .padding = 6};

struct Check {
  /// Nothing while it is closed.
  std::optional<CheckTab> tab;
  std::size_t opening = 0;
  CheckView view;
  /// Which of the two hypotheses the chips and the lattice set.
  std::size_t slot = 0;
  bool takes_focus = false;
  /// Once a new answer is marked, the timeline goes to the step that matters.
  bool goes_to_step = false;
  float form_height = 0;
  std::string announced;
};

/// A worksheet and Present show pictures too, but never the panel.
bool is_on_screen(Page& page) {
  const Check& check = page.state<Check>();
  return check.tab && check.opening == page.workspace.versions().opening && can_check(page.workspace) &&
         !page.view().presenting;
}

void announce(Page& page, Check& check, const std::string& text) {
  if (changed(check.announced, text) && !text.empty()) page.ui.announce(text);
}

void set_hypothesis(Page& page, std::size_t slot, const Hypothesis& hypothesis) {
  page.later([&page, slot, text = brief_text(page.workspace.learned().language, hypothesis, page.view().notation)] {
    page.workspace.set_draft(hypothesis_draft(slot), text);
  });
}

/// S and G belong to the lattice of Candidate Elimination or Focusing.
void show_boundaries(Page& page, bool in_lattice) {
  ViewSettings view = page.view();
  if (view.method == Method::find_s || view.method == Method::list) view = with_method(view, Method::elimination);
  if (in_lattice) view.view = View::lattice;
  view.operation.reset();
  view.presenting = false;
  page.workspace.set_view(std::move(view));
}

void draw_verdict_line(Ui& ui, Rect& area, std::string_view text, bool is_good) {
  const Tone tone = is_good ? Tone::yes : Tone::no;
  Rect words = area;
  ui.decorate({words.cut_left(20, 4).x, area.y, 20, 22}, {.ink = tone}, {}, is_good ? Icon::check : Icon::close);
  paragraph(ui, words, text, text_look({15, true}, tone), 6, Role::subheading);
  area.cut_top(words.y - area.y);
}

void draw_typed(Page& page, Rect& area, const CheckView::Typed& typed, bool is_brief) {
  if (!typed.error.empty()) paragraph(page.ui, area, typed.error, text_look({13}, Tone::no));
  if (typed.sentences.empty()) return;
  paragraph(page.ui, area, brief_text(page.workspace.learned().language, *typed.hypothesis, page.view().notation),
            text_look({13, true}), 4);
  draw_verdict_line(page.ui, area, typed.sentences[0], typed.fits);
  if (!is_brief)
    paragraph(page.ui, area, joined({typed.sentences.begin() + 1, typed.sentences.end()}, " "), sentence, 10);
}

void draw_findings(Page& page, Rect rect, Check& check, Point padding) {
  Ui& ui = page.ui;
  const CheckView& view = check.view;
  ui.line({rect.x + padding.x, rect.y}, {rect.right() - padding.x, rect.y}, Tone::line);
  Scroll scroll(ui, rect, tr("Result"), {padding.x, 8});
  Rect& area = scroll.area;
  if (!view.comparison.empty()) {
    paragraph(ui, area, view.comparison[0], text_look({15, true}), 6, Role::subheading);
    paragraph(ui, area, joined({view.comparison.begin() + 1, view.comparison.end()}, "\n"), sentence, 14);
  }
  for (const CheckView::Typed& typed : view.typed) draw_typed(page, area, typed, !view.comparison.empty());
  if (view.is_working()) progress(ui, area.cut_top(4, 8), tr("Checking"));
  announce(page, check, joined(view.comparison.empty() ? view.typed.at(check.slot).sentences : view.comparison, " "));
  if (!view.typed.at(check.slot).hypothesis) {
    if (view.typed.at(check.slot).error.empty())
      paragraph(ui, area, tr("Type a hypothesis, build it from the chips, or pick it in the lattice."), look::note);
    return;
  }
  if (!page.shows(panel::tabs)) return;
  const bool is_in_instances = page.view().view == View::instances;
  if (fitted_button(ui, area.cut_top(32), is_in_instances ? tr("Show where it stands") : tr("Show what it covers"),
                    minor_button))
    page.change_view(&ViewSettings::view, is_in_instances ? View::lattice : View::instances);
}

void draw_form(Page& page, Rect& area, Check& check) {
  Ui& ui = page.ui;
  const Language& language = page.workspace.learned().language;
  const bool has_two = check.tab == CheckTab::compare;
  const std::string example = brief_text(language, Hypothesis::top(language.size()), page.view().notation);
  for (std::size_t slot = 0; slot < (has_two ? 2 : 1); ++slot) {
    Field shown{.label = !has_two    ? tr("Hypothesis")
                         : slot == 0 ? tr("First hypothesis")
                                     : tr("Second hypothesis"),
                .placeholder = example};
    if (has_two && slot == check.slot) {
      shown.look.border = Tone::ink;
      shown.look.border_width = 2;
    }
    const Id id = draft_field(page, area.cut_top(control_height, 8), hypothesis_draft(slot), shown).id;
    if (slot == check.slot && std::exchange(check.takes_focus, false)) ui.focus(id);
    if (ui.focused() == id && changed(check.slot, slot)) ui.keep_drawing();
  }
  if (has_two) {
    if (const auto slot =
            chips(ui, area, tr("Which one the chips set"), {tr("Set the first"), tr("Set the second")}, check.slot))
      check.slot = *slot;
    area.cut_top(4);
  }
  Hypothesis built = check.view.typed.at(check.slot).hypothesis.value_or(Hypothesis::empty());
  if (build_hypothesis(ui, area, language, built)) set_hypothesis(page, check.slot, built);
}

/// The result has room of its own, so that it stays in sight and the chips stay still.
void draw_hypotheses(Page& page, Rect rect, Check& check, Point padding) {
  {
    const float most = rect.h - std::clamp(rect.h * 0.42F, std::min(130.0F, rect.h / 2), 330.0F);
    Scroll scroll(page.ui, rect.cut_top(std::min(std::max(check.form_height, 44.0F), most)), tr("Hypothesis builder"),
                  padding);
    draw_form(page, scroll.area, check);
    if (changed(check.form_height, scroll.content_height())) page.ui.keep_drawing();
  }
  draw_findings(page, rect, check, padding);
  if (!page.pointed.hypothesis) page.pointed.hypothesis = check.view.typed.at(check.slot).hypothesis;
}

void draw_remark(Page& page, Rect& area, const Remark& remark) {
  Ui& ui = page.ui;
  const bool is_mistake = remark.kind == Remark::Kind::mistake;
  const float indent = is_mistake ? 10 : 24;
  const float padding = is_mistake ? 8 : 2;
  const float width = area.w - indent - (is_mistake ? 10 : 0);
  const float height = wrapped(ui, remark.text, sentence.font, width).size() * sentence.font.line_height();
  const Rect row = area.cut_top(height + 2 * padding, 6);
  const Group item(ui, row, {.role = Role::list_item, .look = filled(is_mistake ? Tone::lit_fill : Tone::none, 8)});
  const bool is_right = remark.kind == Remark::Kind::right;
  if (!is_mistake) {
    ui.decorate({row.x, row.y + padding, 20, 20}, {.ink = is_right ? Tone::yes : Tone::no}, {},
                is_right                             ? Icon::check
                : remark.kind == Remark::Kind::wrong ? Icon::close
                                                     : Icon::plus);
  }
  Rect words{row.x + indent, row.y + padding, width, height};
  paragraph(ui, words, remark.text, sentence, 0);
  if (remark.hypothesis && ui.hovers(row)) page.pointed.hypothesis = remark.hypothesis;
}

void draw_marks(Page& page, Rect& area, Check& check) {
  Ui& ui = page.ui;
  const CheckView::Marked& marked = check.view.marked;
  draw_verdict_line(ui, area, as_paragraph(marked.verdicts), marked.is_right);
  announce(page, check, as_paragraph(marked.verdicts));
  const std::size_t step = marked.telling_step;
  const bool is_wanted = std::exchange(check.goes_to_step, false);
  if (step != page.workspace.step() &&
      (is_wanted ||
       fitted_button(ui, area.cut_top(32, 8), tr("Go to step {number}", {{"number", step}}), minor_button))) {
    page.later([&page, step] { page.workspace.go_to(step); });
  }
  Group list(ui, area, Role::list, tr("Marks"));
  for (const Remark& remark : marked.remarks) draw_remark(page, area, remark);
  list.end_at(area.y);
}

void draw_answer_tab(Page& page, Rect rect, Check& check, Point padding) {
  Ui& ui = page.ui;
  const CheckView::Marked& marked = check.view.marked;
  Scroll scroll(ui, rect, tr("Marked answer"), padding);
  Rect& area = scroll.area;
  Field shown{.label = tr("Your S and G"), .placeholder = "S: ⟨…⟩\nG: ⟨…⟩, ⟨…⟩", .multiline = true};
  shown.look.font = {13};
  const FieldResponse typed = draft_field(page, area.cut_top(rect.h >= 480 ? 132 : 60, 10), answer_draft(), shown);
  if (std::exchange(check.takes_focus, false)) ui.focus(typed.id);
  if (!marked.error.empty()) {
    paragraph(ui, area, marked.error, text_look({13}, Tone::no));
    announce(page, check, ui.focused() == typed.id ? "" : marked.error);
  } else if (marked.understood.empty() && marked.notes.empty()) {
    paragraph(ui, area, tr("Type or paste your S and G, a whole trace, or what a script printed. Nothing is uploaded."),
              look::note);
    paragraph(ui, area,
              tr("It is checked against “{title}”. If your homework has other examples, open or paste its table first.",
                 {{"title", shown_title(page.problem().title)}}),
              look::note);
  } else {
    wrapping_section(ui, area,
                     marked.step == 0 ? tr("Understood as, before any example")
                                      : tr("Understood as, after example {number}", {{"number", marked.step}}));
    for (const std::string& line : marked.understood) paragraph(ui, area, line, sentence, 2);
    for (const std::string& note : marked.notes) paragraph(ui, area, note, look::small, 2);
    area.cut_top(10);
    check.view.is_working() ? progress(ui, area.cut_top(4, 8), tr("Checking")) : draw_marks(page, area, check);
  }
  if (typed.edited) page.later([&check] { check.goes_to_step = true; });
}

}  // namespace

bool offers_check(const Page& page) { return can_check(page.workspace); }

void open_check(Page& page) {
  page.later([&page] {
    Check& check = page.state<Check>();
    check.tab = page.workspace.draft(hypothesis_draft(0)) && !page.workspace.draft(answer_draft())
                    ? CheckTab::hypothesis
                    : CheckTab::answer;
    check.takes_focus = !page.ui.screen().has_touch;
    show_boundaries(page, false);
  });
}

bool follow_check(Page& page) {
  Check& check = page.state<Check>();
  if (changed(check.opening, page.workspace.versions().opening)) check.tab = saved_check_tab(page.workspace);
  if (!can_check(page.workspace)) check.tab.reset();
  if (const auto draft = check_tab_to_save(page.workspace, check.tab)) {
    page.later([&page, draft = *draft, opening = check.opening] {
      if (opening == page.workspace.versions().opening) page.workspace.set_draft(draft.first, draft.second);
    });
  }
  if (check.tab != CheckTab::compare) check.slot = 0;
  if (check.tab) check.view.update(page.workspace, *check.tab);
  return check.tab.has_value();
}

void draw_check(Page& page, Rect rect) {
  Ui& ui = page.ui;
  Check& check = page.state<Check>();
  const Group card(ui, rect, {.role = Role::region, .look = look::card, .label = tr("Check")});
  const bool is_wide = page.shape == Shape::wide;
  const Point padding{is_wide ? 15.0F : 12.0F, 8};
  rect = rect.inset(1, is_wide ? 10 : 6);
  Rect row = rect.cut_top(is_wide ? 30 : 32, 2).inset(padding.x - 4, 0);
  const Rect close = row.cut_right(28, 4);
  if (is_wide) {
    ui.item(row.inset(4, 0), {.role = Role::heading, .text = tr("Check my answer"), .look = look::subheading});
    row = rect.cut_top(32, 2).inset(padding.x - 4, 0);
  }
  // Translators: The tabs of Check: one hypothesis, two compared, and an S and G.
  const Names names{trc("tab of Check", "Hypothesis"), trc("tab of Check", "Compare"), trc("tab of Check", "Answer")};
  if (const auto picked = tabs(ui, row, tr("What to check"), names, static_cast<std::size_t>(*check.tab)))
    page.later([&check, tab = static_cast<CheckTab>(*picked)] { check.tab = tab; });
  if (icon_button(ui, close, Icon::close, tr("Close Check"))) page.later([&check] { check.tab.reset(); });
  (check.tab == CheckTab::answer ? draw_answer_tab : draw_hypotheses)(page, rect, check, padding);
}

bool take_pasted_answer(Page& page, const std::string& text) {
  const std::optional<CheckTab> tab = tab_for_paste(page.workspace.learned(), text);
  if (!tab) return false;
  if (page.workspace.is_predicting()) {
    page.later([&page, text] { take_typed_answer(page, text); });
  } else if (!can_check(page.workspace)) {
    page.notify(page.problem().language.empty()
                    ? tr("That looks like an answer. Open its table first, and then paste it again.")
                    : tr("That looks like an answer, but Check is closed until you leave this activity."));
  } else {
    page.later([&page, text, tab] {
      Check& check = page.state<Check>();
      const bool is_answer = tab == CheckTab::answer;
      page.workspace.set_draft(is_answer ? answer_draft() : hypothesis_draft(check.slot),
                               is_answer ? text : std::string(trimmed(text)));
      if (is_answer || check.tab != CheckTab::compare) check.tab = tab;
      if (is_answer) page.workspace.go_to(page.problem().examples.size());
      check.goes_to_step = is_answer;
      show_boundaries(page, is_answer && page.shows(panel::tabs));
      page.drop_floating_notice();
    });
  }
  return true;
}

const ClaimOverlay* claim_overlay(Page& page) {
  const Check& check = page.state<Check>();
  const bool is_plain_lattice = !page.step_view.is_midway && page.view().method != Method::list;
  return is_on_screen(page) && is_plain_lattice && !check.view.overlay.is_empty() ? &check.view.overlay : nullptr;
}

std::size_t claim_version(Page& page) { return claim_overlay(page) ? page.state<Check>().view.version() : 0; }

void pick_for_check(Page& page, const Hypothesis& hypothesis) {
  Check& check = page.state<Check>();
  if (!is_on_screen(page) || check.tab == CheckTab::answer) return;
  // Two picks in a row give the two hypotheses to compare.
  set_hypothesis(page, check.slot, hypothesis);
  if (check.tab == CheckTab::compare) page.later([&check] { check.slot = 1 - check.slot; });
}

}  // namespace pincer
