#include <algorithm>
#include <array>
#include <tuple>

#include "app/embed/embed_code.h"
#include "app/story/phrases.h"
#include "formats/input_error.h"
#include "ui/kit/popups.h"
#include "ui/panels.h"

namespace pincer {
namespace {

constexpr std::array<std::size_t, 4> heights{480, 560, 640, 760};
constexpr float choices_width = 280;

struct Embed {
  /// The revision and view that the choices started from.
  std::pair<std::size_t, ViewSettings> source;
  ViewSettings view{.freedom = Freedom::examples};
  /// A place in `heights`.
  std::size_t height = 1;

  std::pair<std::size_t, ViewSettings> linked;
  std::string fragment;
  std::string refusal;
};

/// The figure starts as what is on the screen, and keeps the choices that only an embed has.
void start_from_page(Page& page, Embed& embed) {
  if (!changed(embed.source, {page.session.revision(), page.view()})) return;
  ViewSettings view = page.view();
  view.embedded = true;
  if (view.exercise) view.step = 0;
  view.hidden_panels = embed.view.hidden_panels;
  view.freedom = embed.view.freedom;
  embed.view = std::move(view);
}

void update_link(Page& page, Embed& embed) {
  if (!changed(embed.linked, {page.session.revision(), embed.view})) return;
  try {
    embed.fragment = write_link(page.problem(), embed.view);
  } catch (const InputError& error) {
    embed.fragment.clear();
    embed.refusal = error.what();
  }
}

Rect labelled_row(Ui& ui, Rect& area, std::string_view label) {
  Rect row = area.cut_top(32, 6);
  ui.text(row.cut_left(86), label, look::note);
  return row;
}

template <class Setting>
void choose(Ui& ui, Rect& area, std::string_view label, const Names& names, Setting& setting) {
  const auto picked = select(ui, labelled_row(ui, area, label), label, names, static_cast<std::size_t>(setting));
  if (picked) setting = static_cast<Setting>(*picked);
}

void choose_step(Page& page, Rect& area, ViewSettings& view) {
  const std::size_t last = page.problem().examples.size();
  std::string name;
  const auto name_at = [&](std::size_t step) -> std::string_view {
    return name = step == 0 ? "Before any example" : "After " + phrase::example(step - 1);
  };
  const Rect row = labelled_row(page.ui, area, "Step");
  if (const auto picked = select(page.ui, row, "Step", last + 1, name_at, view.step.value_or(last))) {
    view.step = *picked == last ? std::nullopt : picked;
    view.operation.reset();
  }
}

void choose_freedom(Ui& ui, Rect& area, ViewSettings& view) {
  if (!view.exercise) {
    choose(ui, area, "Students", {"Change anything", "Change the examples", "Only step through"}, view.freedom);
    return;
  }
  view.freedom = std::min(view.freedom, Freedom::examples);
  choose(ui, area, "Students", {"May leave the exercise", "Stay in the exercise"}, view.freedom);
}

void draw_choices(Page& page, Embed& embed, Rect& area) {
  Ui& ui = page.ui;
  ViewSettings& view = embed.view;
  Method method = view.method;
  choose(ui, area, "Method", {"Candidate Elimination", "Focusing"}, method);
  view = with_method(view, method);
  choose(ui, area, "View", {"Lattice", "Trees", "Instances", "Table"}, view.view);
  choose_step(page, area, view);
  choose(ui, area, "Theme", {"As the device", "Light", "Dark"}, view.theme);
  choose(ui, area, "Height", {"480 pixels", "560 pixels", "640 pixels", "760 pixels"}, embed.height);
  choose_freedom(ui, area, view);
  if (checkbox(ui, area.cut_top(28, 8), "Students predict each step", view.exercise)) {
    view.exercise = !view.exercise;
    if (view.exercise) view.step = 0;
    view.operation.reset();
  }
  section(ui, area, "Panels");
  static constexpr std::array<std::pair<std::string_view, std::uint32_t>, 4> panels{
      {{"Examples", panel::examples},
       {"Explanation", panel::explanation},
       {"Timeline", panel::timeline},
       {"Tabs", panel::tabs}}};
  Rect row;
  for (const auto& [name, bit] : panels) {
    if (row.w < 1) row = area.cut_top(28, 2);
    if (checkbox(ui, row.cut_left(area.w / 2), name, (view.hidden_panels & bit) == 0)) view.hidden_panels ^= bit;
  }
  area.cut_top(10);
}

void draw_results(Page& page, const Embed& embed, const std::string& address, Rect& area) {
  Ui& ui = page.ui;
  const std::string code = embed_code(address, page.problem().title, heights[embed.height]);
  Field text{.label = "Embed code", .value = code, .read_only = true};
  text.look.font = {12};
  field(ui, area.cut_top(control_height, 8), text);
  if (wide_button(ui, area, "Copy the embed code", look::primary)) page.browser.copy(code);
  if (wide_button(ui, area, "Download as one page")) page.browser.download_page(embed.fragment);
  if (address.starts_with("file:") || address.starts_with("http://localhost") || address.starts_with("http://127.")) {
    paragraph(ui, area,
              "This code works only on this computer. For a class, download it as one page, put that on your site and "
              "use its address.",
              look::small);
  }
}

void draw_preview(Ui& ui, Rect rect, const std::string& address) {
  ui.decorate(rect, {.fill = Tone::sunken, .border = Tone::outline, .radius = 0});
  // A new element for each address, because steering one frame would fill the browser's Back list.
  ui.element(rect.inset(1), {.role = Role::frame, .look = {.radius = 0}, .label = "Preview", .key = address});
  ui.attribute("sandbox", embed_sandbox);
  ui.attribute("src", address);
}

}  // namespace

void embed_dialog(Page& page) {
  Ui& ui = page.ui;
  Embed& embed = page.state<Embed>();
  start_from_page(page, embed);
  update_link(page, embed);
  Dialog dialog(ui, "Embed in a course page", embed.fragment.empty() ? 520 : 1140);
  if (dialog.was_dismissed()) page.dialog = nullptr;
  Rect& area = dialog.area();
  if (embed.fragment.empty()) {
    paragraph(ui, area, embed.refusal, look::warning);
    return;
  }
  const std::string file = page.browser.single_file_address();
  const bool is_wide = area.w >= choices_width + 360;
  Rect preview = area;
  Rect column = is_wide ? preview.cut_left(choices_width, 20) : area;
  draw_choices(page, embed, column);
  draw_results(page, embed, concat({file, "#", embed.fragment}), column);
  if (!is_wide) preview = column;
  // The query sets it apart from this page, which a browser may refuse to frame inside itself.
  draw_preview(ui, preview.cut_top(heights[embed.height] + 2, 8), concat({file, "?preview#", embed.fragment}));
  // Beside the choices, none of their menus can lie over it.
  if (is_wide) ui.attribute("data-uncovered", "");
  area.cut_top(std::max(column.y, preview.y) - area.y);
}

}  // namespace pincer
