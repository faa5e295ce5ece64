#include "formats/export/result.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/text.h"
#include "formats/export/list_trace.h"
#include "formats/limits.h"
#include "formats/notation/language_counts.h"
#include "formats/problem/json.h"
#include "formats/problem/language_json.h"
#include "formats/problem/numbers.h"
#include "learner/methods/find_s.h"

namespace pincer {
namespace {

constexpr auto keys = std::to_array<std::string_view>(
    {"status", "attributes", "examples", "positives", "unknowns", "S", "G", "gCount", "size", "sizeEstimate",
     "collapsedAt", "members", "steps", "branches", "hypothesis", "coveredNegatives", "counts"});

std::string estimate_json(const SizeEstimate& estimate) {
  JsonObject object;
  object.add("atLeast", count_json(estimate.at_least)).add("atMost", count_json(estimate.at_most));
  object.add("estimate", count_json(estimate.estimate)).add("low", count_json(estimate.low));
  return object.add("high", count_json(estimate.high)).add("confidence", number_text(estimate.confidence)).text();
}

class ResultWriter {
 public:
  ResultWriter(const Problem& problem, const ResultOptions& options)
      : problem_(problem), options_(options), json_(problem.language) {}

  std::string write(Budget& budget) const {
    const bool has_members = has("members", options_.members || options_.method == Method::list);
    const bool has_steps = has("steps", options_.steps);
    const bool has_branches = has("branches", options_.method == Method::focusing);
    const VersionSpace space(problem_);
    const Wanted wanted{wants("G"), wants("gCount"), wants("size") || is_named("sizeEstimate"), options_.limit};
    Budget first = budget.share(has_members || has_steps || has_branches ? 0.5 : 1);
    const SpaceSummary summary = summary_of(space, wanted, first);

    JsonObject object;
    add_summary(object, summary, true);
    if (is_named("sizeEstimate") && summary.size)
      object.add("sizeEstimate", estimate_json(SizeEstimate::between(*summary.size, *summary.size)));
    if (wants("collapsedAt"))
      object.add("collapsedAt", space.collapsed_at() ? std::to_string(*space.collapsed_at() + 1) : "null");
    add_input(object);
    add_find_s(object);
    if (has("counts", options_.counts)) object.add("counts", counts());
    if (has_members) {
      const HypothesisList members = list_members(space, options_.limit, budget);
      object.add("members", json_.hypotheses(members.hypotheses));
      if (members.is_cut) object.add("membersCut", "true");
    }
    if (has_branches) {
      Budget part = budget.share(has_steps ? 0.5 : 1);
      object.add("branches", summary.status == Status::collapsed ? "[]" : branches(part));
    }
    if (has_steps) object.add("steps", steps(summary, budget));
    return object.text();
  }

 private:
  bool is_named(std::string_view key) const { return std::ranges::find(options_.only, key) != options_.only.end(); }
  bool wants(std::string_view key) const { return options_.only.empty() || is_named(key); }
  /// For a key that comes only with a method or an option, or when it is named.
  bool has(std::string_view key, bool is_asked_for) const { return is_named(key) || (is_asked_for && wants(key)); }

  void add_input(JsonObject& object) const {
    std::size_t positives = 0;
    for (std::size_t at = 0; at < problem_.examples.size(); ++at) positives += problem_.examples[at].positive;
    if (wants("attributes")) object.add("attributes", json_strings(attribute_names(problem_.language)));
    if (wants("examples")) object.add("examples", problem_.examples.size());
    if (wants("positives")) object.add("positives", positives);
    // `as_learned` fills a switched-off attribute with unknowns. The data did not hold those, so they are not counted.
    if (wants("unknowns"))
      object.add("unknowns",
                 problem_.examples.count_unknowns() - problem_.switched_off.size() * problem_.examples.size());
  }

  void add_find_s(JsonObject& object) const {
    const bool has_hypothesis = has("hypothesis", options_.method == Method::find_s);
    const bool has_covered = has("coveredNegatives", options_.method == Method::find_s);
    if (!has_hypothesis && !has_covered) return;
    const Hypothesis hypothesis = find_s(problem_, problem_.examples.size());
    if (has_hypothesis) object.add("hypothesis", json_.hypothesis(hypothesis));
    if (has_covered)
      object.add("coveredNegatives", numbers_json(covered_negatives(problem_, problem_.examples.size(), hypothesis)));
  }

  std::string counts() const {
    const auto [instances, written, hypotheses] = language_counts(problem_);
    JsonObject object;
    object.add("instances", count_json(instances.value)).add("written", count_json(written.value));
    return object.add("hypotheses", count_json(hypotheses.value)).text();
  }

  void add_summary(JsonObject& object, const SpaceSummary& summary, bool is_filtered) const {
    const auto gives = [&](std::string_view key) { return !is_filtered || wants(key); };
    if (gives("status")) object.add_string("status", status_name(summary.status));
    if (gives("S")) object.add("S", summary.specific ? json_.hypothesis(*summary.specific) : "null");
    if (gives("G")) object.add("G", json_.hypotheses(summary.general));
    if (gives("G") && !summary.is_all_of_general) object.add("gCut", "true");
    if (gives("gCount")) object.add("gCount", count_json(summary.general_count));
    if (gives("size")) object.add("size", count_json(summary.size));
    if (summary.size_estimate) object.add("sizeEstimate", estimate_json(*summary.size_estimate));
  }

  std::string steps(const SpaceSummary& answer, Budget& budget) const {
    // Naming some of a step's keys narrows the steps to those too.
    const bool is_filtered =
        is_named("status") || is_named("S") || is_named("G") || is_named("gCount") || is_named("size");
    const Wanted wanted{!is_filtered || wants("G"), !is_filtered || wants("gCount"), !is_filtered || wants("size"),
                        options_.limit};
    std::string text = "[";
    Hypothesis held = Hypothesis::empty();
    ListTrace list(problem_, options_.limit, budget);
    JsonObject written;
    for_each_step(problem_, wanted, answer, budget, [&](std::size_t seen, const SpaceSummary& summary) {
      if (!summary.is_repeated) add_summary(written = {}, summary, is_filtered);
      JsonObject object = written;
      if (is_named("hypothesis") || (options_.method == Method::find_s && !is_filtered)) {
        if (seen > 0) find_s_step(problem_, seen - 1, held);
        object.add("hypothesis", json_.hypothesis(held));
      }
      if (options_.method == Method::list && !is_filtered) {
        list.advance(seen, summary.size);
        object.add("struck", count_json(list.struck_count))
            .add("members", list.left ? json_.hypotheses(*list.left) : "null");
      }
      text.append(seen > 0 ? ", " : "").append(object.text());
      limits::answer_bytes.check(text.size(), tr_later("The answer"));
    });
    text += ']';
    return text;
  }

  std::string branches(Budget& budget) const {
    const std::optional<Focusing> focusing = focus_on_all(problem_, budget);
    if (!focusing) return "null";
    const std::string lower = json_.hypothesis(focusing->lower());
    std::vector<std::string> items;
    for (const BranchId id : focusing->living()) {
      JsonObject object;
      object.add("upper", json_.hypothesis(focusing->branches()[id].upper)).add("lower", lower);
      items.push_back(object.add("converged", json_bool(focusing->has_converged(id))).text());
    }
    return json_array(items);
  }

  const Problem& problem_;
  const ResultOptions& options_;
  LanguageJson json_;
};

}  // namespace

std::string write_result(const Problem& problem, const ResultOptions& options, Budget& budget) {
  for (const std::string& key : options.only) {
    if (std::ranges::find(keys, key) == keys.end()) {
      fail("The result has no key {key}. Its keys are {keys}.",
           {{"key", in_quotes(key)}, {"keys", listed({keys.begin(), keys.end()})}});
    }
  }
  return ResultWriter(problem, options).write(budget);
}

std::optional<Focusing> focus_on_all(const Problem& problem, Budget& budget) {
  // Even a dead branch keeps its markers and its history, so memory limits how many there may ever have been.
  const std::size_t most_branches = 5'000'000 / (problem.language.size() + 10);
  Focusing focusing(problem);
  if (!focusing.advance_to(problem.examples.size(), most_branches, budget)) return std::nullopt;
  return focusing;
}

std::string_view status_name(Status status) {
  static constexpr std::array names{"open", "converged", "collapsed"};
  return names[static_cast<std::size_t>(status)];
}

std::string count_json(const std::optional<Count>& count) {
  return count ? concat({"\"", count->digits, "\""}) : "null";
}

}  // namespace pincer
