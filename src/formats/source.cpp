#include "formats/source.h"

#include <utility>

#include "base/error.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/link/link.h"
#include "formats/problem/names.h"
#include "formats/problem/problem_file.h"
#include "formats/table/arff.h"
#include "formats/table/code_syntax.h"
#include "formats/table/code_table.h"
#include "formats/table/debris.h"
#include "formats/table/orange.h"
#include "formats/table/read_table.h"
#include "formats/worksheet/worksheet_file.h"

namespace pincer {
namespace {

/// Text copied from a chat or a README keeps its code fence.
std::string_view without_fence(std::string_view text) {
  text = trimmed(text);
  if (!text.starts_with("```")) return text;
  take_line(text);
  return trimmed(text.substr(0, text.rfind("```")));
}

/// A problem file that has lost its version is still recognised by its keys, so that it is refused as a problem file.
bool looks_like_problem_file(std::string_view text) {
  const auto has = [&](std::string_view key) { return text.find(key) != std::string_view::npos; };
  const bool is_object = text.starts_with('{') || text.starts_with("//") || text.starts_with("/*");
  return is_object && (has("\"pincer\"") || has("\"values\"") || has("\"examples\""));
}

bool shapes_a_table(const TableOptions& options) {
  return !options.uses.empty() || !options.hierarchies.empty() || !options.positive.empty() ||
         !options.negative.empty() || !options.unknown.empty() || !options.orders.empty() || options.all_classes;
}

Message problem_summary(const Problem& problem) {
  std::vector<Message> clauses{msgn("{count} example", "{count} examples", problem.examples.size()),
                               msgn("{count} attribute", "{count} attributes", problem.language.size())};
  if (const std::size_t unknowns = problem.examples.count_unknowns(); unknowns > 0)
    clauses.push_back(msgn("{count} unknown value", "{count} unknown values", unknowns));
  return summary_of(clauses);
}

}  // namespace

bool Source::has_extension(std::string_view extension) const { return folded(name_).ends_with(extension); }

std::string Source::unwrap_link(std::string_view link) {
  link_ = read_plain_link(link);
  return std::exchange(link_->text, {});
}

bool Source::is_document(std::string_view start) const {
  const std::string_view text = without_fence(start);
  return looks_like_problem_file(text) || looks_like_worksheet(text) || looks_like_link(text) ||
         (has_extension(".json") && !text.empty() && !code::looks_like_code(text));
}

bool Source::needs_splitting(std::string_view start) const {
  const std::string_view text = without_fence(start);
  if (text.empty()) return true;
  return !is_document(text) && !has_extension(".arff") && !has_extension(".names") && !looks_like_arff(text) &&
         !code::looks_like_code(text);
}

void Source::set_text(std::string text) {
  if (has_extension(".names")) {
    fail("A .names file only describes a data set. Open the .data file that goes with it, which holds the examples.");
  }
  const bool is_arff = looks_like_arff(text) || has_extension(".arff");
  if (!is_arff && is_document(text)) {
    document_ = std::move(text);
    return;
  }
  ParsedTable table = is_arff ? read_arff(text) : read_code_table(text);
  grid_ = std::move(table.grid);
  declared_ = std::move(table.layout);
  title_ = std::move(table.title);
}

void Source::end_text() {
  if (const std::size_t comments = remove_comments(grid_); comments > 0)
    notes_.push_back(msgn("{count} comment line is skipped.", "{count} comment lines are skipped.", comments));
  if (const std::size_t totals = remove_totals(grid_); totals > 0)
    notes_.push_back(msgn("{count} row of totals is skipped.", "{count} rows of totals are skipped.", totals));
  refuse_debris(grid_);
}

void Source::add_note(std::string note) {
  notes_.push_back({.id = "{note}", .arguments = {{"note", std::move(note)}}});
}

Layout Source::layout() const {
  if (declared_) return *declared_;
  const auto orange = orange_layout(grid_, has_extension(".tab"));
  return orange ? *orange : find_layout(grid_);
}

Opened Source::open(const TableOptions& given) const {
  const TableOptions options = link_ ? layered(link_->options, given) : given;
  Opened opened = is_table() ? open_table(options) : open_document(options);
  if (!link_ || !opened.problem) return opened;
  if (!link_->title.empty()) opened.problem->title = link_->title;
  opened.view = link_->view;
  if (opened.view->step > opened.problem->examples.size()) opened.view->step.reset();
  return opened;
}

Opened Source::open_table(const TableOptions& options) const {
  Opened opened{{.notes = notes_}};
  opened.problem = read_table(grid_, layout(), options, opened.reading);
  if (opened.problem) opened.problem->title = title_.empty() ? name_.substr(0, name_.rfind('.')) : title_;
  return opened;
}

Opened Source::open_document(const TableOptions& options) const {
  Opened opened{{.notes = notes_}};
  if (shapes_a_table(options))
    fail("A problem file or a link already says what its values mean. Leave out the table options.");
  const std::string_view text = without_fence(document_);
  if (!text.starts_with('{') && looks_like_link(text)) {
    Document shared = read_link(text);
    opened.problem = std::move(shared.problem);
    opened.view = std::move(shared.view);
  } else if (looks_like_worksheet(text)) {
    opened.problem = Problem{read_worksheet(text).title};
    opened.view.emplace().worksheet = text;
  } else {
    opened.problem = read_problem_file(text);
  }
  opened.reading.conventions = {.decimal_mark = options.decimal_mark, .day_first = options.day_first};
  opened.reading.summary = problem_summary(*opened.problem);
  return opened;
}

}  // namespace pincer
