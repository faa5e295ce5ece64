#include "formats/export/step_table.h"

#include <algorithm>

#include "formats/export/escapes.h"
#include "formats/export/standing.h"
#include "formats/input_error.h"
#include "formats/limits.h"
#include "formats/notation.h"
#include "formats/text.h"

namespace pincer {
namespace {

/// In plain text.
struct StepRow {
  std::string step;
  std::string example;
  std::string specific;
  std::vector<std::string> general;
  std::string size;
};

StepRow step_row(const Problem& problem, std::size_t seen, const Standing& standing, Notation notation) {
  StepRow row{std::to_string(seen), "start", "empty", {}, standing.size ? abridged(*standing.size, 30) : "not counted"};
  if (seen > 0) {
    const Example example = problem.examples[seen - 1];
    row.example = concat({example.positive ? "+ " : "− ", instance_text(problem.language, example.values, ", "),
                          example.set_aside ? " (set aside)" : ""});
  }
  if (standing.specific) row.specific = hypothesis_text(problem.language, *standing.specific, notation);
  for (const Hypothesis& member : standing.general)
    row.general.push_back(hypothesis_text(problem.language, member, notation));
  if (!standing.is_all_of_general) {
    row.general.push_back(standing.general_count ? concat({"… ", abridged(*standing.general_count, 30), " in all"})
                                                 : "… and more");
  }
  if (row.general.empty()) row.general = {"empty"};
  return row;
}

std::string plain_row(const StepRow& row) {
  std::string text = concat({row.step, "  ", on_one_line(row.example), "\n   S  ", on_one_line(row.specific), "\n"});
  for (const std::string& member : row.general)
    text += concat({&member == row.general.data() ? "   G  " : "      ", on_one_line(member), "\n"});
  return concat({text, "   size ", row.size, "\n"});
}

std::string markdown_row(StepRow row) {
  for (std::string& member : row.general) member = markdown_text(member);
  return concat({"| ", row.step, " | ", markdown_text(row.example), " | ", markdown_text(row.specific), " | ",
                 joined(row.general, "<br>"), " | ", row.size, " |\n"});
}

/// In columns that wrap, so that the table fits a page with no package's help.
std::string latex_row(StepRow row) {
  for (std::string& member : row.general) member = latex_text(member);
  constexpr std::string_view next = " & \\raggedright ";
  return concat({row.step, next, latex_text(row.example), next, latex_text(row.specific), next,
                 joined(row.general, " \\newline "), " & ", latex_text(row.size), " \\\\\n\\hline\n"});
}

std::string head_of(const Language& language, Markup markup) {
  if (markup == Markup::plain) return "";
  const std::string example = concat({"Example (", attributes_text(language), ")"});
  if (markup == Markup::markdown)
    return concat({"| Step | ", markdown_text(example), " | S | G | Size |\n|---:|---|---|---|---:|\n"});
  return "\\noindent\\begin{tabular}{@{}rp{.22\\linewidth}p{.22\\linewidth}p{.28\\linewidth}r@{}}\n\\hline\n" +
         latex_row({"Step", example, "S", {"G"}, "Size"});
}

}  // namespace

std::string write_step_table(const Problem& problem, const StepTableOptions& options, Budget& budget) {
  const Markup markup = options.markup;
  std::string text = head_of(problem.language, markup);
  for_each_step(problem, {.limit = options.limit}, budget, [&](std::size_t seen, const Standing& standing) {
    const StepRow row = step_row(problem, seen, standing, options.notation);
    text += markup == Markup::plain ? plain_row(row) : markup == Markup::markdown ? markdown_row(row) : latex_row(row);
    limits::answer_bytes.check(text.size(), "The table");
  });
  if (markup == Markup::latex) text += "\\end{tabular}\n";
  return text;
}

}  // namespace pincer
