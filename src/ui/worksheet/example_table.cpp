#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <vector>

#include "app/activities/worksheet/wording.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/notation/notation.h"
#include "ui/shell/fitting.h"
#include "ui/worksheet/parts.h"

namespace pincer {
namespace {

/// Each column is as wide as its widest text. Nothing if they do not all fit.
std::vector<float> column_widths(const PageParts& parts, float room, Font font) {
  const Problem& problem = parts.view.problem;
  std::vector<float> widths;
  for (std::size_t a = 0; a < problem.language.size(); ++a) {
    float width = parts.ui.width(problem.language[a].name, look::section.font);
    for (std::size_t index = 0; index < problem.examples.size(); ++index) {
      width = std::max(width, parts.ui.width(value_text(problem.language[a], problem.examples[index].values[a]), font));
    }
    room -= widths.emplace_back(width + 8);
  }
  if (room < 0) return {};
  const float spare = std::min(std::floor(room / widths.size()), 48.0F);
  for (float& width : widths) width += spare;
  return widths;
}

struct TableLayout {
  TableLayout(const PageParts& parts, float room)
      : font{static_cast<std::uint8_t>(parts.page.shape == Shape::wide ? 15 : 13)},
        indent(std::holds_alternative<PickedExamples>(parts.sitting.answer()) ? 86 : 58),
        widths(column_widths(parts, room - indent, font)),
        width(widths.empty() ? room : std::accumulate(widths.begin(), widths.end(), indent)),
        margin(std::floor((room - width) / 2)) {}

  Font font;
  float indent;
  std::vector<float> widths;
  float width;
  float margin;
};

}  // namespace

void draw_example_table(const PageParts& parts, Rect& area) {
  Ui& ui = parts.ui;
  const Problem& problem = parts.view.problem;
  if (parts.view.examples_shown == 0) return;
  const auto* picked = std::get_if<PickedExamples>(&parts.sitting.answer());
  const bool is_roomy = parts.page.shape == Shape::wide;
  const auto [font, indent, widths, width, margin] = TableLayout(parts, area.w);
  Rect table = area.inset(margin, 0);
  Group group(ui, table, Role::group, tr("Examples"));
  Rect heads = table.cut_top(22);
  heads.cut_left(indent);
  if (widths.empty()) ui.decorate(heads, look::section, attributes_text(problem.language));
  for (std::size_t a = 0; a < widths.size(); ++a)
    ui.decorate(heads.cut_left(widths[a]), look::section, problem.language[a].name);
  for (std::size_t index = 0; index < parts.view.examples_shown; ++index) {
    const Example example = problem.examples[index];
    if (example.set_aside) continue;
    const std::string values = instance_text(problem.language, example.values, " · ");
    const std::size_t lines = widths.empty() ? wrapped(ui, values, font, width - indent).size() : 1;
    Rect row = table.cut_top(lines * close_pitch(font) + (picked ? 20 : is_roomy ? 12 : 9), 2);
    const bool is_picked = picked && std::ranges::binary_search(*picked, index);
    const Look look =
        index == parts.view.asked || is_picked ? Look{Tone::lit_fill, Tone::lit} : filled(Tone::sunken, 8);
    const std::string label = example.positive
                                  ? tr("Example {number}, a yes: {values}", {{"number", index + 1}, {"values", values}})
                                  : tr("Example {number}, a no: {values}", {{"number", index + 1}, {"values", values}});
    const std::string key = std::to_string(index);
    if (ui.item(row, {.role = picked ? Role::checkbox : Role::image,
                      .look = look,
                      .label = label,
                      .key = key,
                      .selected = is_picked || index == parts.view.asked}) &&
        picked) {
      parts.change(toggled(*picked, index));
    }
    if (picked) check_square(ui, row.cut_left(28).centre() + Point{4, 0}, is_picked);
    ui.decorate(row.cut_left(26), text_look({13}, Tone::muted, Align::centre), local_number(index + 1));
    tag_badge(ui, row.cut_left(22, 10).centre(), example.positive, 18);
    if (widths.empty()) ui.decorate(row, {.font = font, .align = Align::left, .wraps = true}, values);
    for (std::size_t a = 0; a < widths.size(); ++a) {
      ui.decorate(row.cut_left(widths[a]), text_look(font), value_text(problem.language[a], example.values[a]));
    }
  }
  group.end_at(table.y);
  area.cut_top(table.y - area.y, is_roomy ? 16 : 8);
}

void draw_attributes(const PageParts& parts, Rect& area) {
  const Problem& problem = parts.view.problem;
  const auto is_flat = [](const Attribute& attribute) { return attribute.is_tree() && !attribute.has_groups(); };
  if (problem.switched_off.empty() && std::ranges::all_of(problem.language, is_flat)) return;
  Rect column = area;
  column.cut_left(TableLayout(parts, area.w).margin);
  section(parts.ui, column, tr("Attributes"));
  for (std::size_t a = 0; a < problem.language.size(); ++a) {
    const std::string line =
        tr("{attribute}: {values}", {{"attribute", problem.language[a].name}, {"values", values_text(problem, a)}});
    paragraph(parts.ui, column, line, look::body, 4);
  }
  area.cut_top(column.y - area.y, 8);
}

}  // namespace pincer
