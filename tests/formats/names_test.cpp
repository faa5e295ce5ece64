#include "formats/names.h"

#include "formats/outline.h"
#include "formats/text.h"
#include "refusal.h"

using namespace pincer;

TEST_CASE("names are compared without regard to case or spacing") {
  CHECK(same_name(" Not\u00A0 Exists", "not exists\u200B"));
  CHECK(same_name("ÉTÉ ŁÓDŹ ȘI VIỆT", "été łódź și việt"));
  CHECK(same_name("ΉΛΙΟΣ", "ήλιος"));
  CHECK(same_name("СОЛНЦЕ ЁЖ ҐАНОК", "солнце ёж ґанок"));
  CHECK(folded("晴天 😀") == "晴天 😀");
  CHECK_FALSE(same_name("été", "ete"));
  CHECK_FALSE(same_name("×", "÷"));
}

TEST_CASE("a slip is one letter missed, changed or swapped") {
  CHECK(is_slip("wrinkled", "wrinkeld"));
  CHECK(is_slip("sunny", "suny"));
  CHECK(is_slip("été", "eté"));
  CHECK_FALSE(is_slip("sunny", "sunny"));
  CHECK_FALSE(is_slip("male", "female"));
}

TEST_CASE("a user's text in a message cannot command a terminal") {
  CHECK(in_quotes("a\x1b[2J\nb") == "\"a [2J b\"");
  CHECK_FALSE(is_utf8("\xC0\x80"));
  CHECK_FALSE(is_utf8("\xED\xA0\x80"));
}

TEST_CASE("an outline reads the same however it is indented") {
  const Outline expected{{"small", 1}, {"tiny", 2}, {"med", 2}, {"big", 1}};
  CHECK(write_outline(expected) == "small\n  tiny\n  med\nbig\n");
  CHECK(read_outline(write_outline(expected)) == expected);
  CHECK(read_outline("\uFEFFsmall\r\n\ttiny \r\n\r\n    med\r\nbig") == expected);
  CHECK(read_outline("  - small\n     * tiny\n     • med\n  - big") == expected);
  CHECK(read_outline(write_outline({{"- 5", 1}})) == Outline{{"- 5", 1}});
}

TEST_CASE("a bad outline is refused with its line") {
  CHECK_REFUSED(read_outline("a\n    b\n  c"), "Line 3, \"c\", lines up with no line");
  CHECK_REFUSED(read_outline("Été\n  b\n\nÉTÉ"), "Line 4 repeats \"ÉTÉ\" from line 1");
  std::string deep;
  for (std::size_t depth = 0; depth < 65; ++depth) deep += std::string(depth, ' ') + std::to_string(depth) + "\n";
  CHECK_REFUSED(read_outline(deep), "Line 65: the tree has more than 64 levels");
}
