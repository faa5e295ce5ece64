#include <algorithm>
#include <tuple>

#include "app/scenes/diagram.h"
#include "app/scenes/list_scene.h"
#include "app/scenes/method_scene.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/notation/brief.h"
#include "formats/notation/notation.h"
#include "ui/activities/check.h"
#include "ui/kit/stage.h"
#include "ui/shell/fitting.h"
#include "ui/shell/shell.h"
#include "ui/views/method_picture.h"
#include "ui/views/views.h"

namespace pincer {
namespace {

enum class Mark : std::uint8_t { none, lit, yes, no };

/// Why some hypotheses are lit.
struct Lighting {
  enum class Kind : std::uint8_t { none, removed_by, votes, under };
  Kind kind = Kind::none;
  Instance instance;
  bool positive = false;
  Hypothesis upper;

  friend bool operator==(const Lighting&, const Lighting&) = default;
};

struct Lattice {
  Diagram diagram;
  Stage stage;
  std::size_t shown_version = 0;
  std::size_t shown_claim = 0;
  Point shown_size;
  std::string struck_out_key;
  std::optional<std::size_t> selected;

  std::pair<std::size_t, Lighting> marked;
  std::vector<Mark> marks;
  std::size_t lit_count = 0;
};

Lighting lighting_of(Page& page) {
  // An example that is still being learned from has more to rule out.
  const std::optional<std::size_t> index = page.lit.example;
  if (index && *index + (page.step_view.is_midway ? 1 : 0) >= page.workspace.step()) {
    const Example example = page.workspace.learned().examples[*index];
    if (example.set_aside) return {};
    return {Lighting::Kind::removed_by, {example.values.begin(), example.values.end()}, example.positive};
  }
  // With rules open the card has their verdict, which one rule's votes would contradict.
  if (page.lit.card && !page.workspace.rules()) {
    return {Lighting::Kind::votes, page.problem().as_learned_instance(page.workspace.card())};
  }
  const FocusStep* focus = page.step_view.focus;
  const std::optional<BranchId> branch = page.selected_branch;
  if (!focus || !focus->is_living(branch)) return {};
  return {.kind = Lighting::Kind::under, .upper = focus->branches[*branch].upper};
}

void mark(Lattice& lattice, const Lighting& lighting) {
  if (!changed(lattice.marked, {lattice.diagram.version(), lighting})) return;
  const Hasse* hasse = lattice.diagram.hasse().get();
  lattice.marks.assign(hasse && lighting.kind != Lighting::Kind::none ? hasse->size() : 0, Mark::none);
  for (Hasse::Node node = 0; node < lattice.marks.size(); ++node) {
    const Hypothesis hypothesis = hasse->hypothesis(node);
    if (lattice.diagram.is_struck(hypothesis)) continue;
    if (lighting.kind == Lighting::Kind::votes) {
      lattice.marks[node] = hypothesis.covers(lighting.instance) ? Mark::yes : Mark::no;
    } else if (lighting.kind == Lighting::Kind::under ? lighting.upper.at_or_above(hypothesis)
                                                      : hypothesis.covers(lighting.instance) != lighting.positive) {
      lattice.marks[node] = Mark::lit;
    }
  }
  lattice.lit_count = std::ranges::count(lattice.marks, Mark::lit);
}

void restyle(const Lattice& lattice, const SceneBox& box, Look& look) {
  const Mark mark = box.target && !lattice.marks.empty() ? lattice.marks[*box.target] : Mark::none;
  if (mark == Mark::none) return;
  look.fill = mark == Mark::lit ? Tone::lit_fill : mark == Mark::yes ? Tone::yes_fill : Tone::no_fill;
  look.border = mark == Mark::lit ? Tone::lit : mark == Mark::yes ? Tone::yes : Tone::no;
  look.border_width = 2;
  look.dashed = mark == Mark::no;
  look.struck = lattice.marked.second.kind == Lighting::Kind::removed_by;
}

/// What a screen reader hears after a hypothesis, as a list that follows on from it.
std::string description(const Lattice& lattice, std::size_t node) {
  const Hasse& hasse = *lattice.diagram.hasse();
  const Mark mark = lattice.marks.empty() ? Mark::none : lattice.marks[node];
  const bool is_specific = node == hasse.specific();
  std::string text;
  const auto add = [&](std::string_view fact) { text += concat({", ", fact}); };
  if (lattice.diagram.is_list()) {
    if (lattice.diagram.is_struck(hasse.hypothesis(node))) add(tr("struck out"));
  } else if (hasse.is_general(node)) {
    add(is_specific ? tr("S and G") : tr("in G"));
  } else if (is_specific) {
    add("S");
  }
  // Translators: These three are read aloud after a hypothesis. "lit" means highlighted.
  if (mark != Mark::none) add(mark == Mark::yes ? tr("says yes") : mark == Mark::no ? tr("says no") : tr("lit"));
  return text;
}

/// What the colours that pointing adds stand for; empty if there are none.
std::string lighting_key(const Page& page, const Lattice& lattice) {
  switch (lattice.marked.second.kind) {
    case Lighting::Kind::votes:
      return tr("On the new example: solid blue says yes, dashed orange says no");
    case Lighting::Kind::removed_by:
      if (lattice.lit_count == 0)
        return tr("Example {number} rules out none of these", {{"number", *page.lit.example + 1}});
      return trn("Example {number} rules out the {count} struck through in yellow",
                 "Example {number} rules out the {count} struck through in yellow", lattice.lit_count,
                 {{"number", *page.lit.example + 1}});
    case Lighting::Kind::under:
      return trn("Branch {branch} holds the {count} hypothesis lit", "Branch {branch} holds the {count} hypotheses lit",
                 lattice.lit_count, {{"branch", branch_name(*page.selected_branch)}});
    case Lighting::Kind::none:
      break;
  }
  return {};
}

std::string caption(Page& page, const Lattice& lattice, std::optional<std::size_t> pointed) {
  const Hasse* hasse = lattice.diagram.hasse().get();
  if (!hasse) return tr("The version space has collapsed: S and G are both empty.");
  if (std::string key = lighting_key(page, lattice); !key.empty()) return key;
  const std::size_t step = page.workspace.step();
  if (page.lit.example && *page.lit.example < step && !page.problem().examples[*page.lit.example].set_aside) {
    const std::size_t number = *page.lit.example + 1;
    return page.problem().examples[number - 1].positive
               ? tr("Every hypothesis that is left covers example {number}", {{"number", number}})
               : tr("No hypothesis that is left covers example {number}", {{"number", number}});
  }
  if (const ClaimOverlay* claim = claim_overlay(page)) return claim->caption();
  if (pointed) return hypothesis_text(hasse->language(), hasse->hypothesis(*pointed), Notation::words);
  if (!lattice.struck_out_key.empty()) return lattice.struck_out_key;
  const std::string key = brief_key(page.problem().language, page.view().notation);
  if (key.empty()) return tr("Each line joins a hypothesis to one just more specific");
  return key + (hasse->boundaries().specific->is_empty ? "   " + tr("∅ covers nothing") : "");
}

void draw_zoom_buttons(Ui& ui, Rect tools, Camera& camera, Point middle) {
  const Look fit_look{.ink = Tone::muted, .font = {13}};
  const std::string& fit_text = trc("zoom until the whole picture shows", "Fit");
  const float fit_width = room_for(ui, {fit_text}, fit_look, 36);
  if (tools.h == 0 || tools.w < fit_width) return;
  if (tools.w >= fit_width + 56) {
    const Rect in = tools.cut_right(28);
    if (step_button(ui, tools.cut_right(28), Icon::minus, tr("Zoom out"), camera.is_fitted()))
      camera.zoom_by(1 / 1.6F, middle);
    if (step_button(ui, in, Icon::plus, tr("Zoom in"), !camera.can_zoom_in())) camera.zoom_by(1.6F, middle);
  }
  if (!camera.is_fitted() && button(ui, tools.cut_right(fit_width), fit_text, fit_look)) camera.zoom_by(0, middle);
}

void show_diagram(Page& page, Lattice& lattice, Point size) {
  const bool is_new = changed(lattice.shown_version, lattice.diagram.version());
  const bool has_new_claim = changed(lattice.shown_claim, claim_version(page));
  if (!changed(lattice.shown_size, size) && !is_new && !has_new_claim) return;
  if (is_new) lattice.selected.reset();
  const ClaimOverlay* claim = claim_overlay(page);
  lattice.stage.show(page.ui,
                     claim ? lattice_scene(lattice.diagram.hasse(), page.workspace.learned().language, claim->misfits(),
                                           page.view().notation, size, page.ui.measure())
                           : lattice.diagram.scene(page.workspace, size, page.ui.measure()),
                     is_new || has_new_claim);
  lattice.struck_out_key = struck_out_key(lattice.stage.scene(), page.workspace.step());
}

}  // namespace

void draw_lattice(Page& page, Rect tools, Rect area) {
  const ViewSettings& view = page.view();
  if (has_method_scene(view)) return draw_method_picture(page, area);
  Ui& ui = page.ui;
  Lattice& lattice = page.state<Lattice>();
  const Diagram::State state = lattice.diagram.update(page.workspace, page.workspace.step(), view.operation);
  if (view.method != Method::focusing && page.step_view.is_midway) {
    draw_headline(page, area, tr("Learning from example {number}", {{"number", page.workspace.step()}}));
  } else {
    draw_headline(page, area, page.step_view.headline);
  }
  if (shows_collapse(page)) {
    draw_collapse(page, area);
    return;
  }
  if (state == Diagram::State::building) ui.keep_drawing();
  if (state == Diagram::State::too_large || state == Diagram::State::waiting) {
    draw_large_space(page, area);
    return;
  }
  if (lattice.diagram.is_slow()) {
    progress(ui, Rect::around(area.centre(), 160, 4), tr("Drawing the lattice"));
    return;
  }
  const Rect footer = cut_footer(area);
  const bool is_ready = state == Diagram::State::ready;
  if (is_ready) show_diagram(page, lattice, area.size());
  if (lattice.shown_version != lattice.diagram.version() || lattice.shown_version == 0) return;
  mark(lattice, is_ready ? lighting_of(page) : Lighting{});

  draw_zoom_buttons(ui, tools, lattice.stage.camera(), area.size() * 0.5F);
  const ClaimOverlay* claim = claim_overlay(page);
  const Stage::Result result = lattice.stage.draw(
      ui, area,
      {.label = tr("Lattice, from G down to S. Arrow keys walk it."),
       .zooms = true,
       .takes_wheel = !view.embedded,
       .selected = lattice.selected,
       .restyle =
           [&](const SceneBox& box, Look& look) {
             claim&& lattice.marks.empty() ? claim->restyle(box, look) : restyle(lattice, box, look);
           },
       .describe =
           [&](std::size_t node) {
             return description(lattice, node) + (claim ? claim->description(lattice.diagram.hasse()->key(node)) : "");
           }});
  if (result.picked || result.picked_nothing)
    lattice.selected = result.picked == lattice.selected ? std::nullopt : result.picked;
  if (result.picked && is_ready) pick_for_check(page, lattice.diagram.hasse()->hypothesis(*result.picked));
  if (result.walked_to) lattice.selected = result.walked_to;
  if (lattice.selected && ui.key("Escape")) lattice.selected.reset();

  const std::optional<std::size_t> pointed = result.hovered ? result.hovered : lattice.selected;
  if (pointed && is_ready) page.pointed.hypothesis = lattice.diagram.hasse()->hypothesis(*pointed);
  if (footer.h > 0) {
    draw_caption(ui, footer, caption(page, lattice, pointed));
  } else if (const std::string key = lighting_key(page, lattice); !key.empty()) {
    // With no room for a caption, the key lies over the picture for as long as its colours do.
    const Rect strip = area.cut_bottom(22);
    ui.decorate(strip, filled(Tone::card, 0));
    draw_caption(ui, strip, key);
  }
}

}  // namespace pincer
