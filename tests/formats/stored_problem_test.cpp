#include "formats/link.h"
#include "formats/link/bits.h"
#include "formats/link/envelope.h"
#include "formats/problem_file.h"
#include "formats/snapshot.h"
#include "refusal.h"
#include "support/problems.h"

using namespace pincer;

namespace {

constexpr std::string_view version_1_file = R"({"pincer": 1, "title": "Véhicules 车",
 "about": "Size & \"wheels\"",
 "attributes": [
  {"name": "colour", "switchedOff": true, "values": ["red", "blue"]},
  {"name": "size", "values": [{"name": "small", "values": ["tiny", "med"]}, "big"]},
  {"name": "wheels", "ordered": true, "values": [2, 3, 4.5]}],
 "examples": [
  {"name": "D1", "values": ["red", "med", 2], "positive": true},
  {"values": [null, "big", 4.5], "positive": false, "setAside": true}]}
)";
constexpr std::string_view version_1_link =
    "p1-AACR5XxYdSdAqLJLXj6L2m_ySMk14SbXhIrHIRcvCRfMTlupH4KJB_CuhP5IyT5QZMAtfymhuPkwg_iFBvrHIRcv59L_T_"
    "1O11fiJuXcH0fvxESETEUEFEmEnEYERkUEiChMUCxIhwRHRGB4RLxEQa66d8503";

ViewSettings every_setting() {
  return {.method = Method::focusing,
          .view = View::trees,
          .step = 1,
          .operation = 0,
          .notation = Notation::words,
          .theme = Theme::dark,
          .large_text = true,
          .follow = true,
          .choices = {{1, {2, {2, Constraint::open_high}}}},
          .card = {1, 4, 0},
          .axes = {2, 1},
          .embedded = true,
          .hidden_panels = panel::tabs,
          .freedom = Freedom::steps_only,
          .exercise = true};
}

Problem file_with(const std::string& attribute, const std::string& example = "") {
  return read_problem_file(R"({"pincer": 1, "attributes": [)" + attribute + R"(], "examples": [)" + example + "]}");
}

}  // namespace

TEST_CASE("the problem file and link of version 1 keep their meaning") {
  const Problem problem = read_problem_file(version_1_file);
  CHECK(problem.title == "Véhicules 车");
  CHECK(problem.switched_off == std::vector<std::size_t>{0});
  CHECK(problem.language[1].outline() == Outline{{"small", 1}, {"tiny", 2}, {"med", 2}, {"big", 1}});
  CHECK(problem.language[2].numeric);
  CHECK(problem.examples.all_values() == Instance{1, 3, 1, unknown, 4, 3});
  CHECK(problem.examples[0].name == "D1");
  CHECK(problem.examples[1].set_aside);
  CHECK(write_problem_file(problem) == version_1_file);
  CHECK(write_link(problem, every_setting()) == version_1_link);
  CHECK(read_link(version_1_link).problem == problem);
  CHECK(read_link(version_1_link).view == every_setting());
  CHECK(read_snapshot(write_snapshot(problem)) == problem);
}

TEST_CASE("seeded problems reopen equal from a file, a link and a snapshot") {
  test::Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Problem problem = round == 0 ? Problem{} : test::random_problem(random);
    CHECK(read_problem_file(write_problem_file(problem)) == problem);
    CHECK(read_link(write_link(problem)).problem == problem);
    CHECK(read_snapshot(write_snapshot(problem)) == problem);
  }
}

TEST_CASE("a problem file may put its keys and numbers in any order") {
  const Problem problem = read_problem_file(R"({"examples": [{"positive": true, "values": [10.0]}],
      "attributes": [{"values": [10, 2], "ordered": true, "name": "n"}], "pincer": 1})");
  CHECK(problem.language[0].node_name(1) == "2");
  CHECK(problem.examples.all_values() == Instance{2});
}

TEST_CASE("a bad problem file is refused with its place and cause") {
  const std::string size = R"({"name": "size", "values": [{"name": "small", "values": ["tiny"]}]})";
  CHECK_REFUSED(read_problem_file("{\"pincer\": 1,\n oops"), "line 2");
  CHECK_REFUSED(read_problem_file("[1]"), "not a Pincer problem");
  CHECK_REFUSED(read_problem_file(R"({"pincer": 7})"), "\"7\"");
  CHECK_REFUSED(read_problem_file(std::string(1000, '[')), "64 levels");
  CHECK_REFUSED(file_with(R"({"name": "a", "values": ["x", "x"]})"), "two values named \"x\"");
  CHECK_REFUSED(file_with(R"({"name": "a", "orderd": true, "values": []})"), "Spell it \"ordered\"");
  CHECK_REFUSED(file_with(size + "," + size), "two attributes");
  CHECK_REFUSED(file_with(size, R"({"values": [], "positive": true})"), "Example 1 has 0 values for 1 attribute");
  CHECK_REFUSED(file_with(size, R"({"values": ["vast"], "positive": true})"), "\"vast\" for \"size\"");
  CHECK_REFUSED(file_with(size, R"({"values": ["small"], "positive": true})"), "the group");
  CHECK_REFUSED(file_with(size, R"({"values": ["tiny"], "positive": "no"})"), "true or false");
}

TEST_CASE("EnjoySport's link fits 300 characters with a line about it and a view") {
  Problem problem = test::enjoy_sport();
  problem.about = "The textbook's four days: S and G close in on the concept, and six hypotheses are left.";
  CHECK(write_link(problem, {.view = View::trees, .step = 3, .operation = 2}).size() < 260);
}

TEST_CASE("every cut and every changed character of a link is refused") {
  const std::string link(version_1_link);
  for (std::size_t at = 0; at < link.size(); ++at) {
    CHECK_REFUSED(read_link("https://example.org/#" + link.substr(0, at)), "cut short");
    std::string changed = link;
    changed[at] = link[at] == 'A' ? 'B' : 'A';
    CHECK_THROWS_AS(read_link(changed), InputError);
  }
  CHECK_REFUSED(read_link(link + "x"), "altered");
  CHECK_REFUSED(read_link("p2" + link.substr(2)), "version 2");
  CHECK_REFUSED(read_link("https://example.org/"), "cut short");
}

TEST_CASE("a link survives mail and chat") {
  const std::string link(version_1_link);
  for (const std::string& sent :
       {"#" + link + ".", "<https://example.org/#" + link + ">", "(https://example.org/#" + link + "),",
        "https://example.org/%23p1%2D" + link.substr(3), "https://example.org/#" + link + "?utm_source=chat",
        "https://mail.example/?url=https%3A%2F%2Fexample.org%2F%2523" + link + "&data=1",
        link.substr(0, 40) + "\r\n> " + link.substr(40), link.substr(0, 40) + "%E2%80%8B" + link.substr(40)}) {
    CAPTURE(sent);
    CHECK(looks_like_link(sent));
    CHECK(read_link(sent).problem == read_problem_file(version_1_file));
  }
  CHECK_FALSE(looks_like_link("p1-A,yes\np2-B,no"));
  CHECK_FALSE(looks_like_link("p1-results.csv"));
}

TEST_CASE("settings that do not fit the problem fall back to their defaults") {
  const ViewSettings wild{.step = 5, .choices = {{0, {9, {}}}}, .card = {9, 9, 9, 9, 9, 9}, .axes = {0, 6}};
  CHECK(read_link(write_link(test::enjoy_sport(), wild)).view == ViewSettings{});
}

TEST_CASE("a link's unknown settings are skipped, and its counts are not trusted") {
  const auto link_with = [](std::initializer_list<std::size_t> numbers, std::size_t examples) {
    BitWriter out;
    out.text("");
    out.text("");
    out.number(0);
    out.number(examples);
    out.bits(0, 2);
    for (const std::size_t number : numbers) out.number(number);
    return seal(out.finish());
  };
  CHECK(read_link(link_with({900, 2, 5, 5, 2, 1, 77, 6, 1, 2, 0}, 0)).view == ViewSettings{.theme = Theme::dark});
  CHECK_REFUSED(read_link(link_with({0}, 1'000'000'000)), "altered");
}

TEST_CASE("a problem too large for a link is refused when it is shared") {
  Problem problem;
  for (int a = 0; a < 100; ++a) problem.language.push_back(Attribute::flat(std::to_string(a), {}));
  problem.examples = Examples(100, Instance(4'000'100), std::vector<std::uint8_t>(40'001));
  CHECK_REFUSED(write_link(problem), "as a file");
}
