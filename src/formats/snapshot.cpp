#include "formats/snapshot.h"

#include <cstdint>
#include <cstring>

#include "formats/input_error.h"

namespace pincer {
namespace {

void put_number(std::string& out, std::size_t number) {
  const auto word = static_cast<std::uint32_t>(number);
  out.append(reinterpret_cast<const char*>(&word), sizeof word);
}

void put_text(std::string& out, std::string_view text) {
  put_number(out, text.size());
  out += text;
}

std::string_view take_bytes(std::string_view& in, std::size_t count) {
  if (count > in.size()) fail({"The problem was cut short on its way through the page. Open it again."});
  const std::string_view bytes = in.substr(0, count);
  in.remove_prefix(count);
  return bytes;
}

std::uint32_t take_number(std::string_view& in) {
  std::uint32_t word = 0;
  std::memcpy(&word, take_bytes(in, sizeof word).data(), sizeof word);
  return word;
}

std::string take_text(std::string_view& in) { return std::string(take_bytes(in, take_number(in))); }

Attribute take_attribute(std::string_view& in) {
  const std::string name = take_text(in);
  const bool ordered = take_number(in) != 0;
  const bool numeric = take_number(in) != 0;
  std::vector<std::string> values(take_number(in));
  for (std::string& value : values) value = take_text(in);
  Outline outline;
  if (!ordered) {
    for (std::string& value : values) outline.push_back({std::move(value), take_number(in)});
  }
  Attribute attribute = ordered ? Attribute::ordered(name, values) : Attribute::tree(name, outline);
  attribute.numeric = numeric;
  return attribute;
}

}  // namespace

std::string write_snapshot(const Problem& problem) {
  std::string out;
  put_text(out, problem.title);
  put_text(out, problem.about);
  put_number(out, problem.language.size());
  for (const Attribute& attribute : problem.language) {
    put_text(out, attribute.name);
    put_number(out, attribute.is_ordered());
    put_number(out, attribute.numeric);
    put_number(out, attribute.node_count());
    for (Value node = 1; node <= attribute.node_count(); ++node) put_text(out, attribute.node_name(node));
    if (attribute.is_ordered()) continue;
    for (Value node = 1; node <= attribute.node_count(); ++node) put_number(out, attribute.node_depth(node));
  }
  put_number(out, problem.switched_off.size());
  for (const std::size_t a : problem.switched_off) put_number(out, a);
  const Examples& examples = problem.examples;
  put_number(out, examples.size());
  put_number(out, examples.has_names());
  for (std::size_t index = 0; index < examples.size(); ++index) {
    out += static_cast<char>(examples[index].positive + 2 * examples[index].set_aside);
    if (examples.has_names()) put_text(out, examples[index].name);
  }
  // The cells come last, so that the text grows to their size once.
  out.append(reinterpret_cast<const char*>(examples.all_values().data()), examples.all_values().size() * sizeof(Value));
  return out;
}

Problem read_snapshot(std::string_view bytes) {
  Problem problem;
  problem.title = take_text(bytes);
  problem.about = take_text(bytes);
  problem.language.resize(take_number(bytes));
  for (Attribute& attribute : problem.language) attribute = take_attribute(bytes);
  problem.switched_off.resize(take_number(bytes));
  for (std::size_t& a : problem.switched_off) a = take_number(bytes);
  const std::size_t count = take_number(bytes);
  std::vector<std::string> names(take_number(bytes) != 0 ? count : 0);
  std::string tags;
  for (std::size_t index = 0; index < count; ++index) {
    tags += take_bytes(bytes, 1)[0];
    if (!names.empty()) names[index] = take_text(bytes);
  }
  std::vector<Value> values(count * problem.language.size());
  const std::string_view cells = take_bytes(bytes, values.size() * sizeof(Value));
  if (!cells.empty()) std::memcpy(values.data(), cells.data(), cells.size());
  problem.examples =
      Examples(problem.language.size(), std::move(values), std::vector<std::uint8_t>(count), std::move(names));
  for (std::size_t index = 0; index < count; ++index)
    problem.examples.set_tags(index, (tags[index] & 1) != 0, (tags[index] & 2) != 0);
  return problem;
}

}  // namespace pincer
