#include "app/figures/svg.h"

#include <array>
#include <cmath>

#include "app/figures/pen.h"
#include "base/markup.h"
#include "base/text.h"

namespace pincer {
namespace {

std::string property(std::string_view name, std::string_view value) { return concat({" ", name, "=\"", value, "\""}); }
std::string property(std::string_view name, float value) { return property(name, short_decimal(value)); }

class SvgPen : public Pen {
 public:
  SvgPen(std::string& svg, bool dark) : svg_(svg), dark_(dark) {}

  void shape(Rect rect, const Look& look, float radius) override {
    svg_ += concat({"<rect", property("x", rect.x), property("y", rect.y), property("width", rect.w),
                    property("height", rect.h), property("rx", radius), paint("fill", look.fill)});
    if (look.border != Tone::none) {
      svg_ += concat({paint("stroke", look.border), property("stroke-width", look.border_width),
                      look.dashed ? " stroke-dasharray=\"4 3\"" : ""});
    }
    svg_ += "/>\n";
  }

  void text(Point anchor, const Look& look, std::string_view text) override {
    static constexpr std::array anchors{"start", "middle", "end"};
    svg_ +=
        concat({"<text", property("x", anchor.x), property("y", anchor.y),
                property("text-anchor", anchors[static_cast<std::size_t>(look.align)]),
                property("font-size", look.font.size), paint("fill", look.ink),
                look.font.bold ? " font-weight=\"600\"" : "", look.struck ? " text-decoration=\"line-through\"" : "",
                text.find("  ") != std::string_view::npos ? " xml:space=\"preserve\"" : "", ">", markup_escaped(text),
                "</text>\n"});
  }

  void path(const std::vector<Point>& points, Tone tone, float width, float opacity) override {
    std::vector<std::string> places;
    places.reserve(points.size());
    for (const Point point : points) places.push_back(concat({short_decimal(point.x), ",", short_decimal(point.y)}));
    svg_ += concat({"<polyline", property("points", joined(places, " ")), paint("fill", Tone::none),
                    paint("stroke", tone), property("stroke-width", width), property("opacity", opacity), "/>\n"});
  }

  void begin_abridged(std::string_view whole) override {
    svg_ += concat({"<g><title>", markup_escaped(whole), "</title>"});
  }
  void end_abridged() override { svg_ += "</g>\n"; }

 private:
  std::string paint(std::string_view name, Tone tone) const {
    return property(name, tone == Tone::none ? "none" : css_colour(tone, dark_));
  }

  std::string& svg_;
  bool dark_;
};

}  // namespace

std::string slide_svg(const Slide& slide, bool dark, const Measure& measure) {
  std::string svg = concat(
      {"<svg xmlns=\"http://www.w3.org/2000/svg\"", property("width", std::round(slide.size.x * slide.scale)),
       property("height", std::round(slide.size.y * slide.scale)),
       property("viewBox", concat({"0 0 ", short_decimal(slide.size.x), " ", short_decimal(slide.size.y)})),
       " font-family=\"Inter, Helvetica, Arial, sans-serif\">\n<title>", markup_escaped(slide.name), "</title>\n"});
  SvgPen pen(svg, dark);
  draw_slide(slide, measure, pen);
  return svg + "</svg>\n";
}

}  // namespace pincer
