#include "app/scenes/text_pieces.h"

#include <doctest/doctest.h>

#include "app/scenes/text_lines.h"

#include "base/text.h"
#include "support/problems.h"

namespace pincer::test {
namespace {

std::string pieces_of(std::string_view text) {
  std::vector<std::string> pieces;
  while (!text.empty()) pieces.emplace_back(take_piece(text));
  return joined(pieces, "|");
}

}  // namespace

TEST_CASE("letters that join or run right to left are drawn together, and others apart") {
  CHECK(pieces_of("a 天气") == "a| |天|气");
  CHECK(pieces_of("⟨مشمس جدا, קר⟩") == "⟨|مشمس جدا|,| |קר|⟩");
  CHECK(pieces_of("क्षितिज a") == "क्षितिज| |a");
  CHECK(pieces_of("קר 🇫🇷") == "קר| |🇫🇷");
  CHECK(pieces_of("e\u0301t\U0001F469\u200D\U0001F467!") == "e\u0301|t|\U0001F469\u200D\U0001F467|!");
}

TEST_CASE("flags side by side are a piece each, and a keycap is one") {
  CHECK(pieces_of("🇫🇷🇪🇸") == "🇫🇷|🇪🇸");
  CHECK(pieces_of("1\uFE0F\u20E3!") == "1\uFE0F\u20E3|!");
}

TEST_CASE("a letter under endless accents is cut between them") {
  std::string letter = "e";
  for (int count = 0; count < 500; ++count) letter += "\u0301";
  std::string_view rest = letter;
  CHECK(take_piece(rest).size() < 130);
  CHECK(is_utf8(rest));
}

TEST_CASE("a long run of joined letters is cut into pieces") {
  std::string letters;
  for (int count = 0; count < 500; ++count) letters += "م";
  std::string_view rest = letters;
  CHECK(take_piece(rest).size() < 130);
  CHECK(is_utf8(rest));
}

TEST_CASE("a flag is neither cut nor wrapped in half") {
  const Measure by_bytes = [](std::string_view text, Font) { return static_cast<float>(text.size()); };
  const std::string flag = "🇫🇷";
  CHECK(text_lines({0, 0, 15, 20}, {}, flag + flag, by_bytes)[0].text == flag + "…");
  CHECK(wrapped(flag + flag + "\r\nx", {}, 12, by_bytes) == std::vector<std::string_view>{flag, flag + "\r", "x"});
}

}  // namespace pincer::test
