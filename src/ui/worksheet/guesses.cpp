#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/activities/worksheet/wording.h"
#include "base/message.h"
#include "base/sentences.h"
#include "base/text.h"
#include "learner/methods/list_then_eliminate.h"
#include "ui/shell/fitting.h"
#include "ui/worksheet/parts.h"
#include "ui/worksheet/piece.h"

namespace pincer {
namespace {

/// With more guesses than this, lines between them would be a tangle.
constexpr std::size_t most_joined = 16;

struct Row {
  std::size_t cards = 0;
  float card_width = 0;
};

/// The least width at which the text takes two lines at most, with no word broken.
float width_on_two_lines(const Ui& ui, std::string_view text, Font font) {
  float width = ui.width(text, font);
  for (std::size_t at = text.find(' '); at != std::string_view::npos; at = text.find(' ', at + 1))
    width = std::min(width, std::max(ui.width(text.substr(0, at), font), ui.width(text.substr(at + 1), font)));
  return width;
}

class GuessBoard {
 public:
  explicit GuessBoard(const PageParts& parts)
      : parts_(parts), ui_(parts.ui), view_(parts.view), picked_(std::get<PickedHypotheses>(parts.sitting.answer())) {}

  void draw(Rect& area, float height) {
    const float bottom = area.y + height;
    has_pieces(view_.problem) ? draw_example_tiles(parts_, area) : draw_example_table(parts_, area);
    draw_stage_headline(parts_, area, headline());
    lay_out(area, bottom - area.y - 4);
    const Group group(ui_, whole_, Role::group, tr("Guesses"));
    if (is_joined()) draw_lines();
    for (std::size_t place = 0; place < places_.size(); ++place) draw_guess(place);
  }

 private:
  bool is_edges() const { return parts_.sheet.task == Task::edges; }
  bool is_joined() const { return view_.guesses.size() <= most_joined; }
  bool is_asking() const { return view_.asked && !parts_.sitting.is_revealed(); }
  bool is_struck(const Hypothesis& guess) const {
    for (std::size_t index = 0; index < view_.played; ++index) {
      if (contradicts(view_.problem.examples[index], guess)) return true;
    }
    return false;
  }
  std::size_t level_of(const Hypothesis& guess) const {
    return guess.is_empty ? ~std::size_t{0} : depth(view_.problem.language, guess);
  }

  std::string headline() const {
    const auto left = std::ranges::count_if(view_.guesses, [&](const Hypothesis& guess) { return !is_struck(guess); });
    if (!is_asking()) {
      if (view_.played == 0) return trn("There is {count} guess", "There are {count} guesses", left);
      return trn("{count} guess is left", "{count} guesses are left", left);
    }
    const Example example = view_.problem.examples[*view_.asked];
    const std::string& task = !is_edges()        ? tr("Pick the guesses that it strikes out.")
                              : example.positive ? tr("Pick the new S: the most specific guess that takes it in.")
                                                 : tr("Pick the new G: each most general guess that leaves it out.");
    return as_paragraph({tag_sentence(view_.problem, example), task});
  }

  /// Many guesses in little room have smaller type, and small gaps.
  bool is_tight() const { return !is_joined() && !parts_.is_beside; }
  Font least_font() const { return is_tight() ? Font{12} : Font{13, true}; }

  /// The width that the cards from `first` to `end` need, with their gap.
  float least_width(std::size_t first, std::size_t end) const {
    float width = parts_.is_beside ? 84 : 41;
    for (std::size_t place = first; place < end; ++place) {
      const std::string text = label_of(view_.guesses[place]);
      const float words =
          has_pieces(view_.problem) ? width_on_two_lines(ui_, text, least_font()) : ui_.width(text, least_font());
      width = std::max(width, std::ceil(words) + (is_tight() ? 6 : 20));
    }
    return width;
  }

  /// A level that is too long for one row is shared evenly among several.
  std::vector<Row> rows_in(float room) const {
    std::vector<Row> rows;
    for (std::size_t first = 0, end = 0; first < view_.guesses.size(); first = end) {
      while (end < view_.guesses.size() && level_of(view_.guesses[end]) == level_of(view_.guesses[first])) ++end;
      const float least = is_joined() ? least_width(0, view_.guesses.size()) : least_width(first, end);
      const std::size_t most_across = std::max<std::size_t>(room / least, 1);
      const std::size_t needed = (end - first + most_across - 1) / most_across;
      const std::size_t across = (end - first + needed - 1) / needed;
      const float width = std::floor(std::min(room / across, is_joined() ? std::max(least, 240.0F) : least * 1.4F));
      for (std::size_t row = 0; row < needed; ++row) rows.push_back({(end - first + needed - 1 - row) / needed, width});
    }
    return rows;
  }

  void lay_out(Rect& area, float room) {
    const std::vector<Row> rows = rows_in(area.w);
    const float narrowest = std::ranges::min(rows, {}, &Row::card_width).card_width;
    const float least_height = is_joined() ? 54.0F : is_tight() ? 35.0F : 42.0F;
    const float height = std::floor(std::clamp(room / rows.size(), least_height, 132.0F));
    const Point gap = is_joined() ? Point{narrowest > 150 ? narrowest * 0.1F : 6, height * 0.36F}
                                  : Point{is_tight() ? 2.0F : 6.0F, height > 46 ? 7.0F : 2.0F};
    whole_ = area.cut_top(height * rows.size(), 4);
    Rect rest = whole_;
    for (const Row& row : rows) {
      const float width = is_joined() ? narrowest : row.card_width;
      Rect strip = Rect::around(rest.cut_top(height).centre(), width * row.cards, height);
      for (std::size_t left = row.cards; left > 0; --left)
        places_.push_back(strip.cut_left(width).inset(gap.x / 2, gap.y / 2));
    }
  }

  void draw_lines() const {
    for (std::size_t upper = 0; upper < places_.size(); ++upper) {
      for (std::size_t lower = upper + 1; lower < places_.size(); ++lower) {
        const Hypothesis& above = view_.guesses[upper];
        const Hypothesis& below = view_.guesses[lower];
        if (level_of(below) != level_of(above) + 1 || !above.at_or_above(below)) continue;
        const bool is_gone = is_struck(above) || is_struck(below);
        ui_.line({places_[upper].centre().x, places_[upper].bottom()}, {places_[lower].centre().x, places_[lower].y},
                 is_gone ? Tone::line : Tone::edge, is_gone ? 1 : 1.5F);
      }
    }
  }

  std::string label_of(const Hypothesis& guess) const {
    return guess_label(view_.problem, guess, parts_.sitting.notation());
  }

  /// The pieces that it takes in, very small, where the others are faint.
  void draw_thumbnail(Rect rect, const Hypothesis& guess, float opacity) const {
    const std::size_t rows = view_.problem.language.back().values().size();
    const std::size_t columns = view_.pieces.size() / rows;
    const float pitch = std::min(rect.w / columns, rect.h / rows);
    const Point corner = Rect::around(rect.centre(), pitch * columns, pitch * rows).corner();
    for (std::size_t place = 0; place < view_.pieces.size(); ++place) {
      const std::size_t row = place / columns;
      const Rect cell{corner.x + pitch * (place % columns), corner.y + pitch * row, pitch, pitch};
      draw_piece(ui_, cell.inset(1.5F), view_.problem, view_.pieces[place],
                 guess.covers(view_.pieces[place]) ? opacity : 0.08F);
    }
  }

  void draw_guess(std::size_t place) const {
    const Hypothesis& guess = view_.guesses[place];
    const Rect rect = places_[place];
    const bool is_gone = is_struck(guess);
    const bool is_picked = is_asking() && std::ranges::binary_search(picked_, guess);
    const bool is_general = std::ranges::count(view_.edges.general, guess) > 0;
    const bool is_specific = view_.edges.specific == guess;
    const bool is_large = has_pieces(view_.problem) && rect.w >= 150 && rect.h >= 44;
    const Font font = is_large ? Font{15, true} : least_font();
    Look look{.fill = Tone::card,
              .border = Tone::edge,
              .font = font,
              .radius = static_cast<std::uint8_t>(is_tight() ? 6 : 9)};
    if (!is_edges() && view_.played > 0)
      look = {Tone::general_fill, Tone::general, Tone::ink, look.font, Align::centre, look.radius};
    if (is_general) look = {Tone::general_fill, Tone::general, Tone::ink, look.font, Align::centre, look.radius, 2};
    if (is_specific) look = {Tone::specific_fill, Tone::specific, Tone::ink, look.font, Align::centre, look.radius, 2};
    if (is_gone) look = {Tone::card, Tone::line, Tone::muted, {font.size}, Align::centre, look.radius};
    if (is_picked) look = {Tone::lit_fill, Tone::lit, Tone::ink, look.font, Align::centre, look.radius, 3};
    look.struck = is_gone || (is_picked && !is_edges());
    look.wraps = true;
    look.padding = is_tight() ? 2 : 6;

    const std::string text = label_of(guess);
    const std::string edge =
        concat({is_general ? "G" : "", is_general && is_specific ? " = " : "", is_specific ? "S" : ""});
    const std::string label = is_gone        ? tr("{guess}, struck out", {{"guess", text}})
                              : edge.empty() ? text
                                             : concat({text, ", ", edge});
    const bool may_pick = is_asking() && !is_gone && parts_.sitting.takes_answer();
    const bool has_thumbnail = !view_.pieces.empty() && rect.w >= 190 && rect.h >= 56;
    if (ui_.item(rect, {.role = may_pick ? Role::toggle : Role::image,
                        .text = has_thumbnail ? "" : std::string_view(text),
                        .look = look,
                        .label = label,
                        .key = text,
                        .selected = is_picked})) {
      const bool is_only_one = is_edges() && view_.problem.examples[*view_.asked].positive && !is_picked;
      parts_.change(is_only_one ? PickedHypotheses{guess} : toggled(picked_, guess));
    }
    if (has_thumbnail) {
      Rect inside = rect.inset(10, 8);
      draw_thumbnail(inside.cut_right(std::round(inside.w * 0.58F), 4), guess, is_gone ? 0.3F : 1);
      look.fill = look.border = Tone::none;
      look.padding = 3;
      ui_.decorate(inside, look, text);
    }
    if (!edge.empty()) {
      const Look badge{
          .fill = is_specific ? Tone::specific : Tone::general, .ink = Tone::card, .font = {13, true}, .radius = 12};
      ui_.decorate(Rect::around(rect.corner() + Point{2, 1}, std::max(ui_.width(edge, badge.font) + 12, 24.0F), 24),
                   badge, edge);
    }
    if (is_picked && is_edges()) {
      ui_.decorate(Rect::around({rect.right() - 2, rect.y + 1}, 22, 22),
                   {.fill = Tone::lit, .ink = Tone::card, .radius = 12}, {}, Icon::check);
    }
  }

  const PageParts& parts_;
  Ui& ui_;
  const PageView& view_;
  const PickedHypotheses& picked_;
  Rect whole_;
  /// One for each guess.
  std::vector<Rect> places_;
};

}  // namespace

void draw_guesses(const PageParts& parts, Rect& area, float height) { GuessBoard(parts).draw(area, height); }

}  // namespace pincer
