#include "api/commands.h"

#include "base/message.h"
#include "base/text.h"
#include "formats/export/result.h"
#include "formats/notation/notation.h"

namespace pincer::api {

Notation Call::notation() const {
  return request.has("notation") ? static_cast<Notation>(request.choice("notation", notation_keys)) : view.notation;
}

Method Call::method() const {
  return request.has("method") ? static_cast<Method>(request.choice("method", method_keys)) : view.method;
}

std::string Call::text(const Hypothesis& hypothesis) const {
  return on_one_line(hypothesis_text(problem.language, hypothesis, notation()));
}

std::string Call::example_lines(const std::vector<std::size_t>& indices) const {
  constexpr std::size_t most = 20;
  std::string lines;
  for (std::size_t at = 0; at < std::min(most, indices.size()); ++at) {
    const Example example = problem.examples[indices[at]];
    const std::string number = std::to_string(indices[at] + 1);
    lines.append(2 + std::to_string(indices.back() + 1).size() - number.size(), ' ');
    lines += on_one_line(
        concat({number, example.positive ? " + " : " − ", instance_text(problem.language, example.values, ", "),
                example.name.empty() ? "" : concat({"  (", example.name, ")"})}));
    lines += '\n';
  }
  if (indices.size() <= most) return lines;
  return lines + indented_line(trn("… and {count} more; --json lists all", "… and {count} more; --json lists all",
                                   indices.size() - most));
}

std::string line(std::string_view text) { return concat({text, "\n"}); }

std::string indented_line(std::string_view text) { return concat({"  ", text, "\n"}); }

std::vector<std::string> values_added(const Language& before, const Language& after) {
  std::vector<std::string> added;
  for (std::size_t a = 0; a < after.size(); ++a) {
    // An instance brings one value at most, so the first difference is it.
    Value node = 1;
    while (node <= before[a].node_count() && before[a].node_name(node) == after[a].node_name(node)) ++node;
    if (after[a].node_count() > before[a].node_count()) added.push_back(after[a].node_name(node));
  }
  return added;
}

std::string new_values_line(const std::vector<std::string>& values) {
  return values.empty() ? "" : line(tr("New to the problem: {values}.", {{"values", listed(values)}}));
}

void add_votes(JsonObject& object, const std::optional<Votes>& votes) {
  object.add("yes", votes ? count_json(votes->yes) : "null").add("no", votes ? count_json(votes->no) : "null");
}

std::string votes_text(const std::optional<Votes>& votes) {
  if (!votes) return tr("The votes were not counted in time; --seconds allows longer.");
  return tr("Votes: {yes} yes, {no} no.", {{"yes", votes->yes}, {"no", votes->no}});
}

}  // namespace pincer::api
