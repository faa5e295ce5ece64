#include "app/built_ins.h"

#include "formats/problem_file.h"

namespace pincer {

std::vector<Problem> built_in_problems() {
  std::vector<Problem> problems;
  for (const char* json : {
#include "problems.inc"
       }) {
    problems.push_back(read_problem_file(json));
  }
  return problems;
}

}  // namespace pincer
