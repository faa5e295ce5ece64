#include "app/files/errand.h"

#include <algorithm>

#include "formats/export/csv.h"
#include "formats/export/result.h"
#include "formats/export/step_table.h"
#include "formats/input_error.h"
#include "formats/notation.h"
#include "formats/problem_file.h"
#include "formats/snapshot.h"
#include "formats/table/hierarchy.h"

namespace pincer {
namespace {

ErrandResult open(const Errand& errand, const Source& source) {
  if (looks_like_hierarchy(source.grid())) return {{.hierarchy = read_hierarchy(source.grid())}};
  TableOptions options = errand.options;
  options.try_classes = true;
  Opened opened = source.open(options);
  return {{std::move(opened.reading), std::move(opened.view)}, opened.problem ? write_snapshot(*opened.problem) : ""};
}

ErrandResult classify(const Errand& errand, const Source& source, Problem problem) {
  const InstanceTable table = admit_instances(problem, source);
  const std::size_t seen = errand.view.step.value_or(problem.examples.size());
  const std::vector<Verdict> verdicts = find_verdicts(std::move(problem), seen, table.instances);
  const auto count = [&](Verdict verdict) { return grouped(Count::of(std::ranges::count(verdicts, verdict))); };
  Reading reading{concat({counted(verdicts.size(), "instance"), ": ", count(Verdict::yes), " yes, ", count(Verdict::no),
                          " no, ", count(Verdict::undecided), " undecided"})};
  if (table.new_values > 0) {
    reading.notes.push_back(concat({"They have ", counted(table.new_values, "value"), " that the problem does not."}));
  }
  return {{std::move(reading)}, write_verdicts_csv(source.grid(), table, verdicts)};
}

std::string write(const Errand& errand, Problem problem) {
  if (errand.format == ExportFormat::problem_json) return write_problem_file(problem);
  if (errand.format == ExportFormat::problem_csv) return write_examples_csv(problem);
  problem = as_learned(std::move(problem));
  Budget budget = Budget::milliseconds(10'000);
  if (errand.format == ExportFormat::result_json) return write_result(problem, {errand.view.method}, budget) + "\n";
  constexpr std::size_t most_on_a_slide = 50;
  const Markup markup = errand.format == ExportFormat::markdown ? Markup::markdown : Markup::latex;
  return write_step_table(problem, {markup, errand.view.notation, most_on_a_slide}, budget);
}

}  // namespace

ErrandResult run_errand(const Errand& errand, const Source& source, std::string_view snapshot) {
  if (errand.kind == Errand::Kind::open) return open(errand, source);
  if (errand.kind == Errand::Kind::classify) return classify(errand, source, read_snapshot(snapshot));
  return {{}, write(errand, read_snapshot(snapshot))};
}

}  // namespace pincer
