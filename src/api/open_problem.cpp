#include "api/open_problem.h"

#include <array>

#include "api/classes.h"
#include "api/commands.h"
#include "api/evaluate.h"
#include "base/error.h"
#include "base/lists.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/classify/classify_table.h"
#include "formats/export/csv.h"
#include "formats/export/escapes.h"
#include "formats/export/step_table.h"
#include "formats/link/link.h"
#include "formats/problem/likely_typos.h"
#include "formats/problem/outline.h"
#include "formats/problem/problem_file.h"
#include "formats/table/hierarchy.h"

namespace pincer::api {
namespace {

constexpr std::array<std::string_view, 7> use_names{"categories", "ordered", "sets",    "label",
                                                    "names",      "ignore",  "setAside"};

std::vector<std::string> worded(const std::vector<Message>& notes) { return texts_of(notes, text_of); }

TableOptions table_options(const Request& request) {
  request.allow({"label", "positive", "negative", "ignore", "names", "categories", "ordered", "sets", "order",
                 "hierarchy", "header", "unknown", "decimal", "dates", "skipUntagged", "allClasses"});
  TableOptions options{.skip_untagged = request.flag("skipUntagged"), .all_classes = request.flag("allClasses")};
  if (request.has("header")) options.has_header = request.flag("header");
  for (const char* name : {"positive", "negative", "unknown", "decimal", "dates", "categories", "ordered", "sets",
                           "names", "ignore", "label"}) {
    for (const std::string& value : request.texts(name)) set_table_option(options, name, value);
  }
  for (const Json& order : request["order"].items) {
    std::vector<std::string>& values = options.orders.emplace_back(OrderChoice{order.key}).values;
    for (const Json& value : order.items) values.push_back(value.text);
    if (values.empty())
      fail("The order of {column} is empty. Give a list of values, lowest first.", {{"column", in_quotes(order.key)}});
  }
  for (const Json& tree : request["hierarchy"].items)
    options.hierarchies.push_back({tree.key, read_outline(tree.text)});
  return options;
}

}  // namespace

OpenProblem::OpenProblem(const Source& source, std::string_view options)
    : opened_(source.open(table_options(Request(options)))) {
  if (const auto& doubt = opened_.reading.doubt)
    fail("{cause} {cure}", {{"cause", doubt->cause}, {"cure", doubt->cure}});
  if (opened_.view && !opened_.view->worksheet.empty())
    fail("This is a worksheet, and not one problem. Open it in the page.");
  if (!opened_.problem->switched_off.empty()) narrowed_ = as_learned(*opened_.problem);
}

std::string OpenProblem::reading() const {
  std::vector<std::string> notes = worded(opened_.reading.notes);
  for (const LikelyTypo& typo : find_likely_typos(*opened_.problem))
    notes.push_back(typo_text(opened_.problem->language, typo));
  std::vector<std::string> columns;
  for (const ColumnReading& column : opened_.reading.columns) {
    JsonObject object;
    object.add_string("name", column.name).add_string("use", use_names[static_cast<std::size_t>(column.use)]);
    columns.push_back(object.add("values", column.different).add("unknowns", column.unknowns).text());
  }
  JsonObject object;
  object.add_string("summary", text_of(opened_.reading.summary)).add("notes", json_strings(notes));
  return object.add("columns", json_array(columns)).text();
}

std::string OpenProblem::run(std::string_view command, std::string_view options, bool for_people) const {
  const Request request(options);
  const Call call{learned(), request, opened_.view.value_or(ViewSettings()), for_people};
  if (command == "evaluate") return evaluate(opened_, nullptr, call);
  if (has_all_classes(opened_)) return answer_for_classes(opened_, command, call);
  if (command == "learn") return learn(call);
  if (command == "classify") return classify(*opened_.problem, opened_.reading.conventions, call);
  if (command == "check") return check(call);
  if (command == "bias") return compare_biases(*opened_.problem, opened_.reading.conventions, call);
  if (command == "ask") return ask(call);
  if (command == "experiment") return experiment(call);
  if (command == "explain") return explain(call);
  if (command == "rules") return rules(call);
  fail("There is no command {command}. The module's types list them.", {{"command", in_quotes(command)}});
}

std::string OpenProblem::answer(std::string_view command, std::string_view options) const {
  return run(command, options, false);
}

std::string OpenProblem::describe(std::string_view command, std::string_view options) const {
  return run(command, options, true);
}

std::string OpenProblem::test(const Source& table, std::string_view options, bool for_people) const {
  const Request request(options);
  return evaluate(opened_, &table, {learned(), request, {}, for_people});
}

Written OpenProblem::write(std::string_view options) const {
  require_one_concept(opened_);
  const Request request(options);
  request.allow({"as", "method", "notation", "limit", "seconds"});
  const std::size_t format = request.choice("as", {"json", "csv", "markdown", "latex"});
  if (format == 0) return {write_problem_file(*opened_.problem)};
  if (format == 1) {
    auto [text, notes] = write_examples_csv(*opened_.problem);
    return {std::move(text), json_strings(worded(notes))};
  }
  const Call call{learned(), request, opened_.view.value_or(ViewSettings())};
  Budget budget = request.budget(counting_seconds);
  Written written{write_step_table(
      learned(),
      {format == 2 ? Markup::markdown : Markup::latex, call.notation(), request.count("limit", 1000), call.method()},
      budget)};
  if (format == 3) written.notes = json_strings(worded(latex_notes(written.text)));
  return written;
}

std::string OpenProblem::link() const {
  require_one_concept(opened_);
  return write_link(*opened_.problem, opened_.view.value_or(ViewSettings()));
}

std::string OpenProblem::classify_table(const Source& instances, std::string_view options, bool as_csv) const {
  const Request request(options);
  request.allow({"rules", "noisy", "seconds"});
  if (has_all_classes(opened_)) return classify_table_among(opened_, instances, {learned(), request}, as_csv);
  const Grounds grounds{learned().examples.size(), requested_rules({learned(), request})};
  const auto [table, verdicts, reading] =
      pincer::classify_table(*opened_.problem, grounds, instances, opened_.reading.conventions);
  JsonObject object;
  if (as_csv) {
    object.add_string("csv", write_verdicts_csv(instances.grid(), table, verdicts));
  } else {
    object.add("verdicts", json_strings(texts_of(verdicts, verdict_name))).add("newValues", table.new_values);
  }
  return object.add("notes", json_strings(worded(reading.notes))).text();
}

std::string outline_of(const Source& hierarchy) { return write_outline(read_hierarchy(hierarchy.grid())); }

}  // namespace pincer::api
