#include "app/scenes/example_columns.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/text.h"
#include "formats/notation/notation.h"

namespace pincer {
namespace {

constexpr float widest_column = 150;
constexpr float heading_gap = 3;
constexpr float most_spare = 28;
/// The gap after each column of a list that scrolls sideways anyway.
constexpr float scrolling_spare = 6;

/// The width of the widest of `count` texts. Of a long list it measures a sample, with the last in it.
float widest_of(std::size_t count, Font font, const Measure& measure, const auto& text_at) {
  constexpr std::size_t most_measured = 40;
  float widest = 0;
  const std::size_t stride = count / most_measured + 1;
  for (std::size_t back = 0; back < count; back += stride)
    widest = std::max(widest, measure(text_at(count - 1 - back), font));
  return widest + measure(" ", font);
}

float sum_of(const std::vector<float>& widths) { return std::accumulate(widths.begin(), widths.end(), 0.0F); }

}  // namespace

ExampleColumns::ExampleColumns(const Problem& problem, float room, const Measure& measure)
    : has_names_(problem.examples.has_names()) {
  std::vector<float> chosen = widths(problem, measure);
  if (sum_of(chosen) > room && sum_of(chosen) < room * 1.1F) {
    // Smaller type, if that saves scrolling sideways.
    --font_.size;
    if (sum_of(widths(problem, measure)) > room) ++font_.size;
    chosen = widths(problem, measure);
  }
  const float left_over = room - sum_of(chosen);
  const float spare = left_over < 0 ? scrolling_spare : std::min(std::floor(left_over / chosen.size()), most_spare);
  for (const float width : chosen) edges_.push_back(edges_.back() + width + spare);
}

std::vector<float> ExampleColumns::widths(const Problem& problem, const Measure& measure) const {
  std::vector<float> widths;
  const auto add = [&](float text) { widths.push_back(std::min(std::ceil(text) + 2 * padding, widest_column)); };
  if (has_names_)
    add(widest_of(problem.examples.size(), font_, measure, [&](std::size_t at) { return problem.examples[at].name; }));
  for (const Attribute& attribute : problem.language) {
    const std::vector<Value>& values = attribute.values();
    add(std::max(measure(attribute.name, heading_font) + heading_gap,
                 widest_of(values.size() + 1, font_, measure,
                           [&](std::size_t at) { return value_text(attribute, at == 0 ? unknown : values[at - 1]); })));
  }
  return widths;
}

std::ranges::iota_view<std::size_t, std::size_t> ExampleColumns::between(float from, float to) const {
  const std::size_t first = std::upper_bound(edges_.begin() + 1, edges_.end(), from) - (edges_.begin() + 1);
  const std::size_t end = std::lower_bound(edges_.begin(), edges_.end() - 1, to) - edges_.begin();
  return std::views::iota(first, std::max(first, end));
}

float ExampleColumns::edge_from(float offset) const {
  return *std::lower_bound(edges_.begin(), edges_.end() - 1, offset);
}

std::optional<std::size_t> ExampleColumns::attribute_in(std::size_t column) const {
  return has_names_ && column == 0 ? std::nullopt : std::optional(column - column_of(0));
}

std::string ExampleColumns::text(const Problem& problem, std::size_t index, std::size_t column) const {
  const Example example = problem.examples[index];
  const std::optional<std::size_t> a = attribute_in(column);
  return concat({a ? value_text(problem.language[*a], example.values[*a]) : example.name, " "});
}

}  // namespace pincer
