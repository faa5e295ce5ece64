#include "formats/names.h"

#include <algorithm>
#include <array>
#include <vector>

#include "formats/numbers.h"
#include "formats/text.h"

namespace pincer {
namespace {

/// Capitals from `first` to `last`, whose small letters start at `small`. Where that is the very next character,
/// the two kinds alternate.
struct Capitals {
  char16_t first;
  char16_t last;
  char16_t small;
};

constexpr auto capitals = std::to_array<Capitals>({
    {u'A', u'Z', u'a'}, {u'µ', u'µ', u'μ'}, {u'À', u'Ö', u'à'}, {u'Ø', u'Þ', u'ø'}, {u'Ā', u'Į', u'ā'},
    {u'İ', u'İ', u'i'}, {u'Ĳ', u'Ķ', u'ĳ'}, {u'Ĺ', u'Ň', u'ĺ'}, {u'Ŋ', u'Ŷ', u'ŋ'}, {u'Ÿ', u'Ÿ', u'ÿ'},
    {u'Ź', u'Ž', u'ź'}, {u'Ə', u'Ə', u'ə'}, {u'Ơ', u'Ƥ', u'ơ'}, {u'Ư', u'Ư', u'ư'}, {u'Ǎ', u'Ǜ', u'ǎ'},
    {u'Ǟ', u'Ǯ', u'ǟ'}, {u'Ǹ', u'Ȟ', u'ǹ'}, {u'Ȣ', u'Ȳ', u'ȣ'}, {u'Ά', u'Ά', u'ά'}, {u'Έ', u'Ί', u'έ'},
    {u'Ό', u'Ό', u'ό'}, {u'Ύ', u'Ώ', u'ύ'}, {u'Α', u'Ϋ', u'α'}, {u'ς', u'ς', u'σ'}, {u'Ѐ', u'Џ', u'ѐ'},
    {u'А', u'Я', u'а'}, {u'Ѡ', u'Ҁ', u'ѡ'}, {u'Ҋ', u'Ҿ', u'ҋ'}, {u'Ӂ', u'Ӎ', u'ӂ'}, {u'Ӑ', u'Ԯ', u'ӑ'},
    {u'Ա', u'Ֆ', u'ա'}, {u'Ḁ', u'Ẕ', u'ḁ'}, {u'ẞ', u'ẞ', u'ß'}, {u'Ạ', u'Ỿ', u'ạ'}, {u'Ａ', u'Ｚ', u'ａ'},
});

char32_t small_letter(char32_t c) {
  for (const auto [first, last, small] : capitals) {
    if (c < first) break;
    if (c > last) continue;
    const bool is_small_already = small == first + 1 && (c - first) % 2 == 1;
    return is_small_already ? c : c - first + small;
  }
  return c;
}

std::vector<char32_t> characters(std::string_view text) {
  std::vector<char32_t> all;
  while (!text.empty()) all.push_back(take_character(text));
  return all;
}

}  // namespace

std::string folded(std::string_view name) {
  std::string key;
  for (name = trimmed(name); !name.empty();) {
    const char32_t character = take_character(name);
    if (!is_blank(character)) {
      append_character(key, small_letter(character));
    } else if (!key.ends_with(' ')) {
      key += ' ';
    }
  }
  return key;
}

bool same_name(std::string_view a, std::string_view b) { return folded(a) == folded(b); }

bool is_slip(std::string_view a, std::string_view b) {
  std::vector<char32_t> x = characters(a);
  std::vector<char32_t> y = characters(b);
  while (!x.empty() && !y.empty() && x.back() == y.back()) {
    x.pop_back();
    y.pop_back();
  }
  const auto [from_x, from_y] = std::ranges::mismatch(x, y);
  const auto left_x = x.end() - from_x;
  const auto left_y = y.end() - from_y;
  if (left_x == 2 && left_y == 2) return from_x[0] == from_y[1] && from_x[1] == from_y[0];
  return std::max(left_x, left_y) == 1;
}

NameIndex::NameIndex(const Attribute& attribute) : numeric_(attribute.numeric) {
  for (Value node = 1; node <= attribute.node_count(); ++node) add(attribute.node_name(node), node);
}

bool NameIndex::add(std::string_view name, std::size_t number) {
  folded_.emplace(folded(name), number);
  return exact_.emplace(std::string(name), number).second;
}

std::optional<std::size_t> NameIndex::find(std::string_view name) const {
  if (const auto found = exact_.find(std::string(name)); found != exact_.end()) return found->second;
  const auto number = numeric_ ? parse_number(trimmed(name)) : std::nullopt;
  if (const auto found = folded_.find(number ? number_text(*number) : folded(name)); found != folded_.end()) {
    return found->second;
  }
  return std::nullopt;
}

}  // namespace pincer
