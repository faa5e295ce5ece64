#include "app/homework/tasks.h"

#include <algorithm>
#include <map>
#include <utility>

#include "app/activities/game/random_concept.h"
#include "app/activities/worksheet/variants.h"
#include "base/message.h"
#include "base/text.h"
#include "learner/engine/version_space.h"

namespace pincer {
namespace {

/// Up to two of each verdict. Each is an example with a few values changed, since a wholly random one is mostly a no.
std::vector<Instance> instances_to_ask(const Problem& problem) {
  const Examples& examples = problem.examples;
  const auto has_no_values = [](const Attribute& attribute) { return attribute.values().empty(); };
  if (examples.empty() || problem.language.empty() || std::ranges::any_of(problem.language, has_no_values)) return {};
  const Problem learned = as_learned(problem);
  const VersionSpace space(learned);
  SeededRandom random(examples.size());
  std::vector<Instance> seen;
  seen.reserve(examples.size());
  for (std::size_t index = 0; index < examples.size(); ++index) {
    seen.emplace_back(examples[index].values.begin(), examples[index].values.end());
  }
  std::vector<Instance> found;
  std::map<std::optional<Verdict>, int> counts;
  for (int tries = 0; tries < 200 && found.size() < 5; ++tries) {
    Instance instance = any_instance(problem.language, random);
    const InstanceView near = examples[random.below(examples.size())].values;
    for (std::size_t a = 0; a < instance.size(); ++a) {
      if (near[a] != unknown && random.below(instance.size()) > 1) instance[a] = near[a];
    }
    if (std::ranges::find(seen, instance) != seen.end()) continue;
    if (++counts[space.verdict(problem.as_learned_instance(instance))] > 2) continue;
    seen.push_back(instance);
    found.push_back(std::move(instance));
  }
  random.shuffle(found);
  return found;
}

bool asks_for_boundary(const WorksheetPage& page) {
  return page.is_stepped() || page.task == Task::boundaries || page.task == Task::hypothesis;
}

bool has_same_problem(const WorksheetPage& a, const WorksheetPage& b) {
  if (a.generate.empty() != b.generate.empty()) return false;
  if (!a.generate.empty()) return read_generated(a.generate) == read_generated(b.generate);
  return a.problem.language == b.problem.language && a.problem.examples == b.problem.examples &&
         a.problem.switched_off == b.problem.switched_off;
}

}  // namespace

const std::string& task_name(Task task) {
  static constexpr std::array names{tr_later("Only read"),
                                    tr_later("Trace a method"),
                                    tr_later("Give the final S and G"),
                                    tr_later("Classify instances"),
                                    tr_later("Pick the best question"),
                                    tr_later("Build a hypothesis that fits"),
                                    tr_later("Find the conflict"),
                                    tr_later("Sort by a rule of your own"),
                                    tr_later("Build a more general hypothesis"),
                                    tr_later("Strike out hypotheses"),
                                    tr_later("Move the edges")};
  return tr(names.at(static_cast<std::size_t>(task)));
}

std::string page_name(const WorksheetPage& page) {
  return trimmed(page.title).empty() ? task_name(page.task) : on_one_line(page.title);
}

std::string task_instruction(const WorksheetPage& page) {
  static constexpr std::array traces{
      tr_later("Trace Candidate Elimination: give S and G after each example."),
      tr_later("Trace Focusing: after a yes move L, and after a no call the miss and give every move of U."),
      tr_later("Trace Find-S: give its hypothesis after each example."),
      tr_later("Trace List-Then-Eliminate: give the hypotheses that each example strikes out.")};
  switch (page.task) {
    case Task::trace:
      return tr(traces.at(static_cast<std::size_t>(page.method)));
    case Task::boundaries:
      return tr("Give S and G after all the examples.");
    case Task::classify:
      return tr("Call each instance yes, no or undecided, as the version space does.");
    case Task::question:
      return tr("Which instance splits the version space most evenly?");
    case Task::hypothesis:
      return page.offers_none ? tr("Give a hypothesis that fits every example, or say that none does.")
                              : tr("Give a hypothesis that fits every example.");
    case Task::conflict:
      return tr("Pick examples that no hypothesis fits together, with none to spare.");
    default:
      return "";
  }
}

std::optional<Message> shared_answer_warning(const Worksheet& worksheet, std::size_t page) {
  const WorksheetPage& later = worksheet.pages.at(page);
  for (std::size_t before = 0; before < page && asks_for_boundary(later); ++before) {
    const WorksheetPage& earlier = worksheet.pages[before];
    // Even while marks are hidden, each step of a trace starts from the right answer to the last.
    const bool is_shown = worksheet.marks_at_once || earlier.is_stepped() || later.is_stepped();
    if (is_shown && asks_for_boundary(earlier) && has_same_problem(earlier, later)) {
      return msg(
          "Pages {first} and {second} have the same problem, and one gives away the other's answer. Change a task "
          "or a problem.",
          {{"first", before + 1}, {"second", page + 1}});
    }
  }
  return std::nullopt;
}

void set_task(WorksheetPage& page, Task task) {
  page.task = task;
  page.first = page.last = std::nullopt;
  if (task != Task::trace) page.method = Method::elimination;
  if (task != Task::classify && task != Task::question) {
    page.instances.clear();
  } else if (page.generate.empty() && page.instances.empty()) {
    page.instances = instances_to_ask(page.problem);
  }
}

}  // namespace pincer
