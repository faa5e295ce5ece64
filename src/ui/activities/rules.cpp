#include "ui/activities/rules.h"

#include <algorithm>

#include "app/narration/example_numbers.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/notation/notation.h"
#include "ui/activities/activities.h"
#include "ui/dialogs/classes.h"
#include "ui/dialogs/evaluation.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

constexpr std::size_t rules_per_page = 8;
constexpr std::size_t most_lines = 6;

void open_rule(Page& page, std::size_t rule) {
  page.later([&page, rule] { page.workspace.choose_rule(rule); });
}

void draw_rule(Page& page, Rect& area, const Rule& rule, std::size_t place, bool is_open) {
  Ui& ui = page.ui;
  const std::string text = hypothesis_text(page.problem().language, rule.hypothesis, Notation::words);
  const std::string examples = rule.negatives.empty()
                                   ? example_numbers(rule.positives)
                                   // Translators: {yeses} is as in "40 yeses".
                                   : trn("{yeses} and {count} no", "{yeses} and {count} noes", rule.negatives.size(),
                                         {{"yeses", msgn("{count} yes", "{count} yeses", rule.positives.size())}});
  std::vector<std::string_view> lines = wrapped(ui, text, {13, true}, area.w - 20);
  if (lines.size() > most_lines) {
    lines.resize(most_lines);
    lines.back() = "…";
  }
  const std::string caption = tr("Rule {number} covers {examples}", {{"number", place + 1}, {"examples", examples}});
  const std::vector<std::string_view> caption_lines = wrapped(ui, caption, look::small.font, area.w - 20);
  Rect rect = area.cut_top(lines.size() * 19 + caption_lines.size() * 18 + 14, 6);
  const Look look{.fill = is_open ? Tone::sunken : Tone::card, .border = is_open ? Tone::ink : Tone::line};
  if (ui.item(rect, {.role = Role::toggle,
                     .look = look,
                     .label = tr("Rule {number}: {rule}, covers {examples}",
                                 {{"number", place + 1}, {"rule", text}, {"examples", examples}}),
                     .selected = is_open})) {
    open_rule(page, place);
  }
  rect = rect.inset(10, 7);
  for (const std::string_view line : lines) ui.decorate(rect.cut_top(19), text_look({13, true}), line);
  for (const std::string_view line : caption_lines) ui.decorate(rect.cut_top(18), look::small, line);
}

}  // namespace

std::string left_out_text(const RuleSet& found) {
  if (found.uncoverable.empty()) return "";
  const std::string examples = example_numbers(found.uncoverable);
  return found.is_noisy ? tr("No rule covers {examples} tagged yes, which may be noise.", {{"examples", examples}})
                        : tr("No rule can cover {examples} without covering a no.", {{"examples", examples}});
}

void draw_rules_verdict(Page& page, Rect rect, const Instance& card) {
  const std::optional<std::size_t> rule = page.workspace.rules()->rule_covering(card);
  Look look = tag_look(rule.has_value());
  look.radius = 10;
  const std::string text =
      rule ? tr("+ Yes, by rule {number}", {{"number", *rule + 1}}) : tr("− No: no rule covers it");
  const Group verdict(page.ui, rect, Role::group, tr("Verdict of the rules"));
  fitted_text(page.ui, rect, text, look);
}

void draw_rules(Page& page, Rect& area) {
  const OpenRules* rules = page.workspace.rules();
  if (!rules) return draw_classes_button(page, area);
  Ui& ui = page.ui;
  const RuleSet& found = rules->found();
  wrapping_section(ui, area, trn("Yes if this rule says so", "Yes if any of these rules says so", found.rules.size()));
  const std::size_t first = rules->chosen() / rules_per_page * rules_per_page;
  const std::size_t end = std::min(first + rules_per_page, found.rules.size());
  for (std::size_t place = first; place < end; ++place)
    draw_rule(page, area, found.rules[place], place, place == rules->chosen());
  if (found.rules.size() > rules_per_page) {
    Rect row = area.cut_top(30, 6);
    const Rect next = row.cut_right(32);
    if (step_button(ui, row.cut_left(32), Icon::left, tr("Earlier rules"), first == 0))
      open_rule(page, first - rules_per_page);
    fitted_text(ui, row,
                trn("{first} to {last} of {count} rule", "{first} to {last} of {count} rules", found.rules.size(),
                    {{"first", first + 1}, {"last", end}}),
                text_look({13}, Tone::muted, Align::centre));
    if (step_button(ui, next, Icon::right, tr("Later rules"), end == found.rules.size())) open_rule(page, end);
  }
  if (found.rules.size() > 1)
    paragraph(ui, area,
              tr("The picture and the steps are of the chosen rule alone. Verdicts and exports use them all."),
              look::note);
  paragraph(ui, area, left_out_text(found), found.is_noisy ? look::note : text_look({13}, Tone::no));
  if (page.view().freedom != Freedom::steps_only && fitted_wide_button(ui, area, tr("How good are they?")))
    page.dialog = evaluate_dialog;
  if (page.view().freedom != Freedom::steps_only && fitted_wide_button(ui, area, tr("Back to all the examples"))) {
    page.later([&page] { page.workspace.leave_activity(); });
  }
}

}  // namespace pincer
