#include "base/message.h"

#include <doctest/doctest.h>

#include <array>
#include <limits>

#include "app/jobs/wire.h"
#include "base/count.h"
#include "base/error.h"
#include "base/sentences.h"

namespace pincer::test {
namespace {

std::string examples(WholeNumber count) { return trn("{count} example", "{count} examples", count); }

}  // namespace

TEST_CASE("sentences are parted by a space, but not after a full-width stop") {
  CHECK(as_paragraph({"It fits.", "So does S."}) == "It fits. So does S.");
  CHECK(as_paragraph({"它符合。", "S 也符合。"}) == "它符合。S 也符合。");
}

TEST_CASE("arguments are text, whole numbers or messages, in any order and as often as they are named") {
  const std::string name = "Sky";
  CHECK(tr("{b} {a} {b}", {{"a", name}, {"b", "x"}}) == "x Sky x");
  CHECK(tr("Row {row}: {cause}", {{"row", 1204}, {"cause", msg("{name} is empty.", {{"name", name}})}}) ==
        "Row 1,204: Sky is empty.");
  CHECK(tr("{zero}", {{"zero", 0}}) == "0");
}

TEST_CASE("doubled braces are braces, and an argument's own stay as they are") {
  CHECK(tr("Write {{}}") == "Write {}");
  CHECK(tr("{{{name}}} {other}", {{"name", "{other} {{ %s }"}, {"other", "x"}}) == "{{other} {{ %s }} x");
}

TEST_CASE("English has the singular for one alone, however long the count") {
  CHECK(examples(0) == "0 examples");
  CHECK(examples(1) == "1 example");
  CHECK(examples(Count::of(1)) == "1 example");
  CHECK(examples(1'000'001) == "1,000,001 examples");
  CHECK(examples(Count{"100000000000000000000001"}) == "100,000,000,000,000,000,000,001 examples");
  CHECK(trn("{name} has one value", "{name} has {count} values", 1, {{"name", "Sky"}}) == "Sky has one value");
}

TEST_CASE("numbers are grouped in threes") {
  CHECK(local_number(999) == "999");
  CHECK(local_number(-123) == "-123");
  CHECK(local_number(-123456) == "-123,456");
  CHECK(local_number(std::numeric_limits<std::uint64_t>::max()) == "18,446,744,073,709,551,615");
  CHECK(local_decimal(1204.5, 4) == "1,204.5000");
  CHECK(local_decimal(999.6, 0) == "1,000");
}

TEST_CASE("lists have a word before their last item") {
  CHECK(and_list({}).empty());
  CHECK(and_list({"a"}) == "a");
  CHECK(and_list({"a", "b"}) == "a and b");
  CHECK(or_list({"a", "b", "c"}) == "a, b or c");
}

TEST_CASE("a table holds messages until they are shown") {
  static constexpr std::array table{tr_later("Open"), trc_later("state", "Open {name}")};
  CHECK(tr(table[0]) == "Open");
  CHECK(msg(table[1], {{"name", "x"}}) == msgc("state", "Open {name}", {{"name", "x"}}));
}

TEST_CASE("a message is plain data that can be compared and sent") {
  const auto make = [](int row) {
    return msgn("One fault: {first}", "{count} faults: {first}", 2, {{"first", msg("row {row}", {{"row", row}})}});
  };
  std::string bytes;
  wire::write(make(7), bytes);
  std::string_view rest = bytes;
  const auto received = wire::take<Message>(rest);
  CHECK(received == make(7));
  CHECK(received != make(8));
  CHECK(text_of(received) == "2 faults: row 7");
}

TEST_CASE("a refusal has its text and its facts") {
  CHECK_THROWS_WITH_AS(fail("No rows."), "No rows.", InputError);
  Message caught;
  try {
    fail("No column {name}.", {{"name", "Sky"}});
  } catch (const InputError& error) {
    caught = error.message();
  }
  CHECK(caught == msg("No column {name}.", {{"name", "Sky"}}));
}

}  // namespace pincer::test
