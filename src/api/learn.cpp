#include "api/commands.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/export/result.h"
#include "formats/export/space_summary.h"
#include "formats/export/step_table.h"
#include "formats/notation/estimate_text.h"
#include "formats/notation/headline.h"
#include "formats/notation/language_counts.h"
#include "formats/notation/notation.h"
#include "learner/methods/find_s.h"

namespace pincer::api {
namespace {

constexpr std::size_t most_digits = 60;

std::string headline_lines(const Problem& problem, const VersionSpace& space, const SpaceSummary& summary) {
  ExamplesSeen seen{.count = problem.examples.size(), .total = problem.examples.size()};
  for (std::size_t at = 0; at < seen.count; ++at) seen.set_aside += problem.examples[at].set_aside;
  if (!summary.size && seen.set_aside < seen.count) {
    return line(tr("Open: too many hypotheses fit {examples} to count in time; --seconds allows longer.",
                   {{"examples", examples_phrase(seen)}})) +
           line(estimate_text(*summary.size_estimate));
  }
  const std::string headline =
      headline_text({seen, summary.status, language_size(problem.language), summary.size}, most_digits);
  if (summary.status == Status::collapsed) {
    return line(tr("Collapsed at example {number}: {headline}.",
                   {{"number", *space.collapsed_at() + 1}, {"headline", headline}})) +
           line(tr("`pincer explain` says why, and `pincer rules` fits several conjunctions."));
  }
  // Translators: Ends a headline that starts with "Converged:" as a sentence.
  if (summary.status == Status::converged) return line(tr("{headline}.", {{"headline", headline}}));
  return line(tr("Open: {headline}.", {{"headline", headline}}));
}

std::string section(const Call& call, const std::string& title, const HypothesisList& members,
                    const std::optional<Count>& total) {
  std::string text =
      "\n" +
      line(total ? tr("{title} ({total})", {{"title", title}, {"total", abridged(*total, most_digits)}}) : title);
  for (const Hypothesis& member : members.hypotheses) text += indented_line(call.text(member));
  return members.is_cut ? text + indented_line(tr("… and more; --limit and --seconds allow a longer list")) : text;
}

std::string branch_text(const Call& call, const Focusing& focusing, BranchId id) {
  const std::string upper = call.text(focusing.branches()[id].upper);
  if (focusing.inside(id)) {
    return focusing.has_converged(id) ? tr("U at {upper}, converged, inside another branch", {{"upper", upper}})
                                      : tr("U at {upper}, inside another branch", {{"upper", upper}});
  }
  return focusing.has_converged(id) ? tr("U at {upper}, converged", {{"upper", upper}})
                                    : tr("U at {upper}", {{"upper", upper}});
}

std::string branches_text(const Call& call, std::size_t limit, Budget& budget) {
  const std::optional<Focusing> focusing = focus_on_all(call.problem, budget);
  if (!focusing) return line(tr("Focusing has too many branches to follow. S and G above are where it would end."));
  const std::vector<BranchId>& living = focusing->living();
  std::string text =
      line(trn("Focusing: {count} branch, with L at {lower}", "Focusing: {count} branches, with L at {lower}",
               living.size(), {{"lower", call.text(focusing->lower())}}));
  for (std::size_t at = 0; at < std::min(limit, living.size()); ++at)
    text += indented_line(branch_text(call, *focusing, living[at]));
  return living.size() > limit ? text + indented_line(tr("… and more; --limit lists more")) : text;
}

std::string attribute_lines(const Call& call) {
  if (!is_tuple(call.notation())) return "";
  return "\n" + line(tr("Attributes")) +
         indented_line(on_one_line(joined(attribute_names(call.problem.language), ", ")));
}

std::string find_s_text(const Call& call) {
  const std::size_t seen = call.problem.examples.size();
  const Hypothesis hypothesis = find_s(call.problem, seen);
  const std::vector<std::size_t> covered = covered_negatives(call.problem, seen, hypothesis);
  const std::string text =
      line(tr("Find-S ends on")) + indented_line(call.text(hypothesis)) + attribute_lines(call) + "\n";
  if (covered.empty()) return text + line(tr("It covers every yes and none of the noes, so it is S."));
  return text +
         line(trn("It covers {count} no, which Find-S does not notice. No hypothesis fits.",
                  "It covers {count} noes, which Find-S does not notice. No hypothesis fits.", covered.size())) +
         call.example_lines(covered);
}

std::string space_text(const Call& call, const ResultOptions& options, SpaceSummary& summary, Budget& budget) {
  const VersionSpace space(call.problem);
  const bool is_list = options.method == Method::list;
  Budget first = budget.share(options.members || options.method != Method::elimination ? 0.5 : 1);
  summary = summary_of(space, {!is_list, !is_list, true, options.limit}, first);
  std::string text = headline_lines(call.problem, space, summary);
  if (!summary.specific) return text;
  text += attribute_lines(call);
  if (is_list)
    return text + section(call, tr("Left on the list"), list_members(space, options.limit, budget), summary.size);
  text += "\n" + line(tr("S, the most specific")) + indented_line(call.text(*summary.specific));
  text +=
      section(call, tr("G, the most general"), {summary.general, !summary.is_all_of_general}, summary.general_count);
  if (options.members)
    text += section(call, tr("The version space"), list_members(space, options.limit, budget), summary.size);
  return options.method == Method::focusing ? text + "\n" + branches_text(call, options.limit, budget) : text;
}

std::string counts_text(const Problem& problem) {
  const auto [instances, written, hypotheses] = language_counts(problem);
  std::string text;
  for (const Product& product : {instances, written, hypotheses})
    text +=
        "\n" + line(tr(product.title)) + indented_line(concat({product.working, " = ", local_number(product.value)}));
  const std::vector<MissingValue> missing = missing_from_enjoy_sport(problem.language);
  return missing.empty() ? text : text + "\n" + line(on_one_line(missing_values_sentence(problem.language, missing)));
}

std::string learn_for_people(const Call& call, const ResultOptions& options, Budget& budget) {
  std::string text;
  SpaceSummary summary;
  // The answer comes before the steps in time, so that they cannot use up its share.
  Budget first = budget.share(options.steps ? 0.5 : 1);
  const std::string answer =
      options.method == Method::find_s ? find_s_text(call) : space_text(call, options, summary, first);
  if (options.steps)
    text = write_step_table(call.problem, {Markup::plain, call.notation(), options.limit, options.method, summary},
                            budget) +
           "\n";
  return text + answer + (options.counts ? counts_text(call.problem) : "");
}

}  // namespace

std::string learn(const Call& call) {
  const Request& request = call.request;
  request.allow({"method", "steps", "members", "counts", "limit", "only", "seconds", "notation"});
  const ResultOptions options{call.method(),           request.flag("steps"),
                              request.flag("members"), request.count("limit", call.for_people ? 50 : 1000),
                              request.texts("only"),   request.flag("counts")};
  Budget budget = request.budget(counting_seconds);
  // `only` names JSON keys, so a request that has it is answered in JSON.
  return call.for_people && options.only.empty() ? learn_for_people(call, options, budget)
                                                 : write_result(call.problem, options, budget) + "\n";
}

}  // namespace pincer::api
