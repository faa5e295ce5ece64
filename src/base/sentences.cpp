#include "base/sentences.h"

namespace pincer {

std::string as_paragraph(const std::vector<std::string>& sentences) {
  std::string text;
  for (const std::string& sentence : sentences) {
    const bool has_room = text.empty() || text.ends_with("。") || text.ends_with("？") || text.ends_with("！");
    text.append(has_room ? "" : " ").append(sentence);
  }
  return text;
}

}  // namespace pincer
