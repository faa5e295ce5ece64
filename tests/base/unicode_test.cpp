#include "base/unicode.h"

#include <doctest/doctest.h>

namespace pincer::test {
namespace {

std::string graphemes_of(std::string_view text) {
  std::string marked;
  while (!text.empty()) marked.append(take_grapheme(text)).append("|");
  return marked;
}

}  // namespace

TEST_CASE("case is folded in every script that has it") {
  CHECK(case_folded("@AZ[ `az{") == "@az[ `az{");
  CHECK(case_folded("ÉTÉ ŁÓDŹ ȘI VIỆT") == "été łódź și việt");
  CHECK(case_folded("ΉΛΙΟΣ µ") == case_folded("ήλιος μ"));
  CHECK(case_folded("ЁЖ ԱՐԵՎ ᲛᲖᲔ") == "ёж արեվ მზე");
  CHECK(case_folded("İzmir ẞ ＡＢｃ１") == "izmir ß abc1");
}

TEST_CASE("folding leaves alone what is not a difference of case") {
  CHECK(case_folded("maße m² ılık × 晴天 😀") == "maße m² ılık × 晴天 😀");
}

TEST_CASE("a grapheme is what a reader sees as one character") {
  CHECK(graphemes_of("e\u0301t 天") == "e\u0301|t| |天|");
  CHECK(graphemes_of("🇫🇷🇪🇸\U0001F469\u200D\U0001F467!") == "🇫🇷|🇪🇸|\U0001F469\u200D\U0001F467|!|");
  CHECK(graphemes_of("\u1112\u1161\u11ABक्षि") == "\u1112\u1161\u11AB|क्षि|");
}

TEST_CASE("malformed text is taken a byte at a time") {
  CHECK(case_folded("A\xC3") == "a\uFFFD");
  CHECK(graphemes_of("\xE5\xA4z") == "\xE5|\xA4|z|");
}

TEST_CASE("a line may break between ideographs, but not before a closing mark or within a word") {
  CHECK(may_break_between(U'版', U'本'));
  CHECK(may_break_between(U'。', U'S'));
  CHECK(may_break_between(U'本', U'（'));
  CHECK_FALSE(may_break_between(U'本', U'。'));
  CHECK_FALSE(may_break_between(U'（', U'本'));
  CHECK_FALSE(may_break_between(U'a', U'b'));
}

TEST_CASE("in a terminal an ideograph takes two columns, and an accent none") {
  CHECK(terminal_width("5.15 × 10⁴⁷") == 11);
  CHECK(terminal_width("样例 1") == 6);
  CHECK(terminal_width("e\u0301") == 1);
}

}  // namespace pincer::test
