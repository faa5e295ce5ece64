#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <limits>

#include "learner/engine/count/tally.h"
#include "learner/engine/partial_count.h"
#include "learner/engine/work.h"

namespace pincer::engine {

/// Cuts a recursive count into the pieces of a `PartialCount`. The top of the recursion is walked on every run, and
/// numbers the pieces as it meets them, so its course must depend on neither the counts nor a memo.
class Pieces {
 public:
  /// Makes no cuts.
  Pieces() = default;
  Pieces(PartialCount& kept, Lane lane) : kept_(&kept), lane_(lane), is_at_top_(true) {}

  bool is_at_top() const { return is_at_top_; }
  /// Whether a piece was left to another lane, which makes the result meaningless.
  bool has_gaps() const { return has_gaps_; }

  /// Runs `count`, which is guessed to be this fraction of the work that its caller has left.
  template <class Count>
  [[gnu::always_inline]] auto part(double fraction, Budget& budget, Count count) {
    return is_at_top_ ? part_at_top(fraction, false, budget, count) : count();
  }
  /// Runs `count`, which is all the work that its caller has left, and has no parts.
  template <class Count>
  auto whole(Budget& budget, Count count) {
    return is_at_top_ ? part_at_top(1, true, budget, count) : count();
  }

 private:
  static constexpr double largest_piece = 1.0 / 512;

  /// Deals out the pieces that were uncounted at the start. Of two halves the second is often the harder, so plain
  /// turns would give one lane all the hard ones.
  bool takes_next_piece() { return std::popcount(dealt_++) % lane_.count == lane_.index; }

  template <class Count>
  [[gnu::noinline]] auto part_at_top(double fraction, bool is_whole, Budget& budget, Count count) {
    decltype(count()) result{};
    if (ran_out(budget)) return result;
    const double share = left_ * fraction;
    const double rest = left_ - share;
    left_ = share;
    if (!is_whole && share > largest_piece) {
      result = count();
    } else if (const std::size_t number = met_++; number < kept_->pieces.size() && kept_->pieces[number].share > 0) {
      read_words(kept_->pieces[number].count, result);
    } else if (!takes_next_piece()) {
      has_gaps_ = true;
    } else {
      is_at_top_ = false;
      result = count();
      is_at_top_ = true;
      if (!ran_out(budget)) {
        kept_->pieces.resize(std::max(kept_->pieces.size(), number + 1));
        kept_->pieces[number] = {std::max<float>(share, std::numeric_limits<float>::min()), words_of(result)};
      }
    }
    left_ = rest;
    return result;
  }

  PartialCount* kept_ = nullptr;
  Lane lane_;
  bool is_at_top_ = false;
  bool has_gaps_ = false;
  std::size_t met_ = 0;
  std::size_t dealt_ = 0;
  /// The share of all the work that the running call has yet to hand out.
  double left_ = 1;
};

}  // namespace pincer::engine
