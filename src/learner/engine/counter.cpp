#include "learner/engine/counter.h"

#include <algorithm>

#include "learner/engine/work.h"

namespace pincer::engine {
namespace {

// A count that needs more than this would not finish anyway.
constexpr std::size_t most_depth = 1500;
constexpr std::size_t most_terms_held = 1 << 25;

}  // namespace

std::vector<Term> splitting_terms(const Conditions& group) {
  std::vector<float> demand(group.width());
  for (const Term term : group.terms) demand[term.axis] += 1;
  std::size_t hardest = 0;
  double best = -1;
  for (std::size_t index = 0; index < group.size(); ++index) {
    double unmet = 1;
    double shared = 0;
    for (const Term term : group[index]) {
      unmet *= (term.position + 1.0) / (group.last[term.axis] + 1.0);
      shared += demand[term.axis];
    }
    const double score = unmet * (1 + shared / group.terms.size());
    if (score <= best) continue;
    best = score;
    hardest = index;
  }
  std::vector<Term> terms(group[hardest].begin(), group[hardest].end());
  std::ranges::sort(terms, [&](Term a, Term b) {
    return demand[a.axis] != demand[b.axis] ? demand[a.axis] > demand[b.axis] : a.axis < b.axis;
  });
  return terms;
}

Tally Counter::all_of(const Box& box) {
  Tally all(detail_, 1);
  for (const Stretch stretch : box) all.multiply_by_chain(stretch.last - stretch.first, budget_);
  return all;
}

Tally Counter::count_in(const Conditions& conditions, Box box) {
  Tally members(detail_, 0);
  if (spend(budget_, 256 + conditions.size()) || !propagate(conditions, box)) return members;
  const Groups groups = independent_groups(restricted(conditions, box, budget_), budget_);
  Tally product(detail_, 1);
  for (const Group& group : groups.bound) {
    if (ran_out(budget_)) return members;
    product.multiply(count_group(group.conditions), budget_);
  }
  for (const std::uint32_t x : groups.free) product.multiply_by_chain(box[x].last - box[x].first, budget_);
  std::size_t steps = 0;
  for (const Stretch stretch : box) steps += stretch.first;
  members.add(product, steps, budget_);
  return members;
}

Tally Counter::count_group(const Conditions& group) {
  if (group.size() == 1) {
    Box box = whole_box(group);
    Tally members = all_of(box);
    for (const Term term : group[0]) box[term.axis].last = term.position;
    members.subtract(all_of(box), 0, budget_);
    return members;
  }
  if (depth_ > most_depth || (depth_ > 0 && terms_held_ > most_terms_held)) budget_.give_up();
  if (spend(budget_, 2 * group.terms.size())) return {detail_, 0};
  ++depth_;
  terms_held_ += group.terms.size();
  Tally members = count_by_splitting(group);
  terms_held_ -= group.terms.size();
  --depth_;
  return members;
}

Tally Counter::count_by_splitting(const Conditions& group) {
  Tally members(detail_, 0);
  Box box = whole_box(group);
  for (const auto [axis, position] : splitting_terms(group)) {
    if (ran_out(budget_)) break;
    box[axis].first = position + 1;
    members.add(count_in(group, box), 0, budget_);
    box[axis] = {0, position};
  }
  return members;
}

}  // namespace pincer::engine
