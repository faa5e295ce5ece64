#include "ui/kit/fonts.h"

#include <imgui.h>
#include <imgui_internal.h>
#include <misc/freetype/imgui_freetype.h>

#include <cmath>

#include "formats/text.h"

namespace pincer {
namespace {

/// Half the height of Inter's capitals, which centres a line by eye.
constexpr float middle_to_baseline = 0.364F;

/// Glyphs are stored in device pixels. `Fonts` does the spacing, so their advance is not used.
bool load_glyph(ImFontAtlas* atlas, ImFontConfig* config, ImFontBaked* baked, void* /*data*/, ImWchar character,
                ImFontGlyph* loaded, float* advance_only) {
  if (advance_only) {
    *advance_only = 0;
    return true;
  }
  const auto& face = *static_cast<const Fonts::Face*>(config->FontLoaderData);
  const Glyph glyph = face.source->rasterise(character, face.bold, baked->Size * baked->RasterizerDensity, face.shift);
  loaded->Codepoint = character;
  if (glyph.rgba.empty()) return true;
  loaded->PackId = ImFontAtlasPackAddRect(atlas, glyph.width, glyph.height);
  if (loaded->PackId == ImFontAtlasRectId_Invalid) return false;
  loaded->X0 = glyph.left;
  loaded->Y0 = glyph.top;
  loaded->X1 = glyph.left + glyph.width;
  loaded->Y1 = glyph.top + glyph.height;
  loaded->Visible = true;
  ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, config, loaded, ImFontAtlasPackGetRect(atlas, loaded->PackId),
                                     reinterpret_cast<const unsigned char*>(glyph.rgba.data()), ImTextureFormat_RGBA32,
                                     glyph.width * 4);
  return true;
}

const ImFontLoader* browser_loader() {
  static ImFontLoader loader;
  loader.Name = "browser";
  loader.FontSrcContainsGlyph = [](ImFontAtlas*, ImFontConfig*, ImWchar) { return true; };
  loader.FontBakedLoadGlyph = load_glyph;
  return &loader;
}

char32_t take_printable(std::string_view& text) { return std::max(take_character(text), U' '); }

}  // namespace

Fonts::Fonts(GlyphSource& source) : source_(source) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Flags |= ImFontAtlasFlags_NoMouseCursors;
  for (const bool bold : {false, true}) {
    for (int shift = 0; shift < shifts; ++shift) {
      ImFontConfig config;
      config.FontLoader = browser_loader();
      config.SizePixels = 14;
      Face& face = faces_[bold][shift];
      face = {&source, bold, static_cast<float>(shift) / shifts, atlas.AddFont(&config)};
      atlas.Sources.back().FontLoaderData = &face;
    }
  }
}

float Fonts::advance(char32_t character, bool bold) {
  float& known = character < 128 ? ascii_advances_[bold][character] : other_advances_[character * 2 + (bold ? 1 : 0)];
  if (known == 0) known = source_.advance(character, bold);
  return known;
}

float Fonts::width(std::string_view text, Font font) {
  float total = 0;
  while (!text.empty()) total += advance(take_printable(text), font.bold);
  return total * font.size;
}

void Fonts::draw(ImDrawList& list, std::string_view text, Font font, Point start, std::uint32_t colour, float density) {
  const int steps = density < 2 ? shifts : 1;
  const float baseline = std::round((start.y + font.size * middle_to_baseline) * density);
  for (float pen = start.x; !text.empty();) {
    const char32_t character = take_printable(text);
    const float place = std::round(pen * density * steps);
    const float pixel = std::floor(place / steps);
    pen += advance(character, font.bold) * font.size;
    if (character == U' ') continue;
    ImFont& face = *faces_[font.bold][static_cast<int>(place - pixel * steps)].font;
    const ImFontGlyph& glyph = *face.GetFontBaked(font.size, density)->FindGlyph(character);
    if (!glyph.Visible) continue;
    list.PrimReserve(6, 4);
    list.PrimRectUV({(pixel + glyph.X0) / density, (baseline + glyph.Y0) / density},
                    {(pixel + glyph.X1) / density, (baseline + glyph.Y1) / density}, {glyph.U0, glyph.V0},
                    {glyph.U1, glyph.V1}, colour);
  }
}

}  // namespace pincer

const ImFontLoader* ImGuiFreeType::GetFontLoader() { return pincer::browser_loader(); }
