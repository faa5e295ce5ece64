#include "formats/export/escapes.h"

#include <algorithm>
#include <array>

#include "formats/text.h"

namespace pincer {
namespace {

struct Command {
  char32_t character;
  const char* latex;
};

constexpr auto commands = std::to_array<Command>({
    {'\\', "\\textbackslash{}"},
    {'^', "\\textasciicircum{}"},
    {'~', "\\textasciitilde{}"},
    {'<', "$<$"},
    {'>', "$>$"},
    {'|', "$|$"},
    {'`', "{`}"},
    {'"', "\\texttt{\\char34}"},
    {U'⟨', "$\\langle$"},
    {U'⟩', "$\\rangle$"},
    {U'∅', "$\\emptyset$"},
    {U'≤', "$\\le$"},
    {U'≥', "$\\ge$"},
    {U'−', "$-$"},
    {U'×', "$\\times$"},
    {U'–', "--"},
    {U'…', "\\dots{}"},
});
constexpr std::u32string_view superscripts = U"⁰¹²³⁴⁵⁶⁷⁸⁹";

}  // namespace

std::string markdown_text(std::string_view text) {
  std::string escaped;
  for (const char character : on_one_line(text)) {
    if (character == '<' || character == '&') {
      // Not every Markdown lets a backslash disarm HTML.
      escaped += character == '<' ? "&lt;" : "&amp;";
      continue;
    }
    const bool starts_link = character == '.' && escaped.ends_with("www");
    if (starts_link || std::string_view("\\`*_[]{}|~$!:@^").find(character) != std::string_view::npos) escaped += '\\';
    escaped += character;
  }
  return escaped;
}

std::string latex_text(std::string_view text) {
  const std::string line = on_one_line(text);
  std::string escaped;
  for (std::string_view rest = line; !rest.empty();) {
    const char32_t character = take_character(rest);
    if (const auto command = std::ranges::find(commands, character, &Command::character); command != commands.end()) {
      escaped += command->latex;
    } else if (const std::size_t digit = superscripts.find(character); digit != std::u32string_view::npos) {
      escaped.append("$^").append(1, static_cast<char>('0' + digit)).append("$");
    } else {
      if (std::u32string_view(U"#$%&_{}").find(character) != std::u32string_view::npos) escaped += '\\';
      if (character == '-' && escaped.ends_with('-')) escaped += "{}";
      append_character(escaped, character);
    }
  }
  return escaped;
}

}  // namespace pincer
