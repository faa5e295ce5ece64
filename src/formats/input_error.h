#pragma once

#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>

namespace pincer {

/// Input that Pincer refuses. The message is for the user, and names the place, the cause and the cure.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The parts end to end. It compiles to far less than a chain of `+`.
std::string concat(std::initializer_list<std::string_view> parts);
/// Throws an InputError made of the parts.
[[noreturn]] void fail(std::initializer_list<std::string_view> parts);

}  // namespace pincer
