#pragma once

#include <string>
#include <vector>

#include "formats/classify/instances.h"
#include "learner/search/classifier.h"

// Verdicts among the several classes of a table.
namespace pincer {

/// The classes of a table that was read with `all_classes`. For any other they are yes and no.
Classes classes_of(const Reading& reading);

struct ClassVerdicts {
  InstanceTable table;
  std::vector<Judgement> judgements;
  /// How many were decided and in conflict, and how the table was read.
  Reading reading;
};

/// `rules` are what `learn_classes` gave for the problem. Throws InputError.
ClassVerdicts classify_among(Problem problem, const Classes& classes, const std::vector<RuleSet>& rules,
                             const Source& source, const TableOptions& conventions);

/// The instances' own table with two more columns: the verdict, and the classes in conflict.
std::string write_class_verdicts_csv(const Grid& grid, const Classes& classes, const ClassVerdicts& verdicts);

std::vector<std::string> claimant_names(const Classes& classes, const Judgement& judgement);
/// Sentences on how the rules of several classes come to one verdict.
std::string claims_text(bool is_noisy);
/// "50 examples; one conjunction fits", or the like for a class that takes rules.
std::string class_summary(const RuleSet& found, std::size_t examples);

}  // namespace pincer
