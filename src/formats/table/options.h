#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "learner/model/attribute.h"

namespace pincer {

/// What a column is taken for.
enum class Use : std::uint8_t { categories, ordered, sets, label, row_names, ignored, set_aside };

inline bool makes_attribute(Use use) { return use <= Use::sets; }

/// `column` is a heading, or a number from 1 that passes over empty columns.
struct ColumnChoice {
  std::string column;
  Use use = Use::categories;
};

struct HierarchyChoice {
  std::string column;
  Outline outline;
};

/// Makes a column ordered, with these values from the lowest up.
struct OrderChoice {
  std::string column;
  std::vector<std::string> values;
};

/// What stands beside every number of an attribute: kg, $ or nothing.
struct Unit {
  std::string attribute;
  std::string text;
};

/// The user's choices on how to read a table. Whatever is left out, the reader decides.
struct TableOptions {
  std::optional<bool> has_header;
  std::vector<ColumnChoice> uses;
  std::vector<HierarchyChoice> hierarchies;
  /// The labels that count as yes. All others count as no, though a stray among yes/no words must be in `negative`.
  std::vector<std::string> positive;
  std::vector<std::string> negative;
  /// Cells that mean unknown, besides ? and the empty one.
  std::vector<std::string> unknown;
  /// A point or a comma.
  std::optional<char> decimal_mark;
  bool skip_untagged = false;
  /// Works out, for each class, whether a conjunction fits it.
  bool try_classes = false;
  std::vector<OrderChoice> orders;
  /// Whether 03/04/2024 is in April.
  std::optional<bool> day_first;
  /// For a table to classify: the units that the examples came in.
  std::vector<Unit> units;
  /// Keeps every value of the label as a class of its own, so that none need count as yes.
  bool all_classes = false;
};

/// Takes an option by its name on the command line. False if there is none such; throws InputError for a bad value.
bool set_table_option(TableOptions& options, std::string_view name, const std::string& value);
/// The options of `over`, and those of `under` that `over` does not set.
TableOptions layered(TableOptions under, const TableOptions& over);
/// The place of an option's value among those that it takes. Throws InputError.
std::size_t choice_of(std::string_view name, std::string_view value, std::initializer_list<std::string_view> values);
/// The same for an option that is on unless its value is "false".
bool flag_of(std::string_view name, std::string_view value);

}  // namespace pincer
