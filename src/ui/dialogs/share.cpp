#include <utility>

#include "app/storage/work_link.h"
#include "base/error.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/problem/problem_file.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/output.h"
#include "ui/kit/popups.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

struct Share {
  std::size_t key = 0;
  std::string link;
  std::string refusal;
};

}  // namespace

std::string link_to(Page& page, const ViewSettings& view) {
  return concat({page.browser.address(), "#", write_link(*page.workspace.work().problem, view)});
}

void share_dialog(Page& page) {
  Ui& ui = page.ui;
  Share& share = page.state<Share>();
  if (changed(share.key, page.workspace.versions().anything)) {
    share = {share.key};
    try {
      share.link = link_to(page, view_to_share(page.workspace.work()));
    } catch (const InputError& error) {
      share.refusal = error.what();
    }
  }
  Dialog dialog(ui, tr("Share link"));
  if (dialog.was_dismissed()) page.dialog = nullptr;
  Rect& area = dialog.area();
  if (share.link.empty()) {
    paragraph(ui, area, share.refusal, look::warning, 12);
  } else {
    paragraph(ui, area, tr("The link holds the whole problem, this step and this view. Nothing is uploaded."),
              look::body, 12);
    Rect row = area.cut_top(control_height, 12);
    const Rect copy = row.cut_right(button_width(ui, tr("Copy")), 8);
    const Id link = field(ui, row, {.label = tr("Link"), .value = share.link, .read_only = true}).id;
    if (dialog.has_just_opened()) ui.focus(link);
    if (button(ui, copy, tr("Copy"), look::primary)) page.browser.copy(share.link);
    if (page.browser.address().starts_with("file:")) {
      paragraph(ui, area,
                tr("This page is a file on your disk, so the link opens only here. Others can paste it into their own "
                   "copy of Pincer."),
                look::note);
    }
    if (share.link.size() <= safe_length) return;
    paragraph(ui, area,
              trn("At {count} character, some mail and chat tools will cut it. A file is safer.",
                  "At {count} characters, some mail and chat tools will cut it. A file is safer.", share.link.size()),
              look::warning, 12);
  }
  if (fitted_wide_button(ui, area, tr("Download the problem file"))) {
    page.later([&page] {
      const Problem& own = *page.workspace.work().problem;
      download_text_file(page, own, {".json", "application/json"}, write_problem_file(own));
    });
  }
}

}  // namespace pincer
