#include "formats/export/list_trace.h"

#include <utility>

#include "base/big_int.h"
#include "formats/limits.h"
#include "learner/methods/list_then_eliminate.h"

namespace pincer {

void ListTrace::advance(std::size_t seen, const std::optional<Count>& size) {
  const std::optional<Count> before = std::exchange(size_, size);
  if (left && budget_.tick(8 * left->size())) left = struck = std::nullopt;
  if (left) {
    struck = strike_out(problem_, seen - 1, *left);
    struck_count = Count::of(struck->size());
    return;
  }
  struck_count.reset();
  if (seen == 0) struck_count = Count{};
  if (before && size) struck_count = to_count(to_big_int(*before) - to_big_int(*size));
  if (!size || !size->at_most(most_listed_) || budget_.spent()) return;
  limits::listed_constraints.check(std::stoull(size->digits) * problem_.language.size(),
                                   tr_later("The list of members"));
  HypothesisList list = list_after(problem_, seen, most_listed_, budget_);
  if (!list.is_cut) left = std::move(list.hypotheses);
}

}  // namespace pincer
