#include "formats/link/plain.h"

#include <algorithm>
#include <charconv>

#include "base/error.h"
#include "base/locale.h"
#include "base/text.h"
#include "formats/limits.h"
#include "formats/link/link.h"
#include "formats/problem/numbers.h"

namespace pincer {
namespace {

constexpr std::string_view start_mark = "table=";
constexpr std::size_t absent = std::string_view::npos;

/// What follows "table=", if that is how the fragment starts.
std::optional<std::string_view> contents_of(std::string_view link) {
  link = trimmed(link);
  const std::size_t hash = link.find('#');
  const std::string_view address = link.substr(0, hash == absent ? 0 : hash);
  const bool may_hold_commas = address.find("://") != absent;
  if (address.find_first_of(may_hold_commas ? "\t\r\n" : "\t\r\n,;") != absent) return std::nullopt;
  if (!link.starts_with(start_mark) && hash != absent) link.remove_prefix(hash + 1);
  if (!link.starts_with(start_mark)) return std::nullopt;
  return link.substr(start_mark.size());
}

/// Mail wraps long lines, so a line break that is not encoded is no part of the link.
std::string decoded(std::string_view text) {
  std::string line(text);
  std::erase_if(line, [](char c) { return c == '\r' || c == '\n'; });
  std::string plain;
  for (std::size_t at = 0; at < line.size(); ++at) {
    unsigned char byte = 0;
    const char* digits = line.data() + at + 1;
    const bool is_escape =
        line[at] == '%' && at + 2 < line.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    plain += is_escape ? static_cast<char>(byte) : line[at];
    at += is_escape ? 2 : 0;
  }
  if (!is_utf8(plain)) fail("This link holds text that is not UTF-8. Percent-encode the UTF-8 bytes of the table.");
  return plain;
}

bool set_view_option(ViewSettings& view, std::string_view name, std::string_view value) {
  const auto is_on = [&] { return flag_of(name, value); };
  if (name == "method") {
    view = with_method(view, static_cast<Method>(choice_of(name, value, method_keys)));
  } else if (name == "view") {
    view.view = static_cast<View>(choice_of(name, value, view_keys));
  } else if (name == "notation") {
    view.notation = static_cast<Notation>(choice_of(name, value, notation_keys));
  } else if (name == "theme") {
    view.theme = static_cast<Theme>(choice_of(name, value, {"system", "light", "dark"}));
  } else if (name == "language") {
    view.language = language_tag(value);
  } else if (name == "step") {
    view.step = parse_index(value);
    if (!view.step)
      fail("The option \"step\" takes a whole number from 0, not {given}.", {{"given", in_quotes(value)}});
  } else if (name == "embed") {
    view.embedded = is_on();
  } else if (name == "exercise") {
    view.exercise = is_on();
  } else {
    return false;
  }
  return true;
}

}  // namespace

bool is_plain_link(std::string_view text) { return contents_of(text).has_value(); }

PlainLink read_plain_link(std::string_view link) {
  limits::link_length.check(link.size(), tr_later("The link"));
  std::string_view rest = contents_of(link).value_or("");
  // A sentence's full stop or bracket may follow the link.
  rest = rest.substr(0, rest.find_last_not_of("=.,;)>\"'`") + 1);
  if (!rest.ends_with("&end"))
    fail("This link is cut short: it does not finish with &end. Copy all of it, or ask for the table as a file.");
  rest.remove_suffix(std::string_view("&end").size());
  PlainLink plain{decoded(take_until(rest, '&'))};
  while (!rest.empty()) {
    std::string_view option = take_until(rest, '&');
    const std::string name = decoded(take_until(option, '='));
    const std::string value = decoded(option);
    if (name == "title") {
      plain.title = value;
    } else if (!name.empty() && !set_table_option(plain.options, name, value) &&
               !set_view_option(plain.view, name, value)) {
      fail("This link has {name}, which is no option. Correct it, or write an & in the table as %26.",
           {{"name", in_quotes(name)}});
    }
  }
  if (plain.view.exercise && !plain.view.step) plain.view.step = 0;
  return plain;
}

}  // namespace pincer
