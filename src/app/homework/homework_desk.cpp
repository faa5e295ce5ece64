#include "app/homework/homework_desk.h"

#include <utility>

#include "app/activities/worksheet/progress_code.h"
#include "app/homework/giving_out.h"
#include "base/error.h"

namespace pincer {

const std::string& HomeworkDesk::fault() {
  if (std::exchange(checked_, maker.version()) == maker.version()) return fault_;
  try {
    check_homework(maker.worksheet());
    fault_.clear();
  } catch (const InputError& error) {
    fault_ = error.what();
  }
  return fault_;
}

void HomeworkDesk::remember_draft() {
  if (fault().empty()) marker.remember(maker.worksheet());
}

void HomeworkDesk::turn_to(Tab tab) {
  tab_ = tab;
  // Its link is about to be on show, and may be taken without a click.
  if (tab == Tab::give_out || tab == Tab::mark) remember_draft();
}

void HomeworkDesk::replace_draft(const std::function<void(Maker&)>& command) {
  remember_draft();
  command(maker);
}

void HomeworkDesk::undo_draft() {
  maker.undo();
  turn_to(tab_);
}

HomeworkDesk::Taken HomeworkDesk::take(const std::vector<NamedText>& texts) {
  // A worksheet among other files, or in a zip, may be a student's, with whatever points they liked.
  const bool may_be_worksheet =
      texts.size() == 1 && texts.front().name.find('/') == std::string::npos && !holds_hand_in(texts.front().text);
  const std::optional<Worksheet> worksheet = may_be_worksheet ? worksheet_in(texts.front().text) : std::nullopt;
  if (may_be_worksheet && tab_ == Tab::write) {
    if (!worksheet) fail("That is no worksheet. To add a table, close this dialog and open the table first.");
    replace_draft([&](Maker& changed) { changed.open(*worksheet); });
    return {.is_draft_replaced = true};
  }
  if (!worksheet) {
    const std::vector<HandIn> found = hand_ins_in(texts);
    turn_to(Tab::mark);
    marker.add(found);
    return {};
  }
  check_homework(*worksheet);
  // The draft is remembered too, and would otherwise bring back the points that this file corrects.
  const bool corrects = worksheet_id(*worksheet) == worksheet_id(maker.worksheet()) && *worksheet != maker.worksheet();
  if (corrects) maker.open(*worksheet);
  marker.remember(*worksheet);
  return {worksheet->title, corrects};
}

}  // namespace pincer
