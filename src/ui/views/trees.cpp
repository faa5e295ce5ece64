#include <algorithm>
#include <cmath>
#include <tuple>

#include "app/narration/phrases.h"
#include "app/scenes/branch_map_scene.h"
#include "app/scenes/trees_scene.h"
#include "base/message.h"
#include "ui/kit/popups.h"
#include "ui/kit/stage.h"
#include "ui/shell/fitting.h"
#include "ui/shell/shell.h"
#include "ui/views/views.h"

namespace pincer {
namespace {

/// With less, the branch map takes the place of the cards instead of lying under them.
constexpr float height_for_both = 380;
constexpr float scroll_bar_width = 12;
constexpr std::size_t most_way_chips = 6;

struct Trees {
  Stage cards;
  Stage map;
  /// What each was laid out for: the step view's version, the selected branch and the room.
  using Key = std::tuple<std::size_t, std::optional<BranchId>, Point>;
  Key cards_key;
  Key map_key;
  /// Until the user decides, the map shows when some living branch has no card.
  std::optional<bool> wants_map;
  std::size_t step = 0;
};

void follow(Page& page, bool follows, const std::vector<Choice>& choices) {
  page.selected_branch.reset();
  page.change_view(&ViewSettings::follow, follows);
  page.change_view(&ViewSettings::choices, choices);
  page.change_view(&ViewSettings::operation, std::optional<std::size_t>());
}

void draw_ways(Page& page, const FocusStep& focus, Rect& area) {
  std::vector<std::string> ways;
  ways.reserve(focus.offered.size());
  for (const Choice& choice : focus.offered)
    ways.push_back(phrase::move(page.workspace.learned().language, choice.way));
  const auto chosen = std::ranges::find_first_of(focus.offered, page.view().choices);
  const std::size_t current = chosen == focus.offered.end() ? 0 : chosen - focus.offered.begin();
  const Names names(ways.begin(), ways.end());
  const std::string_view question = tr("Which U moves?");

  Rect controls = area;
  const Look look = text_look({13, true});
  page.ui.text(controls.cut_left(page.ui.width(question, look.font), 12).cut_top(27), question, look);
  const std::optional<std::size_t> picked =
      names.size() <= most_way_chips && area.w >= 420
          ? chips(page.ui, controls, question, names, current)
          : select(page.ui, controls.cut_top(27, 6).cut_left(std::min(controls.w, 260.0F)), question, names, current);
  area.cut_top(controls.y - area.y, 2);
  if (!picked) return;
  std::vector<Choice> choices = page.view().choices;
  std::erase_if(choices, [&](const Choice& choice) { return choice.example >= focus.step - 1; });
  choices.push_back(focus.offered[*picked]);
  follow(page, true, choices);
}

bool toggle(Ui& ui, Rect& row, std::string_view text, std::string_view label, bool is_on) {
  const Look look{
      is_on ? Tone::ink : Tone::card, is_on ? Tone::none : Tone::outline, is_on ? Tone::card : Tone::ink, {13}};
  const Rect rect = row.cut_left(ui.width(text, look.font) + 22, 6);
  return ui.item(rect, {.role = Role::toggle, .text = text, .look = look, .label = label, .selected = is_on}).clicked;
}

void draw_branch_bar(Page& page, Trees& trees, const FocusStep& focus, Rect row, bool has_map) {
  Ui& ui = page.ui;
  const bool is_short =
      row.w < std::max(440.0F, ui.width(tr("Follow one branch"), {13}) + ui.width(tr("Branch map"), {13}) + 240);
  const std::optional<BranchId> selected = page.selected_branch;
  if (toggle(ui, row, is_short ? tr("Follow one") : tr("Follow one branch"), tr("Follow one branch"),
             page.view().follow)) {
    const bool starts_from_selected = !page.view().follow && focus.is_living(selected);
    follow(page, !page.view().follow,
           starts_from_selected ? choices_leading_to(focus.branches, *selected) : std::vector<Choice>());
  }
  if (toggle(ui, row, is_short ? tr("Map") : tr("Branch map"), tr("Branch map"), has_map)) trees.wants_map = !has_map;
  if (!page.shows(panel::tabs)) return;
  if (focus.is_living(selected)) {
    const std::string branch = branch_name(*selected);
    const std::string text = is_short ? tr("{branch} in the lattice", {{"branch", branch}})
                                      : tr("Show {branch} in the lattice", {{"branch", branch}});
    const Look look{.font = {13, true}};
    if (fitted_button(ui, row.cut_right(std::min(button_width(ui, text, look), row.w)), text, look)) {
      page.change_view(&ViewSettings::view, View::lattice);
    }
  } else if (row.w >= 270 && !focus.living.empty()) {
    fitted_text(ui, row, tr("Select a branch to light it in the lattice"), text_look({12}, Tone::muted, Align::right));
  }
}

/// Lays a scene out again when its key has changed, narrower if it needs a scroll bar.
void refresh(Page& page, Stage& stage, Trees::Key& key, Point room, const std::function<Scene(Point)>& make) {
  const bool animates = std::get<0>(key) != 0;
  if (!changed(key, {page.step_view.version, page.selected_branch, room})) return;
  Scene scene = make(room);
  if (scene.size.y > room.y) scene = make(room - Point{scroll_bar_width, 0});
  stage.show(page.ui, std::move(scene), animates);
}

}  // namespace

void draw_trees(Page& page, Rect /*tools*/, Rect area) {
  Ui& ui = page.ui;
  if (!page.step_view.focus) {
    const Narration& excuse = page.step_view.focus_excuse;
    draw_headline(page, area, excuse.title.empty() ? tr("Moving the markers…") : excuse.title);
    if (excuse.title.empty()) return;
    paragraph(ui, area, tr("Step back to see how the markers began to move. The lattice holds the same hypotheses."),
              text_look({14}, Tone::muted, Align::centre));
    area = area.inset(std::max((area.w - 200) / 2, 0.0F), 0);
    if (page.step_view.focus_ran_out_of_time) offer_more_time(page, area);
    return;
  }
  const FocusStep& focus = *page.step_view.focus;
  Trees& trees = page.state<Trees>();
  std::optional<BranchId>& selected = page.selected_branch;
  const bool has_stepped = changed(trees.step, focus.step);
  if (selected >= focus.branches.size() || (has_stepped && !focus.is_living(selected))) selected.reset();

  draw_headline(page, area, focus.headline);
  if (!focus.offered.empty()) draw_ways(page, focus, area);
  const bool has_branched = focus.branches.size() > 1;
  const Rect bar = has_branched && area.h > 120 ? area.cut_bottom(28, 8) : Rect{};
  const bool fits_both = area.h >= height_for_both;
  const std::vector<BranchId> shown = branches_to_show(focus, std::nullopt);
  const bool hides_some =
      std::ranges::any_of(focus.living, [&](BranchId id) { return std::ranges::count(shown, id) == 0; });
  const bool has_map = has_branched && trees.wants_map.value_or(fits_both && hides_some);

  const Problem& problem = page.workspace.learned();
  const Notation notation = page.view().notation;
  Rect map_area;
  if (has_map) {
    const float most = fits_both ? std::round(area.h * 0.42F) : area.h;
    const std::optional<BranchId> marked = !selected && hides_some ? shown[0] : selected;
    refresh(page, trees.map, trees.map_key, {area.w, most}, [&](Point room) {
      return branch_map_scene(problem.language, focus, marked, notation, room.x, ui.measure());
    });
    map_area = area.cut_bottom(fits_both ? std::min(trees.map.scene().size.y, most) : most, 8);
  }
  std::optional<BranchId> picked;
  if (area.h > 0) {
    refresh(page, trees.cards, trees.cards_key, area.size(),
            [&](Point room) { return trees_scene(problem, focus, selected, notation, room, ui.measure()); });
    picked = trees.cards.draw(ui, area, {.label = tr("Trees"), .selected = selected}).picked;
  }
  if (has_map) {
    if (const auto row = trees.map.draw(ui, map_area, {.label = tr("Branches"), .selected = selected}).picked)
      picked = row;
  }
  if (bar.h > 0) draw_branch_bar(page, trees, focus, bar, has_map);
  if (picked && has_branched) selected = picked == selected ? std::nullopt : picked;
}

}  // namespace pincer
