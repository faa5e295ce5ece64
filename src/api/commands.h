#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/request.h"
#include "formats/link/view_settings.h"
#include "formats/problem/language_json.h"
#include "formats/table/options.h"
#include "learner/engine/version_space.h"

namespace pincer::api {

/// The usual budgets. A count is worthless unless it finishes; a search has a good answer early and only improves it.
inline constexpr double counting_seconds = 10;
inline constexpr double searching_seconds = 4;

struct Call {
  /// The problem as `as_learned` returns it.
  const Problem& problem;
  const Request& request;
  /// A link's settings, which options override.
  ViewSettings view;
  /// Whether the answer is sentences rather than JSON.
  bool for_people = false;

  Notation notation() const;
  Method method() const;
  /// The hypothesis in the chosen notation, on one line.
  std::string text(const Hypothesis& hypothesis) const;
  /// A line for each of the first few of these examples. `indices` must be in ascending order.
  std::string example_lines(const std::vector<std::size_t>& indices) const;
};

// An answer for people is made of these lines, which keeps its layout out of the messages.
std::string line(std::string_view text);
std::string indented_line(std::string_view text);

/// The values that an instance brought, which `after` has and `before` lacks.
std::vector<std::string> values_added(const Language& before, const Language& after);
/// Empty if there are none.
std::string new_values_line(const std::vector<std::string>& values);
void add_votes(JsonObject& object, const std::optional<Votes>& votes);
std::string votes_text(const std::optional<Votes>& votes);

std::string learn(const Call& call);
/// `whole` is the problem with every attribute switched on.
std::string classify(const Problem& whole, const TableOptions& conventions, const Call& call);
std::string compare_biases(const Problem& whole, const TableOptions& conventions, const Call& call);
std::string check(const Call& call);
std::string ask(const Call& call);
std::string experiment(const Call& call);
std::string explain(const Call& call);
std::string rules(const Call& call);
/// The rules that `rules` gives, if the request asks to go by them.
std::optional<std::vector<Hypothesis>> requested_rules(const Call& call);

}  // namespace pincer::api
