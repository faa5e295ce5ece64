#include "app/jobs/jobs.h"

#include <algorithm>
#include <map>

#include "app/edits/example_order.h"
#include "app/jobs/general_search.h"
#include "app/jobs/long_count.h"
#include "app/scenes/hasse.h"
#include "formats/problem/order_offer.h"
#include "formats/problem/sets_offer.h"
#include "learner/engine/history.h"

namespace pincer::job {
namespace {

/// Candidate Elimination compares members of G in pairs, and nobody steps through more than this.
constexpr std::size_t most_traced = 1200;
constexpr std::size_t most_samples = 48;

bool is_small_enough_to_trace(const Problem& problem, const Boundaries& before, const Example& example) {
  std::size_t members = before.general.size();
  if (example.positive || !before.specific) return members <= most_traced;
  for (const Hypothesis& member : before.general) {
    if (!member.covers(example.values)) continue;
    members += specialisations(problem.language, member, example.values, *before.specific).size();
    if (members > most_traced) return false;
  }
  return members <= most_traced;
}

}  // namespace

Basics::Result Basics::run(JobContext& context, Budget& /*budget*/) const {
  const VersionSpace& space = context.space(step);
  Result result{true, space.status(), space.specific(), space.collapsed_at(),
                language_size(context.learned().language)};
  const Examples& examples = context.whole().examples;
  for (std::size_t index = 0; index < step; ++index) result.set_aside += examples[index].set_aside ? 1 : 0;
  result.unknown_values = std::ranges::count(std::span(examples.all_values()).first(step * examples.width()), unknown);
  return result;
}

Size::Result Size::run(JobContext& context, Budget& budget) const {
  return CountOn{.step = step, .counting_share = 0.7}.run(context, budget);
}

GeneralCount::Result GeneralCount::run(JobContext& context, Budget& budget) const {
  const std::optional<Count> count = context.space(step).general_count(budget);
  return {count.has_value(), count.value_or(Count{})};
}

General::Result General::run(JobContext& context, Budget& budget) const {
  const Language& language = context.learned().language;
  const GeneralSearch wanted(language, search, budget);
  if (!wanted.may_match()) return {.settled = true};
  Result result;
  std::size_t skipped = 0;
  const auto add = [&](const Hypothesis& member) {
    if (naming && (member.is_empty || member[*naming].is_any())) return true;
    if (!wanted.matches(member, budget) || skipped++ < offset) return true;
    result.has_more = result.members.size() == limit;
    if (!result.has_more) result.members.push_back(member);
    return !result.has_more;
  };
  const VersionSpace& space = context.space(step);
  const std::size_t most = std::min<std::size_t>(2000, 200'000 / (language.size() + 1));
  const std::optional<std::vector<Hypothesis>> all = by_level ? space.general(0, most + 1, budget) : std::nullopt;
  // The order must not depend on the time allowed.
  if (by_level && !all) return result;
  if (!by_level || all->size() > most) {
    std::vector<bool> soonest = wanted.attributes();
    if (naming) {
      soonest.resize(language.size());
      soonest[*naming] = true;
    }
    result.settled = space.for_each_general(budget, add, soonest);
    return result;
  }
  std::multimap<std::size_t, const Hypothesis*> ordered;
  for (const Hypothesis& member : *all) ordered.emplace(member.is_empty ? 0 : depth(language, member), &member);
  for (const auto& [level, member] : ordered) {
    if (!add(*member)) break;
  }
  result.settled = result.is_by_level = true;
  return result;
}

Steps::Result Steps::run(JobContext& context, Budget& budget) const {
  const Problem& problem = context.learned();
  if (step == 0) return {true, true, Boundaries::start(problem.language)};
  const VersionSpace& space = context.space(step - 1);
  std::optional<std::vector<Hypothesis>> general = space.general(0, most_traced + 1, budget);
  if (!general) return {};
  std::ranges::sort(*general, is_listed_before, &Hypothesis::constraints);
  Boundaries before{space.specific(), std::move(*general)};
  if (!is_small_enough_to_trace(problem, before, problem.examples[step - 1])) return {.settled = true};
  Boundaries after = before;
  Trace trace = eliminate(problem, step - 1, after);
  return {true, true, std::move(before), std::move(trace)};
}

Focus::Result Focus::run(JobContext& context, Budget& budget) const {
  std::optional<FocusStep> state = focus_step(context.learned(), step, view, budget);
  return {state || !budget.spent(), std::move(state)};
}

Timeline::Result Timeline::run(JobContext& context, Budget& budget) const {
  const Problem& problem = context.learned();
  const std::size_t examples = problem.examples.size();
  const std::size_t last = std::min(examples, most_samples);
  Budget first = budget.share(examples > most_samples ? 0.6 : 1);
  const std::vector<HistoryStage> stages = history_of(problem, {}, first);
  Result result{true};
  for (std::size_t place = 0; place <= last; ++place) {
    Sample& sample = result.samples.emplace_back();
    sample.step = last == 0 ? 0 : static_cast<std::uint64_t>(place) * examples / last;
    const HistoryStage& stage = std::ranges::upper_bound(stages, sample.step, {}, &HistoryStage::step)[-1];
    sample.at_most = stage.at_most;
    if (stage.is_counted()) {
      sample.size = stage.at_most;
    } else if (!budget.spent()) {
      // One hard step must not starve those after it.
      Budget share = budget.share(std::min(1.0, 4.0 / static_cast<double>(last + 1 - place)));
      sample.size = VersionSpace(problem, sample.step).size(share);
    }
    result.settled = result.settled && sample.size;
  }
  return result;
}

Road::Result Road::run(JobContext& context, Budget& budget) const {
  const Problem reordered = shuffle != 0 ? with_shuffled_examples(context.learned(), shuffle) : Problem{};
  const Problem& problem = shuffle != 0 ? reordered : context.learned();
  Result result{.settled = true, .reached = problem.examples.size()};
  for (const HistoryStage& stage : history_of(problem, {.general_count = true}, budget)) {
    const Turn& turn = result.turns.emplace_back(
        Turn{stage.step, stage.is_counted() ? std::optional(stage.at_most) : std::nullopt, stage.general_count});
    result.settled = result.settled && turn.size && turn.general;
  }
  return result;
}

Levels::Result Levels::run(JobContext& context, Budget& budget) const {
  std::optional<std::vector<Count>> counts = context.space(step).size_by_depth(budget);
  return counts ? Result{true, std::move(*counts)} : Result{};
}

AttributeUse::Result AttributeUse::run(JobContext& context, Budget& budget) const {
  const VersionSpace& space = context.space(step);
  std::optional<std::vector<Count>> counts = space.attribute_use(budget);
  std::optional<Count> general = space.general_count(budget);
  return counts && general ? Result{true, std::move(*counts), std::move(*general)} : Result{};
}

Neighbours::Result Neighbours::run(JobContext& context, Budget& /*budget*/) const {
  return {true, neighbourhood_of(context.learned(), step, *context.space(step).specific(), hypothesis)};
}

Classify::Result Classify::run(JobContext& context, Budget& budget) const {
  const VersionSpace& space = context.space(step);
  const Instance learned = context.whole().as_learned_instance(instance);
  Result result{true, space.verdict(learned)};
  if (!result.verdict) return result;
  result.votes = space.votes(learned, budget);
  result.settled = result.votes || result.verdict != Verdict::undecided;
  return result;
}

Survey::Result Survey::run(JobContext& context, Budget& budget) const {
  const VersionSpace& space = context.space(step);
  Result result;
  std::map<Instance, std::size_t> place_of;
  for (const Instance& instance : instances) {
    if (budget.tick(64)) return {};
    place_of[instance] = result.cells.size();
    result.cells.push_back({space.verdict(context.whole().as_learned_instance(instance))});
  }
  Instance values;
  for (std::size_t index = step; index-- > 0;) {
    const Example example = context.whole().examples[index];
    values.assign(example.values.begin(), example.values.end());
    const auto found = place_of.find(values);
    if (example.set_aside || found == place_of.end()) continue;
    Cell& cell = result.cells[found->second];
    (example.positive ? cell.first_yes : cell.first_no) = index;
  }
  result.settled = true;
  return result;
}

Ask::Result Ask::run(JobContext& context, Budget& budget) const {
  std::optional<Question> question = best_question(context.learned(), step, budget);
  return {!question || (question->is_best && question->votes), std::move(question)};
}

Explain::Result Explain::run(JobContext& context, Budget& /*budget*/) const {
  const Problem& problem = context.learned();
  return {true, find_conflict(step == problem.examples.size() ? problem : first_examples(problem, step))};
}

Mend::Result Mend::run(JobContext& context, Budget& budget) const {
  Repair repair = smallest_repair(context.learned(), budget);
  return {repair.is_smallest, std::move(repair)};
}

NumbersToOrder::Result NumbersToOrder::run(JobContext& context, Budget& /*budget*/) const {
  return {true, numbers_to_order(context.learned())};
}

SetsToAllow::Result SetsToAllow::run(JobContext& context, Budget& /*budget*/) const {
  return {.attributes = attributes_for_sets(context.learned())};
}

Rules::Result Rules::run(JobContext& context, Budget& budget) const {
  std::optional<RuleSet> found = learn_rules(context.learned(), budget);
  return {found && (found->is_fewest || !budget.spent()), std::move(found)};
}

Effects::Result Effects::run(JobContext& context, Budget& budget) const {
  std::optional<std::vector<ExampleEffect>> found = effects(context.learned(), budget);
  return found ? Result{true, std::move(*found)} : Result{};
}

}  // namespace pincer::job
