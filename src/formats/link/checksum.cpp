#include "formats/link/checksum.h"

#include "base/text.h"
#include "formats/link/bits.h"

namespace pincer {
namespace {

constexpr int length_bits = 6 * Seal::length_size;

}  // namespace

std::uint32_t crc32(std::string_view bytes) {
  std::uint32_t crc = ~0U;
  for (const char byte : bytes) {
    crc ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1) * 0xEDB88320U;
  }
  return ~crc;
}

std::uint64_t fingerprint(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

std::uint32_t short_fingerprint(std::string_view bytes) {
  return static_cast<std::uint32_t>(fingerprint(bytes) >> 32U);
}

std::string Seal::around(std::string_view mark, std::string_view contents) const {
  BitWriter length;
  length.bits(contents.size(), length_bits);
  const std::string start = concat({mark, length.finish(), contents});
  return start + checksum(start);
}

std::string Seal::checksum(std::string_view text) const {
  const std::uint32_t sum = hash(text);
  std::string digits;
  for (int shift = 28; shift >= 0; shift -= 4) digits += "0123456789abcdef"[sum >> shift & 15];
  return digits;
}

std::size_t Seal::length_in(std::string_view text) { return BitReader(text).bits(length_bits); }

}  // namespace pincer
