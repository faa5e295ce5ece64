#include "ui/shell/page.h"

#include <new>
#include <utility>

#include "base/error.h"
#include "base/message.h"
#include "ui/dialogs/dialogs.h"

namespace pincer {

Page::Page(Browser& browser, Work first) : browser(browser), ui(browser), workspace(browser, std::move(first)) {
  if (view().embedded || browser.is_framed()) {
    frame.emplace(workspace, browser);
    host.emplace(workspace, *frame, [this](const std::string& link) { read_link_for_host(*this, link); });
  } else {
    library.emplace(workspace, browser, [this](std::string_view fragment) { take_plain_address(*this, fragment); });
  }
  if (view().embedded) side_tab = SideTab::step;
}

void Page::notify(Notice next) {
  if (!next.is_error) ui.announce(next.text);
  notice = std::move(next);
  notice_opening_ = workspace.versions().opening;
}

bool Page::run_commands() {
  const std::size_t revision = workspace.revision();
  bool all_ran = true;
  while (has_commands()) {
    for (const std::function<void()>& command : std::exchange(commands_, {})) {
      try {
        command();
      } catch (const InputError& error) {
        notify(Notice{error.what(), true});
        all_ran = false;
      } catch (const std::bad_alloc&) {
        notify(Notice{tr("There is not enough memory for that. Try it with fewer examples."), true});
        all_ran = false;
      }
    }
  }
  if (workspace.revision() != revision) {
    selected_branch.reset();
    lit = {};
    // What is being carried is known by its place, which may now be another's.
    ui.drop_carried();
  }
  if (notice_opening_ != workspace.versions().opening || (notice && notice->holds && !notice->holds())) notice.reset();
  return all_ran;
}

}  // namespace pincer
