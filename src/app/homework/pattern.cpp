#include "app/homework/pattern.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

#include "app/edits/example_order.h"
#include "app/homework/themes.h"
#include "base/lists.h"
#include "base/seeded_random.h"
#include "formats/problem/pieces.h"
#include "learner/engine/version_space.h"
#include "learner/methods/elimination.h"

namespace pincer {
namespace {

enum class Slot : std::uint8_t { tree, scale, triple, pair };

struct Recipe {
  std::vector<Slot> slots;
  std::size_t examples;
  std::size_t most_general;
};

const Recipe& recipe_of(std::size_t level) {
  static const std::array<Recipe, 3> recipes{{{{Slot::triple, Slot::triple, Slot::pair, Slot::pair}, 4, 3},
                                              {{Slot::tree, Slot::tree, Slot::triple}, 5, 3},
                                              {{Slot::tree, Slot::scale, Slot::triple, Slot::pair}, 6, 5}}};
  return recipes.at(level);
}

/// `which` chooses between the theme's two attributes of that kind.
Attribute attribute_of(const WordTheme& theme, Slot slot, std::size_t which) {
  std::vector<std::string> values = words_of(slot == Slot::scale    ? theme.scale
                                             : slot == Slot::tree   ? theme.trees.at(which)
                                             : slot == Slot::triple ? theme.triples.at(which)
                                                                    : theme.pairs.at(which));
  std::string name = std::move(values.front());
  values.erase(values.begin());
  if (slot == Slot::scale) return Attribute::ordered(std::move(name), values);
  Outline outline;
  for (std::string& value : values) {
    outline.push_back({std::move(value), slot == Slot::tree && outline.size() % 3 != 0 ? 2U : 1U});
  }
  return Attribute::tree(std::move(name), outline);
}

/// Slots of one kind stand together in a recipe, and take turns at the theme's attributes, starting with `first`.
Language language_of(const Recipe& recipe, const WordTheme& theme, std::size_t first) {
  Language language;
  for (const Slot slot : recipe.slots) language.push_back(attribute_of(theme, slot, (first + language.size()) % 2));
  return language;
}

Verdict verdict_of(const Boundaries& boundaries, const Instance& instance) {
  const auto covers = [&](const Hypothesis& member) { return member.covers(instance); };
  if (covers(*boundaries.specific)) return Verdict::yes;
  return std::ranges::any_of(boundaries.general, covers) ? Verdict::undecided : Verdict::no;
}

/// Moves out the first of `unused` with that verdict.
std::optional<Instance> take_instance(std::vector<Instance>& unused, const Boundaries& boundaries, Verdict verdict) {
  const auto found = std::ranges::find_if(
      unused, [&](const Instance& instance) { return verdict_of(boundaries, instance) == verdict; });
  if (found == unused.end()) return std::nullopt;
  Instance taken = std::move(*found);
  unused.erase(found);
  return taken;
}

/// Tries to fill the pattern from `unused`, which is in a random order. Its first instance to ask about is a yes.
bool fill(Pattern& pattern, const Recipe& recipe, std::vector<Instance> unused, SeededRandom& random) {
  Problem& problem = pattern.problem;
  Boundaries boundaries = Boundaries::start(problem.language);
  std::size_t positives = 0;
  for (std::size_t index = 0; index < recipe.examples; ++index) {
    // Either tag of an undecided instance teaches something, and neither collapses the space.
    const std::optional<Instance> instance = take_instance(unused, boundaries, Verdict::undecided);
    if (!instance) return false;
    const bool positive = index == 0 || random.below(2) == 0;
    problem.examples.push_back({*instance, positive});
    eliminate(problem, index, boundaries);
    if (boundaries.general.size() > recipe.most_general) return false;
    positives += positive ? 1 : 0;
  }
  if (positives < 2 || positives + 2 > recipe.examples || boundaries.general.size() < 2) return false;
  // The last is left to chance, so that no answer follows from the others.
  const std::array any{Verdict::yes, Verdict::no, Verdict::undecided};
  for (const Verdict verdict :
       {Verdict::yes, Verdict::no, Verdict::undecided, Verdict::undecided, any.at(random.below(3))}) {
    std::optional<Instance> instance = take_instance(unused, boundaries, verdict);
    if (!instance) return false;
    pattern.instances.push_back(std::move(*instance));
  }
  return true;
}

/// Where each of `Attribute::values` goes, in a rearrangement that leaves the order of constraints as it was.
std::vector<std::size_t> symmetry_of(Slot slot, SeededRandom& random) {
  std::vector<std::size_t> places = indices_below(slot == Slot::pair ? 2 : slot == Slot::triple ? 3 : 4);
  if (slot == Slot::tree) {
    if (random.below(2) == 1) std::swap(places[0], places[1]);
    if (random.below(2) == 1) std::swap(places[2], places[3]);
  }
  if (slot == Slot::pair || slot == Slot::triple) {
    random.shuffle(places);
  } else if (random.below(2) == 1) {
    std::ranges::reverse(places);
  }
  return places;
}

Pattern search_for(PatternKind kind) {
  const Recipe& recipe = recipe_of(kind.level);
  SeededRandom random(std::uint64_t{kind.number} << 8 | kind.level);
  const Language language = language_of(recipe, word_themes()[0], 0);
  std::vector<Instance> instances = every_instance(language);
  // The shuffles must start from the same order in every release.
  std::ranges::sort(instances);
  for (;;) {
    random.shuffle(instances);
    Pattern pattern{{.language = language, .examples = Examples(language.size())}};
    if (fill(pattern, recipe, instances, random)) return pattern;
  }
}

}  // namespace

Pattern open_pattern(PatternKind kind) {
  // The search may take many tries, and a class asks for the same few patterns once for each student.
  constexpr std::size_t most_kept = 256;
  static std::map<PatternKind, Pattern> kept;
  if (const auto found = kept.find(kind); found != kept.end()) return found->second;
  if (kept.size() == most_kept) kept.clear();
  return kept[kind] = search_for(kind);
}

Pattern conflicting_pattern(PatternKind kind) {
  Pattern open = open_pattern(kind);
  Examples& examples = open.problem.examples;
  examples.push_back({open.instances.front(), false});
  std::vector<std::size_t> order = indices_below(examples.size());
  SeededRandom(kind.number).shuffle(order);
  return {with_examples_in_order(open.problem, order)};
}

Pattern disguised(const Pattern& pattern, std::size_t level, std::uint64_t seed, bool keeps_attribute_order) {
  const Recipe& recipe = recipe_of(level);
  SeededRandom random(seed);
  const WordTheme& theme = word_themes().at(random.below(word_themes().size()));
  const Language words = language_of(recipe, theme, random.below(2));
  std::vector<std::vector<std::size_t>> symmetries;
  symmetries.reserve(words.size());
  for (const Slot slot : recipe.slots) symmetries.push_back(symmetry_of(slot, random));
  std::vector<std::size_t> order = indices_below(words.size());
  if (!keeps_attribute_order) random.shuffle(order);

  const auto reworded = [&](InstanceView instance) {
    Instance values;
    for (const std::size_t a : order) {
      const std::vector<Value>& leaves = words[a].values();
      values.push_back(leaves[symmetries[a][std::ranges::find(leaves, instance[a]) - leaves.begin()]]);
    }
    return values;
  };
  Pattern variant{{.title = tr(theme.title), .examples = Examples(words.size())}};
  for (const std::size_t a : order) variant.problem.language.push_back(words[a]);
  const Examples& examples = pattern.problem.examples;
  for (std::size_t index = 0; index < examples.size(); ++index) {
    variant.problem.examples.push_back({reworded(examples[index].values), examples[index].positive});
  }
  for (const Instance& instance : pattern.instances) variant.instances.push_back(reworded(instance));
  random.shuffle(variant.instances);
  return variant;
}

}  // namespace pincer
