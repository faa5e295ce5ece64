#include "api/commands.h"
#include "formats/input_error.h"
#include "formats/notation.h"
#include "learner/collapse.h"

namespace pincer::api {

std::string explain(const Call& call) {
  call.request.allow({"seconds"});
  Budget budget = call.request.budget(searching_seconds);
  const std::optional<Conflict> conflict = find_conflict(call.problem);
  const Repair repair = conflict ? smallest_repair(call.problem, budget) : Repair{{}, true};
  const bool is_contradiction = conflict && conflict->cause == Conflict::Cause::contradiction;
  if (!call.for_people) {
    JsonObject object;
    object.add("cause", !conflict ? "null" : json_string(is_contradiction ? "contradiction" : "language"));
    object.add("conflict", conflict ? numbers_json(conflict->examples) : "[]")
        .add("setAside", numbers_json(repair.set_aside));
    return object.add("smallest", json_bool(repair.is_smallest)).text();
  }
  if (!conflict) return "Nothing to explain: some hypothesis fits all the examples.\n";
  return concat({is_contradiction
                     ? "The same instance is tagged both ways:\n"
                     : "No conjunction fits these examples together, though one does if any is left out:\n",
                 call.example_lines(conflict->examples), "\nA hypothesis fits again with ",
                 counted(repair.set_aside.size(), "example"), " set aside, ",
                 repair.is_smallest ? "the fewest that will do" : "the fewest found in the time allowed", ":\n",
                 call.example_lines(repair.set_aside),
                 is_contradiction ? "" : "\n`pincer rules` keeps them all, with several conjunctions.\n"});
}

}  // namespace pincer::api
