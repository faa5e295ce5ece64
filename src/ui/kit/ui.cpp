#include "ui/kit/ui.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.h"

namespace pincer {
namespace {

/// ImGui measures drags on a button that its widgets and windows ignore, since clicks are the overlay's to take.
constexpr ImGuiMouseButton drag_button = ImGuiMouseButton_Middle;
constexpr float disabled_opacity = 0.38F;

ImGuiContext* create_context() {
  ImGuiContext* context = ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTrickleEventQueue = false;
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {0, 0};
  style.WindowMinSize = {1, 1};
  style.WindowBorderSize = 0;
  style.CircleTessellationMaxError = 0.08F;
  style.AntiAliasedLinesUseTex = false;
  return context;
}

}  // namespace

Ui::Ui(GlyphSource& glyphs) : context_(create_context(), ImGui::DestroyContext), painter_(glyphs) {}

void Ui::begin_frame(Frame frame) {
  frame_ = std::move(frame);
  const float density = frame_.screen.pixel_ratio * frame_.scale;
  ImGuiIO& io = ImGui::GetIO();
  // The atlas grows on demand whether or not a renderer is attached just now.
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  io.DisplaySize = {bounds().w, bounds().h};
  io.DisplayFramebufferScale = {density, density};
  if (event().kind == Event::Kind::press && event().target != 0) drag_ = DragState{event().target};
  if (event().kind == Event::Kind::cancel) drag_.reset();
  give_pointer_to_imgui();
  painter_.begin_frame(frame_.paints && !is_plain(), frame_.dark, density);
  renderer_.begin_frame(painter_.is_on());
  ImGui::NewFrame();

  wake_.reset();
  event_was_used_ = false;
  if (drag_ && ImGui::IsMouseDragging(drag_button)) drag_->has_moved = true;
  if (is_carrying() && event().kind == Event::Kind::key && event().text == "Escape") {
    drag_.reset();
    event_was_used_ = true;
  }
}

void Ui::give_pointer_to_imgui() {
  ImGuiIO& io = ImGui::GetIO();
  // A press starts afresh even if the browser never reported the release before it.
  if (event().kind == Event::Kind::press) io.ClearInputMouse();
  const Point at = pointer().value_or(Point{-FLT_MAX, -FLT_MAX});
  io.AddMousePosEvent(at.x, at.y);
  io.AddMouseButtonEvent(drag_button, drag_.has_value());
}

void Ui::end_frame() {
  if (event().kind == Event::Kind::release && drag_) {
    event_was_used_ = drag_->has_moved;
    drag_.reset();
  }
  draw_ghost();
  if (std::exchange(top_modal_, next_top_modal_) != next_top_modal_) keep_drawing();
  std::erase_if(memories_, [](const auto& entry) { return entry.second.frame != ImGui::GetFrameCount(); });
  uses_.clear();
  ImGui::Render();
  if (painter_.is_on()) renderer_.render(painter_.colour(Tone::page));
}

void Ui::draw_ghost() {
  if (!is_carrying() || !pointer_) return;
  const Look look{.fill = Tone::card, .border = Tone::ink, .font = {13}, .padding = 12};
  const float ghost_width = std::min(width(drag_->ghost, look.font) + 26, 320.0F);
  // Above the pointer, so that neither it nor a finger hides the target.
  Rect rect{pointer()->x - 28, pointer()->y - (screen().has_touch ? 64 : 42), ghost_width, 34};
  rect.x = std::max(4.0F, std::min(rect.x, bounds().w - rect.w - 4));
  begin_layer("ghost", {}, false);
  painter_.shadow(rect, look.radius);
  decorate(rect, look, drag_->ghost);
  end_layer();
}

void Ui::begin_layer(const char* name, Rect rect, bool is_modal) {
  ImGui::SetNextWindowPos({rect.x, rect.y});
  ImGui::SetNextWindowSize({std::max(rect.w, 1.0F), std::max(rect.h, 1.0F)});
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
  ImGui::PushClipRect({0, 0}, {bounds().w, bounds().h}, false);
  const Id id = ImHashStr(name);
  Element& layer = overlay_.add(id, 0);
  layer.rect = bounds();
  layer.style =
      concat({"scale:", std::to_string(std::lround(frame_.scale * 100)),
              "%;color-scheme:", frame_.dark ? "dark" : "light", ";--ink:", css_colour(Tone::ink, frame_.dark),
              ";--muted:", css_colour(Tone::muted, frame_.dark), ";--focus:", css_colour(Tone::yes, frame_.dark), ";"});
  layer.set("data-layer", is_modal ? "modal" : "passive");
  if (is_plain()) layer.set("data-plain", "");
  if (is_modal) next_top_modal_ = id;
  layers_.push_back({id, is_modal});
  enter(id, {});
}

void Ui::end_layer() {
  leave();
  layers_.pop_back();
  ImGui::PopClipRect();
  ImGui::End();
}

Id Ui::unique_id(const Item& item) {
  const bool is_named = item.role >= Role::frame;
  const std::string_view key = !item.key.empty() || !is_named ? item.key : item.label.empty() ? item.text : item.label;
  const Id id = ImHashData(key.data(), key.size(), ImHashData(&item.role, sizeof item.role, parents_.back().id));
  const std::uint32_t earlier = uses_[id]++;
  return ImHashData(&earlier, sizeof earlier, id);
}

Response Ui::element(Rect rect, const Item& item) {
  const Id id = unique_id(item);
  Element& element = overlay_.add(id, parents_.back().id);
  element.rect = rect.moved(parents_.back().origin * -1);
  element.describe(item);
  element.dress = {item.look, is_plain(), frame_.dark};
  if (is_plain() && item.text.empty() && item.icon != Icon::none) element.text = shape_of(item.icon).character;
  if (is_plain() && item.disabled) element.style += "opacity:.45;";

  const bool is_held = drag_ && drag_->source == id;
  if (is_held && event().kind == Event::Kind::press) {
    drag_->kind = item.drag.kind;
    drag_->index = item.drag.index;
    drag_->ghost = item.drag.ghost;
  }
  const bool clicked = take(Event::Kind::click, id) && !item.disabled;
  return {id, rect, clicked, hovers(rect), focused_ == id, is_held};
}

Response Ui::item(Rect rect, const Item& item) {
  const Response response = element(rect, item);
  Rect text_rect = rect;
  const bool has_both = item.icon != Icon::none && !item.text.empty();
  const Rect icon_rect = has_both ? text_rect.cut_right(icon_room).moved({-item.look.padding / 2.0F, 0}) : rect;
  mark_if_cut(text_rect, item.look, item.text);
  if (item.tip.empty() && item.role != Role::decoration) {
    if (item.text.empty() && is_control(item.role) && item.icon != Icon::none) attribute("title", item.label);
    if (!fits(item.text, item.look, text_rect.w)) attribute("title", item.text);
  }
  if (!painter_.is_on() || !rect.overlaps(clip())) return response;

  const float opacity = item.disabled ? disabled_opacity : 1;
  painter_.box(rect, item.look, opacity);
  if (response.hovered && is_control(item.role) && !item.disabled && !is_carrying()) {
    painter_.box(rect, filled(item.look.ink, item.look.radius), item.look.fill == Tone::ink ? 0.14F : 0.07F);
  }
  // Light text on a dark fill would fade into it.
  const float ink_opacity = item.look.fill == Tone::ink ? 1 : opacity;
  painter_.text(text_rect, item.look, item.text, ink_opacity);
  if (item.icon != Icon::none) painter_.icon(icon_rect.centre(), item.icon, item.look.ink, ink_opacity);
  return response;
}

void Ui::decorate(Rect rect, const Look& look, std::string_view text, Icon icon) {
  if (!rect.overlaps(clip())) return;
  if (is_plain()) {
    element(rect, {.role = Role::decoration, .text = text, .look = look, .icon = icon});
    mark_if_cut(rect, look, text);
    return;
  }
  painter_.box(rect, look);
  painter_.text(rect, look, text);
  if (icon != Icon::none) painter_.icon(rect.centre(), icon, look.ink);
}

void Ui::line(Point from, Point to, Tone tone, float width) {
  painter_.line(from, to, tone, width);
  if (!is_plain()) return;
  const Point along = to - from;
  element(Rect::around(from + along * 0.5F, std::hypot(along.x, along.y), width),
          {.role = Role::decoration, .look = filled(tone, 0)});
  const long thousandths = std::lround(std::atan2(along.y, along.x) * 1000);
  overlay_.last().style += concat({"rotate:", std::to_string(thousandths), "e-3rad;"});
}

void Ui::mark_if_cut(Rect rect, const Look& look, std::string_view text) {
  if (!look.wraps && !fits(text, look, rect.w)) attribute("data-cut", "");
}

bool Ui::fits(std::string_view text, const Look& look, float room) const {
  return text.empty() || measure()(text, look.font) <= room - 2 * look.padding + 0.5F;
}

float Ui::width(std::string_view text, Font font) const { return std::ceil(measure()(text, font)); }

Rect Ui::clip() const {
  const ImRect& clip = ImGui::GetCurrentWindowRead()->ClipRect;
  return {clip.Min.x, clip.Min.y, clip.GetWidth(), clip.GetHeight()};
}

void Ui::push_clip(Rect rect) { ImGui::PushClipRect({rect.x, rect.y}, {rect.right(), rect.bottom()}, true); }
void Ui::pop_clip() { ImGui::PopClipRect(); }

bool Ui::key(std::string_view name) {
  if (event_was_used_ || event().kind != Event::Kind::key || event().text != name || is_covered()) return false;
  return event_was_used_ = true;
}

bool Ui::take(Event::Kind kind, Id target) {
  if (event_was_used_ || event().kind != kind || event().target != target) return false;
  return event_was_used_ = true;
}

std::optional<Point> Ui::pointer() const {
  return pointer_ ? std::optional(*pointer_ * (1 / frame_.scale)) : std::nullopt;
}

bool Ui::hovers(Rect rect) const {
  return ImGui::IsMouseHoveringRect({rect.x, rect.y}, {rect.right(), rect.bottom()}) && ImGui::IsWindowHovered();
}

std::optional<std::size_t> Ui::dragged(std::string_view kind) const {
  return drag_ && drag_->has_moved && drag_->kind == kind ? std::optional(drag_->index) : std::nullopt;
}

std::optional<std::size_t> Ui::dropped(Rect rect, std::string_view kind) const {
  return event().kind == Event::Kind::release && hovers(rect) ? dragged(kind) : std::nullopt;
}

void Ui::wake_in(double milliseconds) { wake_ = std::min(wake_.value_or(milliseconds), milliseconds); }

Ui::Memory& Ui::memory(Id id) {
  Memory& memory = memories_[id];
  memory.frame = ImGui::GetFrameCount();
  return memory;
}

}  // namespace pincer
