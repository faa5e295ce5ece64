#include "app/built_ins.h"

#include <array>

#include "formats/problem_file.h"

namespace pincer {
namespace {

constexpr std::array files{
#include "problems.inc"
};

}  // namespace

std::vector<Problem> built_in_problems() {
  std::vector<Problem> problems;
  problems.reserve(files.size());
  for (const char* json : files) problems.push_back(read_problem_file(json));
  return problems;
}

Problem worked_example() { return read_problem_file(files.front()); }

}  // namespace pincer
