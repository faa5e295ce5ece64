#pragma once

#include "ui/shell/page.h"

// The frame around the picture: bars, side columns, the timeline and notices.

namespace pincer {

void draw_explanation(Page& page, Rect rect);

void draw_notice(Page& page);
/// What is said between the top bar and the panels: that work is not saved, and a notice that is in line.
void draw_strips(Page& page, Rect& area, float gap);

void draw_picture(Page& page, Rect rect);
/// The chosen view alone, without the picture's card and tabs.
void draw_view(Page& page, Rect rect);
/// The line over a view.
void draw_headline(Page& page, Rect& area, std::string_view text);

/// The list of problems to open.
void draw_problem_picker(Page& page, Rect rect);

/// The left column of a wide page, or the tabs that stand for both side columns.
void draw_side(Page& page, Rect rect);

void draw_timeline(Page& page, Rect rect);

void draw_top_bar(Page& page, Rect rect);

}  // namespace pincer
