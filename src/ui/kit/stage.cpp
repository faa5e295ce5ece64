#include "ui/kit/stage.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "ui/kit/scroll.h"

namespace pincer {
namespace {

constexpr std::size_t most_placed_lines = 4000;
constexpr std::size_t most_elements = 400;
constexpr std::size_t most_plain_shapes = 1200;

}  // namespace

/// One frame of a stage.
class Stage::Drawing {
 public:
  Drawing(Stage& stage, Ui& ui, Point origin, const Options& options)
      : stage_(stage), scene_(stage.scene_), ui_(ui), origin_(origin), options_(options), sight_(ui.clip()) {}

  Result run(bool background_clicked) {
    place_boxes();
    find_hovered();
    if (ui_.painter().is_on()) paint();
    add_elements();
    if (hovered_) result_.hovered = scene_.boxes[*hovered_].target;
    if (background_clicked) {
      result_.picked = result_.hovered;
      result_.picked_nothing = !hovered_;
      if (hovered_) stage_.cursor_ = hovered_;
    }
    result_.origin = origin_;
    return result_;
  }

 private:
  Rect on_page(std::size_t box) const { return stage_.places_[box].moved(origin_); }
  bool is_open(std::size_t box) const { return stage_.camera_.shows_text_of(scene_.boxes[box]); }

  void place_boxes() {
    stage_.places_.resize(scene_.boxes.size());
    for (std::size_t index = 0; index < scene_.boxes.size(); ++index) {
      const SceneBox& box = scene_.boxes[index];
      stage_.places_[index] = stage_.transition_.place(index, stage_.camera_.place(box, is_open(index)));
      if (on_page(index).overlaps(sight_)) in_sight_.push_back(index);
      if (!box.target) continue;
      if (box.target == options_.selected) selected_ = index;
      if (!stage_.cursor_) stage_.cursor_ = index;
    }
  }

  void find_hovered() {
    if (!ui_.hovers(sight_) || ui_.is_carrying() || ui_.dragged("pan")) return;
    const Point pointer = *ui_.pointer();
    float nearest = ui_.screen().has_touch ? 400 : 100;
    for (const std::size_t box : in_sight_) {
      if (!scene_.boxes[box].target) continue;
      const Point away = on_page(box).centre() - pointer;
      const float distance = on_page(box).contains(pointer) && is_open(box) ? 0 : away.x * away.x + away.y * away.y;
      if (distance > nearest) continue;
      nearest = distance;
      hovered_ = box;
    }
  }

  Look look_of(std::size_t index, bool as_dot) const {
    const SceneBox& box = scene_.boxes[index];
    Look look = box.look;
    if (options_.restyle) options_.restyle(box, look);
    if (as_dot) return filled(look.border == Tone::none ? look.fill : look.border, 8);
    if (options_.zooms && (index == selected_ || index == hovered_)) look.border = Tone::ink;
    if (options_.zooms && index == selected_) look.border_width = 2;
    if (!box.pinned) look.font.size = static_cast<std::uint8_t>(look.font.size * stage_.camera_.magnification());
    return look;
  }

  /// A dot that is pointed at opens above itself.
  Rect callout(std::size_t box) const {
    const Point size = scene_.boxes[box].rect.size();
    Rect rect = Rect::around(on_page(box).centre() - Point{0, size.y / 2 + 10}, size.x, size.y);
    rect.x = std::max(sight_.x, std::min(rect.x, sight_.right() - rect.w));
    if (rect.y < sight_.y) rect.y += size.y + 20;
    return rect;
  }

  NodeInstance node(Rect rect, const Look& look, float opacity) const {
    const Painter& painter = ui_.painter();
    return {rect,
            painter.colour(look.fill, opacity),
            painter.colour(look.border, opacity),
            static_cast<float>(look.radius),
            static_cast<float>(look.border_width),
            look.dashed ? 1.0F : 0.0F};
  }

  bool is_lit(const SceneLine& line) const {
    return options_.zooms &&
           (line.from == hovered_ || line.to == hovered_ || line.from == selected_ || line.to == selected_);
  }

  void for_each_stretch(const SceneLine& line, const auto& use) const {
    const auto place = [&](Point bend) { return stage_.camera_.place(bend) + origin_; };
    line.for_each_stretch(line.start(on_page(line.from)), line.end(on_page(line.to)), place, use);
  }

  void add_edges(SceneBatch& batch) const {
    const Painter& painter = ui_.painter();
    const bool are_fixed = scene_.lines.size() > most_placed_lines;
    if (are_fixed) {
      if (!stage_.fixed_edges_ || stage_.fixed_edges_are_dark_ != painter.is_dark()) fix_edges();
      batch.fixed_edges = stage_.fixed_edges_;
      batch.scale = stage_.camera_.spread();
      batch.offset = stage_.camera_.offset() + origin_;
      if (!hovered_ && !selected_) return;
    }
    for (const SceneLine& line : scene_.lines) {
      const bool lit = is_lit(line);
      if (are_fixed && !lit) continue;
      const float fade = std::min(stage_.transition_.opacity(line.from), stage_.transition_.opacity(line.to));
      const std::uint32_t colour =
          painter.colour(lit ? Tone::ink : line.tone, fade * (lit || line.heavy ? 1 : line.opacity));
      for_each_stretch(line, [&](Point from, Point to) { batch.edges.push_back({from, to, colour, line.width()}); });
    }
  }

  void fix_edges() const {
    std::vector<EdgeInstance> edges;
    edges.reserve(scene_.lines.size());
    for (const SceneLine& line : scene_.lines) {
      const std::uint32_t colour = ui_.painter().colour(line.tone, line.opacity);
      line.for_each_stretch(scene_.boxes[line.from].rect.centre(), scene_.boxes[line.to].rect.centre(), std::identity(),
                            [&](Point from, Point to) { edges.push_back({from, to, colour, 1}); });
    }
    stage_.fixed_edges_ = std::make_shared<const std::vector<EdgeInstance>>(std::move(edges));
    stage_.fixed_edges_are_dark_ = ui_.painter().is_dark();
  }

  void paint() const {
    Painter& painter = ui_.painter();
    const Transition& transition = stage_.transition_;
    SceneBatch& batch = ui_.renderer().add_batch();
    add_edges(batch);
    batch.nodes.reserve(in_sight_.size());
    for (const auto& [rect, look, text] : transition.leaving()) {
      if (!rect.moved(origin_).overlaps(sight_)) continue;
      batch.nodes.push_back(node(rect.moved(origin_), look, transition.leaving_opacity()));
      painter.text(rect.moved(origin_), look, text, transition.leaving_opacity());
    }
    for (const std::size_t box : in_sight_) {
      const Look look = look_of(box, !is_open(box));
      (box < scene_.backdrop ? batch.backdrop : batch.nodes)
          .push_back(node(on_page(box), look, transition.opacity(box)));
      if (is_open(box)) painter.text(on_page(box), look, scene_.text_of(scene_.boxes[box]), transition.opacity(box));
    }
    for (const std::optional<std::size_t> box : {selected_, hovered_}) {
      if (!box || is_open(*box) || !on_page(*box).overlaps(sight_)) continue;
      painter.box(Rect::around(on_page(*box).centre(), 10, 10), filled(Tone::ink, 5));
      painter.box(callout(*box), look_of(*box, false));
      painter.text(callout(*box), look_of(*box, false), scene_.text_of(scene_.boxes[*box]));
    }
  }

  void add_plain_lines() const {
    if (!ui_.is_plain() || scene_.lines.size() > most_plain_shapes) return;
    for (const SceneLine& line : scene_.lines) {
      for_each_stretch(line, [&](Point from, Point to) { ui_.line(from, to, line.tone, line.width()); });
    }
  }

  void add_elements() {
    // A small scene is all there for a screen reader, whatever is in sight.
    const bool is_whole = scene_.boxes.size() <= most_elements;
    std::size_t made = 0;
    for (std::size_t box = 0; box < scene_.boxes.size(); ++box) {
      if (box == scene_.backdrop) add_plain_lines();
      if (box != stage_.cursor_ && !is_whole && !on_page(box).overlaps(sight_)) continue;
      if (box == stage_.cursor_ || is_whole || (is_open(box) && made < most_elements)) {
        add_element(box);
        ++made;
      } else if (ui_.is_plain() && in_sight_.size() <= most_plain_shapes) {
        ui_.decorate(on_page(box), look_of(box, !is_open(box)));
      }
    }
  }

  void add_element(std::size_t index) {
    const SceneBox& box = scene_.boxes[index];
    const std::string text = scene_.text_of(box);
    const bool is_dot = !is_open(index) && !(ui_.is_plain() && index == selected_);
    // An element goes straight to where its box will come to rest, which spares the browser a layout on every frame.
    const Rect at_rest = stage_.camera_.place(box, is_open(index)).moved(origin_);
    const Rect rect = is_dot || is_open(index) ? at_rest : callout(index);
    const Look look = look_of(index, is_dot);
    if (!box.target && text.empty() && box.description.empty()) {
      if (ui_.is_plain()) ui_.decorate(rect, look);
      return;
    }
    std::string label = box.description;
    if (label.empty() && box.target && options_.describe) label = text + options_.describe(*box.target);
    if (label.empty() && is_dot) label = text;
    const std::string key = std::to_string(box.key != 0 ? box.key : index);
    const bool is_cut = !is_dot && !look.wraps && !ui_.fits(text, look, rect.w + 1.5F);
    Item item{.role = box.target      ? Role::button
                      : label.empty() ? Role::text
                                      : Role::image,
              .text = is_dot ? std::string_view() : text,
              .look = look,
              .label = label,
              .key = key,
              .selected = index == selected_,
              .tip = is_cut ? text : std::string_view()};
    if (box.target) item.tab_stop = index == stage_.cursor_;
    const Response response = ui_.element(rect, item);
    ui_.mark_if_cut(rect, look, item.text);
    if (box.target) respond(index, response);
  }

  void respond(std::size_t box, const Response& response) {
    if (box == stage_.cursor_ && std::exchange(stage_.cursor_takes_focus_, false)) ui_.focus(response.id);
    if (response.clicked) {
      result_.picked = scene_.boxes[box].target;
      stage_.cursor_ = box;
    }
    if (!response.focused) return;
    if (const std::optional<std::size_t> next = stage_.neighbour(ui_, box)) {
      stage_.cursor_ = next;
      stage_.cursor_takes_focus_ = true;
      stage_.camera_.reveal(stage_.places_[*next]);
      result_.walked_to = scene_.boxes[*next].target;
    }
  }

  Stage& stage_;
  const Scene& scene_;
  Ui& ui_;
  Point origin_;
  const Options& options_;
  Rect sight_;
  std::vector<std::size_t> in_sight_;
  std::optional<std::size_t> hovered_;
  std::optional<std::size_t> selected_;
  Result result_;
};

void Stage::show(const Ui& ui, Scene scene, bool animates) {
  if (animates && !ui.screen().reduces_motion && !ui.is_plain()) {
    transition_.start(scene_, places_, scene, ui.now());
  } else {
    transition_.stop();
  }
  const std::uint64_t cursor_key = cursor_ ? scene_.boxes[*cursor_].key : 0;
  scene_ = std::move(scene);
  const auto same =
      std::ranges::find_if(scene_.boxes, [&](const SceneBox& box) { return box.target && box.key == cursor_key; });
  cursor_ = same == scene_.boxes.end() ? std::nullopt : std::optional<std::size_t>(same - scene_.boxes.begin());
  camera_.fit(scene_);
  places_.clear();
  fixed_edges_.reset();
}

Stage::Result Stage::draw(Ui& ui, Rect rect, const Options& options) {
  // An edit is painted at once, and to paint again before the screen has shown that would be wasted.
  constexpr double screen_frame = 16;
  if (transition_.advance(ui.now())) ui.wake_in(transition_.has_just_started() ? screen_frame : 0);
  if (!options.zooms) {
    Scroll scroll(ui, rect, options.label);
    scroll.widen(scene_.size.x);
    Rect whole = scroll.area.cut_top(scene_.size.y);
    whole.w = scene_.size.x;
    const Point origin = whole.corner();
    if (const auto interest = std::exchange(scene_.point_of_interest, {})) scroll.reveal(interest->moved(origin));
    // A large scene has elements for only some of its boxes, and the surface takes the clicks on the rest.
    const Group surface(ui, whole, Role::box);
    ui.attribute("data-surface", "");
    const Result result = Drawing(*this, ui, origin, options).run(surface.response.clicked);
    if (result.walked_to) scroll.reveal(places_[*cursor_].moved(origin));
    return result;
  }
  const Drag pan{.kind = "pan", .is_handle = !camera_.is_fitted()};
  const Group surface(ui, rect, {.role = Role::group, .label = options.label, .drag = pan});
  ui.attribute("data-zoom", options.takes_wheel ? "wheel" : "pinch");
  ui.push_clip(rect);
  steer(ui, surface.response);
  const Result result = Drawing(*this, ui, rect.corner(), options).run(surface.response.clicked);
  ui.pop_clip();
  return result;
}

void Stage::steer(Ui& ui, const Response& surface) {
  const Point corner = surface.rect.corner();
  if (ui.take(Event::Kind::zoom, surface.id) && ui.pointer())
    camera_.zoom_by(ui.event().amount, *ui.pointer() - corner);
  const std::optional<Point> grip = surface.held ? ui.pointer() : std::nullopt;
  if (grip && last_grip_ && ui.event().kind != Event::Kind::press) camera_.pan_by(*grip - *last_grip_);
  last_grip_ = grip;
}

/// The box that an arrow key leads to: up and down along a line if there is one, and else the nearest that way.
std::optional<std::size_t> Stage::neighbour(Ui& ui, std::size_t box) const {
  static constexpr std::array<std::pair<std::string_view, Point>, 4> arrows{
      {{"ArrowLeft", {-1, 0}}, {"ArrowRight", {1, 0}}, {"ArrowUp", {0, -1}}, {"ArrowDown", {0, 1}}}};
  // In a single column there is nowhere to walk sideways, so ← and → are left to step.
  const auto is_column = [&] {
    return std::ranges::all_of(
        scene_.boxes, [&](const SceneBox& other) { return !other.target || other.rect.x == scene_.boxes[box].rect.x; });
  };
  const auto arrow = std::ranges::find_if(arrows, [&](const auto& entry) {
    return ui.event().text == entry.first && (entry.second.x == 0 || !is_column()) && ui.key(entry.first);
  });
  if (arrow == arrows.end()) return std::nullopt;
  const Point way = arrow->second;
  std::size_t best = box;
  float least = std::numeric_limits<float>::max();
  const auto consider = [&](std::size_t other) {
    const Point away = places_[other].centre() - places_[box].centre();
    const float ahead = away.x * way.x + away.y * way.y;
    const float cost = ahead + std::abs(away.x * way.y + away.y * way.x) * (way.y == 0 ? 1000 : 2);
    if (!scene_.boxes[other].target || ahead <= 0.001F || cost >= least) return;
    least = cost;
    best = other;
  };
  for (const SceneLine& line : scene_.lines) {
    if (way.y != 0 && (line.from == box || line.to == box)) consider(line.from == box ? line.to : line.from);
  }
  const bool follows_line = best != box;
  for (std::size_t other = 0; !follows_line && other < places_.size(); ++other) consider(other);
  return best;
}

}  // namespace pincer
