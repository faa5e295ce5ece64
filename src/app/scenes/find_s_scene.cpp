#include "app/scenes/find_s_scene.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "app/narration/phrases.h"
#include "app/scenes/hasse.h"
#include "app/scenes/text_lines.h"
#include "base/message.h"
#include "formats/notation/brief.h"

namespace pincer {
namespace {

constexpr float margin = 8;
/// Between the path and a note beside it.
constexpr float clearance = 12;
constexpr std::size_t most_lines = 4;

enum class Part : std::uint8_t { ignored, covered, widening, warning, forgotten };

/// Boxes that stand side by side. The picture is a stack of these, from the latest hypothesis down.
using Band = std::vector<SceneBox>;

float height_of(const Band& band) {
  float height = 0;
  for (const SceneBox& box : band) height = std::max(height, box.rect.h);
  return height;
}

class Climb {
 public:
  Climb(const Language& language, std::size_t step, Notation notation, Point size, const Measure& measure)
      : language_(language),
        step_(step),
        notation_(notation),
        size_(size),
        measure_(measure),
        is_roomy_(size.x > 480 && size.y > 340) {}

  std::vector<Band> bands(const FindSStep& told) const {
    const std::vector<FindSPath::Rung>& rungs = told.path.rungs;
    std::vector<Band> bands;
    if (told.wrongly_covered.count > 0) bands.push_back({warning(told.wrongly_covered)});
    for (std::size_t at = rungs.size(); at-- > 0;) {
      const bool is_held = at + 1 == rungs.size();
      if (Band band = notes_on(rungs[at]); !band.empty()) bands.push_back(std::move(band));
      bands.push_back({rung_box(rungs[at].hypothesis, at, is_held, told.wrongly_covered.count > 0)});
      if (at > 0) bands.push_back({widening(rungs[at - 1].hypothesis, rungs[at])});
    }
    if (const std::size_t count = told.path.forgotten_rungs) {
      bands.push_back({centred(box(trn("and {count} earlier hypothesis", "and {count} earlier hypotheses", count),
                                   text_look({12}, Tone::muted, Align::centre), size_.x, key(Part::forgotten, 0)))});
    }
    return bands;
  }

 private:
  static std::uint64_t key(Part part, std::uint64_t of) { return scene_key({static_cast<std::uint64_t>(part), of}); }

  SceneBox box(std::string text, Look look, float most_width, std::uint64_t key) const {
    const float inside = most_width - 2 * look.padding;
    const float width = std::ceil(measure_(text, look.font)) + 2;
    look.wraps = width > inside;
    const std::size_t lines = look.wraps ? wrapped(text, look.font, inside, measure_).size() : 1;
    if (lines > most_lines) look.wraps = false;
    const float height = (look.wraps ? lines : 1) * close_pitch(look.font) + look.padding + 2;
    return {{0, 0, std::min(width, inside) + 2 * look.padding, height}, look, std::move(text), key};
  }

  SceneBox centred(SceneBox box) const {
    box.rect.x = std::round((size_.x - box.rect.w) / 2);
    return box;
  }

  SceneBox rung_box(const Hypothesis& hypothesis, std::size_t rung, bool is_held, bool is_wrong) const {
    const std::uint8_t type = is_roomy_ ? 14 : 12;
    const std::uint8_t padding = is_roomy_ ? 16 : 10;
    Look look{Tone::card, Tone::edge, Tone::muted, {type}, Align::centre, 8, 1, padding};
    if (is_held) {
      look = {is_wrong ? Tone::no_fill : Tone::specific_fill,
              is_wrong ? Tone::no : Tone::specific,
              Tone::ink,
              {type, true},
              Align::centre,
              8,
              2,
              padding};
    }
    const std::string text = brief_text(language_, hypothesis, notation_);
    SceneBox made = centred(box(is_held ? tr("h: {hypothesis}", {{"hypothesis", text}}) : text, look,
                                size_.x - 2 * margin, key_of(hypothesis)));
    made.target = rung;
    return made;
  }

  /// A yes stands to the right of the path, and a no to the left. The note on the current example is filled in.
  SceneBox note(std::string text, bool is_yes, bool is_current, std::uint64_t key) const {
    const Tone tone = is_yes ? Tone::yes : Tone::no;
    Look look{Tone::none,  is_yes ? Tone::none : Tone::no,
              tone,        {static_cast<std::uint8_t>(is_roomy_ ? 13 : 12)},
              Align::left, 8,
              1,           8};
    look.dashed = !is_yes;
    if (is_current) look.fill = is_yes ? Tone::yes_fill : Tone::no_fill;
    SceneBox made = box(std::move(text), look, size_.x / 2 - clearance - 2, key);
    made.rect.x = std::round(is_yes ? size_.x / 2 + clearance : size_.x / 2 - clearance - made.rect.w);
    return made;
  }

  Band notes_on(const FindSPath::Rung& rung) const {
    const auto has_current = [&](const FindSPath::Few& examples) { return examples.last + 1 == step_; };
    const std::uint64_t of = key_of(rung.hypothesis);
    Band band;
    if (rung.ignored.count > 0) {
      band.push_back(note(tr("− {examples}: passed over", {{"examples", example_numbers(rung.ignored)}}), false,
                          has_current(rung.ignored), key(Part::ignored, of)));
    }
    if (rung.covered.count > 0) {
      band.push_back(note(tr("+ {examples}: covered already", {{"examples", example_numbers(rung.covered)}}), true,
                          has_current(rung.covered), key(Part::covered, of)));
    }
    return band;
  }

  SceneBox widening(const Hypothesis& from, const FindSPath::Rung& to) const {
    const std::size_t number = *to.made_by + 1;
    std::string text = from.is_empty
                           ? tr("+ example {number}: the first yes", {{"number", number}})
                           // Translators: {changes} is a list such as "Sky to any and Wind to any".
                           : tr("+ example {number}: {changes}",
                                {{"number", number}, {"changes", phrase::changes(language_, from, to.hypothesis)}});
    return note(std::move(text), true, number == step_, key(Part::widening, number));
  }

  SceneBox warning(const FindSPath::Few& covered) const {
    const Look look{.ink = Tone::no, .font = {13, true}, .padding = 4};
    return centred(box(trn("h covers {examples}, which is a no", "h covers {examples}, which are noes", covered.count,
                           {{"examples", example_numbers(covered)}}),
                       look, size_.x - 2 * margin, key(Part::warning, 0)));
  }

  const Language& language_;
  std::size_t step_;
  Notation notation_;
  Point size_;
  const Measure& measure_;
  bool is_roomy_;
};

}  // namespace

Scene find_s_scene(const Language& language, const FindSStep& told, std::size_t step, Notation notation, Point size,
                   const Measure& measure, bool specific_on_top) {
  std::vector<Band> bands = Climb(language, step, notation, size, measure).bands(told);
  if (specific_on_top) std::ranges::reverse(bands);
  float tight = 0;
  for (const Band& band : bands) tight += height_of(band);
  const float gap = std::clamp(std::floor((size.y - tight) / (bands.size() + 1)), 3.0F, 20.0F);
  const float height = tight + gap * (bands.size() - 1);
  Scene scene{.size = {size.x, std::max(size.y, height + 4)}};
  float y = (scene.size.y - height) / 2;
  std::optional<std::uint32_t> upper;
  for (Band& band : bands) {
    const float band_height = height_of(band);
    for (SceneBox& box : band) {
      box.rect.y = std::round(y + (band_height - box.rect.h) / 2);
      const std::optional<std::size_t> rung = box.target;
      if (rung && *rung + 1 == told.path.rungs.size()) scene.point_of_interest = box.rect.inset(0, -64);
      const std::uint32_t index = scene.add(std::move(box));
      if (!rung) continue;
      if (upper) scene.lines.push_back({.from = *upper, .to = index});
      upper = index;
    }
    y += band_height + gap;
  }
  return scene;
}

}  // namespace pincer
