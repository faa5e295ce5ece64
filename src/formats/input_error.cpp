#include "formats/input_error.h"

namespace pincer {

std::string concat(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) text += part;
  return text;
}

void fail(std::initializer_list<std::string_view> parts) { throw InputError(concat(parts)); }

}  // namespace pincer
