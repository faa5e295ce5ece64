#include "support/noisy_problems.h"

#include <algorithm>
#include <array>
#include <set>

namespace pincer::test {
namespace {

constexpr Value cross = 1;
constexpr Value nought = 2;
constexpr Value blank = 3;

bool has_line(const Instance& board, Value player) {
  constexpr std::array<std::array<int, 2>, 8> starts_and_strides{
      {{0, 1}, {3, 1}, {6, 1}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {2, 2}}};
  return std::ranges::any_of(starts_and_strides, [&](const std::array<int, 2>& line) {
    return board[line[0]] == player && board[line[0] + line[1]] == player && board[line[0] + 2 * line[1]] == player;
  });
}

void play(Instance& board, Value player, std::set<Instance>& met, Examples& endings) {
  if (!met.insert(board).second) return;
  if (has_line(board, cross) || has_line(board, nought) || std::ranges::count(board, blank) == 0) {
    endings.push_back({board, has_line(board, cross)});
    return;
  }
  for (Value& square : board) {
    if (square != blank) continue;
    square = player;
    play(board, player == cross ? nought : cross, met, endings);
    square = blank;
  }
}

}  // namespace

Problem noisy_problem(Random& random, std::size_t most_examples) {
  Problem problem;
  do {
    problem.language = random_language(random);
  } while (problem.language.size() < 2 && !random.one_in(5));
  problem.examples = Examples(problem.language.size());
  const bool with_unknowns = random.one_in(3);
  const bool with_contradictions = random.one_in(4);
  std::set<Instance> met;
  for (std::size_t left = random.below(most_examples + 1); left > 0; --left) {
    const Instance instance = random_instance(random, problem.language, with_unknowns);
    if (!met.insert(instance).second && !with_contradictions) continue;
    const bool positive = random.one_in(2);
    problem.examples.push_back({instance, positive, random.one_in(20)});
  }
  return problem;
}

Problem tic_tac_toe() {
  Problem problem{"", "", Language(9, Attribute::flat("square", {"x", "o", "blank"})), Examples(9)};
  Instance board(9, blank);
  std::set<Instance> met;
  play(board, cross, met, problem.examples);
  return problem;
}

}  // namespace pincer::test
