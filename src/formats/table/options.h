#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "learner/attribute.h"

namespace pincer {

/// What a column is taken for.
enum class Use : std::uint8_t { categories, ordered, label, row_names, ignored, set_aside };

/// `column` is a heading, or a number from 1 that passes over empty columns.
struct ColumnChoice {
  std::string column;
  Use use = Use::categories;
};

struct HierarchyChoice {
  std::string column;
  Outline outline;
};

/// The user's word on how to read a table. Whatever is left out, the reader decides.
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
};

}  // namespace pincer
