#include <array>

#include "api/commands.h"
#include "formats/export/csv.h"
#include "formats/input_error.h"
#include "formats/instances.h"
#include "formats/text.h"

namespace pincer::api {

std::string classify(const Problem& whole, const Call& call) {
  call.request.allow({"instance", "seconds"});
  Problem problem = whole;
  Instance instance = admit_instance(problem, call.request.texts("instance"));
  std::vector<std::string> new_values;
  for (std::size_t a = 0; a < instance.size(); ++a) {
    const Attribute& attribute = problem.language[a];
    if (attribute.node_count() > whole.language[a].node_count()) new_values.push_back(attribute.node_name(instance[a]));
  }
  instance = problem.as_learned_instance(std::move(instance));
  problem = as_learned(std::move(problem));

  const VersionSpace space(problem);
  Budget budget = call.request.budget(counting_seconds);
  const std::optional<Verdict> verdict = space.verdict(instance);
  const std::optional<Votes> votes = verdict ? space.votes(instance, budget) : Votes();
  if (!call.for_people) {
    JsonObject object;
    object.add("verdict", verdict ? json_string(verdict_name(*verdict)) : "null");
    add_votes(object, votes);
    return object.add("newValues", json_strings(new_values)).text();
  }
  if (!verdict) return "No verdict: no hypothesis fits the examples. `pincer explain` says why.\n";
  static constexpr std::array<std::string_view, 3> sentences{"Yes: every hypothesis that fits covers it.\n",
                                                             "No: no hypothesis that fits covers it.\n",
                                                             "Undecided: the hypotheses that fit disagree.\n"};
  return concat({sentences[static_cast<std::size_t>(*verdict)], votes_text(votes),
                 new_values.empty() ? "" : concat({"New to the problem: ", listed(new_values), ".\n"})});
}

}  // namespace pincer::api
