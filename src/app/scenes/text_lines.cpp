#include "app/scenes/text_lines.h"

#include <utility>

#include "base/text.h"
#include "base/unicode.h"

namespace pincer {
namespace {

std::size_t first_line_length(std::string_view text, Font font, float width, const Measure& measure) {
  std::size_t last_break = 0;
  // A tuple is kept on one line if it can be.
  std::size_t last_outside_tuple = 0;
  bool in_tuple = false;
  float used = 0;
  char32_t previous = ' ';
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t at = text.size() - rest.size();
    const std::string_view grapheme = take_grapheme(rest);
    if (grapheme.ends_with('\n')) return at + grapheme.size() - 1;
    std::string_view characters = grapheme;
    const char32_t character = take_character(characters);
    const char32_t before = std::exchange(previous, character);
    if (character == ' ' || may_break_between(before, character)) {
      last_break = at;
      if (!in_tuple) last_outside_tuple = at;
    }
    in_tuple = character == U'⟨' || (in_tuple && character != U'⟩');
    used += measure(grapheme, font);
    if (used > width && at > 0) return last_outside_tuple > 0 ? last_outside_tuple : last_break > 0 ? last_break : at;
  }
  return text.size();
}

/// The text, or as much of it as fits before an ellipsis.
std::string shortened(std::string_view text, Font font, float width, const Measure& measure) {
  if (measure(text, font) <= width + 0.5F) return std::string(text);
  float used = measure("…", font);
  std::string kept;
  while (!text.empty()) {
    const std::string_view grapheme = take_grapheme(text);
    used += measure(grapheme, font);
    if (used > width) break;
    kept += grapheme;
  }
  return kept + "…";
}

}  // namespace

std::vector<std::string_view> wrapped(std::string_view text, Font font, float width, const Measure& measure) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, first_line_length(text, font, width, measure)));
    text.remove_prefix(lines.back().size());
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

std::vector<TextLine> text_lines(Rect box, const Look& look, std::string_view text, const Measure& measure) {
  box = box.inset(look.padding, 0);
  if (!look.wraps) return {{box, shortened(text, look.font, box.w, measure)}};
  const std::vector<std::string_view> parts = wrapped(text, look.font, box.w + 0.5F, measure);
  box.cut_top((box.h - parts.size() * close_pitch(look.font)) / 2);
  std::vector<TextLine> lines;
  lines.reserve(parts.size());
  for (const std::string_view part : parts) lines.push_back({box.cut_top(close_pitch(look.font)), std::string(part)});
  return lines;
}

}  // namespace pincer
