#pragma once

#include <cstddef>
#include <string_view>

namespace pincer {

/// The most of something that Pincer opens.
struct Limit {
  std::size_t most;
  std::string_view unit;
  std::string_view cure;

  /// Throws InputError if `subject`, such as "The table", has more than the limit.
  void check(std::size_t count, std::string_view subject) const {
    if (count > most) refuse(subject);
  }
  [[noreturn]] void refuse(std::string_view subject) const;
};

namespace limits {
inline constexpr Limit file_bytes{300'000'000, "bytes", "Keep fewer rows or columns."};
inline constexpr Limit workbook_bytes{100'000'000, "bytes when unpacked", "Save the sheet as CSV."};
inline constexpr Limit rows{2'000'000, "rows", "Keep a sample of them."};
inline constexpr Limit columns{20'000, "columns", "Remove some of them."};
inline constexpr Limit cells{50'000'000, "cells", "Keep fewer rows or columns."};
inline constexpr Limit different_cells{5'000'000, "different cells", "Round the numbers or remove columns of text."};
inline constexpr Limit values{1'000'000, "values", "Round or group them, or leave the attribute out."};
inline constexpr Limit tree_depth{64, "levels", "Remove some of its groups."};
inline constexpr Limit name_bytes{10'000, "bytes", "Shorten it."};
inline constexpr Limit link_length{2'000'000, "characters", "Share the problem as a file."};
inline constexpr Limit link_cells{4'000'000, "cells", "Share the problem as a file."};
inline constexpr Limit steps{20'000, "examples", "Keep fewer rows, or ask for the result alone."};
inline constexpr Limit listed_constraints{20'000'000, "constraints", "List fewer hypotheses."};
inline constexpr Limit answer_bytes{200'000'000, "bytes", "List fewer hypotheses."};
}  // namespace limits

}  // namespace pincer
