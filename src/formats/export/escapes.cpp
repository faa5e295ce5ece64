#include "formats/export/escapes.h"

#include <algorithm>
#include <array>
#include <cstdio>

#include "base/text.h"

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
    {U'∧', "$\\wedge$"},
    {U'∈', "$\\in$"},
    {U'≤', "$\\le$"},
    {U'≥', "$\\ge$"},
    {U'≠', "$\\ne$"},
    {U'≈', "$\\approx$"},
    {U'∞', "$\\infty$"},
    {U'−', "$-$"},
    {U'×', "$\\times$"},
    {U'–', "--"},
    {U'…', "\\dots{}"},
});
constexpr std::u32string_view superscripts = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
constexpr std::string_view letter_macro = "\\pincerletter";

/// Whether pdfLaTeX's default fonts have the character.
bool is_always_set(char32_t c) {
  return c < 0x80 || (c >= U'À' && c <= U'ÿ' && std::u32string_view(U"ÐÞðþ").find(c) == std::u32string_view::npos);
}

std::string guarded_letter(char32_t character) {
  std::string letter;
  append_character(letter, character);
  std::array<char, 12> code{};
  std::snprintf(code.data(), code.size(), "%04X", static_cast<unsigned>(character));
  return concat({letter_macro, "{", letter, "}{", code.data(), "}"});
}

}  // namespace

std::string markdown_text(std::string_view text) {
  std::string escaped;
  escaped.reserve(text.size());
  for (const char character : on_one_line(text)) {
    if (character == '<' || character == '&') {
      // Not every Markdown lets a backslash disarm HTML.
      escaped += character == '<' ? "&lt;" : "&amp;";
      continue;
    }
    const bool starts_link = character == '.' && escaped.ends_with("www");
    const bool is_sign = !is_digit(character) && !is_letter(character) &&
                         std::string_view("\\`*_[]{}|~$!:@^").find(character) != std::string_view::npos;
    if (starts_link || is_sign) escaped += '\\';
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
    } else if (!is_always_set(character)) {
      escaped += guarded_letter(character);
    } else {
      if (std::u32string_view(U"#$%&_{}").find(character) != std::u32string_view::npos) escaped += '\\';
      if (character == '-' && escaped.ends_with('-')) escaped += "{}";
      append_character(escaped, character);
    }
  }
  return escaped;
}

std::string latex_definitions(std::string_view latex) {
  if (latex.find(letter_macro) == std::string_view::npos) return "";
  return R"(% pdfLaTeX shows a letter that it lacks by its code. XeLaTeX and LuaLaTeX take it from the font.
\def\pincerplain{OT1}\edef\pincerfonts{\encodingdefault}
\def\pincerletter#1#2{\ifdefined\Umathchar#1\else\ifcsname u8:\detokenize{#1}\endcsname
  {\ifx\pincerfonts\pincerplain\fontencoding{T1}\selectfont\fi#1}\else[U+#2]\allowbreak\fi\fi}
)";
}

std::vector<Message> latex_notes(std::string_view latex) {
  if (latex.find(letter_macro) == std::string_view::npos) return {};
  return {
      msg("Some names go beyond Western European letters. pdfLaTeX shows any letter that it lacks by its code; XeLaTeX "
          "and LuaLaTeX set it, given a font that has it.")};
}

}  // namespace pincer
