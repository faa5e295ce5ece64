#include "formats/classify/report.h"

#include <utility>

#include "base/message.h"
#include "base/text.h"
#include "formats/classify/class_verdicts.h"
#include "formats/classify/evaluation_text.h"
#include "formats/export/escapes.h"
#include "formats/export/markup_table.h"
#include "formats/notation/notation.h"

namespace pincer {
namespace {

std::string block(std::string_view text, std::string_view mark = "") {
  return concat({mark, markdown_text(text), "\n\n"});
}

std::string rules_table(const Language& language, const RuleSet& found) {
  if (found.rules.empty()) return "";
  MarkupTable table(Markup::markdown, {{tr("Rule")}, {trc("not wrong", "Right"), 0, true}, {tr("Wrong"), 0, true}});
  for (const Rule& rule : found.rules) {
    table.add_row({{hypothesis_text(language, rule.hypothesis, Notation::words)},
                   {local_number(rule.positives.size())},
                   {local_number(rule.negatives.size())}});
  }
  return table.text() + "\n";
}

}  // namespace

std::string write_evaluation_report(const Evaluation& evaluation) {
  const std::vector<std::vector<std::string>> lines = confusion_cells(evaluation);
  std::vector<MarkupTable::Column> columns;
  columns.reserve(lines[0].size());
  for (const std::string& heading : lines[0]) columns.push_back({heading, 0, !columns.empty()});
  MarkupTable table(Markup::markdown, std::move(columns));
  for (std::size_t line = 1; line < lines.size(); ++line) {
    std::vector<MarkupTable::Cell> cells;
    for (const std::string& cell : lines[line]) cells.push_back({cell});
    table.add_row(std::move(cells));
  }
  return concat(
      {block(evaluation.folds > 0 ? tr("Accuracy by cross-validation") : tr("Accuracy on a tagged file"), "## "),
       block(evaluation_headline(evaluation)), block(joined(evaluation_remarks(evaluation), " ")), table.text(), "\n"});
}

std::string write_classes_report(const Problem& problem, const Reading& reading, const std::vector<RuleSet>& rules) {
  std::string text =
      concat({block(problem.title, "# "), block(reading_sentences(reading)), block(claims_text(rules[0].is_noisy))});
  for (std::size_t which = 0; which < rules.size(); ++which) {
    const ClassReading& value = reading.classes[which];
    text += concat({block(value.name, "## "), block(class_summary(rules[which], value.count)),
                    rules_table(problem.language, rules[which])});
  }
  return text;
}

}  // namespace pincer
