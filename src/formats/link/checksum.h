#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// Links, codes and storage keys hold these, so none of them may ever change.
namespace pincer {

std::uint32_t crc32(std::string_view bytes);
/// FNV-1a, and its upper half.
std::uint64_t fingerprint(std::string_view bytes);
std::uint32_t short_fingerprint(std::string_view bytes);

/// A sealed text is a mark, the length of its contents, the contents, and a checksum of those three. The checksum is in
/// hexadecimal so that no link or code ends in - or _, which chat programs leave out of an address.
struct Seal {
  static constexpr std::size_t length_size = 4;
  static constexpr std::size_t checksum_size = 8;

  std::uint32_t (*hash)(std::string_view);

  /// `contents` must be base64url.
  std::string around(std::string_view mark, std::string_view contents) const;
  std::string checksum(std::string_view text) const;
  /// The length that this text starts with.
  static std::size_t length_in(std::string_view text);
};

}  // namespace pincer
