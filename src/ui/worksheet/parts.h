#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "app/activities/worksheet/page_view.h"
#include "ui/shell/page.h"

// The parts of the worksheet player. Those that take `Rect& area` cut their room off the top of something that scrolls.
namespace pincer {

/// What the parts of a page are given.
struct PageParts {
  /// Takes a changed answer, unless the question takes no more.
  void change(SheetAnswer answer) const;

  Page& page;
  Ui& ui;
  const Sitting& sitting;
  const WorksheetPage& sheet;
  const PageView& view;
  /// Whether the stage is beside the text rather than under it.
  bool is_beside = false;
};

/// Runs one of the sitting's commands at the end of the frame.
void change_sitting(Page& page, std::function<void(Sitting&)> command);
/// Opens the workbench. The worksheet stays in My problems.
void leave_worksheet(Page& page);

/// "3. Find the conflict"
std::string page_label(const Sitting& sitting, std::size_t place);
void draw_worksheet_bar(Page& page, Rect rect);
/// A page of the worksheet, with its buttons.
void draw_worksheet_page(Page& page, Rect rect, float gap);
/// What comes before the first page or after the last.
void draw_cover(Page& page, Rect rect);

/// What the answer is made with, where that is not the stage itself.
void draw_controls(const PageParts& parts, Rect& area);
/// What the page shows. It should fill `height` and need no more.
void draw_stage(const PageParts& parts, Rect& area, float height);

// The kinds of stage, and their parts.
void draw_stage_headline(const PageParts& parts, Rect& area, std::string_view text);
void draw_example_table(const PageParts& parts, Rect& area);
/// The groups and orders of the values, which the examples alone do not show.
void draw_attributes(const PageParts& parts, Rect& area);
void draw_pieces(const PageParts& parts, Rect& area, float height);
void draw_sorting(const PageParts& parts, Rect& area, float height);
void draw_guesses(const PageParts& parts, Rect& area, float height);
/// The examples as a row of pieces. Those still to come lie face down.
void draw_example_tiles(const PageParts& parts, Rect& area);

/// Takes the item out of the sorted list, or else puts it in.
template <class Item>
std::vector<Item> toggled(std::vector<Item> items, const Item& item) {
  if (std::erase(items, item) == 0) items.insert(std::ranges::upper_bound(items, item), item);
  return items;
}

}  // namespace pincer
