#include <algorithm>
#include <array>

#include "base/catalogue.h"
#include "base/text.h"
#include "formats/answer/read_answer.h"
#include "formats/answer/read_hypothesis.h"
#include "formats/export/result.h"
#include "formats/export/step_table.h"
#include "formats/notation/brief.h"
#include "learner/check/marks.h"
#include "support/problems.h"
#include "support/refusal.h"

namespace pincer::test {
namespace {

constexpr std::array notations{Notation::angle, Notation::square, Notation::words, Notation::logic};

const std::vector<std::string> awkward_names{
    "a",       "A",     "b",      "a, b", "a and b", "and", "or",   "a or b", "?",    "*",      "0",
    "∅",       "φ",     "any",    "none", "[a]",     "a]",  "(a",   "a)",     "<5",   ">5",     "<=5",
    "⟨a⟩",     "{a}",   "{a, b}", "a–b",  "a-b",     "-1",  "≤ a",  "a to b", "is",   "a is b", "at most a",
    "a = b",   "a ∧ b", "\"a\"",  "'a'",  "it's",    "a\\", "a\nb", " a",     "…",    "a; b",   "anything",
    "nothing", "R & D", "a: b",   "S",    "G",       "1.",  "null", "晴",     "aはb", "aかつb", "a|b"};

std::vector<std::string> some_names(Random& random, std::size_t count) {
  std::vector<std::string> names = awkward_names;
  for (std::size_t at = 0; at < count; ++at) std::swap(names[at], names[at + random.below(names.size() - at)]);
  names.resize(count);
  return names;
}

Language awkward_language(Random& random) {
  Language language;
  for (const std::string& name : some_names(random, random.one_in(8) ? 9 : 1 + random.below(3))) {
    const std::array makers{Attribute::flat, Attribute::ordered, Attribute::sets};
    language.push_back(makers.at(random.below(3))(name, some_names(random, 4)));
  }
  return language;
}

void check_reading_back(unsigned seed, int rounds) {
  Random random(seed);
  for (int round = 0; round < rounds; ++round) {
    const Language language = round % 8 == 0 ? random_language(random) : awkward_language(random);
    Hypothesis hypothesis;
    for (const Attribute& attribute : language) {
      const std::vector<Constraint> all = attribute.constraints();
      hypothesis.constraints.push_back(random.one_in(4) ? Constraint::any() : all[random.below(all.size())]);
    }
    if (random.one_in(30)) hypothesis = Hypothesis::empty();
    for (const Notation notation : notations) {
      for (const std::string& text :
           {hypothesis_text(language, hypothesis, notation), brief_text(language, hypothesis, notation)}) {
        CAPTURE(text);
        CHECK(plain_hypothesis(language, text) == hypothesis);
      }
    }
  }
}

/// "4 S ⟨…⟩ G ⟨…⟩ ⟨…⟩" for each step.
std::string understood(const Problem& problem, const std::string& text, std::optional<std::size_t> after = {}) {
  std::vector<std::string> words;
  for (const Claim& claim : read_answer(problem, text, after).answer) {
    words.push_back(std::to_string(claim.seen));
    for (const auto& [name, members] : {std::pair{"S", claim.specific}, {"G", claim.general}}) {
      if (!members) continue;
      words.emplace_back(name);
      for (const Hypothesis& member : *members)
        words.push_back(hypothesis_text(problem.language, member, Notation::square));
    }
  }
  return joined(words, " ");
}

Problem weather() {
  return problem_from({Attribute::flat("Sky", {"Sunny", "Rainy"}), Attribute::flat("Wind", {"Strong", "Weak"})},
                      {"+ Sunny Strong", "- Rainy Weak", "+ Sunny Strong"});
}

}  // namespace

TEST_CASE("answer: any hypothesis reads back from any notation, whatever its names") { check_reading_back(1, 500); }

TEST_CASE("answer: the word notation reads back in another language") {
  Catalogue catalogue;
  REQUIRE(catalogue.add({"", "{attribute} is {value}", "", {"{attribute}は{value}"}}));
  REQUIRE(catalogue.add({"", "{attribute} is at most {value}", "", {"{value}以下の{attribute}"}}));
  REQUIRE(catalogue.add({"", "{attribute} is at least {value}", "", {"{attribute}は{value}以上"}}));
  REQUIRE(catalogue.add({"", "{attribute} is {low} to {high}", "", {"[{attribute}は{low}から{high}まで]"}}));
  REQUIRE(catalogue.add({"between the conditions of a hypothesis", " and ", "", {"かつ"}}));
  REQUIRE(catalogue.add({"the hypothesis that covers every instance", "anything", "", {"何でも"}}));
  REQUIRE(catalogue.add({"the hypothesis that covers no instance", "nothing", "", {"なし"}}));
  set_catalogue(std::move(catalogue));
  check_reading_back(2, 200);
  const Language language = weather().language;
  CHECK(plain_hypothesis(language, "SkyはSunnyかつWindはWeak") == hypothesis_from(language, "Sunny Weak"));
  CHECK(plain_hypothesis(language, "Sky is Sunny and Wind is Weak") == hypothesis_from(language, "Sunny Weak"));
  set_catalogue(Catalogue());
}

TEST_CASE("answer: a hypothesis is read as people write it") {
  const Language language{Attribute::flat("Sky", {"Sunny", "Part cloud", "a, b"}),
                          Attribute::ordered("x", {"1", "2", "3", "4"}), Attribute::sets("len", {"p", "q", "r"})};
  const auto read = [&](const std::string& text) {
    return hypothesis_text(language, read_hypothesis(language, text), Notation::logic);
  };
  for (const std::string text :
       {"<sunny,?,?>", "(Sunny, *, *)", "Sunny, ?, ?", "['Sunny' '?'\n '?']", "<Sunny ? ?>", "h3 = ⟨Sunny; any; ?⟩",
        "[\"Sunny\", null, null]", "{<Sunny, ?, ?>}", "array(['Sunny', '?', '?'], dtype='<U6')",
        "[np.str_('Sunny'), '?', '?']", "sky=SUNNY", "(Sky=Sunny) ∧ (x=*)", "(Sky=Sunny; x=*; len=*)",
        "{'Sky': 'Sunny', 'x': '?'}", "Sky is Sunny.", "$\\langle \\text{Sunny}, ?, ? \\rangle$",
        "('Sunny', '?', '?',)", "（Sky＝Sunny，x＝？）"}) {
    CAPTURE(text);
    CHECK(read(text) == "Sky = Sunny");
  }
  for (const std::string text : {"<?, 2-3, ?>", "[?, [2, 3], ?]", "<?, 2..3, ?>", "x >= 2 && x <= 3", "1 < x <= 3",
                                 "x is between 2 and 3", R"([null, {"min": 2, "max": 3}, null])"}) {
    CAPTURE(text);
    CHECK(read(text) == "2 ≤ x ≤ 3");
  }
  for (const std::string text :
       {"∅", "φ", "0", "<0, 0, 0>", "['0', '0', '0']", "<Sunny, ∅, ?>", "⟨∅⟩", "<ϕ, ..., ϕ>", "{∅}", "\"none\""}) {
    CAPTURE(text);
    CHECK(read(text) == "∅");
  }
  CHECK(read("<a, b, <=2, p|r>") == "Sky = \"a, b\" ∧ x ≤ 2 ∧ len ∈ {p, r}");
  CHECK(read("Sky is Part cloud and len is p or q") == "Sky = Part cloud ∧ len ∈ {p, q}");
  CHECK(read("[?, ?, [\"p\", \"q\"]]") == "len ∈ {p, q}");
  CHECK_REFUSED(read("<Sunny, ?>"), "has 2 places, but the problem has 3 attributes");
  CHECK_REFUSED(read("<Suny, ?, ?>"), "\"Suny\" is not a value of \"Sky\"");
  CHECK_REFUSED(read("Sky = Sunny ∧ len = s"), "\"s\" is not a value of \"len\"");
  CHECK_REFUSED(read("Sky = Sunny ∧ Wnd = 2"), "There is no attribute \"Wnd\"");
  CHECK_REFUSED(read("Wnd is 2"), "There is no attribute \"Wnd\"");
  CHECK_REFUSED(read("<?, 3-2, ?>"), "A range runs upward");
  CHECK_REFUSED(read("<Sunny, ?, ?"), "no closing bracket");
  CHECK_REFUSED(read("<Sunny, ?, ?> <?, ?, ?>"), "2 hypotheses");
  CHECK_REFUSED(read("Sky = Sunny banana"), "\"Sunny banana\" is not a value");
  CHECK_REFUSED(read("banana"), "is not a hypothesis");
  CHECK_REFUSED(read(std::string(2'000'001, '[')), "Pincer's limit");
}

TEST_CASE("answer: headings are read in the language in use, and still in English") {
  Catalogue catalogue;
  REQUIRE(catalogue.add({"words in an answer", "specific", "", {"特殊, spécifique"}}));
  REQUIRE(catalogue.add({"words in an answer", "general", "", {"一般, générale"}}));
  REQUIRE(catalogue.add({"words in an answer", "step", "", {"步, paso"}}));
  REQUIRE(catalogue.add({"words in an answer", "version", "", {"版本"}}));
  set_catalogue(std::move(catalogue));
  const Problem problem = weather();
  for (const std::string text : {"一般边界：<Sunny, ?>\n特殊边界：<Sunny, Strong>\n版本空间：<?, ?>",
                                 "Frontière générale : <Sunny, ?>\nSpécifique : <Sunny, Strong>",
                                 "General: <Sunny, ?>\nSpecific: <Sunny, Strong>"}) {
    CAPTURE(text);
    CHECK(understood(problem, text) == "3 S [Sunny, Strong] G [Sunny, *]");
  }
  CHECK(understood(problem, "第1步\nS: <Sunny, Strong>") == "1 S [Sunny, Strong]");
  CHECK(understood(problem, "Paso 1\nS: <Sunny, Strong>") == "1 S [Sunny, Strong]");
  CHECK(understood(problem, "Repaso 1\nS: <Sunny, Strong>") == "3 S [Sunny, Strong]");
  set_catalogue(Catalogue());
}

TEST_CASE("answer: remarks on a collapse and on removed members are read in the language in use") {
  Catalogue catalogue;
  REQUIRE(catalogue.add({"words in an answer", "collapsed", "", {"colapsa, 坍缩"}}));
  REQUIRE(catalogue.add({"words in an answer", "not", "", {"no"}}));
  REQUIRE(catalogue.add({"words in an answer", "unchanged", "", {"no cambia"}}));
  REQUIRE(catalogue.add({"words in an answer", "after", "", {"après"}}));
  REQUIRE(catalogue.add({"words in an answer", "removed", "", {"retirée, suppression, 删除"}}));
  REQUIRE(catalogue.add({"words in an answer", "removed from", "", {"retirée de, 中删除"}}));
  set_catalogue(std::move(catalogue));
  const Problem problem = weather();
  const std::string specific = "S: <Sunny, Strong>\n";
  const std::vector<std::pair<std::string, std::string>> with_english{
      {"El espacio colapsa", "The space collapses"},
      {"已坍缩", "It has collapsed"},
      {specific + "No colapsa, y G: <Sunny, ?>", specific + "G: <Sunny, ?>"},
      {specific + "G: <Sunny, ?>\n<?, Strong> est retirée", specific + "G: <Sunny, ?>"},
      {specific + "G: <Sunny, ?>\n<?, Strong> 被删除", specific + "G: <Sunny, ?>"},
      {specific + "G: <Sunny, ?>\nRetirée de G : <?, Strong>", specific + "G: <Sunny, ?>"},
      {specific + "G: <Sunny, ?>\n从 G 中删除：<?, Strong>", specific + "G: <Sunny, ?>"},
      {specific + "G: <Sunny, ?> (après suppression)", specific + "G: <Sunny, ?>"},
      {"S1: <Sunny, Strong>\nS2: no cambia", "S1: <Sunny, Strong>\nS2: <Sunny, Strong>"},
      {"Example No 1\n" + specific, "S1: <Sunny, Strong>"}};
  for (const auto& texts : with_english) {
    CAPTURE(texts.first);
    CHECK(understood(problem, texts.first) == understood(problem, texts.second));
  }
  set_catalogue(Catalogue());
}

TEST_CASE("answer: S and G are found under the usual headings") {
  const Problem problem = weather();
  for (const std::string text : {
           "S3 = {<Sunny, Strong>}\nG3 = {<Sunny, ?>, <?, Strong>}",
           "G[3]: {('Sunny', '?'), ('?', 'Strong')}\r\nS[3]: {('Sunny', 'Strong')}",
           "S₃: ⟨Sunny, Strong⟩  G₃: ⟨Sunny, ?⟩ ⟨?, Strong⟩",
           "Final Specific_h:\n['Sunny' 'Strong']\nFinal General_h:\n[['Sunny', '?'], ['?', 'Strong']]",
           "Most specific hypothesis: Sky = Sunny, Wind = Strong\nMost general hypotheses: Sky = Sunny, Wind = Strong",
           "S: Sky is Sunny and Wind is Strong\nG: {Sky is Sunny, Wind is Strong}",
           "**S**: Sunny, Strong\n**G**:\n- Sunny, ?\n- ?, Strong",
           "S = (Sunny, Strong)\nG:\n g1 = (Sunny, *)\n g2 = (*, Strong)",
           "S: <Sunny, Strong>\nG: <Sunny, ?>\nG: <?, Strong>",
           "S is <Sunny, Strong> and G is\n1. <Sunny, ?>\n2. <?, Strong>",
           "['Sunny' 'Strong']\n[['Sunny', '?'], ['?', 'Strong']]",
           "[['Sunny' 'Strong']]\n['yes' 'no' 'yes']\n{'S': [('Sunny', 'Strong')], 'G': [('Sunny', '?'), ('?', "
           "'Strong')]}",
           "After the third example:\nS = <Sunny, Strong>\nG = <Sunny, ?>, <?, Strong> (<?, Weak> is removed)\nVS = "
           "<?, ?>",
           "<Sunny, Strong>\n<Sunny, ?>\n<?, Strong>",
           "$S_3 = \\{\\langle Sunny, Strong \\rangle\\}$ \\\\ $G_{3} = \\{\\langle Sunny, ? \\rangle, \\langle ?, "
           "Strong \\rangle\\}$",
           "Instances:\n[['Sunny' 'Strong']\n ['Rainy' 'Weak']]\nTarget: ['yes' 'no']\nS: [array(['Sunny', 'Strong'], "
           "dtype=object)]\n"
           "G: [list(['Sunny', '?']) list(['?', 'Strong'])]\nVersion space: <?, ?>",
       }) {
    CAPTURE(text);
    CHECK(understood(problem, text) == "3 S [Sunny, Strong] G [Sunny, *] [*, Strong]");
    CHECK(looks_like_answer(problem, text));
  }
  for (const std::string text : {"S = {}\nG = {}", "S = ∅, G = ∅", "S: set()\nG: []", "S and G are empty", "S = G = {}",
                                 "The version space collapses."}) {
    CAPTURE(text);
    CHECK(understood(problem, text) == "3 S G");
  }
  CHECK(understood(problem, "S = ∅\nG = <?, ?>", 0) == "0 S ∅ G [*, *]");
  CHECK(understood(problem, "S1: <Sunny, ?>") == "1 S [Sunny, *]");
  CHECK(understood(problem, "S1: <Sunny, ?>", 2) == "2 S [Sunny, *]");
  CHECK_REFUSED(read_answer(problem, "S: <Sunny, ?>\nG: <?, Strng>"), "Line 2: \"Strng\" is not a value of \"Wind\"");
  CHECK_REFUSED(read_answer(problem, "G:\n<Sunny, ?>\nWind is Strng"), "Line 3: \"Strng\"");
  CHECK_REFUSED(read_answer(problem, "G:\nSunny, ?\n?, Strng"), "Line 3: \"Strng\"");
  CHECK_REFUSED(read_answer(problem, "G:\nSunny, ?\n?, Same"), "Line 3: \"Same\"");
  CHECK_REFUSED(read_answer(problem, "G = {Sky = Sunny, Wnd = Weak}"), "no attribute \"Wnd\"");
  CHECK_REFUSED(read_answer(problem, "S1: <?, ?>\nS9: <?, ?>"), "has a step 9");
  CHECK_REFUSED(read_answer(problem, "Dear teacher"), "no S or G");
  for (const std::string table :
       {"Sky,Wind,Play\nSunny,?,yes\nRainy,Weak,no", "S,G,Class\na,?,yes\nb,c,no",
        "x1 = <Sunny, Strong>, +\nx2 = <Rainy, Weak>, -", "data = [['Sunny', 'Strong', 'yes'], ['Rainy', '?', 'no']]",
        "Sky,Wind\nSunny,Strong", "S\tG\tClass\na\tb\tyes\nb\tc\tno",
        "General health,Size,ok\ngood (mostly),[1-2],yes\nbad,[3-4],no"}) {
    CAPTURE(table);
    CHECK(!looks_like_answer(problem, table));
  }
}

TEST_CASE("answer: a trace is read step by step") {
  const Problem problem = weather();
  CHECK(
      understood(problem,
                 "S0: {<∅, ∅>}\nG0, G1: {<?, ?>}\nS2 = S1 = <Sunny, Strong>\nG2: <Sunny, ?>\nS3 = S2\nG3: unchanged") ==
      "0 S ∅ G [*, *] 1 S [Sunny, Strong] G [*, *] 2 S [Sunny, Strong] G [Sunny, *] 3 S [Sunny, Strong] G [Sunny, *]");
  const std::string printout =
      "initialization of specific_h and general_h\n['Sunny' 'Strong']\n[['?', '?'], ['?', '?']]\n"
      " steps of Candidate Elimination Algorithm 1\n['Sunny' 'Strong']\n[['?', '?'], ['?', '?']]\n"
      "Instance 2 is  ['Rainy' 'Weak']\nInstance is Negative\nSpecific Bundary after  2 Instance is  ['Sunny' "
      "'Strong']\n"
      "Generic Boundary after  2 Instance is  [['Sunny', '?'], ['?', '?']]\nFinal Specific_h:\n['Sunny' '?']";
  CHECK(understood(problem, printout) ==
        "0 G [*, *] 1 S [Sunny, Strong] G [*, *] 2 S [Sunny, Strong] G [Sunny, *] 3 S [Sunny, *]");
  CHECK(understood(problem, printout, 1) == "0 G [*, *] 1 S [Sunny, Strong] G [*, *]");
  CHECK(understood(problem, "h0 = <Sunny, Weak>\nh1 = <Sunny, ?>\nh2 = <?, ?>") ==
        "1 S [Sunny, Weak] 2 S [Sunny, *] 3 S [*, *]");
  CHECK(understood(problem, "S: <Sunny, Weak>\nS: <Sunny, ?>\nS: <?, ?>") ==
        "1 S [Sunny, Weak] 2 S [Sunny, *] 3 S [*, *]");
  CHECK(understood(problem, "For Training Example No :1 the hypothesis is S1 ['Sunny', '?']") == "1 S [Sunny, *]");
}

TEST_CASE("answer: the steps that Pincer writes read back as right") {
  Random random(3);
  for (int round = 0; round < 12; ++round) {
    const Problem problem = random_problem(random, 100);
    Budget budget = Budget::unlimited();
    std::vector<std::string> texts{write_result(problem, {.steps = true}, budget)};
    for (const Notation notation : notations) {
      for (const Markup markup : {Markup::plain, Markup::markdown})
        texts.push_back(write_step_table(problem, {markup, notation, 1000}, budget));
    }
    for (const std::string& text : texts) {
      CAPTURE(text);
      const Answer answer = read_answer(problem, text).answer;
      REQUIRE(answer.size() == problem.examples.size() + 1);
      const AnswerMarks marks = mark_answer(problem, answer, 10, budget).value();
      REQUIRE((marks.last.is_right() && !marks.first_wrong));
    }
  }
}

}  // namespace pincer::test
