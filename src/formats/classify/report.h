#pragma once

#include <string>
#include <vector>

#include "formats/classify/evaluation.h"

// Markdown to take away, in which the user's names stay text. Both throw InputError if it is too long.
namespace pincer {

/// The accuracy, how it was measured, and the confusion matrix.
std::string write_evaluation_report(const Evaluation& evaluation);
/// The title, how the table was read, and every rule of every class. `rules` are what `learn_classes` gave.
std::string write_classes_report(const Problem& problem, const Reading& reading, const std::vector<RuleSet>& rules);

}  // namespace pincer
