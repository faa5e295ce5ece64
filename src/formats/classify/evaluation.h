#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/source.h"
#include "learner/search/cross_validation.h"

// How good the verdicts are on rows whose classes are known. Both functions throw InputError.
namespace pincer {

/// A row that got a wrong verdict, or none.
struct Miss {
  /// The example's number, or the row's in the file that was tested on. Both count from 1.
  std::size_t number = 0;
  std::uint32_t truth = 0;
  Judgement judgement;
  /// The row's values on one line. Far down a long list it is empty.
  std::string text;
};

inline constexpr std::size_t most_folds = 1000;

struct Evaluation {
  /// Empty for yes and no.
  std::vector<std::string> classes;
  Confusion confusion;
  std::vector<Miss> wrong;
  std::vector<Miss> undecided;
  /// How many rows more than one class claimed.
  std::size_t conflicts = 0;
  /// 0 for a test on a file.
  std::size_t folds = 0;
  /// In how many folds, or for a file 1 if in its one run, no hypothesis fitted the examples.
  std::size_t collapses = 0;
  bool was_hurried = false;
  /// On how the file was read.
  std::vector<Message> notes;
};

/// The time that learning by the approach gets unless the user says otherwise.
double usual_seconds(Approach approach, std::size_t folds = 1);

/// `budget` goes on making rules better. It is an error if the folds are not done by `deadline`.
Evaluation evaluate_by_folds(const Problem& problem, const Classes& classes, Approach approach, Folds folds,
                             Budget& budget, Budget deadline = Budget::unlimited());
/// `rules` are what `learn_classes` gave for the problem, and `conventions` those of its reading.
Evaluation evaluate_on_table(Problem problem, const Classes& classes, const std::vector<RuleSet>& rules,
                             const Source& source, const TableOptions& conventions);

}  // namespace pincer
