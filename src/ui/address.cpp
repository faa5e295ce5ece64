#include "ui/address.h"

#include <utility>

#include "app/analysis/wire.h"
#include "formats/input_error.h"
#include "formats/snapshot.h"
#include "ui/panels.h"

namespace pincer {
namespace {

constexpr std::size_t longest_fragment = 200'000;
/// Storing a large problem waits for a pause in the edits.
constexpr double pause_milliseconds = 700;

struct Kept {
  std::pair<std::size_t, ViewSettings> key;
  std::size_t stored_revision = 0;
  std::optional<double> due;
};

/// A game or a rule holds only part of the user's examples, so a reload goes back to the whole.
std::pair<const Problem&, const ViewSettings&> worth_keeping(Page& page) {
  const Shared* behind = is_playing_game(page) ? problem_behind_game(page) : problem_behind_rule(page);
  return {behind ? behind->problem : page.problem(), behind ? behind->view : page.view()};
}

std::optional<std::string> fragment_for(Page& page) {
  const auto [problem, view] = worth_keeping(page);
  std::optional<std::string> fragment = quick_link(problem, view);
  if (fragment && fragment->size() > longest_fragment) fragment.reset();
  return fragment;
}

}  // namespace

void keep_address(Page& page) {
  Kept& kept = page.state<Kept>();
  const bool is_first_frame = kept.key.first == 0;
  const bool is_edit = kept.key.first != page.session.revision();
  if (changed(kept.key, {page.session.revision(), page.view()}) && !is_first_frame) {
    kept.due.reset();
    if (const std::optional<std::string> fragment = fragment_for(page)) {
      page.browser.set_fragment(*fragment, !page.view().embedded);
    } else if (!page.view().embedded) {
      kept.due = page.ui.now() + (is_edit && kept.stored_revision == 0 ? 0 : pause_milliseconds);
    }
  }
  if (!kept.due) return;
  if (*kept.due > page.ui.now()) {
    page.ui.wake_in(*kept.due - page.ui.now());
    return;
  }
  kept.due.reset();
  const auto [problem, settings] = worth_keeping(page);
  std::string view;
  wire::write(settings, view);
  page.browser.keep(changed(kept.stored_revision, page.session.revision()) ? write_snapshot(problem) : "", view);
}

Shared read_kept(std::string_view snapshot, std::string_view view) {
  return {read_snapshot(snapshot), wire::take<ViewSettings>(view)};
}

std::string link_to(Page& page, const ViewSettings& view) {
  return concat({page.browser.address(), "#", write_link(page.problem(), view)});
}

}  // namespace pincer
