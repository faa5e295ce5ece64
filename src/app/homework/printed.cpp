#include "app/homework/printed.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "app/activities/worksheet/marking.h"
#include "app/activities/worksheet/variants.h"
#include "app/activities/worksheet/wording.h"
#include "app/homework/giving_out.h"
#include "app/homework/hand_ins.h"
#include "app/homework/tasks.h"
#include "base/markup.h"
#include "base/text.h"
#include "formats/notation/notation.h"

namespace pincer {
namespace {

constexpr std::string_view style = R"(
body { font: 11pt/1.4 system-ui, sans-serif; color: #000; background: #fff; max-width: 46em; margin: 2em auto }
article + article { margin-top: 4em }
section { break-inside: avoid; margin-top: 1.6em }
h1 { font-size: 16pt; margin: 0 }
h2 { font-size: 12pt; margin: 0; display: flex; justify-content: space-between; gap: 2em }
h2 small { font-weight: normal; white-space: nowrap }
header { border-bottom: 1.5pt solid }
p { margin: 0.4em 0; overflow-wrap: anywhere }
ul { margin: 0.4em 0; padding: 0; list-style: none; font-size: 10pt }
table { border-collapse: collapse; margin: 0.7em 0 }
th, td { border: 0.5pt solid #888; padding: 0.15em 0.7em; text-align: left }
.work { width: 100% }
.work td { height: 3.2em }
.work td:first-child { width: 5em }
.line { border-bottom: 0.5pt solid #888; padding-top: 1.4em }
.key section { margin-top: 0.8em }
.key section p { font-size: 10pt; white-space: pre-wrap; padding-left: 2em; text-indent: -2em }
@media print { body { margin: 0; max-width: none } .sheets article + article { break-before: page; margin: 0 } }
)";

std::string tagged(std::string_view tag, std::string_view html, std::string_view attributes = {}) {
  return concat({"<", tag, attributes, ">", html, "</", tag, ">"});
}

std::string element(std::string_view tag, std::string_view text) { return tagged(tag, markup_escaped(text)); }

std::string table_row(std::string_view tag, const std::vector<std::string>& cells) {
  std::string html;
  for (const std::string& cell : cells) html += element(tag, cell);
  return tagged("tr", html) + "\n";
}

std::string line_to_fill(std::string_view label) { return tagged("p", markup_escaped(label), " class=\"line\""); }

/// As the page shows it: a blank line parts paragraphs, and stars make words bold.
std::string paragraphs(std::string_view text) {
  std::string html;
  while (!text.empty()) {
    std::string words;
    for (std::string_view line; !text.empty() && !(line = trimmed(take_line(text))).empty();) {
      words += markup_escaped(line) + " ";
    }
    std::string marked;
    std::string_view rest = words;
    for (std::size_t start = rest.find("**"); start != std::string::npos; start = rest.find("**")) {
      const std::size_t end = rest.find("**", start + 2);
      if (end == std::string::npos) break;
      marked += concat({rest.substr(0, start), "<b>", rest.substr(start + 2, end - start - 2), "</b>"});
      rest.remove_prefix(end + 2);
    }
    if (!words.empty()) html += tagged("p", marked.append(rest));
  }
  return html;
}

std::string attribute_list(const Problem& problem) {
  std::string items;
  for (std::size_t a = 0; a < problem.language.size(); ++a)
    items += tagged("li", element("b", problem.language[a].name) + markup_escaped(": " + values_text(problem, a)));
  return tagged("ul", items);
}

std::vector<std::string> framed(std::string first, std::vector<std::string> cells, std::string last) {
  cells.insert(cells.begin(), std::move(first));
  cells.push_back(std::move(last));
  return cells;
}

std::vector<std::string> value_names(const Language& language, InstanceView instance) {
  std::vector<std::string> names;
  names.reserve(language.size());
  for (std::size_t a = 0; a < language.size(); ++a) names.emplace_back(value_text(language[a], instance[a]));
  return names;
}

std::string example_table(const Problem& problem) {
  std::string rows = table_row("th", framed(tr("Example"), attribute_names(problem.language), tr("Tag")));
  for (std::size_t index = 0; index < problem.examples.size(); ++index) {
    const Example example = problem.examples[index];
    if (example.set_aside) continue;
    rows += table_row("td", framed(local_number(index + 1), value_names(problem.language, example.values),
                                   example.positive ? tr("+ yes") : tr("− no")));
  }
  return tagged("table", rows);
}

std::string instance_table(const WorksheetPage& page) {
  const Language& language = page.problem.language;
  std::string rows = table_row("th", framed(tr("Instance"), attribute_names(language), tr("Answer")));
  for (std::size_t at = 0; at < page.instances.size(); ++at) {
    rows += table_row("td", framed(local_number(at + 1), value_names(language, page.instances[at]), ""));
  }
  return tagged("table", rows);
}

/// Has a row for each example that is asked about.
std::string trace_table(const WorksheetPage& page, std::vector<std::string> headings) {
  headings.insert(headings.begin(), tr("After"));
  std::string rows = table_row("th", headings);
  for (const std::size_t example : questions_of(page)) {
    std::vector<std::string> cells(headings.size());
    cells[0] = local_number(example + 1);
    rows += table_row("td", cells);
  }
  return tagged("table", rows, " class=\"work\"");
}

std::string room_for_trace(const WorksheetPage& page) {
  if (page.method == Method::elimination) return trace_table(page, {"S", "G"});
  if (page.method != Method::focusing) return trace_table(page, {tr("Answer")});
  return element("p", tr("After a far miss, go on with the first branch that lives.")) + trace_table(page, {"L", "U"});
}

std::string room_for_answer(const WorksheetPage& page) {
  if (page.task == Task::read) return "";
  if (page.is_stepped()) return room_for_trace(page);
  if (page.task == Task::boundaries) return line_to_fill("S =") + line_to_fill("G =");
  return page.instances.empty() ? line_to_fill(tr("Answer")) : instance_table(page);
}

std::string problem_and_task(const WorksheetPage& page) {
  const Problem& problem = page.problem;
  if (problem.language.empty()) return paragraphs(page.text);
  return concat({paragraphs(page.text), tagged("p", element("i", problem.title)), attribute_list(problem),
                 example_table(problem), room_for_answer(page)});
}

std::string answers(const WorksheetPage& page) {
  const std::vector<std::size_t> questions = questions_of(page);
  const bool has_others = page.task == Task::question || page.task == Task::hypothesis || page.task == Task::conflict;
  std::string html;
  for (std::size_t question = 0; question < questions.size(); ++question) {
    const std::string answer = answer_text(page, right_answer(page, question));
    html += element("p", page.is_stepped() ? tr("After example {number}: {answer}",
                                                {{"number", questions[question] + 1}, {"answer", answer}})
                         : has_others      ? tr("One right answer: {answer}", {{"answer", answer}})
                                           : answer);
  }
  return html;
}

std::string sections(const Worksheet& seen, bool is_key) {
  std::string html;
  std::size_t tasks = 0;
  for (const WorksheetPage& page : seen.pages) {
    if (page.task == Task::read) {
      if (!is_key) html += tagged("section", element("h2", page.title) + problem_and_task(page));
      continue;
    }
    const std::string heading =
        element("span", tr("{number}. {task}", {{"number", ++tasks}, {"task", page_name(page)}})) +
        element("small", trn("{count} point", "{count} points", page.points));
    html += tagged("section", tagged("h2", heading) + (is_key ? answers(page) : problem_and_task(page))) + "\n";
  }
  return html;
}

std::string document(const Worksheet& written, const Roster& roster, bool is_key) {
  check_class(written, roster);
  const std::string title = is_key ? tr("Key to {title}", {{"title", written.title}}) : written.title;
  std::string body;
  const auto add = [&](std::string_view student, const std::string& label) {
    const std::string blank = roster.empty() && !is_key ? element("p", trc("student", "Name")) : "";
    body += tagged("article", tagged("header", element("h1", title) + element("p", label) + blank) +
                                  sections(variant_for(written, student), is_key));
  };
  for (const Student& student : roster) add(variant_name(student), student_text(student));
  const bool varies = std::ranges::any_of(written.pages, [](const WorksheetPage& page) {
    return !page.generate.empty() && read_generated(page.generate).varies;
  });
  if (roster.empty() && !varies) add("", "");
  if (roster.empty() && varies) {
    for (const char* letter : {"A", "B", "C", "D"}) add(letter, tr("Version {letter}", {{"letter", letter}}));
  }
  return concat({"<!doctype html>\n<meta charset=\"utf-8\">\n", element("title", title), element("style", style),
                 tagged("body", body, is_key ? " class=\"key\"" : " class=\"sheets\""), "\n"});
}

}  // namespace

std::string printed_sheets(const Worksheet& written, const Roster& roster) { return document(written, roster, false); }

std::string printed_key(const Worksheet& written, const Roster& roster) { return document(written, roster, true); }

}  // namespace pincer
