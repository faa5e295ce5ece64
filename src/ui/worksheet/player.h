#pragma once

#include <string_view>

#include "ui/shell/page.h"

namespace pincer {

/// The whole page, while a worksheet is open.
void draw_player(Page& page);

/// `name` is from app/activities/worksheet/lessons.h. The student carries on from where they were.
void open_lesson(Page& page, std::string_view name);
/// From now until the visitor takes it, turns it down or begins work of their own, `draw_lesson_offer` draws a strip.
void offer_lesson(Page& page);
bool offers_lesson(Page& page);
void draw_lesson_offer(Page& page, Rect& area, float gap);

}  // namespace pincer
