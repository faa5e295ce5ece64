#include "formats/classify/class_verdicts.h"

#include <algorithm>

#include "base/text.h"
#include "formats/classify/verdicts.h"
#include "formats/export/csv.h"

namespace pincer {

Classes classes_of(const Reading& reading) {
  if (reading.class_of.empty()) return {};
  Classes classes{{}, reading.class_of};
  for (const ClassReading& value : reading.classes) classes.names.push_back(value.name);
  return classes;
}

ClassVerdicts classify_among(Problem problem, const Classes& classes, const std::vector<RuleSet>& rules,
                             const Source& source, const TableOptions& conventions) {
  const Language before = problem.language;
  ClassVerdicts result{admit_instances(problem, source, conventions)};
  auto& [table, judgements, reading] = result;
  const std::vector<RuleSet> carried = carried_rules(rules, before, problem.language);
  Classifier classifier(problem, classes, carried);
  for (std::size_t at = 0; at < table.instances.size(); ++at)
    judgements.push_back(classifier.judge(table.instances[at].values));
  const auto count = [&](auto holds) { return std::ranges::count_if(judgements, holds); };
  // Translators: The arguments are numbers of instances.
  reading.summary =
      msgn("{count} instance: {single} claimed by one class, {several} by several, {none} by none",
           "{count} instances: {single} claimed by one class, {several} by several, {none} by none", judgements.size(),
           {{"single", count([](const Judgement& one) { return one.claims.size() == 1; })},
            {"several", count([](const Judgement& one) { return one.is_conflict(); })},
            {"none", count([](const Judgement& one) { return one.claims.empty(); })}});
  reading.notes = source.notes();
  reading.notes.insert(reading.notes.end(), table.notes.begin(), table.notes.end());
  return result;
}

std::string write_class_verdicts_csv(const Grid& grid, const Classes& classes, const ClassVerdicts& verdicts) {
  return write_extended_csv(grid, verdicts.table, {verdict_heading, conflict_heading}, [&](std::size_t at) {
    const Judgement& judgement = verdicts.judgements[at];
    return std::vector<std::string>{
        judgement.verdict ? classes.names[*judgement.verdict] : std::string(verdict_name(Verdict::undecided)),
        judgement.is_conflict() ? joined(claimant_names(classes, judgement), " / ") : ""};
  });
}

std::vector<std::string> claimant_names(const Classes& classes, const Judgement& judgement) {
  std::vector<std::string> names;
  names.reserve(judgement.claims.size());
  for (const std::uint32_t claim : judgement.claims) names.push_back(classes.names[claim]);
  return names;
}

std::string claims_text(bool is_noisy) {
  return concat({tr("A class claims a row if one of its rules covers it."), " ",
                 is_noisy ? tr("Where several classes claim a row, or none does, the most reliable rule decides.")
                          : tr("A row is undecided unless just one class claims it.")});
}

std::string class_summary(const RuleSet& found, std::size_t examples) {
  std::vector<Message> clauses{
      msgn("{count} example", "{count} examples", examples),
      is_conjunction(found) ? msg("one conjunction fits") : msgn("{count} rule", "{count} rules", found.rules.size())};
  if (!found.uncoverable.empty())
    clauses.push_back(msgn("{count} is not covered", "{count} are not covered", found.uncoverable.size()));
  if (const std::size_t others = found.covered_negatives().size(); others > 0)
    clauses.push_back(msgn("{count} of another class is covered", "{count} of other classes are covered", others));
  return text_of(summary_of(clauses));
}

}  // namespace pincer
