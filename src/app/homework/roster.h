#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pincer {

class Grid;

/// Either the name or the number may be empty.
struct Student {
  std::string name;
  std::string id;

  friend bool operator==(const Student&, const Student&) = default;
};
using Roster = std::vector<Student>;

/// "Ada Lovelace (1815)", or whichever of the two there is.
std::string student_text(const Student& student);
/// A name's words in small letters and in sorted order, so that "Lovelace, Ada" and "ada lovelace" agree.
/// Variants are made from this, so it must never change.
std::string name_key(std::string_view name);
/// A number in small letters, without the leading zeros that a spreadsheet drops. It must never change either.
std::string id_key(std::string_view id);

/// A row to a line, with tabs, semicolons or commas between the cells. It takes the columns headed as names and
/// numbers. Without such headings, a row's first cell with a digit is the number, and the cells with none are the name.
/// Titles and totals are left out. Throws InputError if there is no student, two cannot be told apart, or a row could
/// be either a title or a student.
Roster read_roster(std::string_view text);
/// Gives a roster as `read_roster` takes it, whatever kind of file the grid came from.
std::string tab_separated(const Grid& grid);

/// Finds students by number, or else by a name that only one of them has.
class RosterIndex {
 public:
  explicit RosterIndex(const Roster& roster);

  std::optional<std::size_t> find(const Student& student) const;

 private:
  std::vector<std::string> ids_;
  std::vector<std::string> names_;
  std::vector<std::string> name_keys_;
};

}  // namespace pincer
