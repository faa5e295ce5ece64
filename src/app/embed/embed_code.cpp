#include "app/embed/embed_code.h"

#include "formats/input_error.h"
#include "formats/markup.h"

namespace pincer {

std::string embed_code(std::string_view address, std::string_view problem_title, std::size_t height) {
  return concat({"<iframe src=\"", markup_escaped(address), "\" title=\"Pincer", problem_title.empty() ? "" : ": ",
                 markup_escaped(problem_title), "\" width=\"100%\" height=\"", std::to_string(height),
                 "\" style=\"border:0\" loading=\"lazy\" sandbox=\"", embed_sandbox, "\"></iframe>"});
}

}  // namespace pincer
