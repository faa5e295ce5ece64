#include "app/scenes/instance_grid.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "app/workspace/workspace.h"

namespace pincer {
namespace {

constexpr std::size_t most_shown_whole = 256;

/// A wide table's instances are large, so fewer are shown.
std::size_t most_values(const Language& language) { return language.size() > 200 ? 12 : 48; }

/// At most `count` of the values, with both ends among them.
std::vector<Value> evenly_spaced(const std::vector<Value>& values, std::size_t count) {
  if (values.size() <= count) return values;
  std::vector<Value> spaced;
  for (std::size_t place = 0; count > 1 && place < count; ++place)
    spaced.push_back(values[place * (values.size() - 1) / (count - 1)]);
  return spaced;
}

std::vector<Value> values_held(const Problem& problem, std::size_t attribute) {
  std::vector<bool> is_held(problem.language[attribute].node_count() + 1);
  for (std::size_t index = 0; index < problem.examples.size(); ++index)
    is_held[problem.examples[index].values[attribute]] = true;
  std::vector<Value> held = problem.language[attribute].values();
  std::erase_if(held, [&](Value value) { return !is_held[value]; });
  return held;
}

/// The card's value, the values that examples hold, and evenly spaced ones in whatever room is left.
std::vector<Value> thinned(const Problem& problem, std::size_t attribute, Value on_card) {
  const std::size_t room = most_values(problem.language) - 1;
  std::vector<Value> values = evenly_spaced(values_held(problem, attribute), room);
  for (const Value value : evenly_spaced(problem.language[attribute].values(), room - values.size()))
    values.push_back(value);
  if (on_card != unknown) values.push_back(on_card);
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

InstanceGrid::Dimension dimension(const Problem& problem, std::size_t a, Value on_card, bool rises) {
  const Attribute& attribute = problem.language[a];
  std::vector<Value> values =
      attribute.values().size() > most_values(problem.language) ? thinned(problem, a, on_card) : attribute.values();
  if (values.empty()) values = {unknown};
  if (rises && attribute.is_ordered()) std::ranges::reverse(values);
  return {a, std::move(values), attribute.is_ordered()};
}

/// The value's place, or that of the next value along, or the last.
std::size_t place_near(const std::vector<Value>& values, Value value) {
  const auto found = values.front() < values.back() ? std::ranges::lower_bound(values, value)
                                                    : std::ranges::lower_bound(values, value, std::greater());
  return std::min<std::size_t>(found - values.begin(), values.size() - 1);
}

std::size_t count_off_axes(const Problem& problem, const std::vector<const InstanceGrid::Dimension*>& dimensions) {
  const auto is_thinned = [&](const InstanceGrid::Dimension* dimension) {
    return dimension->values.size() < problem.language[dimension->attribute].values().size();
  };
  if (std::ranges::none_of(dimensions, is_thinned)) return 0;
  std::size_t count = 0;
  for (std::size_t index = 0; index < problem.examples.size(); ++index) {
    const auto is_off = [&](const InstanceGrid::Dimension* dimension) {
      const Value value = problem.examples[index].values[dimension->attribute];
      return value != unknown && dimension->values[place_near(dimension->values, value)] != value;
    };
    count += std::ranges::any_of(dimensions, is_off) ? 1 : 0;
  }
  return count;
}

}  // namespace

std::size_t InstanceGrid::Axis::length() const {
  std::size_t length = 1;
  for (const Dimension& dimension : dimensions) length *= dimension.values.size();
  return length;
}

std::optional<std::size_t> InstanceGrid::Axis::place_of(InstanceView instance, bool or_near) const {
  std::size_t place = 0;
  for (const auto& [attribute, values, is_ordered] : dimensions) {
    const Value value = instance[attribute];
    const std::size_t near = place_near(values, value);
    if (values[near] != value && (!or_near || !is_ordered || value == unknown)) return std::nullopt;
    place = place * values.size() + near;
  }
  return place;
}

void InstanceGrid::Axis::set_values(std::size_t place, Instance& instance) const {
  for (std::size_t inner = dimensions.size(); inner-- > 0;) {
    const std::vector<Value>& values = dimensions[inner].values;
    instance[dimensions[inner].attribute] = values[place % values.size()];
    place /= values.size();
  }
}

bool InstanceGrid::can_show_whole(const Language& language) {
  std::size_t instances = 1;
  for (const Attribute& attribute : language) {
    if (attribute.values().size() > most_values(language)) return false;
    instances *= attribute.value_count();
    if (instances > most_shown_whole) return false;
  }
  return language.size() <= 8;
}

InstanceGrid::InstanceGrid(const Problem& problem, const std::vector<std::size_t>& axes, Instance card)
    : card_(std::move(card)) {
  const Language& language = problem.language;
  const auto add = [&](Axis& axis, std::size_t attribute) {
    axis.dimensions.push_back(dimension(problem, attribute, card_[attribute], &axis == &down_));
  };
  if (language.size() > 2 && axes.empty() && can_show_whole(language)) {
    // The first attributes go down the side and the last across, so that the map is about as tall as it is wide.
    std::size_t instances = 1;
    for (const Attribute& attribute : language) instances *= attribute.value_count();
    for (std::size_t a = 0; a < language.size(); ++a) {
      const bool is_tall = down_.length() * down_.length() >= instances || a + 1 == language.size();
      add(is_tall ? across_ : down_, a);
    }
    return;
  }
  const bool are_chosen = axes.size() == 2 && axes[0] != axes[1];
  const std::size_t across = are_chosen ? axes[0] : 0;
  const std::size_t down = are_chosen ? axes[1] : 1;
  for (std::size_t a = 0; a < language.size(); ++a) {
    a == across ? add(across_, a) : a == down ? add(down_, a) : fixed_.push_back(a);
  }
  std::vector<const Dimension*> shown;
  for (const Axis* axis : {&across_, &down_}) {
    if (!axis->dimensions.empty()) shown.push_back(&axis->dimensions.front());
  }
  examples_off_axes_ = count_off_axes(problem, shown);
}

Instance InstanceGrid::instance(std::size_t cell) const {
  Instance instance = card_;
  across_.set_values(cell % across_.length(), instance);
  down_.set_values(cell / across_.length(), instance);
  return instance;
}

std::vector<Instance> InstanceGrid::instances() const {
  std::vector<Instance> all;
  all.reserve(size());
  for (std::size_t cell = 0; cell < size(); ++cell) all.push_back(instance(cell));
  return all;
}

std::optional<std::size_t> InstanceGrid::find_cell(InstanceView instance, bool or_near) const {
  const std::optional<std::size_t> column = across_.place_of(instance, or_near);
  const std::optional<std::size_t> row = down_.place_of(instance, or_near);
  if (!column || !row) return std::nullopt;
  return *row * across_.length() + *column;
}

Instance fixed_instance(const Workspace& workspace) {
  const Problem& problem = workspace.problem();
  const ViewSettings& view = workspace.view();
  const bool is_slice = !view.axes.empty() || !InstanceGrid::can_show_whole(problem.language);
  const std::size_t searched = is_slice && view.card.empty() ? std::min<std::size_t>(problem.examples.size(), 1000) : 0;
  Instance instance = workspace.card();
  for (std::size_t index = 0; index < searched; ++index) {
    const Example example = problem.examples[index];
    if (!example.positive || example.set_aside) continue;
    instance.assign(example.values.begin(), example.values.end());
    break;
  }
  for (std::size_t a = 0; a < instance.size(); ++a) {
    const std::vector<Value>& values = problem.language[a].values();
    if (instance[a] == unknown && !values.empty()) instance[a] = values.front();
  }
  return instance;
}

}  // namespace pincer
