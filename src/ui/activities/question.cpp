#include "ui/activities/question.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "app/narration/votes.h"
#include "app/workspace/stepping.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/notation/notation.h"
#include "ui/activities/activities.h"
#include "ui/dialogs/dialogs.h"
#include "ui/editor/editor.h"
#include "ui/kit/popups.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

constexpr std::size_t most_spelled_out = 12;

struct Suggestion {
  /// The revision and step that it was asked for.
  std::pair<std::size_t, std::size_t> asked_at;
  /// What it put on the card. It is over once the user changes that.
  std::optional<Instance> card;
};

bool can_suggest(const Page& page) {
  return page.step_view.basics && page.step_view.basics->status == Status::open && page.may_edit_examples();
}

void suggest(Page& page) {
  page.state<Suggestion>() = {{page.workspace.revision(), page.workspace.step()}};
  // The question is chosen for the space after the whole example, so a half-done example is finished first.
  if (page.step_view.is_midway) page.later([&page] { step_forward(page.workspace); });
}

/// Puts the question on the card once it is found, and says how good it is. Empty if none has been asked for.
std::string follow_suggestion(Page& page, bool names_it) {
  Suggestion& suggestion = page.state<Suggestion>();
  const bool is_current = suggestion.asked_at == std::pair(page.workspace.revision(), page.workspace.step());
  if (!is_current || page.step_view.is_midway || (suggestion.card && suggestion.card != page.workspace.card()))
    return {};
  const job::Ask::Result* result = page.ask(job::Ask{page.workspace.step()});
  if (!result) return tr("Looking…");
  if (!result->question) return tr("No answer would teach anything: the hypotheses left agree on every instance.");
  const Instance card = page.workspace.as_card(result->question->instance);
  const std::string advice =
      card.size() > most_spelled_out
          ? tr("It is on the card.")
          : tr("Ask about {instance}.", {{"instance", instance_text(page.problem().language, card, " · ")}});
  const std::string merit = merit_of(*result->question);
  if (!std::exchange(suggestion.card, card)) {
    page.change_view(&ViewSettings::card, card);
    stop_editing(page);
    page.ui.announce(concat({advice, " ", merit}));
  }
  return names_it ? concat({advice, " ", merit}) : merit;
}

/// The votes are counted after the whole example, so they are not shown midway through its operations.
std::string verdict_on_card(Page& page) {
  const job::Basics::Result* basics = page.step_view.basics;
  if (!basics || !page.policy().may_add_examples || page.step_view.is_midway) return {};
  if (basics->status == Status::collapsed) return tr("No hypothesis fits, so the new example has no verdict.");
  const job::Classify::Result* result = page.ask(job::Classify{page.workspace.step(), page.workspace.card()});
  return result ? verdict_sentence(*result) : tr("Counting the votes on the new example…");
}

}  // namespace

void draw_card_advice(Page& page, Rect& area) {
  Ui& ui = page.ui;
  if (!page.policy().may_add_examples) return;
  constexpr Look button_look{.fill = Tone::sunken, .font = {13}};
  constexpr float least_height = 36;
  Rect lines = area;
  const Rect corner = can_suggest(page) ? lines.cut_right(room_for(ui, {tr("Suggest")}, button_look, 72), 8) : Rect{};
  const std::string suggested = follow_suggestion(page, false);
  paragraph(ui, lines, suggested.empty() ? verdict_on_card(page) : suggested,
            suggested.empty() ? look::small : text_look({12}), 0);
  if (corner.w > 0 && ui.item({corner.x, corner.y + 3, corner.w, 30}, {.role = Role::button,
                                                                       .text = tr("Suggest"),
                                                                       .look = button_look,
                                                                       .label = tr("Suggest the next question"),
                                                                       .tip = tr("Suggest the next question")})) {
    suggest(page);
  }
  area.cut_top(std::max(lines.y - area.y, least_height), 6);
}

void draw_suggestion(Page& page, Rect& area) {
  // Where there is a card, Suggest is beside that.
  if (page.shows(panel::examples) || !can_suggest(page)) return;
  if (fitted_wide_button(page.ui, area, tr("Suggest the next question"))) suggest(page);
  paragraph(page.ui, area, follow_suggestion(page, true), look::note);
}

void draw_explore(Page& page, Rect& area) {
  Ui& ui = page.ui;
  if (!page.may_edit_language()) return;
  constexpr Look look{.fill = Tone::sunken, .font = {13}, .padding = 10};
  Rect row = area.cut_top(32, 6);
  if (fitted_item(ui, row.cut_left(std::floor(row.w / 2) - 3, 6),
                  {.role = Role::button,
                   .text = tr("Practice"),
                   .look = look,
                   .tip = tr("Predict each step, and get a score")})) {
    page.dialog = practice_dialog;
  }
  Menu menu(ui, fitted_item(ui, row, {.role = Role::button, .text = tr("Explore"), .look = look, .icon = Icon::down}),
            tr("Explore"), 290);
  if (!menu) return;
  if (menu.entry(tr("Pincer guesses"), false, tr("Think of a concept and answer its questions.")))
    start_game(page, false);
  if (menu.entry(tr("You guess"), false, tr("Find a hidden concept in as few questions as Pincer.")))
    start_game(page, true);
  if (page.problem().examples.size() >= 2 &&
      menu.entry(tr("Order"), false, tr("See what the order of the examples changes.")))
    page.dialog = order_dialog;
  if (menu.entry(tr("Bias"), false, tr("See what the learner can and cannot say."))) page.dialog = bias_dialog;
}

}  // namespace pincer
