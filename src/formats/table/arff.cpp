#include "formats/table/arff.h"

#include <algorithm>

#include "formats/input_error.h"
#include "formats/limits.h"
#include "formats/names.h"
#include "formats/notation.h"
#include "formats/numbers.h"
#include "formats/table/row_names.h"
#include "formats/text.h"

namespace pincer {
namespace {

/// One line, taken apart word by word. A % outside quotes starts a comment.
class Line {
 public:
  Line(std::string_view text, std::size_t number) : rest_(text), number_(number) {}

  bool is_over() {
    rest_ = trimmed(rest_);
    return rest_.empty() || rest_[0] == '%';
  }
  bool take(char mark) {
    if (is_over() || rest_[0] != mark) return false;
    rest_.remove_prefix(1);
    return true;
  }
  /// A word in quotes, or up to any of `ends`.
  std::string word(std::string_view ends = " \t{%") {
    if (is_over()) return {};
    if (rest_[0] == '\'' || rest_[0] == '"') return quoted_word();
    const std::string_view word = rest_.substr(0, rest_.find_first_of(ends));
    rest_.remove_prefix(word.size());
    return std::string(trimmed(word));
  }
  /// Weka lets blanks stand for commas. On a line with commas, a blank is more likely part of a value.
  std::string_view value_ends() const { return rest_.find(',') == std::string_view::npos ? " \t{}%" : ",\t{}%"; }

  [[noreturn]] void refuse(std::initializer_list<std::string_view> parts) const {
    fail({"Line ", std::to_string(number_), " ", concat(parts)});
  }

 private:
  std::string quoted_word() {
    std::string word;
    for (std::size_t at = 1; at < rest_.size(); ++at) {
      char character = rest_[at];
      if (character == rest_[0]) {
        rest_.remove_prefix(at + 1);
        return word;
      }
      if (character == '\\' && at + 1 < rest_.size()) {
        character = rest_[++at];
        if (character == 'n' || character == 'r' || character == 't') character = ' ';
      }
      word += character;
    }
    refuse({"opens a quote and never closes it. Add the closing quote."});
  }

  std::string_view rest_;
  std::size_t number_;
};

Column read_attribute(Line& line, std::size_t index) {
  limits::columns.check(index + 1, "The file");
  Column column{index, std::string(trimmed(line.word()))};
  if (line.take('{')) {
    column.use = Use::categories;
    for (const std::string_view ends = line.value_ends(); !line.take('}'); line.take(',')) {
      if (line.is_over() || line.take('{')) line.refuse({"has a list of values with no }. Close it on the same line."});
      const std::string value(cleaned_cell(line.word(ends)));
      if (!value.empty() && value != "?") column.values.push_back(value);
      limits::values.check(column.values.size(), "An attribute");
    }
    return column;
  }
  const std::string type = folded(line.word(" \t[%"));
  if (type == "numeric" || type == "real" || type == "integer") {
    if (!is_row_name_heading(column.heading)) column.use = Use::ordered;
  } else if (type != "string" && type != "date") {
    line.refuse({"gives ", in_quotes(column.heading), " the type ", in_quotes(type),
                 ". Use numeric, string, date or {a, b}, and put quotes around a name with spaces."});
  }
  return column;
}

/// What a sparse row leaves out is 0, which for declared values means the first.
std::vector<std::string> read_sparse_row(Line& line, const std::vector<Column>& columns) {
  std::vector<std::string> cells;
  cells.reserve(columns.size());
  for (const Column& column : columns) cells.push_back(column.values.empty() ? "0" : column.values[0]);
  for (; !line.take('}'); line.take(',')) {
    if (line.is_over()) line.refuse({"has a sparse row with no }. Close it on the same line."});
    const std::string word = line.word(" \t,}%");
    const auto index = parse_index(word);
    if (!index || *index >= columns.size()) {
      line.refuse(
          {"has ", in_quotes(word), " for an attribute's number. Use 0 to ", std::to_string(columns.size() - 1), "."});
    }
    cells[*index] = line.word(",}%");
  }
  return cells;
}

std::vector<std::string> read_row(Line& line, std::size_t width) {
  std::vector<std::string> cells;
  // A weight in braces may follow, and means nothing to a version space.
  for (const std::string_view ends = line.value_ends(); !line.is_over() && !line.take('{'); line.take(',')) {
    cells.push_back(line.word(ends));
    if (cells.size() > width) break;
  }
  if (cells.size() != width) {
    line.refuse({"has ", cells.size() > width ? "too many values" : counted(cells.size(), "value"), " for ",
                 counted(width, "attribute"),
                 ". Give one for each, with ? for an unknown and quotes around any that holds , { } or %."});
  }
  return cells;
}

/// A few bytes of sparse rows can stand for more cells than there is time to fill.
void check_size(std::string_view data, std::size_t width) {
  for (std::size_t cells = 0; !data.empty();) {
    if (trimmed(take_line(data)).starts_with('{')) limits::cells.check(cells += width, "The table");
  }
}

}  // namespace

bool looks_like_arff(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = trimmed(take_line(text));
    if (line.empty() || line[0] == '%' || line.starts_with("```")) continue;
    const std::string start = folded(line.substr(0, 10));
    return start.starts_with("@relation") || start.starts_with("@attribute");
  }
  return false;
}

Arff read_arff(std::string_view text) {
  Arff arff{.layout = {.is_declared = true, .favours_last = true}};
  std::vector<Column>& columns = arff.layout.columns;
  bool is_data = false;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view whole = take_line(text);
    Line line(whole, number);
    if (line.is_over() || whole.starts_with("```")) continue;
    if (is_data) {
      arff.grid.number_next_row(number);
      for (const std::string& cell : line.take('{') ? read_sparse_row(line, columns) : read_row(line, columns.size())) {
        arff.grid.add_cell(cell.empty() ? "?" : cell);
      }
      arff.grid.end_row();
      continue;
    }
    const std::string keyword = folded(line.word());
    if (keyword == "@relation") {
      arff.relation = line.word("%");
    } else if (keyword == "@attribute") {
      columns.push_back(read_attribute(line, columns.size()));
    } else if (keyword == "@data" && !columns.empty()) {
      is_data = true;
      check_size(text, columns.size());
    } else {
      line.refuse({"starts with ", in_quotes(keyword), ". ARFF has @relation, then @attribute lines, then @data."});
    }
  }
  if (!is_data) fail({"The ARFF file has no @data line. Put one before the examples."});
  return arff;
}

}  // namespace pincer
