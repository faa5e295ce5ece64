#include "app/edits/draft.h"

#include <algorithm>
#include <map>
#include <utility>

#include "app/story/example_numbers.h"
#include "formats/input_error.h"
#include "formats/language_checks.h"
#include "formats/numbers.h"
#include "formats/text.h"

namespace pincer {

Draft::Draft(const Problem& problem, std::size_t attribute)
    : ordered(problem.language[attribute].is_ordered()), problem_(problem), attribute_(attribute) {
  for (Value node = 1; node <= original().node_count(); ++node) {
    lines.push_back({original().node_name(node), original().node_depth(node), node, original().is_group(node)});
  }
}

std::vector<Draft::Line>::iterator Draft::find(Value origin) { return std::ranges::find(lines, origin, &Line::origin); }

std::vector<Draft::Line> Draft::cut(Value origin) {
  const auto first = find(origin);
  const auto end = std::find_if(first + 1, lines.end(), [&](const Line& line) { return line.depth <= first->depth; });
  std::vector<Line> block(first, end);
  lines.erase(first, end);
  return block;
}

void Draft::paste(std::vector<Line>::iterator at, std::vector<Line> block, std::uint32_t depth) {
  const std::uint32_t old_depth = block.front().depth;
  for (Line& line : block) line.depth = line.depth - old_depth + depth;
  lines.insert(at, block.begin(), block.end());
}

std::string Draft::users_of(Value node) const {
  std::vector<std::size_t> users;
  for (std::size_t index = 0; index < problem_.examples.size(); ++index) {
    if (original().node_constraint(node).covers(problem_.examples[index].values[attribute_])) users.push_back(index);
  }
  return example_numbers(users);
}

std::vector<std::string> Draft::drop_empty_groups() {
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

/// If the values are to be numbers, gives them their standard names and order. Words that happen to be digits, and
/// were put in an order by hand, stay words.
bool Draft::settle_numbers() {
  const bool is_newly_ordered = ordered && (!original().is_ordered() || original().node_count() == 0);
  if (lines.empty() || (!original().numeric && !is_newly_ordered)) return false;
  std::map<double, Line> by_number;
  for (const Line& line : lines) {
    const std::optional<double> number = parse_number(line.name);
    if (number.has_value() == line.is_group || (number && !by_number.emplace(*number, line).second)) return false;
  }
  if (ordered) {
    std::ranges::transform(by_number, lines.begin(), [](const auto& entry) { return entry.second; });
  }
  for (Line& line : lines) {
    if (!line.is_group) line.name = number_text(*parse_number(line.name));
  }
  return true;
}

Attribute Draft::build(bool numeric) const {
  Outline outline;
  std::vector<std::string> names;
  for (const Line& line : lines) {
    outline.push_back({line.name, line.depth});
    names.push_back(line.name);
  }
  Attribute built = ordered ? Attribute::ordered(original().name, names) : Attribute::tree(original().name, outline);
  built.numeric = numeric;
  return built;
}

Edit Draft::finish(std::string label) {
  const std::vector<std::string> emptied = drop_empty_groups();
  Attribute built = build(settle_numbers());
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
    notes.push_back(
        concat({in_quotes(original().name), " is now unknown in ", example_numbers(bereft), ". Undo brings it back."}));
  }
  if (!emptied.empty()) notes.push_back(concat({"With nothing left inside, ", listed(emptied), " went too."}));
  edit.note = joined(notes, " ");
  return edit;
}

}  // namespace pincer
