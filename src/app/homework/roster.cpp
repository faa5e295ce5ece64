#include "app/homework/roster.h"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <map>
#include <utility>

#include "app/homework/homework_limits.h"
#include "base/error.h"
#include "base/text.h"
#include "formats/problem/names.h"
#include "formats/problem/numbers.h"
#include "formats/table/grid.h"
#include "formats/worksheet/limits.h"

namespace pincer {
namespace {

/// The places of a roster's columns.
struct Columns {
  std::vector<std::size_t> name;
  std::optional<std::size_t> id;

  std::size_t count() const { return name.size() + (id ? 1 : 0); }
};

/// A name such as "Lovelace, Ada" is pasted in quotes.
std::string_view take_cell(std::string_view& line, char separator) {
  if (!line.starts_with('"') || line.find('"', 1) == std::string_view::npos) return take_until(line, separator);
  line.remove_prefix(1);
  const std::string_view cell = take_until(line, '"');
  take_until(line, separator);
  return cell;
}

Grid grid_of(std::string_view text) {
  limits::hand_in_bytes.check(text.size(), tr_later("The roster"));
  const std::size_t mark = text.find_first_of(text.find('\t') == std::string_view::npos ? ";," : "\t");
  const char separator = mark == std::string_view::npos ? '\t' : text[mark];
  Grid grid;
  while (!text.empty()) {
    for (std::string_view line = take_line(text); !line.empty();) grid.add_cell(take_cell(line, separator));
    grid.end_row();
  }
  return grid;
}

/// The row's column with the earliest of these headings, which are in small letters with nothing between words.
std::optional<std::size_t> column_headed(const Grid& grid, std::size_t row,
                                         std::initializer_list<std::string_view> headings) {
  for (const std::string_view wanted : headings) {
    for (std::size_t column = 0; column < grid.width(); ++column) {
      std::string heading = folded(grid.text(row, column));
      std::erase_if(heading, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '.' || c == '\''; });
      if (const std::size_t at = heading.find("’"); at != std::string::npos) heading.erase(at, 3);
      // An LMS exports its column of numbers even where nobody has one.
      const bool is_used = grid.cells(column).size() > row + 1 || grid.rows().size() == row + 1;
      if (heading == wanted && is_used) return column;
    }
  }
  return std::nullopt;
}

Columns columns_of(const Grid& grid, std::size_t row) {
  Columns columns{.id = column_headed(grid, row,
                                      {"studentnumber",
                                       "studentno",
                                       "studentid",
                                       "idnumber",
                                       "sisuserid",
                                       "orgdefinedid",
                                       "matriculationnumber",
                                       "rollnumber",
                                       "rollno",
                                       "númerodeid",
                                       "matrícula",
                                       "numérodidentification",
                                       "numéroétudiant",
                                       "numérodétudiant",
                                       "matricule",
                                       "学号",
                                       "number",
                                       "número",
                                       "numéro",
                                       "id",
                                       "userid",
                                       "username"})};
  const auto first = column_headed(grid, row, {"firstname", "givenname", "forename", "first", "prénom"});
  const auto last = column_headed(
      grid, row, {"lastname", "surname", "familyname", "last", "apellidos", "apellido(s)", "apellido", "nomdefamille"});
  const auto whole = column_headed(grid, row, {"studentname", "name", "names", "student", "students", "nombre", "nom"});
  const auto full = column_headed(grid, row, {"fullname", "nombrecompleto", "nomcomplet", "姓名"});
  if (full && !(first && last)) {
    columns.name = {*full};
  } else if (first && (last || whole)) {
    columns.name = {*first, last ? *last : *whole};
  } else if (whole && last) {
    columns.name = {*whole, *last};
  } else if (whole || last || first) {
    columns.name = {whole ? *whole : last ? *last : *first};
  }
  return columns;
}

constexpr std::size_t most_title_rows = 5;

/// Titles may stand above the header. Under them, a heading beside other cells may be part of a name, and "Student" by
/// itself is a common name for a test account.
std::size_t header_row(const Grid& grid) {
  for (std::size_t row = 0; row <= most_title_rows && row < grid.rows().size(); ++row) {
    const std::size_t headings = columns_of(grid, row).count();
    if (headings > 1) return row;
    if (headings == 1 && grid.rows()[row].filled == 1 && !column_headed(grid, row, {"student"})) return row;
  }
  return 0;
}

std::string_view first_cell(const Grid& grid, std::size_t row) {
  std::size_t column = 0;
  while (column + 1 < grid.width() && grid.text(row, column).empty()) ++column;
  return grid.text(row, column);
}

/// Canvas puts "Points Possible" under its headings, and people add up a list at its foot.
bool is_summary(const Grid& grid, std::size_t row) {
  const std::string cell = folded(first_cell(grid, row));
  constexpr auto words = std::to_array<std::string_view>({"points possible", "total", "totals", "合计", "总计"});
  return std::ranges::count(words, cell.substr(0, cell.find(':'))) > 0 || cell.starts_with("total ");
}

/// Undoes what a spreadsheet or pandas does to a number: 70001.0 and 70,001.
std::string plain_id(std::string id, const std::string& row_number) {
  if (id.find("E+") != std::string::npos && parse_number(id)) {
    fail("Row {row} of the roster has {number}, which a spreadsheet may have rounded. Format the column as text.",
         {{"row", row_number}, {"number", in_quotes(id)}});
  }
  if (id.find_first_not_of("0123456789,.") != std::string::npos) return id;
  if (id.ends_with(".0") && std::ranges::count(id, '.') == 1) id.resize(id.size() - 2);
  std::erase(id, ',');
  return id;
}

Student student_under(const Columns& columns, const Grid& grid, std::size_t row) {
  std::vector<std::string> parts;
  parts.reserve(columns.name.size());
  for (const std::size_t column : columns.name) parts.emplace_back(grid.text(row, column));
  return {std::string(trimmed(joined(parts, " "))), columns.id ? std::string(grid.text(row, *columns.id)) : ""};
}

Student student_by_look(const Grid& grid, std::size_t row) {
  Student student;
  std::vector<std::string> parts;
  for (std::size_t column = 0; column < grid.filled_length(row); ++column) {
    const std::string_view cell = grid.text(row, column);
    if (cell.empty() || cell.find('@') != std::string_view::npos) continue;
    if (std::ranges::none_of(cell, is_digit)) {
      parts.emplace_back(cell);
    } else if (student.id.empty()) {
      student.id = cell;
    }
  }
  student.name = joined(parts, " ");
  if (student == Student{}) student.id = grid.text(row, 0);
  return student;
}

/// How many rows of a list with no header are its title: lone cells above students who all have a name and a number.
std::size_t title_rows(const Grid& grid) {
  const std::vector<Grid::Row>& rows = grid.rows();
  std::size_t titles = 0;
  while (titles < rows.size() && rows[titles].filled == 1) ++titles;
  if (titles == 0 || titles == rows.size() || titles > most_title_rows) return 0;
  for (std::size_t row = titles; row < rows.size(); ++row) {
    const Student student = student_by_look(grid, row);
    if (!is_summary(grid, row) && (student.name.empty() || student.id.empty())) return 0;
  }
  const std::string_view title = first_cell(grid, titles - 1);
  if (title.ends_with(':') || rows[titles].number > rows[titles - 1].number + 1) return titles;
  fail(
      "Row {row} of the roster has only {text}, but the rows under it have a name and a number. If it is a title, put "
      "an empty row under it. If it is a student, move it to the end.",
      {{"row", grid.row_number(titles - 1)}, {"text", in_quotes(title)}});
}

std::optional<std::size_t> only_place(const std::vector<std::string>& keys, const std::string& key) {
  if (key.empty() || std::ranges::count(keys, key) != 1) return std::nullopt;
  return std::ranges::find(keys, key) - keys.begin();
}

}  // namespace

std::string student_text(const Student& student) {
  if (student.name.empty() || student.id.empty()) return on_one_line(student.name + student.id);
  // Translators: a student's name and number.
  return on_one_line(tr("{name} ({number})", {{"name", student.name}, {"number", student.id}}));
}

std::string name_key(std::string_view name) {
  std::string text = folded(name);
  std::ranges::replace(text, ',', ' ');
  std::vector<std::string> words;
  for (std::string_view rest = text; !rest.empty();) {
    if (const std::string_view word = take_until(rest, ' '); !word.empty()) words.emplace_back(word);
  }
  std::ranges::sort(words);
  return joined(words, " ");
}

std::string id_key(std::string_view id) {
  std::string key = folded(id);
  std::erase(key, ' ');
  while (key.size() > 1 && key[0] == '0') key.erase(0, 1);
  return key;
}

Roster read_roster(std::string_view text) {
  const Grid grid = grid_of(text);
  const std::size_t rows = grid.rows().size();
  const std::size_t top = header_row(grid);
  const Columns columns = rows > 0 ? columns_of(grid, top) : Columns{};
  const bool has_header = columns.count() > 0;
  const std::size_t first_row = has_header ? top + 1 : title_rows(grid);
  // Under a lone heading, "Lovelace, Ada" has been split in two.
  const bool goes_by_header = has_header && (grid.filled_length(top) > 1 || grid.width() == 1);
  limits::students.check(rows - first_row, tr_later("The roster"));
  Roster roster;
  std::map<std::pair<std::string, std::string>, std::size_t> seen;
  for (std::size_t row = first_row; row < rows; ++row) {
    Student student = goes_by_header ? student_under(columns, grid, row) : student_by_look(grid, row);
    if (student == Student{} || is_summary(grid, row)) continue;
    limits::student_name.check(std::max(student.name.size(), student.id.size()), tr_later("A name on the roster"));
    student.id = plain_id(student.id, grid.row_number(row));
    const auto [earlier, is_new] =
        seen.emplace(std::pair(id_key(student.id), student.id.empty() ? folded(student.name) : ""), row);
    if (!is_new) {
      fail("Rows {first} and {second} of the roster are both {student}. Remove one, or give each their own number.",
           {{"first", grid.row_number(earlier->second)},
            {"second", grid.row_number(row)},
            {"student", in_quotes(student.id.empty() ? student.name : student.id)}});
    }
    roster.push_back(std::move(student));
  }
  if (roster.empty()) fail("The roster names no student. Give it a row for each, with a name, a number or both.");
  return roster;
}

std::string tab_separated(const Grid& grid) {
  std::string text;
  std::size_t lines = 0;
  for (std::size_t row = 0; row < grid.rows().size(); ++row) {
    // Each row keeps its number, for messages.
    while (++lines < grid.rows()[row].number) text += '\n';
    for (std::size_t column = 0; column < grid.filled_length(row); ++column) {
      text += concat({column > 0 ? "\t" : "", on_one_line(grid.text(row, column))});
    }
    text += '\n';
  }
  return text;
}

RosterIndex::RosterIndex(const Roster& roster) {
  for (const Student& student : roster) {
    ids_.push_back(id_key(student.id));
    names_.push_back(folded(student.name));
    name_keys_.push_back(name_key(student.name));
  }
}

std::optional<std::size_t> RosterIndex::find(const Student& student) const {
  const auto by_id = only_place(ids_, id_key(student.id));
  auto by_name = only_place(names_, folded(student.name));
  if (!by_name) by_name = only_place(name_keys_, name_key(student.name));
  // A mistyped number may be a classmate's, but nobody types a classmate's name by a slip.
  if (by_id && (!by_name || name_keys_[*by_id] == name_key(student.name))) return by_id;
  if (by_name) return by_name;
  // They may have typed their number for a name.
  return only_place(ids_, id_key(student.name));
}

}  // namespace pincer
