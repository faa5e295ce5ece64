#include "app/scenes/look.h"

#include <array>
#include <cstdio>

namespace pincer {

std::uint32_t colour_of(Tone tone, bool dark) {
  static constexpr std::array<std::array<std::uint32_t, 2>, 21> light_and_dark{{
      {0x000000, 0x000000},  // none
      {0xf4f5f7, 0x11151c},  // page
      {0xffffff, 0x1b212b},  // card
      {0xf1f3f6, 0x272f3c},  // sunken
      {0xe1e4ea, 0x303947},  // line
      {0xc6ccd7, 0x4a5568},  // outline
      {0x8791a3, 0x76839a},  // edge
      {0x1c2430, 0xe9edf3},  // ink
      {0x586377, 0xa6b1c3},  // muted
      {0x673ac0, 0xbda2ff},  // general
      {0xece7fb, 0x372c5c},  // general_fill
      {0xf8f6ff, 0x222338},  // general_band
      {0x096f61, 0x5ad4bd},  // specific
      {0xdef4ee, 0x17423d},  // specific_fill
      {0xf1faf7, 0x1a2a2f},  // specific_band
      {0x125cb8, 0x8abfff},  // yes
      {0xe1efff, 0x1b3354},  // yes_fill
      {0xa8410a, 0xffab76},  // no
      {0xfdebdf, 0x482b1c},  // no_fill
      {0x8a6100, 0xf0c654},  // lit
      {0xfff3cd, 0x403719},  // lit_fill
  }};
  return light_and_dark[static_cast<std::size_t>(tone)][dark ? 1 : 0];
}

std::string css_colour(Tone tone, bool dark) {
  if (tone == Tone::none) return "transparent";
  std::array<char, 8> text{};
  std::snprintf(text.data(), text.size(), "#%06x", colour_of(tone, dark));
  return text.data();
}

}  // namespace pincer
