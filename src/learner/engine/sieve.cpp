#include "learner/engine/sieve.h"

#include <algorithm>
#include <utility>

#include "learner/engine/work.h"

namespace pincer::engine {
namespace {

constexpr std::size_t allowance_per_term = 16;
constexpr std::size_t most_steps_at_once = 1 << 15;

}  // namespace

bool Sieve::implies(const Entry& strong, const Entry& weak, std::size_t& steps) const {
  if ((strong.signature & ~weak.signature) != 0) return false;
  steps += 8;
  std::uint32_t at = weak.begin;
  for (std::uint32_t index = strong.begin; index < strong.end; ++index, ++at, ++steps) {
    const Term term = terms_[index];
    while (at < weak.end && terms_[at].axis < term.axis) ++at;
    if (at == weak.end || terms_[at].axis != term.axis || terms_[at].position > term.position) return false;
  }
  return true;
}

std::size_t Sieve::close() {
  Entry fresh{0, closed_, static_cast<std::uint32_t>(terms_.size())};
  for (std::uint32_t index = fresh.begin; index < fresh.end; ++index) {
    fresh.signature |= std::uint64_t{1} << (terms_[index].axis % 64);
  }
  const std::size_t length = fresh.end - fresh.begin;
  allowance_ = std::min<std::size_t>(allowance_ + allowance_per_term * (length + 4), 1 << 30);
  const std::size_t limit = std::min(allowance_, most_steps_at_once);
  std::size_t steps = 0;
  std::size_t index = 0;
  bool is_implied = false;
  for (; index < kept_.size() && steps < limit && !is_implied; ++steps) {
    if (implies(kept_[index], fresh, steps)) {
      // Strong conditions drift to the front, where they are tried first.
      std::swap(kept_[index], kept_[index / 2]);
      is_implied = true;
    } else if (implies(fresh, kept_[index], steps)) {
      kept_[index] = kept_.back();
      kept_.pop_back();
    } else {
      ++index;
    }
  }
  allowance_ -= std::min(allowance_, steps);
  if (is_implied) {
    terms_.resize(closed_);
  } else {
    kept_.push_back(fresh);
    closed_ = fresh.end;
    // When only the front can be searched, a short condition is of more use there.
    Entry& rival = kept_[kept_.size() % (index + 1)];
    if (index + 1 < kept_.size() && length < rival.end - rival.begin) std::swap(rival, kept_.back());
  }
  return steps + length;
}

void Sieve::pour_into(Conditions& conditions, Budget& budget) const {
  conditions.terms.reserve(terms_.size());
  conditions.ends.reserve(kept_.size());
  for (const Entry& entry : kept_) {
    if (spend(budget, entry.end - entry.begin)) return;
    conditions.terms.insert(conditions.terms.end(), terms_.begin() + entry.begin, terms_.begin() + entry.end);
    conditions.close();
  }
}

}  // namespace pincer::engine
