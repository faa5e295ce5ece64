#include "app/moment.h"

#include <utility>

#include "formats/input_error.h"
#include "formats/notation.h"

namespace pincer {
namespace {

constexpr double focusing_milliseconds = 25;
constexpr std::size_t most_digits = 12;

std::string examples_seen(std::size_t step, std::size_t examples, std::size_t set_aside) {
  const std::string number = grouped(Count::of(step - set_aside));
  if (set_aside > 0) return concat({"the ", counted(step - set_aside, "example"), " not set aside"});
  if (step == 1) return examples == 1 ? "the one example" : "the first example";
  if (step < examples) return concat({"the first ", number, " examples"});
  return step == 2 ? "both examples" : concat({"all ", number, " examples"});
}

std::string headline_of(std::size_t step, std::size_t examples, const job::Basics::Result& basics,
                        const job::Size::Result* size) {
  const std::string all = abridged(basics.language_size, most_digits);
  if (step == 0) return concat({"All ", all, " hypotheses fit before any example"});
  const std::string seen = examples_seen(step, examples, basics.set_aside);
  if (basics.status == Status::collapsed) return concat({"None of ", all, " hypotheses fits ", seen});
  if (basics.status == Status::converged) return concat({"Converged: 1 of ", all, " hypotheses fits ", seen});
  if (!size) return concat({"Counting the hypotheses that fit ", seen, "…"});
  const std::string count = size->exact ? abridged(*size->exact, most_digits)
                                        : concat({size->estimate->is_sampled() ? "An estimated " : "At least ",
                                                  abridged(size->estimate->estimate, 4)});
  const bool rounds_to_all = size->exact && count == all && *size->exact != basics.language_size;
  return concat({rounds_to_all ? "Nearly all" : count, " of ", all, " hypotheses fit ", seen});
}

}  // namespace

void Moment::update(Session& session) {
  Analyst& analyst = session.analyst();
  const std::size_t step = session.step();
  basics = analyst.ask(job::Basics{step});
  const job::Steps::Result* steps = analyst.ask(job::Steps{step});
  size = analyst.ask(job::Size{step});
  const bool is_traced = steps && steps->is_traced;
  const job::Basics::Result* before = is_traced || step == 0 ? basics : analyst.ask(job::Basics{step - 1});

  ViewSettings view = session.view();
  view.card.clear();
  decltype(key_) key{session.revision(), std::move(view), basics, steps, size, before};
  if (key == key_) return;
  key_ = std::move(key);
  ++version;
  headline = basics ? headline_of(step, session.problem().examples.size(), *basics, size) : "Reading the examples…";
  tell(session, steps, before);
}

void Moment::tell(const Session& session, const job::Steps::Result* steps, const job::Basics::Result* before) {
  const ViewSettings& view = session.view();
  const bool by_focusing = view.method == Method::focusing;
  focus.reset();
  if (by_focusing || view.view == View::trees) {
    ViewSettings settings = view;
    if (!by_focusing) settings.operation.reset();
    Budget budget = Budget::milliseconds(focusing_milliseconds);
    focus = focus_step(session.learned(), session.step(), settings, budget);
  }
  narration = {};
  operations = 0;
  if (by_focusing && focus) {
    narration = focus->narration;
    operations = focus->operations;
  } else if (by_focusing) {
    narration = {
        "Too many branches to follow",
        {"Far misses have multiplied the branches past what can be shown. Their U markers are G and their L is "
         "S, which the lattice still gives exactly."}};
  } else if (steps && steps->is_traced) {
    EliminationStep told =
        elimination_step(session.learned(), session.step(), view.operation, steps->before, steps->trace, view.notation);
    narration = std::move(told.narration);
    operations = told.operations;
  } else if (basics && before) {
    narration =
        untraced_narration(session.learned(), session.step(), before->specific, basics->specific, view.notation);
  }
}

}  // namespace pincer
