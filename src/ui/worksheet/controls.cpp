#include <algorithm>
#include <cmath>

#include "app/activities/worksheet/wording.h"
#include "base/message.h"
#include "base/text.h"
#include "ui/activities/hypothesis_builder.h"
#include "ui/kit/popups.h"
#include "ui/shell/fitting.h"
#include "ui/worksheet/parts.h"
#include "ui/worksheet/piece.h"

namespace pincer {
namespace {

constexpr std::size_t most_chips = 12;

/// As `build_hypothesis`, in the larger type of a lesson. Every attribute must be a tree.
bool build_guess(const PageParts& parts, Rect& area, Hypothesis& guess) {
  Ui& ui = parts.ui;
  const Language& language = parts.sheet.problem.language;
  const bool is_wide = parts.page.shape == Shape::wide;
  const Font font{static_cast<std::uint8_t>(is_wide ? 15 : 14)};
  const std::vector<std::string> names = attribute_names(language);
  const float name_width = std::min(widest(ui, {names.begin(), names.end()}, font), area.w * 0.3F);
  const Hypothesis before = guess;
  for (std::size_t a = 0; a < language.size(); ++a) {
    Rect rest = area;
    const Rect name = rest.cut_left(name_width, is_wide ? 18 : 10);
    Group group(ui, area, Role::radio_group, names[a]);
    Rect row = rest.cut_top(is_wide ? 34 : 32, 6);
    ui.decorate({name.x, row.y, name.w, row.h}, text_look(font, Tone::muted), names[a]);
    for (Value node = 0; node <= language[a].node_count(); ++node) {
      const bool is_on = !before.is_empty && before[a].node() == node;
      const std::string& text = node == 0 ? tr("any") : language[a].node_name(node);
      const Look look{is_on ? Tone::ink : Tone::card,
                      is_on ? Tone::none : Tone::outline,
                      is_on ? Tone::card : Tone::ink,
                      font,
                      Align::centre,
                      17};
      const Item chip{.role = Role::radio,
                      .text = text,
                      .look = look,
                      .selected = is_on,
                      .tab_stop = is_on || (before.is_empty && node == 0)};
      if (ui.item(flow(rest, row, ui.width(text, font) + (is_wide ? 24 : 22), 6), chip)) {
        guess =
            (before.is_empty ? Hypothesis::top(language.size()) : before).with(a, language[a].node_constraint(node));
      }
    }
    group.end_at(row.bottom());
    area.cut_top(rest.y - area.y);
  }
  return guess != before;
}

void draw_guess_builder(const PageParts& parts, Rect& area, const Guess& guess) {
  const Language& language = parts.sheet.problem.language;
  // With "none fits" ticked no chip is on, and picking one takes the tick away.
  Hypothesis built = guess.hypothesis.value_or(Hypothesis::empty());
  const bool is_large = !parts.view.pieces.empty() && std::ranges::all_of(language, &Attribute::is_tree);
  if (is_large ? build_guess(parts, area, built) : build_hypothesis(parts.ui, area, language, built))
    parts.change(Guess{built});
  if (parts.sheet.task != Task::hypothesis || !parts.sheet.offers_none) return;
  const std::string& text = parts.view.pieces.empty() ? tr("No hypothesis fits") : tr("No guess fits");
  if (checkbox(parts.ui, area.cut_top(32, 2), text, !guess.hypothesis)) {
    parts.change(guess.hypothesis ? Guess() : Guess{Hypothesis::top(language.size())});
  }
}

void draw_verdicts(const PageParts& parts, Rect& area, Verdicts verdicts) {
  Ui& ui = parts.ui;
  const Names names{verdict_word(Verdict::yes), verdict_word(Verdict::no), verdict_word(Verdict::undecided)};
  for (std::size_t place = 0; place < verdicts.size(); ++place) {
    const Instance& instance = parts.sheet.instances[place];
    const std::string name = instance_name(parts.view.problem, instance);
    Rect rest = area;
    if (draw_piece(ui, {area.x, area.y + 6, 36, 36}, parts.view.problem, instance)) rest.cut_left(36, 10);
    paragraph(ui, rest, name, text_look({14, true}), 4);
    if (const auto picked =
            chips(ui, rest, name, names, verdicts[place] ? static_cast<std::size_t>(*verdicts[place]) : names.size())) {
      verdicts[place] = static_cast<Verdict>(*picked);
      parts.change(verdicts);
    }
    area.cut_top(rest.y - area.y, 8);
  }
}

void draw_candidates(const PageParts& parts, Rect& area, const Instance& chosen) {
  Ui& ui = parts.ui;
  Group group(ui, area, Role::radio_group, tr("Your question"));
  for (const Instance& instance : parts.sheet.instances) {
    const std::string name = instance_name(parts.view.problem, instance);
    const bool is_on = instance == chosen;
    Look look = is_on ? look::primary : look::outlined;
    look.wraps = true;
    const float height = wrapped(ui, name, look.font, area.w - 2 * look.padding).size() * close_pitch(look.font) + 20;
    const bool tab_stop = is_on || (chosen.empty() && &instance == parts.sheet.instances.data());
    if (ui.item(area.cut_top(height, 6),
                {.role = Role::radio, .text = name, .look = look, .selected = is_on, .tab_stop = tab_stop})) {
      parts.change(PickedInstance{instance});
    }
  }
  group.end_at(area.y);
}

void draw_instance_builder(const PageParts& parts, Rect& area, const Instance& chosen) {
  Ui& ui = parts.ui;
  const Language& language = parts.sheet.problem.language;
  for (std::size_t a = 0; a < language.size(); ++a) {
    const std::vector<Value>& values = language[a].values();
    Names names;
    for (const Value value : values) names.push_back(language[a].node_name(value));
    const std::size_t now = chosen.empty() ? names.size() : std::ranges::find(values, chosen[a]) - values.begin();
    Rect rest = area;
    const Rect name = rest.cut_left(static_cast<int>(area.w * 0.27F), 6);
    ui.text({name.x, name.y, name.w, ui.screen().has_touch ? 32.0F : 27.0F}, language[a].name, look::note);
    const auto picked = names.size() <= most_chips ? chips(ui, rest, language[a].name, names, now)
                                                   : select(ui, rest.cut_top(28, 6), language[a].name, names, now);
    area.cut_top(rest.y - area.y);
    if (!picked) continue;
    Instance instance = chosen;
    for (std::size_t other = instance.size(); other < language.size(); ++other)
      instance.push_back(language[other].values()[0]);
    instance[a] = values[*picked];
    parts.change(PickedInstance{instance});
  }
}

/// The guesses that are left, each with what it says of the piece that is picked.
void draw_voters(const PageParts& parts, Rect& area, const Instance& chosen) {
  Ui& ui = parts.ui;
  if (parts.view.guesses.empty()) return;
  section(ui, area, chosen.empty() ? tr("The guesses that are left") : tr("What each guess says of that piece"));
  const float width = std::floor((area.w - 6) / 2);
  Rect row = area.cut_top(parts.is_beside ? 32 : 26, 5);
  for (const Hypothesis& guess : parts.view.guesses) {
    const bool says_yes = !chosen.empty() && guess.covers(chosen);
    const std::string name = guess_label(parts.view.problem, guess, parts.sitting.notation());
    const std::string label = chosen.empty() ? name
                              : says_yes     ? tr("{guess} says yes", {{"guess", name}})
                                             : tr("{guess} says no", {{"guess", name}});
    const Rect rect = flow(area, row, width, 5);
    const Look look{
        .fill = chosen.empty() ? Tone::sunken : tag_look(says_yes).fill, .align = Align::left, .padding = 10};
    fitted_item(ui, rect, {.role = Role::image, .text = name, .look = look, .label = label});
    if (!chosen.empty()) tag_badge(ui, {rect.right() - 15, rect.centre().y}, says_yes, 18);
  }
}

void draw_taking_back(const PageParts& parts, Rect& area, const Examples& sorted) {
  if (sorted.empty() || !parts.sitting.takes_answer()) return;
  Rect row = area.cut_top(parts.is_beside ? control_height : 32, 2);
  const Look look{.fill = Tone::card, .border = Tone::outline};
  const Rect back = row.cut_left(std::min(button_width(parts.ui, tr("Take one back"), look), row.w / 2), 8);
  if (fitted_item(parts.ui, back, {.role = Role::button, .text = tr("Take one back"), .look = look, .repeats = true})) {
    parts.change(sorted.slice(0, sorted.size() - 1));
  }
  if (fitted_button(parts.ui, row.cut_left(std::min(button_width(parts.ui, tr("Try another rule"), look), row.w)),
                    tr("Try another rule"), look)) {
    parts.change(Examples(sorted.width()));
  }
}

/// For whoever reads the work after it is over.
void draw_tries(const PageParts& parts, Rect& area) {
  const Sitting& sitting = parts.sitting;
  if (!sitting.worksheet().is_homework || !sitting.is_revealed() || sitting.tries().empty()) return;
  const std::vector<AnswerMark>& marks = sitting.page_marks().questions[sitting.question()].tries;
  area.cut_top(8);
  section(parts.ui, area, tr("Answers given"));
  for (std::size_t place = 0; place < marks.size(); ++place) {
    const std::string answer = answer_text(parts.sheet, sitting.tries()[place], sitting.notation());
    paragraph(parts.ui, area,
              marks[place].is_right()
                  ? tr("Try {number}, right: {answer}", {{"number", place + 1}, {"answer", answer}})
                  : tr("Try {number}, wrong: {answer}", {{"number", place + 1}, {"answer", answer}}),
              look::note, 4);
  }
}

}  // namespace

void draw_controls(const PageParts& parts, Rect& area) {
  const SheetAnswer& answer = parts.sitting.answer();
  const float top = area.y;
  if (const auto* guess = std::get_if<Guess>(&answer)) draw_guess_builder(parts, area, *guess);
  if (const auto* verdicts = std::get_if<Verdicts>(&answer)) draw_verdicts(parts, area, *verdicts);
  if (const auto* sorted = std::get_if<Examples>(&answer)) draw_taking_back(parts, area, *sorted);
  if (const auto* picked = std::get_if<PickedInstance>(&answer)) {
    if (!parts.sheet.instances.empty()) {
      draw_candidates(parts, area, picked->instance);
    } else if (parts.view.pieces.empty()) {
      draw_instance_builder(parts, area, picked->instance);
    }
    draw_voters(parts, area, picked->instance);
  }
  draw_tries(parts, area);
  if (area.y > top && parts.is_beside) area.cut_top(14);
}

}  // namespace pincer
