#include <algorithm>
#include <array>

#include "api/commands.h"
#include "base/message.h"
#include "base/sentences.h"
#include "base/text.h"
#include "formats/classify/cures.h"
#include "formats/classify/evaluation_text.h"
#include "formats/problem/numbers.h"
#include "formats/problem/order_offer.h"
#include "formats/problem/sets_offer.h"
#include "learner/search/collapse.h"

namespace pincer::api {
namespace {

std::string repair_heading(const Repair& repair) {
  if (repair.is_smallest) {
    return trn(
        "A hypothesis fits again with {count} example set aside, the fewest that will do:",
        "A hypothesis fits again with {count} examples set aside, the fewest that will do:", repair.set_aside.size());
  }
  return trn("A hypothesis fits again with {count} example set aside, the fewest found in the time allowed:",
             "A hypothesis fits again with {count} examples set aside, the fewest found in the time allowed:",
             repair.set_aside.size());
}

struct CureNames {
  std::string_view key;
  MessageId text;
};

/// In the order of `Cure`.
constexpr std::array<CureNames, 5> cure_names{{
    {"orderNumbers", tr_later("Order the numbers, with --ordered COLUMN")},
    {"sets", tr_later("Let attributes be sets, with --sets COLUMN")},
    {"rules", tr_later("Exact rules, with `pincer rules`")},
    {"noisyRules", tr_later("Noisy rules, with `pincer rules --noisy`")},
    {"setAside", tr_later("Set examples aside")},
}};

std::vector<CureTrial> try_cures(const Call& call, const Budget& budget) {
  const std::vector<Cure> cures = cures_for(call.problem);
  std::vector<CureTrial> trials;
  for (const Cure cure : cures) {
    Budget share = budget.share(1.0 / static_cast<double>(cures.size() - trials.size()));
    trials.push_back(try_cure(call.problem, cure, share));
  }
  sort_best_first(trials);
  return trials;
}

std::string cures_json(const std::vector<CureTrial>& trials) {
  std::vector<std::string> items;
  for (const CureTrial& trial : trials) {
    JsonObject object;
    object.add_string("cure", cure_names[static_cast<std::size_t>(trial.cure)].key);
    object.add("accuracy", trial.confusion ? number_text(trial.confusion->accuracy()) : "null");
    if (const auto& confusion = trial.confusion) {
      object.add("rows", confusion->total()).add("falsePositives", confusion->counts[1][0]);
      object.add("falseNegatives", confusion->counts[0][1]).add("undecided", confusion->undecided());
    }
    items.push_back(object.add("finished", json_bool(!trial.was_hurried)).text());
  }
  return json_array(items);
}

std::string cure_lines(const std::vector<CureTrial>& trials) {
  std::string text = line(trials[0].confusion ? as_paragraph({tr("The cures, best first."), trial_method_text(trials)})
                                              : tr("The cures:"));
  for (const CureTrial& trial : trials) {
    const Message name = msg(cure_names[static_cast<std::size_t>(trial.cure)].text);
    const std::string mistakes = trial.confusion ? mistakes_text(*trial.confusion) : "";
    const std::string score = trial.confusion ? accuracy_text(*trial.confusion) : tr("not tested in the time allowed");
    // Translators: {score} is as in "96.5% right", and {mistakes} as in "3 yeses called no".
    text += indented_line(mistakes.empty() ? tr("{cure}: {score}", {{"cure", name}, {"score", score}})
                                           : tr("{cure}: {score} ({mistakes})",
                                                {{"cure", name}, {"score", score}, {"mistakes", mistakes}}));
  }
  return text;
}

}  // namespace

std::string explain(const Call& call) {
  call.request.allow({"seconds"});
  const Budget budget = call.request.budget(2 * searching_seconds);
  Budget repairing = budget.share(0.5);
  const std::optional<Conflict> conflict = find_conflict(call.problem);
  const Repair repair = conflict ? smallest_repair(call.problem, repairing) : Repair{{}, true};
  const bool is_contradiction = conflict && conflict->cause == Conflict::Cause::contradiction;
  std::vector<std::string> to_order;
  for (const std::size_t a : numbers_to_order(call.problem)) to_order.push_back(call.problem.language[a].name);
  std::vector<std::string> for_sets;
  for (const std::size_t a : attributes_for_sets(call.problem)) for_sets.push_back(call.problem.language[a].name);
  const std::vector<CureTrial> trials = conflict ? try_cures(call, budget) : std::vector<CureTrial>();
  if (!call.for_people) {
    JsonObject object;
    object.add("cause", !conflict ? "null" : json_string(is_contradiction ? "contradiction" : "language"));
    object.add("conflict", conflict ? numbers_json(conflict->examples) : "[]")
        .add("setAside", numbers_json(repair.set_aside));
    if (!to_order.empty()) object.add("toOrder", json_strings(to_order));
    if (!for_sets.empty()) object.add("toSets", json_strings(for_sets));
    return object.add("smallest", json_bool(repair.is_smallest)).add("cures", cures_json(trials)).text();
  }
  if (!conflict) return line(tr("Nothing to explain: some hypothesis fits all the examples."));
  std::string text =
      line(is_contradiction ? tr("The same instance is tagged both ways:")
                            : tr("No conjunction fits these examples together, though one does if any is left out:"));
  text += call.example_lines(conflict->examples);
  text += "\n" + line(repair_heading(repair)) + call.example_lines(repair.set_aside);
  if (!to_order.empty()) {
    text += "\n" + line(tr("The whole numbers of {attributes} are read as categories. As ranges they let a hypothesis "
                           "fit every example: use --ordered COLUMN for each, or \"ordered\": true in a problem file.",
                           {{"attributes", listed(to_order)}}));
  }
  if (!for_sets.empty()) {
    text +=
        "\n" + line(tr("If a hypothesis may name several values of {attributes}, one fits every example: use --sets "
                       "COLUMN for each, or \"sets\": true in a problem file.",
                       {{"attributes", listed(for_sets)}}));
  }
  return text + "\n" + cure_lines(trials);
}

}  // namespace pincer::api
