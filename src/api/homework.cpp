#include "api/homework.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "api/commands.h"
#include "app/homework/giving_out.h"
#include "app/homework/gradebook_text.h"
#include "app/homework/printed.h"
#include "app/homework/tasks.h"
#include "base/error.h"
#include "base/lists.h"
#include "base/text.h"
#include "formats/problem/numbers.h"

namespace pincer::api {
namespace {

Worksheet worksheet_of(const Request& request) {
  std::optional<Worksheet> worksheet = worksheet_in(request.text("worksheet"));
  if (!worksheet) fail("This is not a worksheet. Give its file, its link or its offline page.");
  check_homework(*worksheet);
  return std::move(*worksheet);
}

Roster roster_of(const Request& request) {
  return request.has("roster") ? read_roster(request.text("roster")) : Roster{};
}

template <class Items, class Write>
std::string json_list(const Items& items, const Write& write) {
  return json_array(texts_of(items, write));
}

JsonObject student_json(const Student& student) {
  return JsonObject().add_string("name", student.name).add_string("id", student.id);
}

std::string points_json(double points) { return number_text(rounded_points(points)); }

std::vector<MarkedHandIn> mark_all(const Worksheet& worksheet, const Json& files) {
  std::vector<HandIn> hand_ins = hand_ins_in(named_texts(files));
  std::vector<MarkedHandIn> marked;
  marked.reserve(hand_ins.size());
  for (HandIn& hand_in : hand_ins) marked.push_back(mark_hand_in(worksheet, std::move(hand_in)));
  return marked;
}

std::string report_of(const Gradebook& book, const std::vector<MarkedHandIn>& marked) {
  std::string text = line(gradebook_summary(book, marked));
  if (!book.rows.empty()) text += "\n";
  for (const Gradebook::Row& row : book.rows) {
    const std::string total = row.hand_in ? points_text(marked[*row.hand_in].total) : "-";
    text.append(7 - std::min<std::size_t>(total.size(), 7), ' ');
    text +=
        line(concat({total, "  ", student_text(row.student), row.notes.empty() ? "" : "  ", joined(row.notes, " ")}));
  }
  if (!book.uncounted.empty()) text += "\n" + line(tr("Not counted"));
  for (const Gradebook::Uncounted& entry : book.uncounted) {
    text +=
        indented_line(tr("{outcome}: {hand_in}. {reason}", {{"outcome", outcome_name(entry.outcome)},
                                                            {"hand_in", hand_in_name(marked[entry.hand_in].hand_in)},
                                                            {"reason", on_one_line(entry.reason)}}));
  }
  if (!book.mistakes.empty()) text += "\n" + line(tr("Commonest mistakes"));
  for (const Gradebook::CommonMistake& mistake : book.mistakes) {
    text += indented_line(tr("{mistake}: {extent}", {{"mistake", mistake.name}, {"extent", mistake_extent(mistake)}}));
  }
  return text;
}

}  // namespace

std::string assign(std::string_view json) {
  const Request request(json);
  const Worksheet worksheet = worksheet_of(request);
  check_homework(worksheet);
  const Roster roster = roster_of(request);
  check_class(worksheet, roster);
  std::string base = request.has("base") ? request.text("base") : "";
  base = base.substr(0, base.find('#'));
  const std::string single_file = base.ends_with("pincer.html") ? base
                                  : base.ends_with(".html")     ? base.substr(0, base.rfind('/') + 1) + "pincer.html"
                                  : base.empty() || base.ends_with('/') ? base + "pincer.html"
                                                                        : base + "/pincer.html";
  const auto student = [&](const Student& one) {
    return student_json(one).add_string("link", concat({base, "#", student_fragment(worksheet, one)})).text();
  };
  std::vector<std::string> warnings;
  for (std::size_t page = 0; page < worksheet.pages.size(); ++page) {
    if (const auto warning = shared_answer_warning(worksheet, page)) warnings.push_back(text_of(*warning));
  }
  const ScormFiles scorm = scorm_files(worksheet);
  return JsonObject()
      .add_string("title", worksheet.title)
      .add_string("link", concat({base, "#", worksheet_fragment(worksheet, Framing::whole_page)}))
      .add_string("embed", worksheet_embed_code(worksheet, single_file))
      .add("students", json_list(roster, student))
      .add_string("linksCsv", student_links_csv(worksheet, roster, base))
      .add_string("sheets", printed_sheets(worksheet, roster))
      .add_string("key", printed_key(worksheet, roster))
      .add("warnings", json_strings(warnings))
      .add_string("scormRefusal", scorm_refusal(worksheet))
      .add("scormParts", JsonObject()
                             .add_string("fragment", worksheet_fragment(worksheet, Framing::embedded))
                             .add_string("manifest", scorm.manifest)
                             .add_string("launcher", scorm.launcher)
                             .text())
      .text();
}

std::string grade(std::string_view json) {
  const Request request(json);
  const Worksheet worksheet = worksheet_of(request);
  const Roster roster = roster_of(request);
  const std::vector<MarkedHandIn> marked = mark_all(worksheet, request["handIns"]);
  const Gradebook book = gradebook_of(worksheet, marked, roster);

  const auto task = [](const Gradebook::Column& column) {
    return JsonObject().add_string("name", column.name).add("outOf", column.out_of).text();
  };
  const auto student = [&](const Gradebook::Row& row) {
    const MarkedHandIn* marks = row.hand_in ? &marked[*row.hand_in] : nullptr;
    return student_json(row.student)
        .add("points", marks ? json_list(marks->points, points_json) : "null")
        .add("total", marks ? points_json(marks->total) : "null")
        .add("source", marks ? json_string(marks->hand_in.source) : "null")
        .add("notes", json_strings(row.notes))
        .text();
  };
  const auto uncounted = [&](const Gradebook::Uncounted& entry) {
    static constexpr std::array keys{"counted", "damaged", "otherWorksheet", "repeat", "notOnRoster"};
    const MarkedHandIn& marks = marked[entry.hand_in];
    return student_json(marks.hand_in.student)
        .add_string("source", marks.hand_in.source)
        .add_string("cause", keys.at(static_cast<std::size_t>(entry.outcome)))
        .add_string("reason", entry.reason)
        .add("total", marks.outcome == Outcome::counted ? points_json(marks.total) : "null")
        .text();
  };
  const auto mistake = [](const Gradebook::CommonMistake& common) {
    return JsonObject()
        .add_string("name", common.name)
        .add("students", common.students)
        .add("tasks", numbers_json({common.tasks.begin(), common.tasks.end()}))
        .text();
  };
  return JsonObject()
      .add_string("title", worksheet.title)
      .add("outOf", book.out_of)
      .add("tasks", json_list(book.columns, task))
      .add("students", json_list(book.rows, student))
      .add("uncounted", json_list(book.uncounted, uncounted))
      .add("mistakes", json_list(book.mistakes, mistake))
      .add_string("csv", gradebook_csv(book, marked))
      .add_string("report", report_of(book, marked))
      .text();
}

}  // namespace pincer::api
