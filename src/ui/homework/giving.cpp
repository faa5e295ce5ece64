#include <functional>

#include "app/embed/embed_code.h"
#include "app/homework/giving_out.h"
#include "app/homework/printed.h"
#include "base/text.h"
#include "formats/worksheet/worksheet_file.h"
#include "ui/dialogs/output.h"
#include "ui/homework/control_row.h"
#include "ui/homework/desk.h"
#include "ui/homework/homework.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

struct Addresses {
  std::size_t version = 0;
  std::string link;
  std::string embed;
};

void draw_online(Page& page, Rect& area, const Maker& maker) {
  Addresses& addresses = page.state<Addresses>();
  if (changed(addresses.version, maker.version())) {
    addresses.link = concat({page.browser.address(), "#", worksheet_fragment(maker.worksheet(), Framing::whole_page)});
    addresses.embed = worksheet_embed_code(maker.worksheet(), page.browser.single_file_address());
  }
  section(page.ui, area, tr("Online"));
  draw_copyable(page, area, tr("Link"), addresses.link, tr("Copy the link"));
  draw_copyable(page, area, tr("Embed code"), addresses.embed, tr("Copy the embed code"));
  if (is_local_address(addresses.link)) {
    paragraph(page.ui, area, tr("These two work only on this computer. For a class, use one of the files below."),
              look::note);
  } else if (addresses.link.size() > safe_length) {
    paragraph(page.ui, area, tr("The link is long, and some mail and chat tools will cut it. A course page will not."),
              look::note);
  }
}

/// A button that saves what `write` makes of the worksheet and the roster.
void download_button(Page& page, ControlRow& row, std::string_view text, FileKind kind,
                     const std::function<std::string(const Worksheet&, const Roster&)>& write) {
  if (!row.button(text)) return;
  page.later([&page, kind, write] {
    const Desk& desk = desk_of(page);
    const Worksheet& sheet = desk.maker.worksheet();
    download_text_file(page, {sheet.title}, kind, write(sheet, desk.marker.roster()));
  });
}

void draw_files(Page& page, Rect& area, const Maker& maker) {
  struct Scorm {
    std::size_t version = 0;
    std::string refusal;
  };
  const Worksheet& sheet = maker.worksheet();
  Scorm& scorm = page.state<Scorm>();
  if (changed(scorm.version, maker.version())) scorm.refusal = scorm_refusal(sheet);
  section(page.ui, area, tr("As a file"));
  ControlRow row(page.ui, area);
  if (row.button(tr("Offline page"))) page.browser.download_page(worksheet_fragment(sheet, Framing::whole_page));
  if (row.button(tr("SCORM package"), look::outlined, !scorm.refusal.empty())) {
    page.lasting<HomeworkServices>().download_scorm(file_name({sheet.title}, "-scorm.zip"),
                                                    worksheet_fragment(sheet, Framing::embedded), scorm_files(sheet));
  }
  download_button(page, row, tr("Worksheet file"), {".worksheet.json", "application/json"},
                  [](const Worksheet& written, const Roster&) { return write_worksheet(written); });
  if (!scorm.refusal.empty()) paragraph(page.ui, area, scorm.refusal, look::warning);
  paragraph(
      page.ui, area,
      concat({tr("Send students the offline page, which opens in any browser."), " ",
              tr("The SCORM package puts scores in your course site's gradebook. Keep the worksheet file, to mark on "
                 "another computer.")}),
      look::note);
}

void draw_by_roster(Page& page, Rect& area) {
  section(page.ui, area, tr("On paper, or by name"));
  ControlRow row(page.ui, area);
  download_button(page, row, tr("Sheets to print"), {"-sheets.html", "text/html"}, printed_sheets);
  download_button(page, row, tr("Key to the sheets"), {"-key.html", "text/html"}, printed_key);
  if (!desk_of(page).marker.roster().empty()) {
    download_button(page, row, tr("A link for each student"), {"-links.csv", "text/csv"},
                    [&page](const Worksheet& written, const Roster& roster) {
                      return student_links_csv(written, roster, page.browser.address());
                    });
  }
  draw_roster(page, area,
              tr("With a roster each student has a sheet of their own. Without one there are up to four versions."));
}

}  // namespace

void draw_giving_out(Page& page, Rect& area) {
  const Maker& maker = desk_of(page).maker;
  draw_online(page, area, maker);
  area.cut_top(10);
  draw_files(page, area, maker);
  area.cut_top(10);
  draw_by_roster(page, area);
  page.ui.decorate(area.cut_top(21).inset(0, 10), filled(Tone::line, 0));
  paragraph(page.ui, area, tr("A student can ask Pincer for the answers, so this suits practice and low stakes."),
            look::body, 0);
}

}  // namespace pincer
