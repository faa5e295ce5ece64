#include "formats/problem/language_json.h"

#include "base/lists.h"
#include "formats/limits.h"
#include "formats/problem/json.h"
#include "formats/problem/numbers.h"

namespace pincer {

LanguageJson::LanguageJson(const Language& language)
    : language_(language), top_(json_array(std::vector<std::string>(language.size(), "null"))) {
  for (const Attribute& attribute : language) names_.emplace_back(attribute.node_count() + 1)[unknown] = "null";
}

const std::string& LanguageJson::value(std::size_t attribute, Value node) const {
  std::string& text = names_[attribute][node];
  if (text.empty()) {
    const std::string& name = language_[attribute].node_name(node);
    const auto number = language_[attribute].numeric ? parse_number(name) : std::nullopt;
    text = number ? number_text(*number) : json_string(name);
  }
  return text;
}

std::string LanguageJson::instance(InstanceView instance) const {
  std::string text = "[";
  for (std::size_t a = 0; a < instance.size(); ++a) text.append(a > 0 ? ", " : "").append(value(a, instance[a]));
  return text += ']';
}

std::string LanguageJson::constraint(std::size_t attribute, Constraint constraint) const {
  if (constraint.is_any() || language_[attribute].is_tree()) return value(attribute, constraint.node());
  if (language_[attribute].is_set()) {
    std::vector<std::string> values;
    for (const Value member : language_[attribute].values_in(constraint)) values.push_back(value(attribute, member));
    return json_array(values);
  }
  JsonObject range;
  if (const auto low = constraint.lowest()) range.add("min", value(attribute, *low));
  if (const auto high = constraint.highest()) range.add("max", value(attribute, *high));
  return range.text();
}

void LanguageJson::append(std::string& text, const Hypothesis& hypothesis) const {
  if (hypothesis.is_empty) return void(text += "\"none\"");
  // A member of G is mostly "any", so it is written as the top with a few places filled in.
  constexpr std::size_t null_size = 4;
  constexpr std::size_t pitch = null_size + 2;
  std::size_t copied = 0;
  for (std::size_t a = 0; a < language_.size(); ++a) {
    if (hypothesis[a].is_any()) continue;
    text.append(top_, copied, 1 + a * pitch - copied).append(constraint(a, hypothesis[a]));
    copied = 1 + a * pitch + null_size;
  }
  text.append(top_, copied);
}

std::string LanguageJson::hypothesis(const Hypothesis& hypothesis) const {
  std::string text;
  append(text, hypothesis);
  return text;
}

std::string LanguageJson::hypotheses(const std::vector<Hypothesis>& list) const {
  std::string text = "[";
  for (const Hypothesis& member : list) {
    append(text.append(text.size() > 1 ? ", " : ""), member);
    limits::answer_bytes.check(text.size(), tr_later("The answer"));
  }
  text += ']';
  return text;
}

std::string numbers_json(const std::vector<std::size_t>& indices) {
  return json_array(texts_of(indices, [](std::size_t index) { return std::to_string(index + 1); }));
}

}  // namespace pincer
