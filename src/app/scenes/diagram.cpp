#include "app/scenes/diagram.h"

#include <set>
#include <utility>

#include "app/narration/list_step.h"

namespace pincer {
namespace {

/// The first slice fits in the frame of the edit. Nothing moves during the rest, which need only leave room for input:
/// a key that comes meanwhile waits for two of them.
constexpr double first_slice = 7;
constexpr double later_slice = 12;

}  // namespace

bool can_be_drawn(const job::Size::Result* size, const Language& language) {
  return size && size->exact && size->exact->at_most(Hasse::most_nodes(language.size()));
}

Diagram::State Diagram::update(Workspace& workspace, std::size_t step, std::optional<std::size_t> operation,
                               bool boundaries_only) {
  const bool is_for_list = workspace.view().method == Method::list;
  // The other methods' operations do nothing to a lattice.
  if (is_for_list ? boundaries_only : workspace.view().method != Method::elimination) operation.reset();
  const decltype(key_) key{workspace.revision(),      step,        operation,
                           workspace.view().notation, is_for_list, boundaries_only};
  if (std::exchange(key_, key) != key || state_ == State::waiting)
    state_ = start(workspace, step, operation, boundaries_only);
  if (state_ != State::building) return state_;
  Budget budget = Budget::milliseconds(slices_++ == 0 ? first_slice : later_slice);
  if (next_hasse_ && !next_hasse_->build(budget)) return state_;
  hasse_ = std::move(next_hasse_);
  marks_ = std::move(next_marks_);
  ++version_;
  return state_ = State::ready;
}

Scene Diagram::scene(const Workspace& workspace, Point size, const Measure& measure, LatticeOptions options) const {
  options.is_struck = marks_.is_struck;
  return lattice_scene(hasse_, workspace.learned().language, marks_.dropped, workspace.view().notation, size, measure,
                       options);
}

Diagram::State Diagram::start(Workspace& workspace, std::size_t step, std::optional<std::size_t> operation,
                              bool boundaries_only) {
  slices_ = 0;
  next_hasse_.reset();
  next_marks_ = {};
  return workspace.view().method == Method::list && !boundaries_only
             ? start_list(workspace, step, operation)
             : start_space(workspace, step, operation, boundaries_only);
}

Diagram::State Diagram::start_list(Workspace& workspace, std::size_t step, std::optional<std::size_t> operation) {
  const job::List::Result* list = workspace.ask(job::List{step});
  if (!list) return State::waiting;
  const State before = step == 0 ? State::too_large : start_space(workspace, step - 1, std::nullopt, false);
  // If the list before the example is too long to draw, what is left of it may not be.
  const State state = before == State::too_large ? start_space(workspace, step, std::nullopt, false) : before;
  next_marks_ = {};
  if (!next_hasse_) return state;
  const Striking striking(workspace.learned(), step, operation, *list);
  if (step == 0 || (operation && *operation < striking.operations)) {
    std::set<Hypothesis> struck;
    for (const std::size_t place : striking.places) {
      if (striking.has_reached(place)) struck.insert(list->entries[place].hypothesis);
    }
    next_marks_.is_struck = [struck = std::move(struck)](const Hypothesis& one) { return struck.contains(one); };
  } else {
    next_marks_.is_struck = [example = workspace.learned().examples.slice(step - 1, 1)](const Hypothesis& one) {
      return contradicts(example[0], one);
    };
  }
  return state;
}

Diagram::State Diagram::start_space(Workspace& workspace, std::size_t step, std::optional<std::size_t> operation,
                                    bool boundaries_only) {
  const Problem& problem = workspace.learned();
  const job::Steps::Result* steps = workspace.ask(job::Steps{step});
  if (!steps) return State::waiting;
  // Part of the way through an example, the space lies within the one before it.
  const bool is_midway = steps->is_traced && operation && *operation < steps->trace.size();
  if (!boundaries_only) {
    const job::Size::Result* size = workspace.ask(job::Size{is_midway ? step - 1 : step});
    if (!size) return State::waiting;
    if (!can_be_drawn(size, problem.language)) return State::too_large;
  }

  Boundaries boundaries;
  if (steps->is_traced) {
    EliminationStep told =
        elimination_step(problem, step, operation, steps->before, steps->trace, workspace.view().notation);
    boundaries = std::move(told.boundaries);
    next_marks_.dropped = std::move(told.dropped);
  } else {
    const job::Basics::Result* basics = workspace.ask(job::Basics{step});
    const job::General::Result* general = workspace.ask(job::General{step, Hasse::most_nodes(problem.language.size())});
    if (!basics || !general) return State::waiting;
    if (general->has_more || !general->settled) return State::too_large;
    boundaries = {basics->specific, general->members};
  }
  if (boundaries.specific)
    next_hasse_ = std::make_shared<Hasse>(problem.language, std::move(boundaries), boundaries_only);
  return State::building;
}

}  // namespace pincer
