#include "app/edits/attribute_edits.h"

#include <algorithm>
#include <utility>

#include "app/edits/value_edits.h"
#include "base/error.h"
#include "base/lists.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/limits.h"
#include "formats/problem/language_checks.h"
#include "formats/problem/names.h"

namespace pincer {
namespace {

using Columns = std::vector<std::size_t>;

/// A column past the last is a new attribute, with no name and no values.
Problem with_columns(const Problem& problem, const Columns& columns) {
  const std::size_t width = problem.language.size();
  Problem result{problem.title, problem.about, {}, Examples(columns.size()), {}, problem.pieces};
  for (const std::size_t column : columns) {
    if (problem.is_switched_off(column)) result.switched_off.push_back(result.language.size());
    result.language.push_back(column < width ? problem.language[column] : Attribute());
  }
  Instance row(columns.size());
  for (std::size_t index = 0; index < problem.examples.size(); ++index) {
    Example example = problem.examples[index];
    for (std::size_t a = 0; a < row.size(); ++a) row[a] = columns[a] < width ? example.values[columns[a]] : unknown;
    example.values = row;
    result.examples.push_back(example);
  }
  return result;
}

void give_name(Language& language, std::size_t attribute, std::string_view typed) {
  std::string name = on_one_line(trimmed(typed));
  if (name.empty()) fail("An attribute needs a name. Type one.");
  for (std::size_t other = 0; other < language.size(); ++other) {
    if (other != attribute && same_name(language[other].name, name)) {
      fail("There is already an attribute named {name}. Choose another name.",
           {{"name", in_quotes(language[other].name)}});
    }
  }
  language[attribute].name = std::move(name);
  check_language(language);
}

}  // namespace

Edit rename_problem(const Problem& problem, std::string_view title) {
  limits::name_bytes.check(title.size(), tr_later("The title"));
  Edit edit{trc("after Undo or Redo", "rename the problem"), problem};
  edit.problem.title = on_one_line(trimmed(title));
  return edit;
}

Edit describe_problem(const Problem& problem, std::string_view about) {
  limits::name_bytes.check(about.size(), tr_later("The note"));
  Edit edit{trc("after Undo or Redo", "change the note"), problem};
  edit.problem.about = trimmed(about);
  return edit;
}

Edit add_attribute(const Problem& problem, std::string_view text) {
  const std::size_t added = problem.language.size();
  limits::cells.check(problem.examples.size() * (added + 1), tr_later("The problem"));
  Problem wider = with_columns(problem, indices_below(added + 1));
  give_name(wider.language, added, take_until(text, ':'));
  if (!trimmed(text).empty()) wider = add_values(wider, added, text).problem;
  const std::string name = in_quotes(wider.language[added].name);
  Edit edit{trc("after Undo or Redo", "add {name}", {{"name", name}}), std::move(wider)};
  if (!problem.examples.empty()) {
    edit.note = trn("{name} is unknown in the {count} example so far. Edit an example to give it a value.",
                    "{name} is unknown in the {count} examples so far. Edit an example to give it a value.",
                    problem.examples.size(), {{"name", name}});
  }
  return edit;
}

Edit rename_attribute(const Problem& problem, std::size_t attribute, std::string_view name) {
  Edit edit{trc("after Undo or Redo", "rename {name}", {{"name", in_quotes(problem.language[attribute].name)}}),
            problem};
  give_name(edit.problem.language, attribute, name);
  return edit;
}

Edit remove_attribute(const Problem& problem, std::size_t attribute) {
  const std::string name = in_quotes(problem.language[attribute].name);
  const bool has_examples = !problem.examples.empty();
  if (problem.language.size() == 1 && has_examples) {
    fail("{name} is all that is left of the examples. Add another attribute first, or start a new problem.",
         {{"name", name}});
  }
  Columns columns = indices_below(problem.language.size());
  std::erase(columns, attribute);
  return {
      trc("after Undo or Redo", "remove {name}", {{"name", name}}), with_columns(problem, columns),
      has_examples ? tr("The examples no longer have a value for {name}. Undo brings it back.", {{"name", name}}) : ""};
}

Edit move_attribute(const Problem& problem, std::size_t from, std::size_t to) {
  Columns columns = indices_below(problem.language.size());
  std::erase(columns, from);
  columns.insert(columns.begin() + to, from);
  return {trc("after Undo or Redo", "move {name}", {{"name", in_quotes(problem.language[from].name)}}),
          with_columns(problem, columns)};
}

Edit switch_attribute(const Problem& problem, std::size_t attribute) {
  const bool was_off = problem.is_switched_off(attribute);
  const std::string name = in_quotes(problem.language[attribute].name);
  Edit edit{was_off ? trc("after Undo or Redo", "switch on {name}", {{"name", name}})
                    : trc("after Undo or Redo", "switch off {name}", {{"name", name}}),
            problem};
  std::vector<std::size_t>& off = edit.problem.switched_off;
  if (std::erase(off, attribute) == 0) off.insert(std::ranges::lower_bound(off, attribute), attribute);
  return edit;
}

}  // namespace pincer
