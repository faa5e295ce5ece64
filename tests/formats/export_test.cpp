#include <algorithm>

#include "formats/export/csv.h"
#include "formats/export/escapes.h"
#include "formats/export/step_table.h"
#include "formats/problem/numbers.h"
#include "support/problems.h"
#include "support/refusal.h"
#include "tables.h"

namespace pincer::test {

TEST_CASE("seeded problems reopen from CSV with the same examples") {
  Random random(4);
  for (int round = 0; round < 300; ++round) {
    const Problem problem = random_problem(random);
    if (problem.examples.empty() || problem.language.empty()) continue;
    const std::string csv = write_examples_csv(problem).text;
    CAPTURE(csv);
    const Problem reopened = problem_of(csv);
    REQUIRE(examples_text(reopened) == examples_text(problem));
    for (std::size_t at = 0; at < problem.examples.size(); ++at)
      REQUIRE(reopened.examples[at].set_aside == problem.examples[at].set_aside);
  }
}

TEST_CASE("a CSV reopens with the same kinds of attribute, or says what it leaves out") {
  Problem problem = problem_from(
      {Attribute::flat("Name", {"ann", "bo"}), Attribute::flat("Example", {"0.5", "1.5"}),
       Attribute::ordered("size", {"small", "mid", "big"}), ordered_numbers("legs", {"2", "4"}).attribute,
       Attribute::flat("cD#day", {"2024-01-01", "2023-01-01"}), Attribute::flat("x (ordered)", {"NA", "."})},
      {"+ ann 0.5 big 4 2024-01-01 NA", "- bo 1.5 small 2 2023-01-01 ."});
  const auto [text, notes] = write_examples_csv(problem);
  CHECK(notes.empty());
  CHECK(problem_of(text).language == problem.language);
  CHECK(problem_of(text).examples == problem.examples);
  CHECK(text_of(write_examples_csv(vehicles()).notes[0]) ==
        "The CSV leaves out the groups of \"size\" and \"transport\".");
  problem = problem_from({Attribute::flat("a", {"x", "X", "y"})}, {"+ x", "- X"});
  problem.switched_off = {0};
  CHECK(write_examples_csv(problem).notes.size() == 3);
}

TEST_CASE("a CSV reopens though an attribute is headed like a label") {
  const Problem problem = problem_of("Class,Sex,Lived\nfirst,f,yes\nthird,m,no", {.uses = {{"Lived", Use::label}}});
  CHECK(read(write_examples_csv(problem).text) == examples_text(problem));
}

TEST_CASE("no cell of a CSV is a formula") {
  const Problem problem =
      problem_from({Attribute::flat("=A1", {"@x", "-3", "+a", "'q'"})}, {"+ @x", "- -3", "+ +a", "- 'q'"});
  const std::string csv = write_examples_csv(problem).text;
  CHECK(csv == "Example,'=A1,Label\r\n1,'@x,yes\r\n2,-3,no\r\n3,'+a,yes\r\n4,''q',no\r\n");
  CHECK(problem_of(csv).language == problem.language);
}

TEST_CASE("names stay text in Markdown and LaTeX") {
  CHECK(markdown_text("<b>|*x*|[a](http://b)\n&amp;") == R"(&lt;b>\|\*x\*\|\[a\](http\://b) &amp;amp;)");
  CHECK(latex_text("\\input{x}$&%#_^~--é") ==
        R"(\textbackslash{}input\{x\}\$\&\%\#\_\textasciicircum{}\textasciitilde{}-{}-é)");
}

TEST_CASE("the step table has S, G and the size after each example") {
  const auto table = [](Markup markup, std::size_t limit) {
    Budget budget = Budget::unlimited();
    return write_step_table(vehicles(), {markup, Notation::angle, limit}, budget);
  };
  const std::string markdown = table(Markup::markdown, 10);
  CHECK(std::ranges::count(markdown, '\n') == 8);
  CHECK(markdown.starts_with("| Step | Example (size, transport) |"));
  CHECK(markdown.find("| 0 | start | ∅ | ⟨?, ?⟩ | 50 |") != std::string::npos);
  CHECK(markdown.find("| 3 | − big, jet | ⟨small, vehicle⟩ | ⟨small, ?⟩<br>⟨?, vehicle⟩ | 3 |") != std::string::npos);
  CHECK(table(Markup::markdown, 1).find("⟨small, ?⟩<br>… 2 in all") != std::string::npos);
  CHECK(table(Markup::latex, 10).find(R"(?$\rangle$ \newline $\langle$?, vehicle$\rangle$}{3})") != std::string::npos);
}

}  // namespace pincer::test
