#include "formats/table/yes_no.h"

#include <algorithm>
#include <array>

#include "formats/names.h"
#include "formats/numbers.h"
#include "formats/text.h"

namespace pincer {
namespace {

constexpr auto pairs = std::to_array<YesNo>({
    {"yes", "no"},
    {"true", "false"},
    {"positive", "negative"},
    {"pos", "neg"},
    {"y", "n"},
    {"t", "f"},
    {"p", "n"},
    {"1", "0"},
    {"1", "-1"},
    {"+1", "-1"},
    {"+", "-"},
    {"+", "−"},
    {"+", "–"},
    {"+ve", "-ve"},
});

std::optional<bool> meaning_in_any_pair(std::string_view key) {
  for (const YesNo& pair : pairs) {
    if (pair.has(key)) return key == pair.yes;
  }
  return std::nullopt;
}

}  // namespace

std::optional<YesNo> YesNo::of(const Tally& tally) {
  YesNo best;
  std::size_t covered = 0;
  for (const YesNo& pair : pairs) {
    std::size_t count = 0;
    for (const Tally::Entry& entry : tally.entries) count += pair.has(entry.key) ? entry.count : 0;
    if (count > covered) best = pair;
    covered = std::max(covered, count);
  }
  if (covered == 0) return std::nullopt;
  std::size_t stray_kinds = 0;
  std::size_t strays = 0;
  std::size_t stray_numbers = 0;
  for (const Tally::Entry& entry : tally.entries) {
    if (best.meaning(entry.key)) continue;
    ++stray_kinds;
    strays += entry.count;
    stray_numbers += parse_number(entry.key) ? entry.count : 0;
  }
  if (strays * 10 <= tally.knowns) return best;
  // Counts run 0, 1, 2, and one-letter codes take in t, f and n by chance.
  if (strays * 2 > tally.knowns || stray_kinds > 2 || stray_numbers > 1) return std::nullopt;
  return best;
}

std::optional<bool> YesNo::meaning(std::string_view key) const {
  if (has(key)) return key == yes;
  return yes.size() > 2 && is_letter(yes[0]) ? meaning_in_any_pair(key) : std::nullopt;
}

bool YesNo::resembles(std::string_view key) const {
  return is_yes_no_word(key) || (no.size() > 1 && (is_slip(key, yes) || is_slip(key, no)));
}

bool is_yes_no_word(std::string_view key) { return meaning_in_any_pair(key).has_value(); }

}  // namespace pincer
