#include "api/request.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/text.h"
#include "formats/problem/numbers.h"
#include "formats/table/options.h"

namespace pincer::api {
namespace {

[[noreturn]] void refuse(const Json& option, MessageId wanted) {
  const std::string name = in_quotes(option.key);
  if (!option.is_scalar()) fail("The option {option} takes {wanted}.", {{"option", name}, {"wanted", msg(wanted)}});
  fail("The option {option} takes {wanted}, not {given}.",
       {{"option", name}, {"wanted", msg(wanted)}, {"given", in_quotes(option.text)}});
}

}  // namespace

Request::Request(std::string_view json) : json_(parse_json(json)) {
  if (!json_.is(Json::Kind::object)) fail("The options are not an object. Write them as {{name: value}}.");
}

void Request::allow(std::initializer_list<std::string_view> keys) const {
  for (const Json& member : json_.items) {
    if (std::ranges::find(keys, member.key) != keys.end()) continue;
    fail("There is no option {option} here. The options are {options}.",
         {{"option", in_quotes(member.key)}, {"options", listed({keys.begin(), keys.end()})}});
  }
}

bool Request::flag(std::string_view key) const {
  if (has(key) && !json_[key].is(Json::Kind::boolean))
    refuse(json_[key], trc_later("what an option takes", "true or false"));
  return json_[key].is_true();
}

std::string Request::text(std::string_view key) const {
  if (has(key) && !json_[key].is_scalar()) refuse(json_[key], trc_later("what an option takes", "text"));
  return json_[key].text;
}

std::vector<std::string> Request::texts(std::string_view key) const {
  if (!has(key)) return {};
  if (!json_[key].is(Json::Kind::array)) return {text(key)};
  std::vector<std::string> texts;
  for (const Json& item : json_[key].items) {
    if (!item.is_scalar() && !item.is(Json::Kind::null))
      refuse(json_[key], trc_later("what an option takes", "a list of text or numbers"));
    texts.push_back(item.text);
  }
  return texts;
}

std::size_t Request::count(std::string_view key, std::size_t otherwise) const {
  if (!has(key)) return otherwise;
  const auto number = parse_number(json_[key].text);
  if (!number || *number < 0 || *number != std::floor(*number))
    refuse(json_[key], trc_later("what an option takes", "a whole number from 0"));
  return static_cast<std::size_t>(std::min(*number, 2e9));
}

std::size_t Request::choice(std::string_view key, std::initializer_list<std::string_view> values) const {
  return has(key) ? choice_of(key, text(key), values) : 0;
}

double Request::seconds(double usual) const {
  const auto given = has("seconds") ? parse_number(json_["seconds"].text) : usual;
  if (!given || *given < 0) refuse(json_["seconds"], trc_later("what an option takes", "a number from 0"));
  return *given;
}

Budget Request::budget(double usual_seconds) const {
  // The last tenth is for writing the answer.
  return Budget::milliseconds(seconds(usual_seconds) * 900);
}

Budget Request::deadline() const {
  // A very short time is a wish for the first answer, and not for none.
  constexpr double least_seconds = 0.2;
  return has("seconds") ? Budget::milliseconds(std::max(seconds(0), least_seconds) * 1100) : Budget::unlimited();
}

}  // namespace pincer::api
