#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/export/space_summary.h"
#include "formats/link/view_settings.h"

namespace pincer {

struct ResultOptions {
  Method method = Method::elimination;
  bool steps = false;
  /// Lists the whole version space, up to the limit.
  bool members = false;
  std::size_t limit = 1000;
  /// The keys to work out; empty means all.
  std::vector<std::string> only;
  /// Counts the instances, and the ways to write a hypothesis.
  bool counts = false;
};

/// The JSON of `pincer learn`, for a problem that has been through `as_learned`. Throws InputError.
std::string write_result(const Problem& problem, const ResultOptions& options, Budget& budget);

/// Focusing after the last example; nothing if its branches outgrow the budget.
std::optional<Focusing> focus_on_all(const Problem& problem, Budget& budget);

std::string_view status_name(Status status);
std::string count_json(const std::optional<Count>& count);

}  // namespace pincer
