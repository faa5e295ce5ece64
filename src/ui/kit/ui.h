#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "ui/kit/item.h"
#include "ui/kit/overlay.h"
#include "ui/kit/painter.h"
#include "ui/kit/scene_renderer.h"

struct ImGuiContext;

namespace pincer {

/// Immediate-mode items on Dear ImGui. Each is painted on the canvas and is also a real element of the HTML overlay,
/// which is what takes clicks, keys and focus. Rectangles are in CSS pixels from the page's corner.
class Ui {
 public:
  struct Frame {
    Screen screen;
    Event event;
    double milliseconds = 0;
    /// False for a frame that only handles its event.
    bool paints = false;
    bool dark = false;
    /// Everything is this many times as large.
    float scale = 1;
  };
  /// What an element remembers for as long as it is in every frame.
  struct Memory {
    Point scroll;
    Point content;
    bool is_open = false;
    std::string text;
    int frame = 0;
  };

  /// What an item's icon takes beside its text.
  static constexpr float icon_room = 22;

  explicit Ui(GlyphSource& glyphs);

  // Items. One that is out of sight is not painted, but is still an element; long lists use `Rows` (scroll.h).
  Response item(Rect rect, const Item& item);
  void text(Rect rect, std::string_view text, const Look& look) { item(rect, {.text = text, .look = look}); }
  /// For the eye alone.
  void decorate(Rect rect, const Look& look, std::string_view text = {}, Icon icon = Icon::none);
  void line(Point from, Point to, Tone tone, float width = 1);
  /// As `item`, for something that the caller paints.
  Response element(Rect rect, const Item& item);
  /// Sets an HTML attribute of the last item. Its name must be a literal.
  void attribute(std::string_view name, std::string_view value) { overlay_.last().set(name, value); }
  /// Gives the last item `data-cut` if its text is painted in `rect` with an ellipsis.
  void mark_if_cut(Rect rect, const Look& look, std::string_view text);

  float width(std::string_view text, Font font) const;
  /// Whether the text and the look's padding go on one line of that width.
  bool fits(std::string_view text, const Look& look, float room) const;
  const Measure& measure() const { return painter_.measure(); }
  Rect bounds() const { return {0, 0, frame_.screen.size.x / frame_.scale, frame_.screen.size.y / frame_.scale}; }
  /// The part of the page that can be drawn on just here.
  Rect clip() const;
  const Screen& screen() const { return frame_.screen; }
  /// Without WebGL the overlay is what is seen.
  bool is_plain() const { return !renderer_.is_attached(); }

  // Input.
  const Event& event() const { return frame_.event; }
  /// True once, if this frame's event is that key: "y", "Escape", "Shift+ArrowLeft", "Ctrl+z". Keys typed in a field
  /// do not come here, and a dialog or menu keeps keys from what is under it.
  bool key(std::string_view name);
  /// True once, if this frame's event is of that kind and aimed at that element.
  bool take(Event::Kind kind, Id target);
  std::optional<Point> pointer() const;
  bool hovers(Rect rect) const;
  Id focused() const { return focused_; }
  void focus(Id id) { overlay_.focus(id); }
  void announce(std::string_view text) { overlay_.announce(text); }

  /// The index that is being dragged, if it is of that kind.
  std::optional<std::size_t> dragged(std::string_view kind) const;
  /// As `dragged`, but only at the moment that it is let go over the rectangle.
  std::optional<std::size_t> dropped(Rect rect, std::string_view kind) const;
  void drop_carried() {
    if (is_carrying()) drag_.reset();
  }
  /// Whether a drag with a ghost is under way.
  bool is_carrying() const { return drag_ && drag_->has_moved && !drag_->ghost.empty(); }

  // Time. No frame comes unless there is input, or one is asked for.
  double now() const { return frame_.milliseconds; }
  void wake_in(double milliseconds);
  void keep_drawing() { wake_in(0); }

  // For the kit's containers.
  /// The last item becomes the parent of those up to `leave`. Their rectangles count from `origin`.
  void enter(Id id, Point origin) { parents_.push_back({id, origin}); }
  void leave() { parents_.pop_back(); }
  void push_clip(Rect rect);
  void pop_clip();
  /// A layer lies over those begun before it. A modal one shuts them off; another takes input only in `rect`.
  void begin_layer(const char* name, Rect rect, bool is_modal);
  void end_layer();
  /// Whether a modal layer lies over this one.
  bool is_covered() const { return layers_.back().id != top_modal_ && layers_.back().is_modal; }
  Memory& memory(Id id);
  Overlay& overlay() { return overlay_; }
  Painter& painter() { return painter_; }
  SceneRenderer& renderer() { return renderer_; }

  // For the page's shell.
  void move_pointer(std::optional<Point> pointer) { pointer_ = pointer; }
  void set_focused(Id id) { focused_ = id; }
  void begin_frame(Frame frame);
  void end_frame();
  bool event_was_used() const { return event_was_used_; }
  /// When the next frame is wanted, in milliseconds.
  std::optional<double> next_wake() const { return wake_; }

 private:
  struct Parent {
    Id id = 0;
    Point origin;
  };
  struct Layer {
    Id id = 0;
    bool is_modal = false;
  };
  struct DragState {
    Id source = 0;
    std::string_view kind;
    std::size_t index = 0;
    std::string ghost;
    bool has_moved = false;
  };

  Id unique_id(const Item& item);
  void give_pointer_to_imgui();
  void draw_ghost();

  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
  Painter painter_;
  SceneRenderer renderer_;
  Overlay overlay_;
  Frame frame_;
  std::vector<Parent> parents_;
  std::vector<Layer> layers_;
  /// How often each id has been asked for in this frame.
  std::unordered_map<Id, std::uint32_t> uses_;
  std::unordered_map<Id, Memory> memories_;
  std::optional<Point> pointer_;
  std::optional<DragState> drag_;
  std::optional<double> wake_;
  Id focused_ = 0;
  Id top_modal_ = 0;
  Id next_top_modal_ = 0;
  bool event_was_used_ = false;
};

/// An item that holds the items made while it lives. Their keys need only differ among themselves.
class Group {
 public:
  Group(Ui& ui, Rect rect, const Item& item) : Group(ui, ui.item(rect, item)) {}
  Group(Ui& ui, Rect rect, Role role, std::string_view label = {}) : Group(ui, rect, {.role = role, .label = label}) {}
  ~Group() { ui_.leave(); }
  Group(const Group&) = delete;
  Group& operator=(const Group&) = delete;

  /// For a group whose height is known only once it is filled.
  void end_at(float bottom) { element_.rect.h = bottom - response.rect.y; }

  const Response response;

 private:
  Group(Ui& ui, Response made) : response(made), ui_(ui), element_(ui.overlay().last()) {
    ui.enter(made.id, made.rect.corner());
  }

  Ui& ui_;
  Element& element_;
};

}  // namespace pincer
