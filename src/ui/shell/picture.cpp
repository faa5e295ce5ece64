#include <algorithm>

#include "base/message.h"
#include "ui/dialogs/counts.h"
#include "ui/shell/fitting.h"
#include "ui/shell/shell.h"
#include "ui/views/views.h"

namespace pincer {
namespace {

struct ViewEntry {
  View view;
  MessageId name;
  void (*draw)(Page&, Rect tools, Rect area);
};

const std::vector<ViewEntry> views{
    {View::lattice, tr_later("Lattice"), draw_lattice},
    {View::trees, tr_later("Trees"), draw_trees},
    {View::instances, tr_later("Instances"), draw_instances},
    {View::table, tr_later("Table"), draw_table},
    {View::list, tr_later("List"), draw_lattice},
};

std::size_t current_view(const Page& page) {
  return std::ranges::find(views, page.view().view, &ViewEntry::view) - views.begin();
}

/// With no tabs, a view's tools have no height.
Rect no_tools(Rect area) { return {area.right() - 120, area.y, 120, 0}; }

void draw_beginning(Page& page, Rect area) {
  area.cut_top(std::max(area.h / 2 - 70, 0.0F));
  area = area.inset(std::max((area.w - 380) / 2, 0.0F), 0);
  draw_headline(page, area, tr("Nothing to learn from yet"));
  paragraph(page.ui, area,
            tr("Give the problem some attributes, such as Sky, and their values, such as Sunny and Rainy. Or drop or "
               "paste a table of examples here."),
            text_look({14}, Tone::muted, Align::centre));
}

}  // namespace

void draw_headline(Page& page, Rect& area, std::string_view text) {
  const bool is_roomy = area.h >= 440;
  Font font{static_cast<std::uint8_t>(is_roomy ? 18 : 15), true};
  while (font.size > 12 && page.ui.width(text, font) > area.w) --font.size;
  const float top = area.y;
  wrapping_line(page.ui, area, is_roomy ? 44 : 26, is_roomy ? 8 : 4,
                {.role = Role::heading, .text = text, .look = text_look(font, Tone::ink, Align::centre)});
  if (text == page.step_view.headline)
    offer_counts(page, {area.x, top, area.w, area.y - top - (is_roomy ? 8 : 4)}, text, font);
}

void draw_view(Page& page, Rect rect) { views[current_view(page)].draw(page, no_tools(rect), rect); }

void draw_picture(Page& page, Rect rect) {
  Ui& ui = page.ui;
  const Group card(ui, rect, {.role = Role::region, .look = look::card, .label = tr("Picture")});
  const bool is_roomy = page.shape == Shape::wide;
  Rect area = rect.inset(is_roomy ? 12 : 6, is_roomy ? 10 : 6);
  const std::size_t current = current_view(page);

  Rect tools = no_tools(area);
  if (page.shows(panel::tabs)) {
    tools = area.cut_top(is_roomy ? 32 : 30, 2);
    Names names;
    for (const ViewEntry& entry : views) names.push_back(tr(entry.name));
    if (page.view().method != Method::list && page.view().view != View::list) names.pop_back();
    Rect row = tools;
    row.w = std::clamp(tools.w - 104, std::min(tabs_width(ui, names) - names.size() * 18, tools.w), tools.w);
    if (const auto picked = tabs(ui, row, tr("View"), names, current))
      page.change_view(&ViewSettings::view, views[*picked].view);
    tools.cut_left(row.x - tools.x);
  }
  area = area.inset(is_roomy ? 4 : 0, 0);
  // Under a raised sheet and a phone's keyboard, only the tabs have room.
  if (area.h < 60) return;
  if (page.problem().language.empty()) {
    draw_beginning(page, area);
  } else {
    views[current].draw(page, tools, area);
  }
}

}  // namespace pincer
