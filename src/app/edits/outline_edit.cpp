#include "app/edits/outline_edit.h"

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include "app/narration/example_numbers.h"
#include "base/message.h"
#include "base/sentences.h"
#include "base/text.h"
#include "formats/problem/language_checks.h"
#include "formats/problem/numbers.h"

namespace pincer {

namespace {

bool numbers_ascend(const Attribute& attribute) {
  std::vector<double> numbers;
  for (const Value value : attribute.values()) {
    if (const std::optional<double> number = parse_number(attribute.node_name(value))) numbers.push_back(*number);
  }
  return std::ranges::is_sorted(numbers);
}

}  // namespace

OutlineEdit::OutlineEdit(const Problem& problem, std::size_t attribute)
    : kind(problem.language[attribute].kind()), problem_(problem), attribute_(attribute) {
  for (Value node = 1; node <= original().node_count(); ++node) {
    lines.push_back({original().node_name(node), original().node_depth(node), node, original().is_group(node)});
  }
}

std::vector<OutlineEdit::Line>::iterator OutlineEdit::find(Value origin) {
  return std::ranges::find(lines, origin, &Line::origin);
}

std::vector<OutlineEdit::Line> OutlineEdit::cut(Value origin) {
  const auto first = find(origin);
  const auto end = std::find_if(first + 1, lines.end(), [&](const Line& line) { return line.depth <= first->depth; });
  std::vector<Line> block(first, end);
  lines.erase(first, end);
  return block;
}

void OutlineEdit::paste(std::vector<Line>::iterator at, std::vector<Line> block, std::uint32_t depth) {
  const std::uint32_t old_depth = block.front().depth;
  for (Line& line : block) line.depth = line.depth - old_depth + depth;
  lines.insert(at, block.begin(), block.end());
}

std::string OutlineEdit::users_of(Value node) const {
  std::vector<std::size_t> users;
  for (std::size_t index = 0; index < problem_.examples.size(); ++index) {
    const Value value = problem_.examples[index].values[attribute_];
    if (value >= node && value <= original().last_under(node)) users.push_back(index);
  }
  return example_numbers(users);
}

std::vector<std::string> OutlineEdit::drop_empty_groups() {
  std::vector<std::string> dropped;
  std::vector<Line> kept;
  for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
    if (line->is_group && (kept.empty() || kept.back().depth <= line->depth)) {
      dropped.push_back(line->name);
    } else {
      kept.push_back(*line);
    }
  }
  lines.assign(kept.rbegin(), kept.rend());
  return dropped;
}

/// Sorts the lines that are numbers. Any other line moves with the number before it: it may be a mistyped number, and
/// must not stop the rest from being sorted.
void OutlineEdit::sort_numbers() {
  std::vector<std::pair<double, Line>> keyed;
  double key = -std::numeric_limits<double>::infinity();
  for (Line& line : lines) {
    key = parse_number(line.name).value_or(key);
    keyed.emplace_back(key, std::move(line));
  }
  std::ranges::stable_sort(keyed, {}, &std::pair<double, Line>::first);
  std::ranges::transform(keyed, lines.begin(), [](auto& entry) { return std::move(entry.second); });
}

bool OutlineEdit::has_distinct_numbers_alone() const {
  std::set<double> numbers;
  for (const Line& line : lines) {
    const std::optional<double> number = parse_number(line.name);
    if (number.has_value() == line.is_group || (number && !numbers.insert(*number).second)) return false;
  }
  return !lines.empty();
}

Attribute OutlineEdit::build(bool numeric) const {
  Outline outline;
  for (const Line& line : lines) outline.push_back({line.name, line.depth});
  Attribute built = Attribute::of_kind(kind, original().name, outline);
  built.numeric = numeric;
  return built;
}

Edit OutlineEdit::finish(std::string label) {
  const std::vector<std::string> emptied = drop_empty_groups();
  const bool ordered = kind == Attribute::Kind::ordered;
  // Numbers that were put in another order by hand, such as the hours 22, 23, 0, 1, stay in it and count as words.
  const bool sorts = ordered && !is_placed_by_hand && (!original().is_ordered() || numbers_ascend(original()));
  if (sorts) sort_numbers();
  Attribute built = build((ordered ? sorts : original().numeric) && has_distinct_numbers_alone());
  check_language({built});
  Edit edit{std::move(label), problem_};
  edit.problem.language[attribute_] = std::move(built);

  std::vector<Value> moved_to(original().node_count() + 1, unknown);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (lines[at].origin != 0 && !lines[at].is_group) moved_to[lines[at].origin] = static_cast<Value>(at + 1);
  }
  std::vector<std::size_t> bereft;
  for (std::size_t index = 0; index < problem_.examples.size(); ++index) {
    const Value value = problem_.examples[index].values[attribute_];
    if (value != unknown && moved_to[value] == unknown) bereft.push_back(index);
    edit.problem.examples.set_value(index, attribute_, moved_to[value]);
  }

  std::vector<std::string> notes;
  if (!bereft.empty()) {
    // Translators: {examples} is "example 2", "examples 1, 2 and 4" or "31 examples".
    notes.push_back(tr("{name} is now unknown in {examples}. Undo brings it back.",
                       {{"name", in_quotes(original().name)}, {"examples", example_numbers(bereft)}}));
  }
  if (!emptied.empty()) {
    notes.push_back(trn("With nothing left inside, {groups} went too.", "With nothing left inside, {groups} went too.",
                        emptied.size(), {{"groups", listed(emptied)}}));
  }
  edit.note = as_paragraph(notes);
  return edit;
}

}  // namespace pincer
