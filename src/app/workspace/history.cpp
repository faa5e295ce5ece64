#include "app/workspace/history.h"

#include <utility>

#include "formats/saved/bytes.h"
#include "formats/saved/validity.h"

namespace pincer {
namespace {

constexpr std::size_t most_bytes = 400'000'000;

/// Gives the change that reverses it.
std::shared_ptr<const Change> carry_out(const Change& change, ProblemPointer& problem, ViewSettings& view) {
  Change reverse{change.label, problem, view};
  if (const Splice* splice = std::get_if<Splice>(&change.edit)) {
    // A change may have come from storage.
    const std::size_t size = problem->examples.size();
    const bool is_in_range = splice->first <= size && splice->count <= size - splice->first;
    if (!is_in_range || !are_examples_of(problem->language, splice->inserted)) fail_damaged();
    auto spliced = std::make_shared<Problem>(*problem);
    spliced->examples.splice(splice->first, splice->count, splice->inserted);
    reverse.edit =
        Splice{splice->first, splice->inserted.size(), problem->examples.slice(splice->first, splice->count)};
    problem = std::move(spliced);
  } else {
    problem = std::get<ProblemPointer>(change.edit);
  }
  take_position(view, change.position);
  return std::make_shared<const Change>(std::move(reverse));
}

void move_last(History::Changes& from, History::Changes& to, ProblemPointer& problem, ViewSettings& view) {
  to.push_back(carry_out(*from.back(), problem, view));
  from.pop_back();
}

}  // namespace

void take_position(ViewSettings& view, const ViewSettings& position) {
  view.step = position.step;
  // Each method numbers its own operations.
  view.operation = position.method == view.method ? position.operation : std::nullopt;
  view.choices = position.choices;
  view.card = position.card;
  view.axes = position.axes;
  view.experiment.target = position.experiment.target;
}

std::size_t bytes_held(const Change& change) {
  const ProblemPointer* problem = std::get_if<ProblemPointer>(&change.edit);
  const Examples& examples = problem ? (*problem)->examples : std::get<Splice>(change.edit).inserted;
  // The sizes are fixed, rather than measured, so that every platform forgets the same changes.
  std::size_t bytes = 200 + examples.all_values().size() * sizeof(Value) + examples.size();
  if (examples.has_names()) bytes += examples.size() * 24;
  if (problem) {
    for (const Attribute& attribute : (*problem)->language) bytes += 64 + attribute.node_count() * 48;
  }
  return bytes;
}

void History::perform(const Change& change, ProblemPointer& problem, ViewSettings& view) {
  undone.clear();
  done.push_back(carry_out(change, problem, view));
  auto oldest_kept = done.end() - 1;
  for (std::size_t bytes = bytes_held(**oldest_kept); oldest_kept != done.begin(); --oldest_kept) {
    bytes += bytes_held(*oldest_kept[-1]);
    if (bytes > most_bytes) break;
  }
  done.erase(done.begin(), oldest_kept);
}

void History::undo(ProblemPointer& problem, ViewSettings& view) { move_last(done, undone, problem, view); }

void History::redo(ProblemPointer& problem, ViewSettings& view) { move_last(undone, done, problem, view); }

}  // namespace pincer
