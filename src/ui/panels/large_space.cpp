#include "formats/notation.h"
#include "ui/kit/scroll.h"
#include "ui/panels.h"

namespace pincer {

void draw_large_space(Page& page, Rect area) {
  Ui& ui = page.ui;
  const Language& language = page.session.learned().language;
  const job::Basics::Result* basics = page.moment.basics;
  const job::General::Result* general = page.ask(job::General{page.session.step(), 20});
  if (page.session.analyst().is_working()) progress(ui, area.cut_top(4, 8), "Counting");
  Scroll scroll(ui, area, "S and G", {12, 4});
  if (general) {
    section(ui, scroll.area, general->has_more ? "The first members of G" : "G most general");
    for (const Hypothesis& member : general->members) {
      paragraph(ui, scroll.area, hypothesis_text(language, member, Notation::words));
    }
  }
  if (basics && basics->specific) {
    section(ui, scroll.area, "S most specific");
    paragraph(ui, scroll.area, hypothesis_text(language, *basics->specific, Notation::words));
  }
}

}  // namespace pincer
