#pragma once

#include <stdexcept>

namespace pincer {

/// Input that Pincer refuses. The message is for the user, and names the place, the cause and the cure.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace pincer
