#include "ui/address.h"

#include <utility>

#include "formats/input_error.h"
#include "ui/panels.h"

namespace pincer {
namespace {

/// Writing a longer link on every step would be felt.
constexpr std::size_t most_cells = 100'000;

struct Kept {
  std::pair<std::size_t, ViewSettings> key;
};

}  // namespace

void keep_address(Page& page) {
  auto& key = page.state<Kept>().key;
  const bool is_first_frame = key.first == 0;
  if (!changed(key, {page.session.revision(), page.view()}) || is_first_frame || page.view().embedded) return;
  std::string fragment;
  try {
    if (page.problem().examples.all_values().size() <= most_cells) fragment = write_link(page.problem(), page.view());
  } catch (const InputError&) {
    fragment.clear();
  }
  page.browser.set_fragment(fragment);
}

std::string link_to(Page& page, const ViewSettings& view) {
  return concat({page.browser.address(), "#", write_link(page.problem(), view)});
}

}  // namespace pincer
