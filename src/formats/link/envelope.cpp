#include "formats/link/envelope.h"

#include "base/error.h"
#include "base/text.h"
#include "formats/limits.h"
#include "formats/link/bits.h"
#include "formats/link/checksum.h"
#include "formats/problem/numbers.h"

namespace pincer {
namespace {

constexpr std::size_t latest_version = 2;
constexpr Seal link_seal{crc32};
constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::size_t absent = std::string_view::npos;

/// Decodes repeatedly, because redirectors encode an address again: %2523 stands for # as well.
std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (const char character : text) {
    plain += character;
    const std::size_t size = plain.size();
    if (size < 3 || plain[size - 3] != '%') continue;
    const std::size_t high = hex_digits.find(static_cast<char>(plain[size - 2] | 0x20));
    const std::size_t low = hex_digits.find(static_cast<char>(plain[size - 1] | 0x20));
    if (high != absent && low != absent) plain.replace(size - 3, 3, 1, static_cast<char>(high * 16 + low));
  }
  return plain;
}

/// Wrapped and quoted mail adds blanks, > and =; Markdown adds backslashes.
bool is_added_in_transit(char32_t c) { return is_blank(c) || c == '>' || c == '=' || c == '\\'; }

/// Removes and returns up to `count` of the link's own characters.
std::string take_link_characters(std::string_view& text, std::size_t count) {
  std::string taken;
  while (taken.size() < count && !text.empty()) {
    if (is_base64url(text[0])) {
      taken += text[0];
      text.remove_prefix(1);
    } else if (!is_added_in_transit(take_character(text))) {
      text = {};
    }
  }
  return taken;
}

std::string_view fragment_of(std::string_view link) {
  std::size_t hash = link.find("#p");
  if (hash == absent) hash = link.find('#');
  if (hash != absent) return link.substr(hash + 1);
  if (link.find("://") != absent)
    fail("This link is cut short: the problem follows a #, and there is none. Copy all of it.");
  return link.substr(std::min(link.find_first_not_of("<(\"'`"), link.size()));
}

std::optional<std::size_t> version_of(std::string_view fragment) {
  if (!fragment.starts_with('p') || fragment.find('-') == absent) return std::nullopt;
  return parse_index(fragment.substr(1, fragment.find('-') - 1));
}

std::string mark_of(std::size_t version) { return concat({"p", std::to_string(version), "-"}); }

[[noreturn]] void fail_cut() { fail("This link is cut short. Copy all of it, or ask for the problem as a file."); }

}  // namespace

std::string seal(std::string_view contents, std::size_t version) {
  limits::link_length.check(contents.size(), tr_later("The link"));
  return link_seal.around(mark_of(version), contents);
}

Unsealed unseal(std::string_view link) {
  // Percent-encoding can triple a link.
  limits::link_length.check(link.size() / 4, tr_later("The link"));
  const std::string decoded = percent_decoded(trimmed(link));
  std::string_view rest = fragment_of(decoded);
  if (const auto version = version_of(rest); version > latest_version) {
    fail("This link is of version {version}: a later Pincer made it, or it was altered. Update Pincer.",
         {{"version", std::to_string(*version)}});
  }
  std::string sealed = take_link_characters(rest, mark_of(1).size() + Seal::length_size);
  const std::size_t version = sealed.starts_with("p2") ? 2 : 1;
  const std::string version_mark = mark_of(version);
  if (!version_mark.starts_with(std::string_view(sealed).substr(0, version_mark.size()))) {
    fail("This link is not one of Pincer's, or its start was altered. Ask for it again.");
  }
  const std::size_t start = version_mark.size() + Seal::length_size;
  if (sealed.size() < start) fail_cut();
  const std::size_t length = Seal::length_in(sealed.substr(version_mark.size()));
  if (length > limits::link_length.most) fail_altered();
  sealed += take_link_characters(rest, length);
  const std::string stated = take_link_characters(rest, Seal::checksum_size);
  if (stated.size() < Seal::checksum_size) fail_cut();
  if (stated != link_seal.checksum(sealed) || (!rest.empty() && (is_letter(rest[0]) || is_digit(rest[0]))))
    fail_altered();
  return {version, sealed.substr(start)};
}

bool is_envelope(std::string_view text) {
  text = trimmed(text);
  const std::string start = percent_decoded(take_line(text).substr(0, 4096));
  std::string_view line = trimmed(start);
  line.remove_prefix(std::min(line.find_first_not_of("<(\"'`#"), line.size()));
  if (line.find_first_of(",;\t") < line.size() - 1) return false;
  const std::size_t hash = line.find("#p");
  if (line.starts_with("http://") || line.starts_with("https://") || line.starts_with("file://")) return true;
  if (hash != absent) line.remove_prefix(hash + 1);
  // The length that follows the mark starts with A to H.
  const std::size_t length_at = line.find('-') + 1;
  return version_of(line) && (length_at == line.size() || (line[length_at] >= 'A' && line[length_at] <= 'H'));
}

}  // namespace pincer
