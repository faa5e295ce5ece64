#include "app/experiments/plan.h"

#include <algorithm>
#include <vector>

#include "app/activities/game/random_concept.h"
#include "formats/limits.h"
#include "learner/engine/version_space.h"
#include "learner/experiments/bounds.h"
#include "learner/experiments/teaching_set.h"

namespace pincer {
namespace {

bool can_be_target(const std::optional<Hypothesis>& hypothesis, const Language& language) {
  return hypothesis && !hypothesis->is_empty && std::ranges::equal(language, hypothesis->constraints, &Attribute::has);
}

double from_thousandths(std::uint32_t number) { return std::clamp(number, 1U, 999U) / 1000.0; }

}  // namespace

Hypothesis random_target(const Language& language, std::uint32_t seed) {
  constexpr int most_tries = 20;
  SeededRandom random(seed);
  Hypothesis target = Hypothesis::top(language.size());
  std::vector<std::size_t> named;
  for (int tries = 0; named.empty() && tries < most_tries; ++tries) {
    const Hypothesis drawn = concept_over(language, any_instance(language, random), random);
    for (std::size_t a = 0; a < language.size(); ++a) {
      if (language[a].values_in(drawn[a]).size() < language[a].values().size()) named.push_back(a);
    }
    random.shuffle(named);
    named.resize(std::min<std::size_t>(named.size(), 2));
    for (const std::size_t a : named) target.constraints[a] = drawn[a];
  }
  return target;
}

std::size_t examples_to_follow(const Language& language, double epsilon, double delta) {
  const std::size_t bound = pac_examples(language_size(language), epsilon, delta);
  return std::min((bound + bound / 5) / 10 * 10 + 10, most_drawn);
}

Plan plan_from(const ExperimentSettings& settings, const Language& language,
               const std::optional<Hypothesis>& specific) {
  Plan plan{can_be_target(settings.target, language) ? *settings.target
            : can_be_target(specific, language)      ? *specific
                                                     : random_target(language, 1),
            settings.seed, std::clamp<std::size_t>(settings.runs, 1, most_runs), from_thousandths(settings.epsilon),
            from_thousandths(settings.delta)};
  plan.examples = examples_to_follow(language, plan.epsilon, plan.delta);
  return plan;
}

Teaching teaching_for(const Language& language, const Hypothesis& target) {
  const Target taught(language, target);
  if (taught.widenings().size() > limits::teaching_cells.most / language.size()) {
    limits::teaching_cells.refuse(tr_later("The teaching set"));
  }
  return {{.language = language, .examples = teaching_set(taught)}, taught.twins()};
}

}  // namespace pincer
