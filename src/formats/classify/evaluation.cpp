#include "formats/classify/evaluation.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/text.h"
#include "formats/classify/test_tags.h"
#include "formats/classify/verdicts.h"
#include "formats/notation/notation.h"
#include "learner/search/sample.h"

namespace pincer {
namespace {

constexpr std::size_t most_values_written = 200'000;

void note_outcome(Evaluation& evaluation, Miss row, const Language& language, const Example& example) {
  evaluation.conflicts += row.judgement.is_conflict() ? 1 : 0;
  if (row.judgement.verdict == row.truth) return;
  std::vector<Miss>& list = row.judgement.verdict ? evaluation.wrong : evaluation.undecided;
  if (list.size() < 20 + most_values_written / (language.size() + 1)) {
    row.text = on_one_line(
        concat({example.name, example.name.empty() ? "" : ": ", instance_text(language, example.values, ", ")}));
  }
  list.push_back(std::move(row));
}

}  // namespace

double usual_seconds(Approach approach, std::size_t folds) {
  // The search for noisy rules ends by itself. Exact ones are found at once, and more time seldom finds fewer.
  if (approach == Approach::noisy_rules) return folds == 1 ? 20 : 60;
  return std::min<double>(folds, 5);
}

Evaluation evaluate_by_folds(const Problem& problem, const Classes& classes, Approach approach, Folds folds,
                             Budget& budget, Budget deadline) {
  const std::size_t rows = count_in_use(problem.examples);
  if (rows < 2) fail("Cross-validation needs at least two examples. Add some, or test on a tagged table.");
  if (folds.count < 2 || folds.count > std::min(rows, most_folds)) {
    fail("The examples cannot be dealt into that many folds. Give a number from 2 to {most}.",
         {{"most", std::min(rows, most_folds)}});
  }
  std::optional<CrossValidation> in_time =
      cross_validate(as_learned(problem), classes, approach, folds, budget, deadline);
  if (!in_time) fail("The folds were not all tested in the time allowed. Allow more --seconds, or use fewer --folds.");
  CrossValidation& found = *in_time;
  Evaluation evaluation{.classes = classes.names,
                        .confusion = std::move(found.confusion),
                        .folds = folds.count,
                        .collapses = found.collapsed_folds,
                        .was_hurried = found.was_hurried};
  for (std::size_t index = 0; index < problem.examples.size(); ++index) {
    if (problem.examples[index].set_aside) continue;
    note_outcome(evaluation, {index + 1, classes.of(problem.examples, index), std::move(found.judgements[index])},
                 problem.language, problem.examples[index]);
  }
  return evaluation;
}

Evaluation evaluate_on_table(Problem problem, const Classes& classes, const std::vector<RuleSet>& rules,
                             const Source& source, const TableOptions& conventions) {
  const Language before = problem.language;
  InstanceTable table = admit_instances(problem, source, conventions, true);
  Classes met{classes.names};
  const std::vector<std::optional<std::uint32_t>> truths = read_test_tags(source.grid(), table, conventions, met);
  const std::vector<RuleSet> carried = carried_rules(rules, before, problem.language);
  const Language after = problem.language;
  problem = as_learned(std::move(problem));
  Classifier classifier(problem, classes, carried);
  Evaluation evaluation{.classes = met.names,
                        .confusion = Confusion::of(met.count()),
                        .collapses = classifier.has_collapsed() ? 1U : 0U,
                        .was_hurried = std::ranges::any_of(rules, &RuleSet::was_hurried),
                        .notes = source.notes()};
  evaluation.notes.insert(evaluation.notes.end(), table.notes.begin(), table.notes.end());
  for (std::size_t at = 0; at < truths.size(); ++at) {
    if (!truths[at]) continue;
    Miss row{source.grid().rows()[table.rows[at]].number, *truths[at], classifier.judge(table.instances[at].values)};
    evaluation.confusion.add(row.truth, row.judgement.verdict);
    note_outcome(evaluation, std::move(row), after, table.instances[at]);
  }
  return evaluation;
}

}  // namespace pincer
