#include "ui/errands.h"

#include <utility>

#include "app/analysis/wire.h"
#include "formats/snapshot.h"

namespace pincer {
namespace {

struct Running {
  void (*on_reply)(Page&, ErrandReply) = nullptr;
  /// Set by the first frame that asks: between frames the page's clock stands still.
  std::optional<double> started;
  float done = 0;
};

}  // namespace

void start_errand(Page& page, const Errand& errand, void (*on_reply)(Page&, ErrandReply), const std::string& sheet,
                  const std::string& encoding) {
  page.later([&page, errand, on_reply, sheet, encoding] {
    Running& running = page.state<Running>();
    if (running.on_reply) page.browser.end_errand();
    std::string request;
    wire::write(errand, request);
    const std::string snapshot = errand.kind == Errand::Kind::open ? "" : write_snapshot(page.problem());
    page.browser.start_errand(static_cast<int>(errand.kind), request, snapshot, sheet, encoding);
    running = {on_reply};
  });
}

void end_errand(Page& page) {
  page.state<Running>() = {};
  page.browser.end_errand();
  page.dialog = nullptr;
}

std::optional<double> errand_time(Page& page) {
  Running& running = page.state<Running>();
  if (!running.on_reply) return std::nullopt;
  if (!running.started) running.started = page.ui.now();
  return page.ui.now() - *running.started;
}

void draw_errand_progress(Page& page, Rect rect) {
  const float done = page.state<Running>().done;
  progress(page.ui, rect, "Progress", done > 0 && done < 1 ? std::optional(done) : std::nullopt);
}

void hear_errand_progress(Page& page, float done) { page.state<Running>().done = done; }

void hear_errand_reply(Page& page, ErrandReply reply) {
  const auto on_reply = std::exchange(page.state<Running>(), {}).on_reply;
  if (!on_reply) return;
  // As a command, so that a refusal becomes a notice. Shared, since a command is copied and the reply may be huge.
  page.later(
      [&page, on_reply, held = std::make_shared<ErrandReply>(std::move(reply))] { on_reply(page, std::move(*held)); });
}

}  // namespace pincer
