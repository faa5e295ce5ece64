#include "ui/page.h"

#include <new>
#include <utility>

#include "formats/input_error.h"

namespace pincer {

Page::Page(Browser& browser, Shared first)
    : browser(browser), ui(browser), session(browser, first), initial(std::move(first)) {
  if (view().embedded) side_tab = SideTab::step;
}

void Page::notify(Notice next) {
  if (!next.is_error) ui.announce(next.text);
  notice = std::move(next);
  notice_time_ = ui.now();
}

bool Page::run_commands() {
  const std::size_t revision = session.revision();
  bool all_ran = true;
  while (has_commands()) {
    for (const std::function<void()>& command : std::exchange(commands_, {})) {
      try {
        command();
      } catch (const InputError& error) {
        notify(Notice{error.what(), true});
        all_ran = false;
      } catch (const std::bad_alloc&) {
        notify(Notice{"There is not enough memory for that. Try it with fewer examples.", true});
        all_ran = false;
      }
    }
  }
  if (session.revision() != revision) {
    editing.reset();
    selected_branch.reset();
    lit = {};
  }
  return all_ran;
}

}  // namespace pincer
