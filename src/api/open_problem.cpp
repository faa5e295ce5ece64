#include "api/open_problem.h"

#include <array>

#include "api/commands.h"
#include "formats/export/csv.h"
#include "formats/export/step_table.h"
#include "formats/input_error.h"
#include "formats/link.h"
#include "formats/outline.h"
#include "formats/problem_file.h"
#include "formats/slips.h"
#include "formats/table/hierarchy.h"
#include "formats/text.h"

namespace pincer::api {
namespace {

constexpr std::array<std::string_view, 6> use_names{"categories", "ordered", "label", "names", "ignore", "setAside"};

TableOptions table_options(const Request& request) {
  request.allow({"label", "positive", "negative", "ignore", "names", "categories", "ordered", "hierarchy", "header",
                 "unknown", "decimal", "skipUntagged"});
  TableOptions options{.positive = request.texts("positive"),
                       .negative = request.texts("negative"),
                       .unknown = request.texts("unknown"),
                       .skip_untagged = request.flag("skipUntagged")};
  if (request.has("header")) options.has_header = request.flag("header");
  if (request.has("decimal")) options.decimal_mark = ".,"[request.choice("decimal", {"point", "comma"})];
  for (const Use use : {Use::categories, Use::ordered, Use::row_names, Use::ignored}) {
    for (const std::string& column : request.texts(use_names[static_cast<std::size_t>(use)]))
      options.uses.push_back({column, use});
  }
  if (request.has("label")) options.uses.push_back({request.text("label"), Use::label});
  for (const Json& tree : request["hierarchy"].items)
    options.hierarchies.push_back({tree.key, read_outline(tree.text)});
  return options;
}

}  // namespace

OpenProblem::OpenProblem(const Source& source, std::string_view options)
    : opened_(source.open(table_options(Request(options)))) {
  if (const auto& doubt = opened_.reading.doubt) fail({doubt->cause, " ", doubt->cure});
  if (!opened_.problem->switched_off.empty()) narrowed_ = as_learned(*opened_.problem);
}

std::string OpenProblem::reading() const {
  std::vector<std::string> notes = opened_.reading.notes;
  for (const Slip& slip : find_slips(*opened_.problem)) notes.push_back(slip_text(opened_.problem->language, slip));
  std::vector<std::string> columns;
  for (const ColumnReading& column : opened_.reading.columns) {
    JsonObject object;
    object.add_string("name", column.name).add_string("use", use_names[static_cast<std::size_t>(column.use)]);
    columns.push_back(object.add("values", column.different).add("unknowns", column.unknowns).text());
  }
  JsonObject object;
  object.add_string("summary", opened_.reading.summary).add("notes", json_strings(notes));
  return object.add("columns", json_array(columns)).text();
}

std::string OpenProblem::run(std::string_view command, std::string_view options, bool for_people) const {
  const Request request(options);
  const Call call{learned(), request, opened_.view.value_or(ViewSettings()), for_people};
  if (command == "learn") return learn(call);
  if (command == "classify") return classify(*opened_.problem, call);
  if (command == "ask") return ask(call);
  if (command == "explain") return explain(call);
  if (command == "rules") return rules(call);
  fail({"There is no command ", in_quotes(command), ". Use learn, classify, ask, explain or rules."});
}

std::string OpenProblem::answer(std::string_view command, std::string_view options) const {
  return run(command, options, false);
}

std::string OpenProblem::describe(std::string_view command, std::string_view options) const {
  return run(command, options, true);
}

std::string OpenProblem::write(std::string_view options) const {
  const Request request(options);
  request.allow({"as", "notation", "limit", "seconds"});
  const std::size_t format = request.choice("as", {"json", "csv", "markdown", "latex"});
  if (format == 0) return write_problem_file(*opened_.problem);
  if (format == 1) return write_examples_csv(*opened_.problem);
  const Call call{learned(), request, opened_.view.value_or(ViewSettings())};
  Budget budget = request.budget(counting_seconds);
  return write_step_table(
      learned(), {format == 2 ? Markup::markdown : Markup::latex, call.notation(), request.count("limit", 1000)},
      budget);
}

std::string OpenProblem::link() const { return write_link(*opened_.problem, opened_.view.value_or(ViewSettings())); }

std::string OpenProblem::classify_table(const Source& instances, bool for_people) const {
  Problem problem = *opened_.problem;
  const InstanceTable table = admit_instances(problem, instances);
  const std::size_t seen = problem.examples.size();
  const std::vector<Verdict> verdicts = find_verdicts(std::move(problem), seen, table.instances);
  if (for_people) return write_verdicts_csv(instances.grid(), table, verdicts);
  std::vector<std::string> names;
  names.reserve(verdicts.size());
  for (const Verdict verdict : verdicts) names.push_back(concat({"\"", verdict_name(verdict), "\""}));
  return JsonObject().add("verdicts", json_array(names)).add("newValues", table.new_values).text();
}

std::string outline_of(const Source& hierarchy) { return write_outline(read_hierarchy(hierarchy.grid())); }

}  // namespace pincer::api
