#include <algorithm>

#include "base/message.h"
#include "formats/notation/brief.h"
#include "ui/activities/exercise.h"
#include "ui/activities/hypothesis_builder.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

constexpr float pill_height = 32;
/// What is being dragged: a member of G by its place, or one of these.
constexpr std::size_t the_card = ~std::size_t{0};
constexpr std::size_t the_specific = the_card - 1;

class BoundaryPanel {
 public:
  BoundaryPanel(Page& page, BoundaryBoard& board)
      : page_(page), ui_(page.ui), language_(page.workspace.learned().language), board_(board) {}

  void draw(Rect& area) {
    // A short box has room beside the builder, and none under it.
    const bool is_split = page_.shape == Shape::short_and_wide && area.w >= 600 && !board_.claims_collapse;
    Rect bands = area;
    Rect builder = is_split ? bands.cut_left(static_cast<int>(area.w * 0.47F), 16) : Rect{};
    // Where the board scrolls, S and G both come first.
    if (!board_.claims_collapse) {
      draw_band(bands, true);
      if (has_general_ && page_.shape != Shape::wide) draw_band(bands, false);
      // There, too, the card's buttons stay beside the bands that they fill.
      if (page_.shape != Shape::wide) draw_card(bands);
      build_hypothesis(ui_, is_split ? builder : bands, language_, board_.card);
      if (page_.shape == Shape::wide) draw_card(bands);
      if (has_general_ && page_.shape == Shape::wide) draw_band(bands, false);
    }
    if (checkbox(ui_, bands.cut_top(30, 4), tr("Nothing fits: the space collapses"), board_.claims_collapse)) {
      board_.claims_collapse = !board_.claims_collapse;
    }
    area.cut_top(std::max(bands.y, builder.y) - area.y);
  }

 private:
  std::string text_of(const Hypothesis& hypothesis) const {
    return brief_text(language_, hypothesis, page_.view().notation);
  }
  Hypothesis carried(std::size_t what) const {
    return what == the_card       ? board_.card
           : what == the_specific ? *board_.answer.specific
                                  : board_.answer.general.at(what);
  }

  std::optional<std::size_t> dropped_on(Rect rect) const {
    const std::optional<std::size_t> what = ui_.dropped(rect, "hypothesis");
    return what >= the_specific || what < board_.answer.general.size() ? what : std::nullopt;
  }

  void put(const Hypothesis& hypothesis, bool in_general) {
    std::vector<Hypothesis>& general = board_.answer.general;
    if (!in_general) board_.answer.specific = hypothesis;
    if (in_general && std::ranges::count(general, hypothesis) == 0) general.push_back(hypothesis);
    ui_.announce(in_general ? tr("G has {hypothesis}", {{"hypothesis", text_of(hypothesis)}})
                            : tr("S is {hypothesis}", {{"hypothesis", text_of(hypothesis)}}));
    ui_.keep_drawing();
  }

  /// True if it is to be removed.
  bool draw_pill(Rect rect, const std::string& text, std::size_t what) {
    const bool is_general = what != the_specific;
    const Look look{is_general ? Tone::general_fill : Tone::specific_fill, is_general ? Tone::general : Tone::specific};
    const Group pill(ui_, rect, {.role = Role::box, .look = look, .key = text, .drag = {"hypothesis", what, text}});
    const Rect close = is_general ? rect.cut_right(30, -8) : Rect{};
    if (ui_.item(rect, {.role = Role::button,
                        .text = text,
                        .look = {.font = {13, true}, .padding = 8},
                        .label = tr("Copy {hypothesis} to the card", {{"hypothesis", text}})})) {
      board_.card = carried(what);
    }
    return is_general && icon_button(ui_, close, Icon::close, tr("Remove {hypothesis}", {{"hypothesis", text}}));
  }

  void draw_band(Rect& area, bool is_general) {
    std::vector<Hypothesis> members = is_general ? board_.answer.general : std::vector{*board_.answer.specific};
    std::vector<Rect> places;
    places.reserve(members.size());
    const bool is_wide = page_.shape == Shape::wide;
    Rect inside = area.inset(10, is_wide ? 6 : 2);
    const Rect title = inside.cut_top(20, is_wide ? 2 : 0);
    Rect row = inside.cut_top(pill_height, 6);
    for (const Hypothesis& member : members) {
      places.push_back(flow(inside, row, ui_.width(text_of(member), {13, true}) + (is_general ? 42 : 20), 6));
    }
    const Rect band = area.cut_top(inside.y - area.y + (is_wide ? 4 : 0), is_wide ? 12 : 6);
    const Tone tone = is_general ? Tone::general : Tone::specific;
    const bool is_target = ui_.dragged("hypothesis") && ui_.hovers(band);
    const Look look = look::drop_zone(is_general ? Tone::general_band : Tone::specific_band, tone, is_target);
    const Group group(ui_, band,
                      {.role = Role::group, .look = look, .label = is_general ? tr("Your G") : tr("Your S")});
    ui_.decorate(title, text_look({12, true}, tone), is_general ? tr("G most general") : tr("S most specific"));
    if (members.empty()) ui_.text(row, tr("Drop hypotheses here"), look::note);
    if (!is_general && members[0].is_empty) ui_.text(row, tr("It covers nothing."), look::note);
    for (std::size_t place = 0; place < members.size(); ++place) {
      if (draw_pill(places[place], text_of(members[place]), is_general ? place : the_specific)) {
        std::erase(board_.answer.general, members[place]);
        break;
      }
    }
    if (const std::optional<std::size_t> what = dropped_on(band)) put(carried(*what), is_general);
  }

  void draw_card(Rect& area) {
    const std::string text = text_of(board_.card);
    const bool is_narrow = area.w < 520;
    Rect rect = area.cut_top(38, is_narrow ? 6 : 12);
    // Dragging a member out of G and onto the card takes it in for repair.
    if (const std::optional<std::size_t> what = dropped_on(rect)) {
      board_.card = carried(*what);
      if (*what < the_specific) std::erase(board_.answer.general, board_.card);
    }
    const float each = room_for(ui_, {tr("Add to G"), tr("Make it S")}, text_look({13, true}), 104);
    Rect buttons = is_narrow ? area.cut_top(34, 12) : rect.cut_right(2 * each + 8, 8);
    {
      const Look look{.fill = Tone::card, .border = Tone::ink, .dashed = ui_.dragged("hypothesis") == the_card};
      const Group card(ui_, rect,
                       {.role = Role::group,
                        .look = look,
                        .label = tr("Hypothesis card"),
                        .drag = {"hypothesis", the_card, text, true}});
      ui_.decorate(rect.cut_left(32), look::quiet, {}, Icon::grip);
      ui_.text(rect, text, text_look({13, true}));
    }
    if (has_general_ && button(ui_, buttons.cut_left(buttons.w / 2 - 4, 8), tr("Add to G"),
                               {Tone::card, Tone::general, Tone::general, {13, true}}))
      put(board_.card, true);
    if (button(ui_, buttons, tr("Make it S"), {Tone::card, Tone::specific, Tone::specific, {13, true}}))
      put(board_.card, false);
  }

  Page& page_;
  Ui& ui_;
  const Language& language_;
  BoundaryBoard& board_;
  bool has_general_ = !page_.workspace.exercise() || page_.workspace.exercise()->prediction()->asks_for_general;
};

}  // namespace

void draw_boundary_board(Page& page, Rect& area, BoundaryBoard& board) { BoundaryPanel(page, board).draw(area); }

}  // namespace pincer
