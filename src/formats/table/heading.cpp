#include "formats/table/heading.h"

#include <array>

#include "base/text.h"

namespace pincer {
namespace {

/// In the order of `Use`.
constexpr std::array<std::string_view, 4> marks{" (categories)", " (ordered)", " (sets)", " (label)"};
constexpr std::string_view order_start = " (ordered: ";
constexpr std::string_view below = " < ";

}  // namespace

bool take_declaration(Column& column) {
  std::string& heading = column.heading;
  for (std::size_t use = 0; use < marks.size(); ++use) {
    if (!heading.ends_with(marks[use])) continue;
    column.use = static_cast<Use>(use);
    heading.resize(heading.size() - marks[use].size());
    return true;
  }
  const std::size_t start = heading.rfind(order_start);
  if (start == std::string::npos || !heading.ends_with(')')) return false;
  std::string_view rest = std::string_view(heading).substr(start + order_start.size());
  for (rest.remove_suffix(1); !rest.empty();) {
    const std::string_view value = rest.substr(0, rest.find(below));
    column.values.emplace_back(trimmed(value));
    rest.remove_prefix(std::min(value.size() + below.size(), rest.size()));
  }
  column.use = Use::ordered;
  heading.resize(start);
  return true;
}

std::string declaring_heading(const Column& column) {
  if (!column.use) return column.heading;
  if (column.values.empty()) return concat({column.heading, marks.at(static_cast<std::size_t>(*column.use))});
  return concat({column.heading, order_start, joined(column.values, below), ")"});
}

}  // namespace pincer
