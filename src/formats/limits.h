#pragma once

#include <cstddef>

#include "base/message.h"
#include "learner/model/constraint.h"

namespace pincer {

/// The most of something that Pincer opens.
struct Limit {
  std::size_t most;
  /// Its arguments are `subject` and `count`. The count is always `most`, so the message needs no plural forms.
  MessageId refusal;

  /// Throws InputError if `count` is over the limit. `subject` is what has too many, such as `tr_later("The table")`.
  void check(std::size_t count, MessageId subject) const {
    if (count > most) refuse(subject);
  }
  [[noreturn]] void refuse(MessageId subject) const;
  /// For a subject that has arguments.
  [[noreturn]] void refuse(const Message& subject) const;
};

namespace limits {
inline constexpr Limit file_bytes{
    300'000'000,
    tr_later("{subject} has more than {count} bytes, which is Pincer's limit. Keep fewer rows or columns.")};
inline constexpr Limit workbook_bytes{
    100'000'000,
    tr_later("{subject} has more than {count} bytes when unpacked, which is Pincer's limit. Save the sheet as CSV.")};
/// The library that reads sheets copies its rows after each chunk, and fails once that takes too long.
inline constexpr Limit sheet_rows{
    600'000,
    tr_later("{subject} has a sheet of more than {count} rows, which is Pincer's limit. Save the sheet as CSV.")};
inline constexpr Limit rows{
    2'000'000, tr_later("{subject} has more than {count} rows, which is Pincer's limit. Keep a sample of them.")};
inline constexpr Limit columns{
    20'000, tr_later("{subject} has more than {count} columns, which is Pincer's limit. Remove some of them.")};
inline constexpr Limit cells{
    50'000'000,
    tr_later("{subject} has more than {count} cells, which is Pincer's limit. Keep fewer rows or columns.")};
inline constexpr Limit different_cells{5'000'000,
                                       tr_later("{subject} has more than {count} different cells, which is Pincer's "
                                                "limit. Round the numbers or remove columns of text.")};
inline constexpr Limit values{1'000'000, tr_later("{subject} has more than {count} values, which is Pincer's limit. "
                                                  "Round or group them, or leave the attribute out.")};
inline constexpr Limit set_values{
    Constraint::most_set_values,
    tr_later("{subject} has more than {count} values, which is Pincer's limit for sets. Make it flat, or a tree.")};
inline constexpr Limit classes{
    200,
    tr_later("{subject} has more than {count} classes, which is Pincer's limit. Group them, or learn one at a time.")};
inline constexpr Limit tree_depth{
    64, tr_later("{subject} has more than {count} levels, which is Pincer's limit. Remove some of its groups.")};
inline constexpr Limit name_bytes{
    10'000, tr_later("{subject} has more than {count} bytes, which is Pincer's limit. Shorten it.")};
inline constexpr Limit link_length{
    2'000'000,
    tr_later("{subject} has more than {count} characters, which is Pincer's limit. Share the problem as a file.")};
inline constexpr Limit link_cells{
    4'000'000,
    tr_later("{subject} has more than {count} cells, which is Pincer's limit. Share the problem as a file.")};
inline constexpr Limit steps{20'000, tr_later("{subject} has more than {count} examples, which is Pincer's limit. Keep "
                                              "fewer rows, or ask for the result alone.")};
inline constexpr Limit listed_constraints{
    20'000'000,
    tr_later("{subject} has more than {count} constraints, which is Pincer's limit. List fewer hypotheses.")};
inline constexpr Limit written_answer_bytes{
    2'000'000, tr_later("{subject} has more than {count} bytes, which is Pincer's limit. Keep only the last S and G.")};
inline constexpr Limit answer_constraints{
    2'000'000,
    tr_later("{subject} has more than {count} constraints, which is Pincer's limit. Keep only the last S and G.")};
inline constexpr Limit tikz_shapes{
    8'000, tr_later("{subject} has more than {count} shapes, which is too many for TeX. Choose Boundaries only.")};
inline constexpr Limit teaching_cells{
    4'000'000,
    tr_later("{subject} has more than {count} cells, which is Pincer's limit. Choose a target that names less.")};
inline constexpr Limit answer_bytes{
    200'000'000, tr_later("{subject} has more than {count} bytes, which is Pincer's limit. List fewer hypotheses.")};
}  // namespace limits

}  // namespace pincer
