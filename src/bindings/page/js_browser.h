#pragma once

#include <emscripten/val.h>

#include <utility>

#include "ui/browser.h"

namespace pincer {

/// A Uint8Array over the module's own memory. JavaScript must copy it before it calls back.
inline emscripten::val bytes_view(std::string_view bytes) {
  return emscripten::val(
      emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

/// Hands each call to the `Services` of web/page/services.ts.
class JsBrowser : public Browser {
 public:
  explicit JsBrowser(emscripten::val services) : services_(std::move(services)) {}

  float advance(const std::string& piece, bool bold) override { return services_.call<float>("advance", piece, bold); }
  Glyph rasterise(const std::string& piece, bool bold, float pixels, float shift) override {
    const auto glyph = services_.call<emscripten::val>("rasterise", piece, bold, pixels, shift);
    return {glyph["left"].as<int>(), glyph["top"].as<int>(), glyph["width"].as<int>(), glyph["height"].as<int>(),
            glyph["rgba"].as<std::string>()};
  }

  void start(const Problem* problem, const std::string& request, double milliseconds) override;
  void abandon() override { services_.call<void>("abandonJob"); }

  std::string address() override { return services_.call<std::string>("address"); }
  void set_fragment(std::string_view fragment, bool in_address) override {
    services_.call<void>("setFragment", std::string(fragment), in_address);
  }
  void keep(std::string_view snapshot, std::string_view view) override {
    services_.call<void>("keep", bytes_view(snapshot), bytes_view(view));
  }
  void copy(std::string_view text) override { services_.call<void>("copy", std::string(text)); }
  void download(std::string_view name, std::string_view media_type, std::string_view bytes) override {
    services_.call<void>("download", std::string(name), std::string(media_type), bytes_view(bytes));
  }
  std::string single_file_address() override { return services_.call<std::string>("singleFileAddress"); }
  void download_page(std::string_view fragment) override {
    services_.call<void>("downloadPage", std::string(fragment));
  }
  void download_as_png(const std::string& name, const std::string& svg) override {
    services_.call<void>("downloadAsPng", name, svg);
  }
  void pick_file() override { services_["files"].call<void>("pick"); }
  void offer_text(const std::string& text) override { services_["files"].call<void>("offer", std::string(), text); }
  void start_errand(int kind, std::string_view errand, std::string_view snapshot, const std::string& sheet,
                    const std::string& encoding) override {
    services_["files"].call<void>("startErrand", kind, bytes_view(errand), bytes_view(snapshot), sheet, encoding);
  }
  void end_errand() override { services_["files"].call<void>("endErrand"); }
  bool is_first_visit() override { return services_.call<bool>("isFirstVisit"); }

 private:
  emscripten::val services_;
};

}  // namespace pincer
