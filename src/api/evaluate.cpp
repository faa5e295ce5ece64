#include "api/evaluate.h"

#include <algorithm>

#include "api/rules.h"
#include "base/lists.h"
#include "base/text.h"
#include "base/unicode.h"
#include "formats/classify/class_verdicts.h"
#include "formats/classify/evaluation_text.h"
#include "formats/problem/numbers.h"

namespace pincer::api {
namespace {

std::string misses_json(const Evaluation& evaluation, const Classes& classes, const std::vector<Miss>& misses) {
  std::vector<std::string> items;
  for (const Miss& miss : misses) {
    JsonObject object;
    object.add("row", miss.number).add_string("tag", classes.names[miss.truth]);
    if (miss.judgement.verdict) object.add_string("verdict", classes.names[*miss.judgement.verdict]);
    if (!evaluation.classes.empty()) object.add("claimedBy", json_strings(claimant_names(classes, miss.judgement)));
    items.push_back(object.text());
  }
  return json_array(items);
}

std::string evaluation_json(const Evaluation& evaluation) {
  const std::vector<std::vector<std::size_t>>& counts = evaluation.confusion.counts;
  const Classes classes{evaluation.classes.empty() ? std::vector<std::string>{"yes", "no"} : evaluation.classes};
  JsonObject object;
  if (evaluation.classes.empty()) {
    object.add("truePositives", counts[0][0]).add("falsePositives", counts[1][0]);
    object.add("trueNegatives", counts[1][1]).add("falseNegatives", counts[0][1]);
  } else {
    object.add("conflicts", evaluation.conflicts);
  }
  object.add("undecided", evaluation.confusion.undecided())
      .add("accuracy", number_text(evaluation.confusion.accuracy()));
  const std::vector<std::string> lines = texts_of(counts, [](const std::vector<std::size_t>& line) {
    return json_array(texts_of(line, [](std::size_t count) { return std::to_string(count); }));
  });
  object.add("classes", json_strings(classes.names)).add("confusion", json_array(lines));
  object.add("wrongRows", misses_json(evaluation, classes, evaluation.wrong));
  object.add("undecidedRows", misses_json(evaluation, classes, evaluation.undecided));
  object.add("collapsed", json_bool(evaluation.collapses > 0)).add("finished", json_bool(!evaluation.was_hurried));
  return object.add("notes", json_strings(texts_of(evaluation.notes, text_of))).text();
}

/// The first column is set left, and the numbers right.
std::string aligned_lines(const std::vector<std::vector<std::string>>& cells) {
  std::vector<std::size_t> widths(cells[0].size());
  for (const std::vector<std::string>& row : cells) {
    for (std::size_t at = 0; at < row.size(); ++at) widths[at] = std::max(widths[at], terminal_width(row[at]));
  }
  std::string lines;
  for (const std::vector<std::string>& row : cells) {
    std::string text = row[0] + std::string(widths[0] - terminal_width(row[0]), ' ');
    for (std::size_t at = 1; at < row.size(); ++at)
      text.append(2 + widths[at] - terminal_width(row[at]), ' ') += row[at];
    lines += indented_line(text);
  }
  return lines;
}

std::string miss_lines(const Evaluation& evaluation, const std::string& heading, const std::vector<Miss>& misses) {
  constexpr std::size_t most = 20;
  if (misses.empty()) return "";
  std::string lines = "\n" + line(heading);
  for (std::size_t at = 0; at < std::min(most, misses.size()); ++at)
    lines += indented_line(concat({miss_text(evaluation, misses[at]), ":  ", misses[at].text}));
  if (misses.size() <= most) return lines;
  return lines + indented_line(trn("… and {count} more; --json lists all", "… and {count} more; --json lists all",
                                   misses.size() - most));
}

Evaluation requested_evaluation(const Opened& opened, const Source* test, const Call& call) {
  const Request& request = call.request;
  const Classes classes = classes_of(opened.reading);
  const Approach approach = requested_approach(request);
  if (test) {
    request.allow({"rules", "noisy", "seconds"});
    return evaluate_on_table(*opened.problem, classes, learn_requested(call, classes, approach), *test,
                             opened.reading.conventions);
  }
  request.allow({"folds", "seed", "rules", "noisy", "seconds"});
  const Folds folds{request.count("folds", usual_folds(call.problem.examples).count),
                    request.count("seed", Folds().seed)};
  Budget budget = request.budget(usual_seconds(approach, folds.count));
  return evaluate_by_folds(*opened.problem, classes, approach, folds, budget, request.deadline());
}

}  // namespace

std::string evaluate(const Opened& opened, const Source* test, const Call& call) {
  const Evaluation evaluation = requested_evaluation(opened, test, call);
  if (!call.for_people) return evaluation_json(evaluation);
  std::string text = line(evaluation_headline(evaluation));
  for (const std::string& remark : evaluation_remarks(evaluation)) text += line(remark);
  if (evaluation.collapses > 0) text += line(tr("--noisy or --rules evaluates rules."));
  return text + "\n" + aligned_lines(confusion_cells(evaluation)) +
         miss_lines(evaluation, tr("Wrong:"), evaluation.wrong) +
         miss_lines(evaluation, tr("Undecided:"), evaluation.undecided);
}

}  // namespace pincer::api
