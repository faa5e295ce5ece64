#include "app/homework/homework_desk.h"

#include <doctest/doctest.h>

#include "fake_storage.h"
#include "homework.h"

using namespace pincer;
using namespace pincer::test;

TEST_CASE("desk: a draft that is put aside, or comes back while its link is on show, is kept") {
  FakeFrameStore store;
  HomeworkDesk desk(store, 1);
  desk.maker.open(short_homework());
  desk.replace_draft([](Maker& maker) { maker.start_afresh(2); });
  CHECK(desk.marker.worksheets() == std::vector{short_homework()});

  desk.maker.add_generated();
  desk.maker.add_generated();
  const Worksheet whole = desk.maker.worksheet();
  desk.maker.remove(1);
  desk.turn_to(HomeworkDesk::Tab::give_out);
  desk.undo_draft();
  CHECK(desk.marker.worksheets().front() == whole);
}

TEST_CASE("desk: a file that changes the draft's texts says so, and can be undone") {
  FakeFrameStore store;
  HomeworkDesk desk(store, 1);
  const std::vector<NamedText> file{{"short.json", write_worksheet(short_homework())}};
  CHECK(desk.take(file).is_draft_replaced);
  desk.turn_to(HomeworkDesk::Tab::mark);
  CHECK_FALSE(desk.take(file).is_draft_replaced);
  desk.maker.change([](Worksheet& sheet) { sheet.title = "Reworded"; });
  CHECK(desk.take(file).is_draft_replaced);
  CHECK(desk.marker.worksheet()->title == "Short");
  desk.undo_draft();
  CHECK(desk.maker.worksheet().title == "Reworded");
  CHECK(desk.marker.worksheet()->title == "Reworded");
}
