#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "ui/kit/item.h"

namespace pincer {

/// An HTML element, as it should be after this frame. Few change from one frame to the next, so it holds plain values,
/// and is written as CSS and JSON only if it has changed.
struct Element {
  struct Attribute {
    /// A literal.
    std::string_view name;
    std::string value;

    friend bool operator==(const Attribute&, const Attribute&) = default;
  };
  /// Its type is set like the canvas's and, if it is to be seen, so are its colours.
  struct Dress {
    Look look;
    bool is_seen = false;
    bool dark = false;

    friend bool operator==(const Dress&, const Dress&) = default;
  };

  Id id = 0;
  /// 0 for a layer.
  Id parent = 0;
  std::string_view tag = "div";
  /// From its parent's corner.
  Rect rect;
  std::string text;
  std::optional<Dress> dress;
  /// CSS that follows its dress.
  std::string style;
  std::vector<Attribute> attributes;

  void set(std::string_view attribute, std::string_view value) {
    attributes.push_back({attribute, std::string(value)});
  }
  /// Takes its tag, text and attributes from the item.
  void describe(const Item& item);

  friend bool operator==(const Element&, const Element&) = default;
};

/// The real elements laid over the canvas. Each frame lists them all, and the browser is sent what changed.
class Overlay {
 public:
  /// The reference is good until `take_changes`.
  Element& add(Id id, Id parent);
  Element& last() { return elements_.back(); }
  void focus(Id id) { focus_ = id; }
  void scroll(Id id, Point offset);
  /// Says it to screen readers.
  void announce(std::string_view text) { announcement_ = text; }

  /// JSON for web/page/overlay.ts, or nothing if all is as it was. Starts the next frame's list.
  std::string take_changes();

 private:
  std::deque<Element> elements_;
  std::unordered_map<Id, Element> shown_;
  std::vector<Id> shown_order_;
  std::vector<std::string> scrolls_;
  std::string announcement_;
  Id focus_ = 0;
};

/// Whether a click on it does something.
constexpr bool is_control(Role role) { return role >= Role::button && role <= Role::link; }

/// "12px", rounded.
std::string css_length(float pixels);

}  // namespace pincer
