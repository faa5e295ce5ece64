#include "formats/classify/evaluation_text.h"

#include <algorithm>
#include <numeric>

#include "base/text.h"

namespace pincer {
namespace {

/// What an accuracy has to beat: giving every row the commonest tag.
std::string baseline_text(const Evaluation& evaluation) {
  const std::vector<std::vector<std::size_t>>& counts = evaluation.confusion.counts;
  const auto rows = [](const std::vector<std::size_t>& line) { return std::reduce(line.begin(), line.end()); };
  const auto commonest = static_cast<std::uint32_t>(std::ranges::max_element(counts, {}, rows) - counts.begin());
  Confusion guessed = Confusion::of(counts.size());
  for (std::size_t truth = 0; truth < counts.size(); ++truth) guessed.counts[truth][commonest] = rows(counts[truth]);
  // Translators: {tag} is yes, no or the name of a class. {accuracy} is as in "51.0% right".
  return tr("Always saying {tag} would be {accuracy}.",
            {{"tag", in_quotes(class_text(evaluation.classes, commonest))}, {"accuracy", accuracy_text(guessed)}});
}

}  // namespace

std::string accuracy_text(const Confusion& confusion) {
  const double percent = 100 * confusion.accuracy();
  const bool is_whole = confusion.right() == 0 || confusion.right() == confusion.total();
  return tr("{percent}% right",
            {{"percent", is_whole ? local_decimal(percent, 0) : local_decimal(std::clamp(percent, 0.1, 99.9), 1)}});
}

std::string evaluation_headline(const Evaluation& evaluation) {
  const Confusion& confusion = evaluation.confusion;
  // Translators: {accuracy} is as in "96.5% right". The other arguments are numbers of rows.
  return trn("{accuracy}: {right} of {count} row. {wrong} wrong, {undecided} undecided.",
             "{accuracy}: {right} of {count} rows. {wrong} wrong, {undecided} undecided.", confusion.total(),
             {{"accuracy", accuracy_text(confusion)},
              {"right", confusion.right()},
              {"wrong", confusion.wrong()},
              {"undecided", confusion.undecided()}});
}

std::vector<std::string> evaluation_remarks(const Evaluation& evaluation) {
  std::vector<std::string> remarks{baseline_text(evaluation)};
  if (evaluation.folds > 0) {
    remarks.push_back(trn(
        "The examples were split into {count} part, or fold, and each was judged by learning from the others alone.",
        "The examples were split into {count} parts, or folds, and each was judged by learning from the others alone.",
        evaluation.folds));
  }
  if (evaluation.collapses > 0) {
    remarks.push_back(
        evaluation.folds == 0
            ? tr("No conjunction fits the examples, so nothing is decided. Rules would give verdicts.")
            : trn("For {count} fold no conjunction fitted, so it is undecided. Rules would give verdicts.",
                  "For {count} folds no conjunction fitted, so they are undecided. Rules would give "
                  "verdicts.",
                  evaluation.collapses));
  }
  if (evaluation.conflicts > 0) {
    remarks.push_back(trn("{count} row was claimed by more than one class.",
                          "{count} rows were claimed by more than one class.", evaluation.conflicts));
  }
  if (evaluation.was_hurried) remarks.push_back(tr("The search for rules was cut short, so another run may differ."));
  for (const Message& note : evaluation.notes) remarks.push_back(text_of(note));
  return remarks;
}

std::string mistakes_text(const Confusion& confusion) {
  std::vector<std::string> parts;
  if (const std::size_t count = confusion.counts[0][1]; count > 0)
    parts.push_back(trn("{count} yes called no", "{count} yeses called no", count));
  if (const std::size_t count = confusion.counts[1][0]; count > 0)
    parts.push_back(trn("{count} no called yes", "{count} noes called yes", count));
  if (const std::size_t count = confusion.undecided(); count > 0)
    parts.push_back(trn("{count} undecided", "{count} undecided", count));
  return joined(parts, ", ");
}

std::string class_text(const std::vector<std::string>& classes, std::optional<std::uint32_t> which) {
  if (!which) return trc("verdict", "undecided");
  if (!classes.empty()) return on_one_line(classes[*which]);
  return which == 0U ? trc("verdict", "yes") : trc("verdict", "no");
}

std::string miss_text(const Evaluation& evaluation, const Miss& miss) {
  const std::string number = std::to_string(miss.number);
  const std::string row =
      evaluation.folds > 0 ? tr("Example {number}", {{"number", number}}) : tr("Row {number}", {{"number", number}});
  const std::string truth = class_text(evaluation.classes, miss.truth);
  // Translators: {row} is as in "Row 4". {tag} and {verdict} are yes, no or the name of a class.
  std::string text =
      miss.judgement.verdict
          ? tr("{row} is {tag}, called {verdict}",
               {{"row", row}, {"tag", truth}, {"verdict", class_text(evaluation.classes, miss.judgement.verdict)}})
          : tr("{row} is {tag}", {{"row", row}, {"tag", truth}});
  if (!miss.judgement.is_conflict()) return text;
  std::vector<std::string> names;
  names.reserve(miss.judgement.claims.size());
  for (const std::uint32_t claim : miss.judgement.claims) names.push_back(class_text(evaluation.classes, claim));
  return tr("{outcome} (claimed by {classes})", {{"outcome", text}, {"classes", and_list(names)}});
}

std::vector<std::vector<std::string>> confusion_cells(const Evaluation& evaluation) {
  constexpr std::size_t most_named = 4;
  const std::vector<std::vector<std::size_t>>& counts = evaluation.confusion.counts;
  const bool is_numbered = counts.size() > most_named;
  // Translators: The corner of a table whose lines are the true tags, and whose columns are the verdicts.
  std::vector<std::vector<std::string>> cells{{tr("tag \\ verdict")}};
  for (std::uint32_t truth = 0; truth < counts.size(); ++truth) {
    const std::string name = class_text(evaluation.classes, truth);
    const std::string number = std::to_string(truth + 1);
    cells[0].push_back(is_numbered ? number : name);
    cells.push_back({is_numbered ? concat({number, ": ", name}) : name});
    for (const std::size_t count : counts[truth]) cells.back().push_back(local_number(count));
  }
  cells[0].push_back(class_text(evaluation.classes, std::nullopt));
  return cells;
}

}  // namespace pincer
