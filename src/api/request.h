#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/budget.h"
#include "formats/problem/json.h"

namespace pincer::api {

/// A JSON object of options, read with checks. Every method may throw InputError.
class Request {
 public:
  explicit Request(std::string_view json);

  /// Refuses any other option, since a misspelt one would otherwise pass unnoticed.
  void allow(std::initializer_list<std::string_view> keys) const;

  const Json& operator[](std::string_view key) const { return json_[key]; }
  bool has(std::string_view key) const { return !json_[key].is(Json::Kind::null); }
  bool flag(std::string_view key) const;
  std::string text(std::string_view key) const;
  /// The option may be a list, or one item that stands for a list. A null in the list gives an empty string.
  std::vector<std::string> texts(std::string_view key) const;
  std::size_t count(std::string_view key, std::size_t otherwise) const;
  /// The place of the option's value among these; 0 if it is not given.
  std::size_t choice(std::string_view key, std::initializer_list<std::string_view> values) const;
  /// The time that the option "seconds" allows, or `usual_seconds` if it is not given.
  Budget budget(double usual_seconds) const;
  /// The time for work without which there is no answer at all. Only the option "seconds" limits it.
  Budget deadline() const;

 private:
  double seconds(double usual) const;

  Json json_;
};

}  // namespace pincer::api
