#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "app/homework/homework_desk.h"
#include "ui/shell/page.h"

// What the tabs of the instructor's dialog share.

namespace pincer {

struct Desk : HomeworkDesk {
  using HomeworkDesk::HomeworkDesk;

  /// The draft's page that is unfolded.
  std::optional<std::size_t> unfolded;
  /// The hand-in on show in place of the gradebook.
  std::optional<std::size_t> shown_work;
  /// The field that is open though it may be empty, and whether it has yet to take the focus.
  std::optional<Marker::Typed> pasting;
  bool is_pasting_new = false;
};

Desk& desk_of(Page& page);
std::uint32_t fresh_seed(Page& page);

void draw_writing(Page& page, Rect& area);
/// The settings of one of the draft's pages.
void draw_page_editor(Page& page, Rect& area, std::size_t index);
void draw_giving_out(Page& page, Rect& area);
void draw_marking(Page& page, Rect& area);

/// Changes the draft at the end of the frame.
void change_draft(Page& page, std::function<void(Worksheet&)> edit);
/// Says that the draft has been replaced or has lost a page, with Undo for as long as that works.
void offer_draft_undo(Page& page, const std::string& news);
/// The field for a roster or for codes, with its buttons. False, and nothing is drawn, while it is closed.
bool draw_pasting(Page& page, Rect& area, Marker::Typed what);
void start_pasting(Page& page, Marker::Typed what);
/// Says what the roster holds, with buttons to change it. `purpose` says why one would want a roster here.
void draw_roster(Page& page, Rect& area, std::string_view purpose);
/// Pincer itself at that fragment, filling what is left of the dialog. Nothing done in it is kept.
void draw_as_student(Page& page, Rect& area, std::string_view label, const std::string& fragment);

}  // namespace pincer
