#include "formats/classify/cures.h"

#include <algorithm>
#include <utility>

#include "base/message.h"
#include "base/sentences.h"
#include "formats/problem/order_offer.h"
#include "formats/problem/sets_offer.h"
#include "learner/search/sample.h"

namespace pincer {
namespace {

constexpr std::size_t most_rows = 10'000;
constexpr std::size_t most_cells = 200'000;
constexpr std::size_t least_rows = 200;

Problem with_language_of(const Problem& problem, Cure cure) {
  if (cure == Cure::order_numbers) return with_numbers_ordered(problem, numbers_to_order(problem));
  return cure == Cure::allow_sets ? with_sets(problem, attributes_for_sets(problem)) : problem;
}

Approach approach_of(Cure cure) {
  if (cure == Cure::exact_rules) return Approach::exact_rules;
  if (cure == Cure::noisy_rules) return Approach::noisy_rules;
  return cure == Cure::set_aside ? Approach::setting_aside : Approach::conjunction;
}

}  // namespace

std::vector<Cure> cures_for(const Problem& problem) {
  std::vector<Cure> cures;
  if (!numbers_to_order(problem).empty()) cures.push_back(Cure::order_numbers);
  if (!attributes_for_sets(problem).empty()) cures.push_back(Cure::allow_sets);
  cures.insert(cures.end(), {Cure::exact_rules, Cure::noisy_rules, Cure::set_aside});
  return cures;
}

CureTrial try_cure(const Problem& problem, Cure cure, Budget& budget) {
  const std::size_t rows = std::clamp(most_cells / (problem.language.size() + 1), least_rows, most_rows);
  const Problem sample = sample_of(with_language_of(problem, cure), rows);
  const Folds folds = usual_folds(sample.examples);
  CureTrial trial{cure, std::nullopt, folds.count, count_in_use(problem.examples) > rows, true};
  // The searches stop early enough to leave time for the work that cannot be cut short.
  Budget searching = budget.share(0.7);
  if (auto found = cross_validate(sample, {}, approach_of(cure), folds, searching, budget)) {
    trial.confusion = std::move(found->confusion);
    trial.was_hurried = found->was_hurried;
  }
  return trial;
}

void sort_best_first(std::vector<CureTrial>& trials) {
  std::ranges::stable_sort(trials, std::greater(),
                           [](const CureTrial& trial) { return trial.confusion ? trial.confusion->accuracy() : -1; });
}

std::string trial_method_text(const std::vector<CureTrial>& trials) {
  const CureTrial& best = trials[0];
  if (!best.confusion) return "";
  std::string text =
      best.is_of_sample
          ? trn("Each was tested on examples that it had not learned from, in a sample of {count} example.",
                "Each was tested on examples that it had not learned from, in a sample of {count} examples.",
                best.confusion->total())
          : trn("Each was tested on examples that it had not learned from, in {count} fold.",
                "Each was tested on examples that it had not learned from, in {count} folds.", best.folds);
  if (std::ranges::none_of(trials, &CureTrial::was_hurried)) return text;
  return as_paragraph({text, tr("Some searches were cut short, and may do better with more time.")});
}

}  // namespace pincer
