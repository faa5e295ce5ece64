#include "formats/input_error.h"
#include "formats/notation.h"
#include "ui/panels.h"

namespace pincer {
namespace {

std::string verdict_sentence(const job::Classify::Result& result) {
  if (result.verdict == Verdict::yes) return "The new example is a yes: every hypothesis left covers it.";
  if (result.verdict == Verdict::no) return "The new example is a no: no hypothesis left covers it.";
  if (!result.votes) return "The new example is undecided. The votes are too many to count in time.";
  const auto& [yes, no] = *result.votes;
  return concat({"The new example is undecided:\n", abridged(yes, 15),
                 yes.at_most(1) ? " hypothesis says" : " hypotheses say", " yes, ", abridged(no, 15),
                 no.at_most(1) ? " says" : " say", " no."});
}

}  // namespace

void draw_verdict(Page& page, Rect& area) {
  const job::Basics::Result* basics = page.moment.basics;
  if (!basics) return;
  // The votes are those after the whole example.
  const bool is_midway = page.view().operation && *page.view().operation < page.moment.operations;
  const bool has_card =
      page.may_edit_examples() && page.shows(panel::examples) && basics->status != Status::collapsed && !is_midway;
  if (!has_card && basics->unknown_values == 0) return;
  section(page.ui, area, "What is known");
  if (has_card) {
    const job::Classify::Result* result = page.ask(job::Classify{page.session.step(), page.session.card()});
    paragraph(page.ui, area, result ? verdict_sentence(*result) : "Counting the votes on the new example…");
  }
  if (basics->unknown_values > 0) {
    paragraph(
        page.ui, area,
        concat({"The examples have ", counted(basics->unknown_values, "unknown value"), ", which only “any” covers."}),
        look::note);
  }
}

}  // namespace pincer
