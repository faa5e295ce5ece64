#include "app/scenes/lattice_scene.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/scenes/detours.h"
#include "app/scenes/list_scene.h"
#include "app/scenes/text_lines.h"
#include "base/message.h"
#include "formats/notation/brief.h"

namespace pincer {
namespace {

constexpr float side_margin = 8;
constexpr float node_gap = 10;
constexpr float caption_height = 22;
constexpr float reason_height = 20;
constexpr float line_gap = 10;
/// Rows longer than this are dots at first, so their text need not be made or measured.
constexpr std::size_t most_measured = 48;
constexpr std::size_t most_wrapped_lines = 5;

struct Type {
  std::uint8_t size = 13;
  bool may_wrap = false;
};

/// A row of the diagram, which takes several lines if that lets its text be read.
struct Row {
  std::vector<SceneBox> boxes;
  /// The reason under each dropped box, by its place in `boxes`; empty if none was dropped.
  std::vector<std::string> reasons;
  bool is_boundary = false;
  std::size_t lines = 1;
  bool is_open = false;
  float top = 0;
  float box_height = 0;
  float gap = node_gap;

  /// The places in `boxes` of those on a line. What was dropped, which is last, goes on the first lines, clear of the
  /// others' edges.
  std::pair<std::size_t, std::size_t> span_of(std::size_t line) const {
    const std::size_t part = has_reasons() ? lines - 1 - line : line;
    return {(part * boxes.size() + lines - 1) / lines, ((part + 1) * boxes.size() + lines - 1) / lines};
  }

  bool has_reasons() const { return !reasons.empty(); }
};

std::string dropped_description(const std::string& hypothesis, const std::string& reason) {
  // Translators: for screen readers. {reason} is such as "misses example 4".
  return tr("{hypothesis}, dropped: {reason}", {{"hypothesis", hypothesis}, {"reason", reason}});
}

void turn_over(Scene& scene) {
  for (SceneBox& box : scene.boxes) box.rect.y = scene.size.y - box.rect.bottom();
  for (SceneLine& line : scene.lines) std::swap(line.from, line.to);
}

class LatticeLayout {
 public:
  LatticeLayout(const Hasse* hasse, const Language& language, Notation notation, Point size, const Measure& measure,
                const LatticeOptions& options)
      : hasse_(hasse), language_(language), notation_(notation), size_(size), measure_(measure), options_(options) {}

  /// Lays the rows out with this size of text. True if all of it can be read, and no edge runs behind a box.
  bool arrange(const std::vector<Dropped>& dropped, Type type) {
    type_ = type;
    box_height_ = std::min(type.size * 2.0F + (type.size >= 13 ? 8 : 4), std::max(22.0F, size_.y / 9));
    make_rows(dropped);
    open_rows();
    return std::ranges::all_of(rows_, [](const Row& row) { return row.is_open && row.lines == 1; });
  }

  /// Counts the boxes that can be read. Those on several lines count for half, since they seem to lie above one
  /// another.
  std::size_t legibility() const {
    std::size_t score = 0;
    for (const Row& row : rows_) score += row.is_open ? row.boxes.size() * (row.lines == 1 ? 2 : 1) : 0;
    return score;
  }

  Scene scene() {
    Scene scene{.size = size_};
    const float gap = space_rows();
    if (!options_.is_struck) add_bands(scene);
    std::vector<std::uint32_t> box_of(hasse_ ? hasse_->size() : 0);
    scene.boxes.reserve(box_of.size() + 64);
    for (Row& row : rows_) place(row, gap, scene, box_of);
    if (old_specific_) add_old_specific(scene);
    if (hasse_) add_lines(scene, box_of);
    if (options_.specific_on_top) turn_over(scene);
    add_detours(scene);
    return scene;
  }

 private:
  float room() const { return size_.x - 2 * side_margin; }
  bool has_converged() const { return rows_.size() == 1; }
  bool has_general() const { return hasse_ && !hasse_->boundaries().general.empty(); }

  Look node_look(Hasse::Node node) const {
    const Font font{std::max<std::uint8_t>(type_.size, size_.x > 600 ? 12 : 11), true};
    const Look plain{Tone::card, Tone::edge, Tone::ink, {type_.size}, Align::centre, 8, 1, 6};
    if (options_.is_struck) {
      if (options_.is_struck(hasse_->hypothesis(node))) return struck_out(plain);
      // A dot has only its border's colour, and those that stay must stand out.
      return {Tone::card, Tone::ink, Tone::ink, {type_.size}, Align::centre, 8, 1, 6};
    }
    if (node == hasse_->specific()) {
      return {Tone::specific_fill, Tone::specific, Tone::ink, font, Align::centre, 8, 2, 6};
    }
    if (hasse_->is_general(node)) return {Tone::general_fill, Tone::general, Tone::ink, font, Align::centre, 8, 2, 6};
    return plain;
  }

  SceneBox box_for(const Hypothesis& hypothesis, Look look) const {
    std::string text = brief_text(language_, hypothesis, notation_);
    const float width =
        std::clamp(measure_(text, look.font) + std::max(type_.size * 5 - 42, 13), 48.0F, std::max(room(), 48.0F));
    return {{0, 0, std::ceil(width), box_height_}, look, std::move(text), key_of(hypothesis)};
  }

  Row row_of(const std::vector<Hasse::Node>& nodes) const {
    Row row;
    float width = 0;
    const std::size_t stride = nodes.size() <= most_measured ? 1 : nodes.size() / 16;
    for (std::size_t place = 0; place < nodes.size(); place += stride) {
      SceneBox box = box_for(hasse_->hypothesis(nodes[place]), node_look(nodes[place]));
      width = std::max(width, box.rect.w);
      if (stride == 1) row.boxes.push_back(std::move(box));
    }
    row.boxes.reserve(nodes.size());
    for (std::size_t place = 0; place < nodes.size(); ++place) {
      const Hasse::Node node = nodes[place];
      if (stride > 1) row.boxes.push_back({{0, 0, width * 1.1F, box_height_}, node_look(node), {}, hasse_->key(node)});
      row.boxes[place].target = node;
    }
    return row;
  }

  SceneBox faded(const Dropped& gone) const {
    Look look = text_look({12}, Tone::muted, Align::centre);
    look.struck = !gone.hypothesis.is_empty;
    SceneBox box = box_for(gone.hypothesis, look);
    box.rect.w = std::min(measure_(box.text, look.font) + 2, room() * 0.7F);
    box.rect.h = reason_height;
    box.description = gone.reason;
    return box;
  }

  void make_rows(const std::vector<Dropped>& dropped) {
    rows_.clear();
    if (hasse_) {
      if (!has_general()) rows_.emplace_back();
      for (const std::vector<Hasse::Node>& nodes : hasse_->rows()) rows_.push_back(row_of(nodes));
    } else {
      rows_.resize(2);
    }
    rows_.front().is_boundary = rows_.back().is_boundary = true;
    for (Row& row : rows_) {
      row.box_height = box_height_;
      row.gap = type_.size > 11 ? node_gap : 5;
    }
    old_specific_.reset();
    for (const Dropped& gone : dropped) {
      if (!options_.shows_dropped) break;
      if (gone.was_specific && hasse_) {
        if (size_.y > std::min(380.0F, 100.0F * rows_.size())) old_specific_ = faded(gone);
        continue;
      }
      Row& row = gone.was_specific ? rows_.back() : rows_.front();
      const Look look{Tone::card, Tone::edge, Tone::muted, {type_.size}, Align::centre,
                      8,          1,          6,           true,         !gone.still_fits};
      row.reasons.resize(row.boxes.size());
      SceneBox& box = row.boxes.emplace_back(box_for(gone.hypothesis, look));
      box.description = dropped_description(box.text, gone.reason);
      box.rect.w = std::max(box.rect.w, std::min(room(), measure_(gone.reason, {12})));
      row.reasons.push_back(gone.reason);
    }
  }

  float line_height(const Row& row) const { return row.box_height + (row.has_reasons() ? reason_height : 0); }
  float height_of(const Row& row) const {
    return row.is_open ? row.lines * (line_height(row) + line_gap) - line_gap : 0;
  }

  bool fits_across(const Row& row) const {
    for (std::size_t line = 0; line < row.lines; ++line) {
      if (width_of_line(row, line) > room()) return false;
    }
    return true;
  }

  static float width_of_line(const Row& row, std::size_t line) {
    float width = -row.gap;
    for (auto [place, end] = row.span_of(line); place < end; ++place) width += row.boxes[place].rect.w + row.gap;
    return width;
  }

  /// The most lines that a box of the row takes at this width; nothing if a word would be broken.
  std::optional<std::size_t> lines_at(const Row& row, float width) const {
    std::size_t most = 0;
    for (const SceneBox& box : row.boxes) {
      const std::vector<std::string_view> lines = wrapped(box.text, box.look.font, width, measure_);
      for (const std::string_view line : std::span(lines).first(lines.size() - 1)) {
        if (box.text[line.data() + line.size() - box.text.data()] != ' ') return std::nullopt;
      }
      most = std::max(most, lines.size());
    }
    return most;
  }

  /// Narrows the boxes to fit on one line by wrapping their text, as evenly as takes no more lines.
  void wrap(Row& row) const {
    constexpr float gap = 4;
    constexpr std::uint8_t padding = 3;
    const float most = std::floor((room() + gap) / row.boxes.size() - gap) - 2 * padding;
    float least = 0;
    for (const std::string& reason : row.reasons) least = std::max(least, measure_(reason, {12}) - 2 * padding);
    const std::optional<std::size_t> lines = lines_at(row, most);
    if (!lines || *lines > most_wrapped_lines || least > most) return;
    float inside = most;
    while (inside - 4 > least && lines_at(row, inside - 4) == lines) inside -= 4;
    const float spare = std::min(std::floor((most - inside) / 3), 5.0F);
    const float height = *lines * close_pitch(row.boxes.front().look.font) + 10;
    row.gap = gap;
    row.box_height = std::max(height, box_height_);
    for (SceneBox& box : row.boxes) {
      box.look.wraps = true;
      box.look.padding = static_cast<std::uint8_t>(padding + spare);
      box.rect = {0, 0, inside + 2 * box.look.padding, row.box_height};
    }
  }

  float foot() const { return old_specific_ ? reason_height - 8 : 0; }

  void try_to_open(Row& row, float spare) const {
    if (row.boxes.size() > most_measured) return;
    row.lines = 1;
    if (type_.may_wrap && !fits_across(row)) wrap(row);
    while (row.is_boundary && row.lines < 8 && !fits_across(row)) ++row.lines;
    row.is_open = fits_across(row);
    if (row.lines > 1 && height_of(row) > spare - box_height_) row.is_open = false;
  }

  /// Gives text to as many rows as the height allows: the boundaries first.
  void open_rows() {
    const float least_gap = std::min(24.0F, size_.y / 2 / rows_.size());
    float spare = size_.y - 2 * (caption_height + 4) - foot() - least_gap * (rows_.size() - 1);
    float middle_need = 0;
    for (Row& row : rows_) {
      try_to_open(row, spare);
      // As dots, what was dropped would pass for members.
      if (!row.is_open && std::erase_if(row.boxes, [](const SceneBox& box) { return !box.target; }) > 0) {
        row.reasons.clear();
        try_to_open(row, spare);
      }
      if (row.is_boundary) {
        spare -= height_of(row);
      } else {
        middle_need += height_of(row);
      }
    }
    // Text in only some of a stack of like rows would look like a fault.
    for (Row& row : rows_) row.is_open = row.is_open && (row.is_boundary || middle_need <= spare);
  }

  /// Sets each row's top, and gives the gap between rows.
  float space_rows() {
    const float edge = caption_height + (size_.y > 360 && rows_.size() <= 4 ? 12 : 3);
    float spare = size_.y - 2 * edge - foot();
    for (const Row& row : rows_) spare -= height_of(row) + (row.is_boundary && !row.is_open ? 16 : 0);
    const float gap = rows_.size() == 1 ? 0 : std::clamp(spare / (rows_.size() - 1), 0.01F, 190.0F);
    float y = edge + std::max(0.0F, spare - gap * (rows_.size() - 1)) / 2;
    for (Row& row : rows_) {
      const float dot_room = row.is_boundary && !row.is_open ? 8 : 0;
      row.top = y + dot_room;
      y += height_of(row) + gap + 2 * dot_room;
    }
    band_padding_ = std::clamp(gap / 2 - 2, 4.0F, 16.0F);
    band_edge_ = edge;
    return gap;
  }

  void add_bands(Scene& scene) const {
    const auto extent = [&](const Row& row, float above, float below) {
      const float dot_room = row.is_open ? 0 : 8;
      return Rect{0, row.top - above - dot_room, size_.x, height_of(row) + above + below + 2 * dot_room};
    };
    const auto add = [&](Rect rect, Look look, std::string text, std::uint64_t key) {
      scene.add({.rect = rect, .look = look, .text = std::move(text), .key = key, .pinned = true});
    };
    const float top_padding = rows_.front().has_reasons() ? 4 : band_padding_;
    const Rect top = extent(rows_.front(), band_edge_, has_converged() ? band_edge_ + foot() : top_padding);
    const Rect bottom = has_converged() ? top : extent(rows_.back(), band_padding_, band_edge_ + foot());
    add(top, filled(Tone::general_band, 10), "", 1);
    add(bottom, filled(Tone::specific_band, 10), "", 2);
    scene.backdrop = 2;
    const auto add_caption = [&](float y, Tone tone, const std::string& text, std::uint64_t key) {
      constexpr Font font{12, true};
      add({12, y, std::min(std::ceil(measure_(text, font)) + 2, size_.x - 24), 18}, text_look(font, tone), text, key);
    };
    add_caption(top.y + 4, Tone::general, has_general() ? tr("G most general") : tr("G is empty"), 3);
    add_caption(bottom.bottom() - 22, Tone::specific, hasse_ ? tr("S most specific") : tr("S is empty"), 4);
  }

  /// The more lines arrive in a row, the fainter they are, so that thousands read as texture.
  void add_lines(Scene& scene, const std::vector<std::uint32_t>& box_of) const {
    std::vector<float> opacities(hasse_->rows().size());
    for (const Hasse::Edge& edge : hasse_->edges()) ++opacities[hasse_->row_of(edge.lower)];
    for (float& opacity : opacities) opacity = std::clamp(3.2F / std::sqrt(opacity + 1), 0.02F, 0.7F);
    scene.lines.reserve(hasse_->edges().size());
    for (const auto& [upper, lower] : hasse_->edges()) {
      scene.lines.push_back({.from = box_of[upper], .to = box_of[lower], .opacity = opacities[hasse_->row_of(lower)]});
    }
  }

  void add_old_specific(Scene& scene) const {
    SceneBox box = *old_specific_;
    const std::string reason = std::exchange(box.description, dropped_description(box.text, box.description));
    const float reason_width = measure_(reason, {12}) + 2;
    box.rect.x = std::round((size_.x - box.rect.w - 8 - reason_width) / 2);
    box.rect.y = std::round(rows_.back().top + height_of(rows_.back()) + 3);
    scene.add(
        {{box.rect.right() + 8, box.rect.y, reason_width, box.rect.h}, text_look({12}, Tone::no), reason, box.key + 1});
    scene.add(std::move(box));
  }

  void place(Row& row, float gap, Scene& scene, std::vector<std::uint32_t>& box_of) const {
    if (!row.is_open) {
      place_as_dots(row, gap, scene);
    } else {
      for (std::size_t line = 0; line < row.lines; ++line) place_line(row, line, scene);
    }
    for (SceneBox& box : row.boxes) {
      const std::optional<std::size_t> target = box.target;
      const std::uint32_t index = scene.add(std::move(box));
      if (target) box_of[*target] = index;
    }
  }

  void place_line(Row& row, std::size_t line, Scene& scene) const {
    const auto [first, end] = row.span_of(line);
    const std::size_t count = end - first;
    if (count == 0) return;
    const float tight = width_of_line(row, line);
    const float spread = std::min((room() - tight) / count, 90.0F);
    float x = (size_.x - tight - spread * (count - 1)) / 2;
    // The one survivor stays in the middle, over its edges, if what was dropped still fits beside it.
    if (count == 2 && row.lines == 1 && row.boxes[0].target && !row.boxes[1].target) {
      x = std::min((size_.x - row.boxes[0].rect.w) / 2, size_.x - side_margin - tight);
    }
    for (std::size_t place = first; place < end; ++place) {
      Rect& rect = row.boxes[place].rect;
      rect.x = std::round(std::min(x, size_.x - side_margin - rect.w));
      rect.y = std::round(row.top + line * (line_height(row) + line_gap));
      x += rect.w + row.gap + spread;
      if (row.boxes[place].target) continue;
      scene.add({{rect.x, rect.bottom() + 2, rect.w, reason_height - 2},
                 text_look({12}, row.boxes[place].look.struck ? Tone::no : Tone::muted, Align::centre),
                 row.reasons[place],
                 row.boxes[place].key + 1});
    }
  }

  void place_as_dots(Row& row, float gap, Scene& scene) const {
    const float slot = std::min(room() / row.boxes.size(), 96.0F);
    float widest = 0;
    for (const SceneBox& box : row.boxes) widest = std::max(widest, box.rect.w);
    const Point needed{row.boxes.size() == 1 ? 1 : (widest + node_gap) / slot, (row.box_height + 14) / gap};
    scene.most_zoom = {std::max({scene.most_zoom.x, needed.x * 1.2F, needed.y}), std::max(scene.most_zoom.y, needed.y)};
    for (std::size_t place = 0; place < row.boxes.size(); ++place) {
      SceneBox& box = row.boxes[place];
      const float x = size_.x / 2 + (place + 0.5F - row.boxes.size() / 2.0F) * slot;
      box.rect = Rect::around({x, row.top}, box.rect.w, box.rect.h);
      box.opens_at = std::max({needed.x, needed.y, 1.01F});
      box.dot = std::min({slot, gap, box.look.struck ? 16.0F : slot}) * (box.look.struck ? 0.35F : 0.7F);
    }
    scene.most_zoom.x = std::max(scene.most_zoom.x, 1.25F);
  }

  const Hasse* hasse_;
  const Language& language_;
  Notation notation_;
  Point size_;
  const Measure& measure_;
  const LatticeOptions& options_;
  Type type_;
  /// What S was until this step. It lies below S, and is drawn there.
  std::optional<SceneBox> old_specific_;
  float box_height_ = 0;
  float band_padding_ = 0;
  float band_edge_ = 0;
  std::vector<Row> rows_;
};

}  // namespace

Scene lattice_scene(const std::shared_ptr<const Hasse>& hasse, const Language& language,
                    const std::vector<Dropped>& dropped, Notation notation, Point size, const Measure& measure,
                    const LatticeOptions& options) {
  LatticeLayout layout(hasse.get(), language, notation, size, measure, options);
  // The largest text at which everything can be read; failing that, the one at which most can.
  std::pair<std::size_t, Type> best;
  bool all_read = false;
  for (const Type type : {Type{14}, {13}, {12}, {11}, {12, true}, {11, true}, {10, true}}) {
    if (hasse && hasse->size() > 300) break;
    all_read = layout.arrange(dropped, type);
    if (all_read) break;
    if (layout.legibility() > best.first) best = {layout.legibility(), type};
  }
  if (!all_read) layout.arrange(dropped, best.second);
  Scene scene = layout.scene();
  if (hasse) {
    scene.late_text = [hasse, notation](std::size_t node) {
      return brief_text(hasse->language(), hasse->hypothesis(node), notation);
    };
  }
  return scene;
}

}  // namespace pincer
