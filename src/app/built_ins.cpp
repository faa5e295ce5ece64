#include "app/built_ins.h"

#include <algorithm>
#include <array>

#include "formats/problem_file.h"

namespace pincer {
namespace {

constexpr std::array files{
#include "problems.inc"
};

}  // namespace

const std::vector<Problem>& built_in_problems() {
  static std::vector<Problem> problems;
  while (problems.size() < files.size()) problems.push_back(read_problem_file(files[problems.size()]));
  return problems;
}

bool is_edited_built_in(const Problem& problem) {
  const auto original = std::ranges::find(built_in_problems(), problem.about, &Problem::about);
  return original != built_in_problems().end() && *original != problem;
}

Problem worked_example() { return read_problem_file(files.front()); }

}  // namespace pincer
