#include "learner/engine/count/size.h"

#include <algorithm>

#include "learner/engine/count/sweep.h"
#include "learner/engine/work.h"

namespace pincer::engine {
namespace {

Tally constraints_by_depth(const Attribute& attribute, Budget& budget) {
  const Value count = attribute.node_count();
  Tally constraints(Detail::by_depth, 1);
  const Tally one(Detail::by_depth, 1);
  BigInt sets = 1;
  for (Value node = 1; node <= count && !ran_out(budget); ++node) {
    if (attribute.is_set()) {
      // These leave out `node` values, and a set cannot leave out all.
      sets = sets * (count + 1 - node) / node;
      if (node < count) constraints.add(Tally(Detail::by_depth, sets), node, budget);
    } else if (attribute.is_ordered()) {
      constraints.add(Tally(Detail::by_depth, node + 1), node, budget);
    } else {
      constraints.add(one, attribute.node_depth(node), budget);
    }
  }
  if (attribute.is_ordered() && count > 0) constraints.add(Tally(Detail::by_depth, count), count + 1, budget);
  return constraints;
}

}  // namespace

Tally count_language(const Language& language, Detail detail, Budget& budget) {
  if (detail == Detail::total) return {detail, count_at_or_above(language, Hypothesis::empty()) - 1};
  Tally all(detail, 1);
  for (const Attribute& attribute : language) {
    if (ran_out(budget)) break;
    all.multiply(constraints_by_depth(attribute, budget), budget);
  }
  return all;
}

Tally count_above(const Language& language, const Hypothesis& floor, std::span<const InstanceView> negatives,
                  Counter& counter) {
  return counter.count(sifted_conditions_of(axes_above(language, floor), negatives, counter.budget()));
}

BigInt count_at_or_above(const Language& language, const Hypothesis& hypothesis) {
  BigInt count = 1;
  if (hypothesis.is_empty) {
    multiply_by_each(count, language, [](const Attribute& attribute) { return attribute.constraint_count(); });
    return count + 1;
  }
  multiply_by_each(count, axes_above(language, hypothesis), [](const Axis& axis) { return axis.last() + 1; });
  return count;
}

Tally count_last_covers(const Language& language, std::span<const InstanceView> negatives, Counter& counter) {
  return count_above(language, most_specific(language, negatives.front()), negatives.subspan(1), counter);
}

Tally count_members(const Model& model, const Evidence& evidence, Counter& counter) {
  if (!evidence.specific.is_empty) return counter.count(model.conditions);
  const Detail detail = counter.detail();
  Budget& budget = counter.budget();
  const double negatives = model.distinct.size();
  const double steps_below = negatives * (negatives + 100) * 4 * model.axes.size();
  if (auto swept = count_by_sweeping(*model.language, model.distinct, steps_below, detail, budget)) return *swept;
  // A hypothesis that does not fit has a last negative that it covers. Those that share one form a version space,
  // with that negative as its only positive.
  Tally members = count_language(*model.language, detail, budget);
  for (std::span later(model.distinct); !later.empty() && !ran_out(budget); later = later.subspan(1)) {
    const auto count = [&] { return count_last_covers(*model.language, later, counter); };
    members.subtract(counter.pieces().part(3.0 / (later.size() + 2), budget, count), 0, budget);
  }
  return members;
}

BigInt count_covering(const Model& model, const Evidence& evidence, InstanceView instance, Budget& budget) {
  Counter counter(Detail::total, budget);
  if (evidence.specific.is_empty)
    return count_above(*model.language, most_specific(*model.language, instance), model.distinct, counter).total();
  Box box;
  for (const Axis& axis : model.axes) box.push_back({0, axis.position_of(instance[axis.attribute()])});
  return counter.count_in(model.conditions, std::move(box)).total();
}

}  // namespace pincer::engine
