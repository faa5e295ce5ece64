#include "ui/activities/hypothesis_builder.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/message.h"
#include "base/text.h"
#include "ui/kit/popups.h"
#include "ui/kit/widgets.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

constexpr std::size_t most_chips = 12;

/// A group says what is in it, since the trees are not in sight.
std::string node_label(const Attribute& attribute, Value node) {
  if (node == 0) return tr("any");
  std::vector<std::string> children;
  for (const Constraint child : attribute.just_below(attribute.node_constraint(node)))
    children.push_back(attribute.node_name(child.node()));
  return attribute.node_name(node) + (children.empty() ? "" : concat({" (", joined(children, ", "), ")"}));
}

// Each of these gives the constraint that was picked. `now` is nothing for ∅.

std::optional<Constraint> pick_node(Ui& ui, Rect& area, const Attribute& attribute, std::optional<Constraint> now) {
  std::optional<std::size_t> picked;
  if (attribute.node_count() < most_chips) {
    std::vector<std::string> labels;
    for (Value node = 0; node <= attribute.node_count(); ++node) labels.push_back(node_label(attribute, node));
    picked = chips(ui, area, attribute.name, Names(labels.begin(), labels.end()), now ? now->node() : labels.size());
  } else {
    std::string name;
    const auto name_at = [&](std::size_t node) -> std::string_view { return name = node_label(attribute, node); };
    picked =
        select(ui, area.cut_top(28, 6), attribute.name, attribute.node_count() + 1, name_at, now ? now->node() : 0);
  }
  return picked ? std::optional(attribute.node_constraint(*picked)) : std::nullopt;
}

std::optional<Constraint> pick_range(Ui& ui, Rect row, const Attribute& attribute, Constraint now) {
  const Value count = attribute.node_count();
  const Look between = text_look({13}, Tone::muted, Align::centre);
  const std::string& to = trc("between the two ends of a range", "to");
  const float to_width = room_for(ui, {to}, between, 28);
  const float width = std::min((row.w - to_width) / 2, 130.0F);
  const auto name_at = [&](std::size_t place) -> std::string_view {
    return place == 0 ? trc("an end of a range that has no limit", "open") : attribute.node_name(place);
  };
  // Translators: These two name the lists for the low end and the high end of a range.
  const std::string low_label = tr("{attribute} from", {{"attribute", attribute.name}});
  const std::string high_label = tr("{attribute} to", {{"attribute", attribute.name}});
  const auto low = select(ui, row.cut_left(width), low_label, count + 1, name_at, now.lowest().value_or(0));
  ui.decorate(row.cut_left(to_width), between, to);
  const auto high = select(ui, row.cut_left(width), high_label, count + 1, name_at, now.highest().value_or(0));
  if (!low && !high) return std::nullopt;
  const auto place = static_cast<Value>(low ? *low : *high);
  const std::optional<Value> end = place == 0 ? std::nullopt : std::optional(place);
  const Constraint moved = low ? Constraint::range(end, now.highest()) : Constraint::range(now.lowest(), end);
  return moved.is_void() ? attribute.node_constraint(place) : moved;
}

/// Any number of chips may be on. With none or all of them, that is any.
std::optional<Constraint> pick_set(Ui& ui, Rect& area, const Attribute& attribute, std::optional<Constraint> now) {
  const bool is_choice = now && !now->is_any();
  Names names{tr("any")};
  for (const Value value : attribute.values()) names.push_back(attribute.node_name(value));
  const auto is_on = [&](std::size_t place) {
    return place == 0 ? now && !is_choice : is_choice && now->covers(place);
  };
  const std::optional<std::size_t> place = toggle_chips(ui, area, attribute.name, names, is_on);
  if (!place) return std::nullopt;
  if (*place == 0 || !is_choice) return attribute.node_constraint(*place);
  const Constraint changed = attribute.with_value(*now, *place, !is_on(*place));
  return changed.is_void() ? Constraint::any() : changed;
}

}  // namespace

bool build_hypothesis(Ui& ui, Rect& area, const Language& language, Hypothesis& hypothesis) {
  float name_width = 40;
  for (const Attribute& attribute : language)
    name_width = std::max(name_width, ui.width(attribute.name, look::note.font) + 4);
  name_width = std::min(name_width, area.w * 0.3F);
  const Hypothesis before = hypothesis;
  for (std::size_t a = 0; a < language.size(); ++a) {
    const Attribute& attribute = language[a];
    const std::optional<Constraint> now = before.is_empty ? std::nullopt : std::optional(before[a]);
    Rect controls = area;
    ui.text({controls.cut_left(name_width, 8).x, area.y, name_width, ui.screen().has_touch ? 32.0F : 27.0F},
            attribute.name, look::note);
    const std::optional<Constraint> picked =
        attribute.is_ordered() ? pick_range(ui, controls.cut_top(28, 6), attribute, now.value_or(Constraint::any()))
        : attribute.is_set()   ? pick_set(ui, controls, attribute, now)
                               : pick_node(ui, controls, attribute, now);
    area.cut_top(controls.y - area.y);
    if (picked) hypothesis = (before.is_empty ? Hypothesis::top(language.size()) : before).with(a, *picked);
  }
  area.cut_top(4);
  return hypothesis != before;
}

}  // namespace pincer
