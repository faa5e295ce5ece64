#include "learner/experiments/member_bits.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

namespace pincer {
namespace {

constexpr std::size_t word_bits = 64;
constexpr std::size_t most_bits = 20'000'000;
constexpr std::size_t most_constraints = 1'000'000;

}  // namespace

bool MemberBits::can_hold(const Count& size, const Language& language, std::size_t most) {
  std::size_t values = 1;
  for (const Attribute& attribute : language) values += attribute.values().size();
  return size.at_most(std::min({most, most_bits / values, most_constraints / (language.size() + 1)}));
}

std::shared_ptr<MemberBits> MemberBits::of(const VersionSpace& space, const Target& target, Budget& budget) {
  auto listed = std::make_shared<MemberBits>();
  const bool is_whole = space.for_each_member(budget, [&](const Hypothesis& member) {
    listed->members_.emplace_back(target.error_of(member), member);
    return !budget.tick(8);
  });
  if (!is_whole || budget.spent()) return nullptr;
  std::ranges::sort(listed->members_, std::greater(), [](const auto& member) { return member.first; });
  return listed;
}

MemberBits::Survivors MemberBits::everyone() const {
  Survivors all;
  for (std::size_t first = 0; first < members_.size(); first += word_bits) {
    all.push_back({first / word_bits, ~std::uint64_t{0} >> (word_bits - std::min(word_bits, members_.size() - first))});
  }
  return all;
}

void MemberBits::look_up(InstanceView instance) {
  looked_up_.clear();
  for (std::size_t a = 0; a < instance.size(); ++a) {
    Bits& bits = allowing_[std::uint64_t{instance[a]} << 32 | a];
    looked_up_.push_back(&bits);
    if (!bits.empty()) continue;
    bits.resize(members_.size() / word_bits + 1);
    for (std::size_t at = 0; at < members_.size(); ++at) {
      const Hypothesis& member = members_[at].second;
      if (!member.is_empty && member[a].covers(instance[a])) bits[at / word_bits] |= std::uint64_t{1} << at % word_bits;
    }
  }
}

std::uint64_t MemberBits::covering(Word word) const {
  for (const Bits* bits : looked_up_) word.bits &= (*bits)[word.index];
  return word.bits;
}

void MemberBits::strike_out(Survivors& survivors, InstanceView instance, bool positive) {
  look_up(instance);
  for (Word& word : survivors) word.bits &= positive ? covering(word) : ~covering(word);
  std::erase_if(survivors, [](Word word) { return word.bits == 0; });
}

std::size_t MemberBits::count_covering(const Survivors& survivors, InstanceView instance) {
  look_up(instance);
  std::size_t total = 0;
  for (const Word word : survivors) total += std::popcount(covering(word));
  return total;
}

std::size_t MemberBits::count(const Survivors& survivors) {
  std::size_t total = 0;
  for (const Word word : survivors) total += std::popcount(word.bits);
  return total;
}

double MemberBits::worst_error(const Survivors& survivors) const {
  return members_[survivors.front().index * word_bits + std::countr_zero(survivors.front().bits)].first;
}

double MemberBits::expected_survivors(std::size_t examples) const {
  double total = 0;
  double chance = 0;
  for (std::size_t at = 0; at < members_.size(); ++at) {
    const double error = members_[at].first;
    if (at == 0 || error != members_[at - 1].first) chance = std::pow(1 - error, static_cast<double>(examples));
    total += chance;
  }
  return total;
}

}  // namespace pincer
