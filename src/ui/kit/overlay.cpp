#include "ui/kit/overlay.h"

#include <array>
#include <cmath>
#include <utility>

#include "base/text.h"
#include "formats/problem/json.h"

namespace pincer {
namespace {

struct Markup {
  std::string_view tag;
  std::string_view role;
  /// The attribute that says whether it is selected.
  std::string_view state;
};

Markup markup_of(Role role) {
  static constexpr std::array<Markup, static_cast<std::size_t>(Role::cell) + 1> markups{{
      {"i"},
      {"span"},
      {"p"},
      {"h1"},
      {"h2"},
      {"h3"},
      {"p", "alert"},
      {"div", "img"},
      {"img"},
      {"div", "progressbar"},
      {"iframe"},
      {"input"},
      {"textarea"},
      {"div", "slider"},

      {"button"},
      {"button", "", "aria-pressed"},
      {"button", "radio", "aria-checked"},
      {"button", "tab", "aria-selected"},
      {"button", "checkbox", "aria-checked"},
      {"button", "menuitem"},
      {"button", "menuitemradio", "aria-checked"},
      {"a"},

      {"div"},
      {"div", "group"},
      {"section"},
      {"header"},
      {"main"},
      {"div", "list"},
      {"div", "listitem"},
      {"div", "radiogroup"},
      {"div", "tablist"},
      {"div", "menu"},
      {"div", "dialog"},
      {"div", "table"},
      {"div", "row"},
      {"div", "columnheader"},
      {"div", "cell"},
  }};
  return markups[static_cast<std::size_t>(role)];
}

std::string whole(float number) { return std::to_string(std::lround(number)); }

std::string dress_css(const Element& element, const Element::Dress& dress) {
  static constexpr std::array<std::string_view, 3> alignments{"left", "center", "right"};
  const auto& [look, is_seen, dark] = dress;
  const bool wraps = element.tag == "p" || element.tag == "textarea" || element.tag == "h3";
  const float line_height = wraps ? look.font.line_height() : look.wraps ? close_pitch(look.font) : element.rect.h;
  std::string style = concat({"border-radius:", css_length(look.radius), ";font-size:", css_length(look.font.size),
                              ";font-weight:", look.font.bold ? "600" : "400", ";line-height:", css_length(line_height),
                              ";text-align:", alignments[static_cast<std::size_t>(look.align)],
                              ";padding-inline:", css_length(look.padding), look.wraps ? ";white-space:normal;" : ";"});
  if (!is_seen) return style;
  style += concat({"color:", css_colour(look.ink, dark), ";background:", css_colour(look.fill, dark), ";"});
  if (look.struck) style += "text-decoration:line-through;";
  if (look.border == Tone::none) return style;
  return concat({style, "outline:", css_length(look.border_width), look.dashed ? " dashed " : " solid ",
                 css_colour(look.border, dark), ";outline-offset:", css_length(-look.border_width), ";"});
}

std::string element_json(const Element& element) {
  const Rect& rect = element.rect;
  const std::string style = concat({"left:", css_length(rect.x), ";top:", css_length(rect.y),
                                    ";width:", css_length(rect.w), ";height:", css_length(rect.h), ";",
                                    element.dress ? dress_css(element, *element.dress) : "", element.style});
  JsonObject attributes;
  for (const auto& [name, value] : element.attributes) attributes.add_string(name, value);
  return JsonObject()
      .add("id", element.id)
      .add_string("tag", element.tag)
      .add_string("text", element.text)
      .add_string("style", style)
      .add("attributes", attributes.text())
      .text();
}

}  // namespace

std::string css_length(float pixels) { return whole(pixels) + "px"; }

void Element::describe(const Item& item) {
  const Markup markup = markup_of(item.role);
  tag = markup.tag;
  text = item.text;
  if (item.role == Role::decoration) set("aria-hidden", "true");
  if (!markup.role.empty()) set("role", markup.role);
  if (!markup.state.empty()) set(markup.state, json_bool(item.selected));
  if (markup.state.empty() && item.selected) set("aria-current", "true");
  if (!item.label.empty()) set(item.role == Role::frame ? "title" : "aria-label", item.label);
  // Unlike `disabled`, this lets a button keep the focus when its last use disables it.
  if (item.disabled) set("aria-disabled", "true");
  if (item.repeats || item.role == Role::checkbox || item.role == Role::toggle) set("data-repeats", "");
  if (!item.tip.empty()) set("title", item.tip);
  if (!item.drag.kind.empty()) set("data-drag", item.drag.is_handle ? "handle" : "mouse");
  const bool is_one_of_many = item.role == Role::radio || item.role == Role::tab;
  // Without a tabindex, Safari gives a button no focus when it is clicked, and so none of the keys that act on it.
  if (item.tab_stop || is_control(item.role)) {
    set("tabindex", item.tab_stop.value_or(item.selected || !is_one_of_many) ? "0" : "-1");
  }
}

Element& Overlay::add(Id id, Id parent) { return elements_.emplace_back(Element{id, parent}); }

void Overlay::scroll(Id id, Point offset) {
  scrolls_.push_back(json_array({std::to_string(id), whole(offset.x), whole(offset.y)}));
}

std::string Overlay::take_changes() {
  std::vector<Id> order;
  std::vector<std::string> changed;
  for (Element& element : elements_) {
    order.insert(order.end(), {element.id, element.parent});
    Element& shown = shown_[element.id];
    if (shown == element) continue;
    changed.push_back(element_json(element));
    shown = std::move(element);
  }
  elements_.clear();

  JsonObject changes;
  const bool is_reordered = order != shown_order_;
  if (is_reordered) {
    std::unordered_map<Id, Element> kept;
    std::vector<std::string> pairs;
    for (std::size_t at = 0; at < order.size(); at += 2) {
      kept.insert(shown_.extract(order[at]));
      pairs.push_back(json_array({std::to_string(order[at]), std::to_string(order[at + 1])}));
    }
    changes.add("order", json_array(pairs));
    shown_ = std::move(kept);
    shown_order_ = std::move(order);
  }
  if (!is_reordered && changed.empty() && scrolls_.empty() && focus_ == 0 && announcement_.empty()) return {};
  return changes.add("changed", json_array(changed))
      .add("scrolls", json_array(std::exchange(scrolls_, {})))
      .add("focus", std::exchange(focus_, 0))
      .add_string("announcement", std::exchange(announcement_, {}))
      .text();
}

}  // namespace pincer
