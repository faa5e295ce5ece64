#include "formats/problem/json.h"

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/lists.h"
#include "base/text.h"
#include "formats/limits.h"
#include "formats/problem/numbers.h"

namespace pincer {
namespace {

/// Receives the library's parsing events.
class Builder {
 public:
  explicit Builder(const JsonItemTaker& take) : take_(take) {}
  Json result;

  bool null() { return add(make(Json::Kind::null)); }
  bool boolean(bool flag) { return add(make(Json::Kind::boolean, std::string(json_bool(flag)))); }
  bool number_integer(std::int64_t number) { return number_float(static_cast<double>(number), {}); }
  bool number_unsigned(std::uint64_t number) { return number_float(static_cast<double>(number), {}); }
  bool number_float(double number, const std::string&) { return add(make(Json::Kind::number, number_text(number))); }
  bool string(const std::string& text) { return add(make(Json::Kind::string, text)); }
  static bool binary(const nlohmann::json::binary_t&) { return false; }
  bool key(const std::string& name) {
    key_ = name;
    return true;
  }
  bool start_object(std::size_t) { return open(Json::Kind::object); }
  bool start_array(std::size_t) { return open(Json::Kind::array); }
  bool end_object() { return end_array(); }
  bool end_array() {
    Json finished = std::move(open_.back());
    open_.pop_back();
    return add(std::move(finished));
  }
  static bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception& error) {
    std::string_view cause = error.what();
    take_until(cause, ' ');  // The library's own code for the error.
    fail("The JSON is broken: {cause}. Correct it there, or save the file again.",
         {{"cause", on_one_line(cause.substr(0, 240))}});
  }

 private:
  Json make(Json::Kind kind, std::string text = {}) { return {kind, std::move(text), std::exchange(key_, {}), {}}; }
  bool open(Json::Kind kind) {
    // Each level of a tree is an object and an array.
    limits::tree_depth.check(open_.size() < 5 ? 0 : (open_.size() - 3) / 2, tr_later("A tree in the JSON"));
    open_.push_back(make(kind));
    return true;
  }
  bool add(Json value) {
    if (open_.empty()) {
      result = std::move(value);
    } else if (open_.size() == 2 && take_ && open_[1].is(Json::Kind::array) && take_(open_[0], open_[1], value)) {
      held_ = held_before_item_;
    } else {
      limits::different_cells.check(++held_, tr_later("The JSON"));
      open_.back().items.push_back(std::move(value));
    }
    if (open_.size() <= 2) held_before_item_ = held_;
    return true;
  }

  const JsonItemTaker& take_;
  std::vector<Json> open_;
  std::string key_;
  std::size_t held_ = 0;
  std::size_t held_before_item_ = 0;
};

}  // namespace

const Json& Json::operator[](std::string_view name) const {
  static const Json missing;
  for (const Json& item : items) {
    if (item.key == name) return item;
  }
  return missing;
}

Json parse_json(std::string_view text, const JsonItemTaker& take) {
  Builder builder(take);
  nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
  return std::move(builder.result);
}

// This is written by hand because one frame of the page quotes a thousand strings, and the library would set up a
// serialiser for each.
std::string json_string(std::string_view text) {
  constexpr std::string_view escaped = "\"\\\b\f\n\r\t";
  constexpr std::string_view letters = "\"\\bfnrt";
  std::string json = "\"";
  json.reserve(text.size() + 2);
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character >= ' ' && character != '"' && character != '\\') {
      append_character(json, character);
    } else if (const std::size_t at = escaped.find(static_cast<char>(character)); at != std::string_view::npos) {
      json += {'\\', letters[at]};
    } else {
      json += {'\\', 'u', '0', '0', "01"[character / 16], "0123456789abcdef"[character % 16]};
    }
  }
  return json += '"';
}

std::string json_strings(const std::vector<std::string>& texts) { return json_array(texts_of(texts, json_string)); }

std::string json_array(const std::vector<std::string>& items) { return concat({"[", joined(items, ", "), "]"}); }

JsonObject& JsonObject::add(std::string_view key, std::string_view value) {
  members_.append(members_.empty() ? "\"" : ", \"").append(key).append("\": ").append(value);
  return *this;
}

JsonObject& JsonObject::add(std::string_view key, std::size_t number) { return add(key, std::to_string(number)); }
JsonObject& JsonObject::add_string(std::string_view key, std::string_view text) { return add(key, json_string(text)); }
std::string JsonObject::text() const { return concat({"{", members_, "}"}); }

}  // namespace pincer
