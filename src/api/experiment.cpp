#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "api/commands.h"
#include "app/experiments/experiment_text.h"
#include "app/experiments/plan.h"
#include "base/error.h"
#include "base/lists.h"
#include "base/message.h"
#include "base/text.h"
#include "base/unicode.h"
#include "formats/answer/read_hypothesis.h"
#include "formats/export/result.h"
#include "formats/notation/notation.h"
#include "formats/problem/language_json.h"
#include "formats/problem/numbers.h"
#include "learner/experiments/bounds.h"

namespace pincer::api {
namespace {

constexpr std::size_t most_lines = 20;

/// One key of the answer: its JSON, and the same for people.
struct Part {
  std::string json;
  std::string text;
};

std::string decimal_json(double number) {
  if (!std::isfinite(number)) return "null";
  std::array<char, 24> text{};
  std::snprintf(text.data(), text.size(), "%.7g", number);
  return text.data();
}

double probability(const Request& request, std::string_view key, double otherwise) {
  if (!request.has(key)) return otherwise;
  const std::optional<double> number = parse_number(request.text(key));
  if (!number || *number < 0.0001 || *number >= 1) {
    fail("The option {option} takes a number from 0.0001 to below 1, such as 0.05, not {given}.",
         {{"option", in_quotes(key)}, {"given", in_quotes(request.text(key))}});
  }
  return *number;
}

std::size_t whole_number(const Request& request, std::string_view key, std::size_t otherwise, std::size_t least,
                         std::size_t most) {
  const std::size_t number = request.count(key, otherwise);
  if (request.has(key) && (number < least || number > most)) {
    fail("The option {option} takes a number from {least} to {most}, not {given}.",
         {{"option", in_quotes(key)}, {"least", least}, {"most", most}, {"given", in_quotes(request.text(key))}});
  }
  return number;
}

Plan requested_plan(const Call& call) {
  const Request& request = call.request;
  const Language& language = call.problem.language;
  if (language.empty()) fail("An experiment needs a problem with attributes.");
  Plan plan = plan_from(call.view.experiment, language, VersionSpace(call.problem).specific());
  if (request.has("target")) plan.target = read_hypothesis(language, request.text("target"));
  if (plan.target.is_empty) fail("The empty concept cannot be a target, since no example would ever be a yes.");
  plan.seed = whole_number(request, "seed", plan.seed, 0, most_seed);
  plan.runs = whole_number(request, "runs", plan.runs, 1, most_runs);
  plan.epsilon = probability(request, "epsilon", plan.epsilon);
  plan.delta = probability(request, "delta", plan.delta);
  plan.examples =
      whole_number(request, "examples", examples_to_follow(language, plan.epsilon, plan.delta), 1, most_drawn);
  return plan;
}

class Experiment {
 public:
  Experiment(const Call& call, const Plan& plan)
      : call_(call), language_(call.problem.language), plan_(plan), hypotheses_(language_size(language_)) {}

  Part teaching(Budget& /*budget*/) const {
    const auto [taught, left] = teaching_for(language_, plan_.target);
    const LanguageJson json(language_);
    std::vector<std::string> examples;
    for (std::size_t index = 0; index < taught.examples.size(); ++index) {
      const Example example = taught.examples[index];
      JsonObject object;
      object.add("values", json.instance(example.values)).add("positive", json_bool(example.positive));
      examples.push_back(object.text());
    }
    JsonObject object;
    object.add("size", examples.size()).add("examples", json_array(examples)).add("left", count_json(left));
    return {object.add("proven", json_bool(true)).text(),
            line(teaching_text(taught.examples)) +
                Call{taught, call_.request}.example_lines(indices_below(examples.size())) +
                line_if_any(twins_text(left))};
  }

  Part order(Budget& budget) const {
    const BestOrder best = best_order(call_.problem, budget);
    std::vector<std::string> numbers;
    for (const std::size_t index : best.order) {
      numbers.push_back(numbers.size() < most_lines ? std::to_string(index + 1) : "…");
      if (numbers.size() > most_lines) break;
    }
    JsonObject object;
    object.add("examples", numbers_json(best.order)).add("peak", count_json(best.peak));
    return {object.add("proven", json_bool(best.is_proven)).text(),
            numbers.empty() ? "" : line(best_order_text(best)) + indented_line(joined(numbers, " "))};
  }

  Part convergence(Budget& budget) const {
    const Findings findings = run(Trial::convergence, budget);
    return {spread_json(findings).add("stopped", findings.stopped).text(),
            findings.runs == 0 ? line(tr("No run with random examples converged in the time allowed."))
                               : line(convergence_text(findings)) + shortfall(findings)};
  }

  Part questions(Budget& budget) const {
    const Findings findings = run(Trial::questions, budget);
    return {spread_json(findings).add("best", json_bool(!findings.is_rough)).text(),
            findings.runs == 0 ? line(tr("No run with the best questions finished in the time allowed."))
                               : line(questions_text(findings)) + shortfall(findings)};
  }

  Part halving(Budget& budget) const {
    const Findings findings = run(Trial::halving, budget);
    return {spread_json(findings).add("bound", halving_bound(hypotheses_)).text(),
            line(halving_bound_text(hypotheses_)) + (findings.runs == 0 ? "" : line(halving_text(findings, plan_))) +
                shortfall(findings)};
  }

  Part curve(Budget& budget) const {
    const Findings findings = run(Trial::curve, budget);
    std::vector<std::string> points;
    for (const CurvePoint& point : findings.curve) {
      if (point.runs > 0) points.push_back(point_json(point));
    }
    const CurvePoint* enough = enough_examples(findings, plan_.delta);
    JsonObject object;
    object.add("runs", findings.runs).add("enough", enough ? std::to_string(enough->examples) : "null");
    std::string text = line(bound_text(hypotheses_, plan_));
    if (!points.empty()) text += line(curve_text(findings, plan_)) + curve_table(findings);
    return {object.add("points", json_array(points)).text(),
            text + line_if_any(curve_caveat(findings)) + shortfall(findings)};
  }

  JsonObject settings_json() const {
    JsonObject object;
    object.add("target", LanguageJson(language_).hypothesis(plan_.target)).add("seed", plan_.seed);
    object.add("runs", plan_.runs).add("examples", plan_.examples);
    object.add("epsilon", number_text(plan_.epsilon)).add("delta", number_text(plan_.delta));
    object.add("hypotheses", count_json(hypotheses_))
        .add("bound", pac_examples(hypotheses_, plan_.epsilon, plan_.delta));
    return object;
  }

 private:
  static std::string line_if_any(const std::string& text) { return text.empty() ? "" : line(text); }

  Findings run(Trial trial, Budget& budget) const {
    Findings findings;
    run_trial(language_, plan_, trial, findings, budget);
    return findings;
  }

  std::string shortfall(const Findings& findings) const {
    if (findings.runs == plan_.runs) return "";
    return line(trn("There was time for {count} run of {wanted}; --seconds allows longer.",
                    "There was time for {count} runs of {wanted}; --seconds allows longer.", findings.runs,
                    {{"wanted", plan_.runs}}));
  }

  static JsonObject spread_json(const Findings& findings) {
    const std::vector<Spread::Bin>& bins = findings.spread.bins;
    std::vector<std::string> counts;
    counts.reserve(bins.size());
    for (const auto& [value, runs] : bins) counts.push_back(json_array({std::to_string(value), std::to_string(runs)}));
    JsonObject object;
    // The runs that were stopped are the longest, so a mean without them would be too low.
    const bool has_mean = !bins.empty() && findings.stopped == 0;
    object.add("runs", findings.runs).add("mean", has_mean ? decimal_json(findings.spread.mean()) : "null");
    object.add("least", bins.empty() ? "null" : std::to_string(bins.front().value));
    object.add("most", has_mean ? std::to_string(bins.back().value) : "null").add("counts", json_array(counts));
    return object;
  }

  std::string point_json(const CurvePoint& point) const {
    JsonObject object;
    object.add("examples", point.examples).add("size", decimal_json(std::pow(10.0, point.log_mean_size())));
    object.add("logSize", decimal_json(point.log_mean_size()));
    object.add("exactSize", point.exact_size ? decimal_json(*point.exact_size) : "null");
    object.add("worstError", decimal_json(point.mean_error())).add("highestError", decimal_json(point.highest_error));
    object.add("boundError", decimal_json(pac_error(hypotheses_, static_cast<double>(point.examples), plan_.delta)));
    return object.add("failures", point.failures).add("errorsExact", json_bool(point.is_error_exact)).text();
  }

  /// A row each time that the number of examples has doubled, and one for the last.
  std::string curve_table(const Findings& findings) const {
    std::vector<std::vector<std::string>> rows{
        {tr("examples"), tr("mean size"), tr("exact mean"), tr("worst error"), tr("PAC bound")}};
    std::size_t next = 0;
    for (const CurvePoint& point : findings.curve) {
      if (point.runs == 0 || (point.examples < next && &point != &findings.curve.back())) continue;
      next = std::max<std::size_t>(point.examples * 2, 1);
      rows.push_back({local_number(point.examples), mean_size_text(point.log_mean_size()),
                      point.exact_size ? mean_size_text(std::log10(*point.exact_size)) : "–",
                      local_decimal(point.mean_error(), 3),
                      local_decimal(pac_error(hypotheses_, static_cast<double>(point.examples), plan_.delta), 3)});
    }
    constexpr std::size_t column_width = 14;
    std::string table;
    for (const std::vector<std::string>& row : rows) {
      std::string cells;
      for (const std::string& cell : row)
        cells.append(column_width - std::min(terminal_width(cell), column_width - 1), ' ').append(cell);
      table += line(cells);
    }
    return table;
  }

  const Call& call_;
  const Language& language_;
  const Plan& plan_;
  Count hypotheses_;
};

struct PartEntry {
  std::string_view key;
  Part (Experiment::*make)(Budget&) const;
};

/// The quickest first, so that the time which they do not use goes to the others.
constexpr auto parts = std::to_array<PartEntry>({
    {"teaching", &Experiment::teaching},
    {"order", &Experiment::order},
    {"convergence", &Experiment::convergence},
    {"questions", &Experiment::questions},
    {"halving", &Experiment::halving},
    {"curve", &Experiment::curve},
});

std::vector<PartEntry> requested_parts(const Request& request) {
  const std::vector<std::string> only = request.texts("only");
  for (const std::string& key : only) {
    if (std::ranges::find(parts, key, &PartEntry::key) != parts.end()) continue;
    fail("An experiment has no part {part}. Use teaching, order, convergence, questions, halving or curve.",
         {{"part", in_quotes(key)}});
  }
  std::vector<PartEntry> wanted(parts.begin(), parts.end());
  std::erase_if(wanted,
                [&](const PartEntry& part) { return !only.empty() && std::ranges::count(only, part.key) == 0; });
  return wanted;
}

}  // namespace

std::string experiment(const Call& call) {
  call.request.allow({"target", "seed", "runs", "epsilon", "delta", "examples", "only", "seconds", "notation"});
  const Plan plan = requested_plan(call);
  const std::vector<PartEntry> wanted = requested_parts(call.request);
  const Budget budget = call.request.budget(counting_seconds);
  const Experiment experiment(call, plan);
  JsonObject object = experiment.settings_json();
  std::string text = line(tr("Target: {hypothesis}", {{"hypothesis", call.text(plan.target)}})) +
                     line(trn("{count} run, with seed {seed}.", "{count} runs, with seed {seed}.", plan.runs,
                              {{"seed", std::to_string(plan.seed)}}));
  for (std::size_t at = 0; at < wanted.size(); ++at) {
    Budget share = budget.share(1.0 / static_cast<double>(wanted.size() - at));
    const Part part = (experiment.*wanted[at].make)(share);
    object.add(wanted[at].key, part.json);
    if (!part.text.empty()) text += "\n" + part.text;
  }
  return call.for_people ? text : object.text();
}

}  // namespace pincer::api
