#include "learner/experiments/best_order.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "base/lists.h"
#include "learner/engine/version_space.h"

// A yes only ever drops members of G, so nothing is lost by taking all the yeses first. What is left is to order the
// noes, which is a search for a path through their subsets that stays under a limit.
namespace pincer {
namespace {

constexpr std::size_t most_remembered_bytes = 100'000'000;

/// Places in the list of noes.
using Path = std::vector<std::size_t>;

class OrderSearch {
 public:
  /// `yeses` holds only yeses, and `specific` is their S, which covers none of the noes.
  OrderSearch(Problem yeses, Hypothesis specific, std::vector<InstanceView> noes, Budget& budget)
      : board_(std::move(yeses)), specific_(std::move(specific)), noes_(std::move(noes)), budget_(budget) {}

  const Path& path() const { return path_; }
  const std::optional<Count>& peak() const { return peak_; }

  /// Looks for a path with a lower peak than the best so far, trying the noes in this order at each step. Without
  /// `backtracks` it takes only the first that it can.
  bool improve(const Path& preferred, bool backtracks) {
    std::vector<Stop> stops{{Excluded(noes_.size()), nullptr}};
    Path path;
    while (!stops.empty() && !budget_.spent()) {
      Stop& stop = stops.back();
      if (std::ranges::find(stop.excluded, false) == stop.excluded.end()) return accept(stops, std::move(path));
      while (stop.tried < preferred.size() && stop.excluded[preferred[stop.tried]]) ++stop.tried;
      if (stop.tried == preferred.size()) {
        if (!backtracks) return false;
        if (stop.subset) stop.subset->is_dead_end = true;
        stops.pop_back();
        if (!path.empty()) path.pop_back();
        continue;
      }
      path.push_back(preferred[stop.tried++]);
      Excluded excluded = with_implied(stop.excluded, noes_[path.back()]);
      Subset* subset = subset_of(excluded, path);
      if (subset && !subset->is_dead_end && (!peak_ || subset->general < *peak_)) {
        stops.push_back({std::move(excluded), subset});
      } else {
        path.pop_back();
      }
    }
    return false;
  }

 private:
  /// For each no, whether the examples taken so far exclude it already.
  using Excluded = std::vector<bool>;
  struct Subset {
    Count general;
    bool is_dead_end = false;
  };
  struct Stop {
    Excluded excluded;
    /// Null at the start.
    Subset* subset = nullptr;
    std::size_t tried = 0;
  };

  bool accept(const std::vector<Stop>& stops, Path path) {
    path_ = std::move(path);
    peak_ = Count::of(1);
    for (const Stop& stop : stops) {
      if (stop.subset) peak_ = std::max(*peak_, stop.subset->general);
    }
    return true;
  }

  /// Whether every hypothesis above S that covers `other` covers `no` as well.
  bool implies(InstanceView no, InstanceView other) const {
    for (std::size_t a = 0; a < no.size(); ++a) {
      const Attribute& attribute = board_.language[a];
      const Constraint least =
          specific_.is_empty ? attribute.node_constraint(other[a]) : attribute.generalise(specific_[a], other[a]);
      if (!least.covers(no[a])) return false;
    }
    return true;
  }

  Excluded with_implied(Excluded excluded, InstanceView no) const {
    for (std::size_t place = 0; place < noes_.size(); ++place) {
      if (!excluded[place] && implies(no, noes_[place])) excluded[place] = true;
    }
    return excluded;
  }

  /// Null if the budget runs out.
  Subset* subset_of(const Excluded& excluded, const Path& path) {
    if (const auto known = subsets_.find(excluded); known != subsets_.end()) return &known->second;
    if (subsets_.size() > most_remembered_bytes / (noes_.size() / 4 + 100)) budget_.give_up();
    const std::size_t yeses = board_.examples.size();
    for (const std::size_t place : path) board_.examples.push_back({noes_[place], false});
    std::optional<Count> general = VersionSpace(board_).general_count(budget_);
    board_.examples = board_.examples.slice(0, yeses);
    if (!general) budget_.give_up();
    return general ? &subsets_.emplace(excluded, Subset{std::move(*general)}).first->second : nullptr;
  }

  Problem board_;
  Hypothesis specific_;
  std::vector<InstanceView> noes_;
  Budget& budget_;
  std::unordered_map<Excluded, Subset> subsets_;
  Path path_;
  std::optional<Count> peak_;
};

/// The noes nearest to S first, since they leave G least choice.
Path nearest_first(const Language& language, const Hypothesis& specific, const std::vector<InstanceView>& noes) {
  std::vector<std::size_t> depths;
  depths.reserve(noes.size());
  for (const InstanceView no : noes) depths.push_back(depth(language, generalise(language, specific, no)));
  Path path = indices_below(noes.size());
  std::ranges::stable_sort(path, std::greater(), [&](std::size_t place) { return depths[place]; });
  return path;
}

/// Adds the examples that the order lacks, as they come.
void complete(std::vector<std::size_t>& order, std::size_t count) {
  std::vector<bool> is_placed(count);
  for (const std::size_t index : order) is_placed[index] = true;
  for (std::size_t index = 0; index < count; ++index) {
    if (!is_placed[index]) order.push_back(index);
  }
}

}  // namespace

BestOrder best_order(const Problem& problem, Budget& budget) {
  BestOrder best;
  Problem yeses = problem.without_examples();
  Hypothesis specific = Hypothesis::empty();
  std::vector<InstanceView> noes;
  std::vector<std::size_t> indices_of_noes;
  for (std::size_t index = 0; index < problem.examples.size(); ++index) {
    const Example example = problem.examples[index];
    if (example.set_aside) continue;
    (example.positive ? best.order : indices_of_noes).push_back(index);
    if (!example.positive) {
      noes.push_back(example.values);
    } else if (!specific.covers(example.values)) {
      specific = generalise(problem.language, std::move(specific), example.values);
      yeses.examples.push_back(example);
    }
  }

  Path path = nearest_first(problem.language, specific, noes);
  if (path.empty() || specific.covers(noes[path.front()])) {
    // G never grows: there is no no, or the first one empties it.
    best.peak = Count::of(1);
    best.is_proven = true;
  } else {
    const Path nearest = path;
    const Path given = indices_below(noes.size());
    // Every order ends with the same G, so none can do better than that.
    Budget counting = budget.share(0.3);
    const Count floor = VersionSpace(problem).general_count(counting).value_or(Count::of(1));
    OrderSearch search(std::move(yeses), specific, noes, budget);
    search.improve(nearest, false);
    if (search.peak() != floor) search.improve(given, false);
    bool is_exhausted = false;
    while (search.peak() != floor && !is_exhausted) is_exhausted = !search.improve(nearest, true);
    best.peak = search.peak();
    best.is_proven = best.peak && (best.peak == floor || !budget.spent());
    if (best.peak) path = search.path();
  }
  for (const std::size_t place : path) best.order.push_back(indices_of_noes[place]);
  complete(best.order, problem.examples.size());
  return best;
}

}  // namespace pincer
