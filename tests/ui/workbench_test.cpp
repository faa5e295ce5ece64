#include <doctest/doctest.h>

#include "formats/link/link.h"
#include "support/problems.h"
#include "ui/driven_page.h"
#include "ui/shell/language.h"

using namespace pincer;
using namespace pincer::test;

TEST_CASE("a pointer left on a row by a menu points at nothing until it goes to another") {
  DrivenPage driven(write_link(enjoy_sport(), {}), false);
  const auto move_to = [&](float y) {
    driven.page->ui.move_pointer(Point{200, y});
    driven.send();
  };
  float y = 400;
  while (driven.page->lit.example != 1 && y < 800) move_to(y += 8);
  REQUIRE(driven.page->lit.example == 1);

  move_to(20);
  driven.click("Change example 4");
  move_to(y + 8);
  driven.send({Event::Kind::key, 0, "Escape"});
  move_to(y + 9);
  CHECK_FALSE(driven.page->lit.example);
  move_to(y + 44);
  CHECK(driven.page->lit.example == 2);
}

TEST_CASE("the timeline has a key to hollow bars only when it has such bars") {
  CHECK_FALSE(DrivenPage(write_link(enjoy_sport(), {}), false).says("not counted"));
  DrivenPage hurried(write_link(enjoy_sport(), {}), false);
  hurried.browser.milliseconds = 0;
  hurried.click("Yes");
  CHECK(hurried.says("not counted"));
}

TEST_CASE("the Instances view has a key to the cells that a hypothesis covers") {
  DrivenPage driven(write_link(enjoy_sport(), {.view = View::instances}), false);
  Page& page = *driven.page;
  page.lit.hypothesis = hypothesis_from(page.problem().language, "Sunny ? ? ? ? ?");
  run_frame(page, driven.screen, {}, 1e6, true);
  CHECK(page.ui.overlay().take_changes().find("Covered by ⟨Sunny, ?, ?, ?, ?, ?⟩") != std::string::npos);
}

TEST_CASE("a notice's time runs from when it is first drawn, and it goes once it no longer holds") {
  DrivenPage driven(write_link(enjoy_sport(), {}), false);
  bool holds = true;
  driven.page->notify(Notice{.text = "It is done.", .holds = [&] { return holds; }});
  driven.wait(60'000);
  CHECK(driven.says("It is done."));
  holds = false;
  driven.send();
  CHECK_FALSE(driven.says("It is done."));
  driven.page->notify("It is done.");
  driven.send();
  driven.wait(6000);
  CHECK_FALSE(driven.says("It is done."));
}

TEST_CASE("the offer of the lesson outlasts a change of language") {
  DrivenPage driven("", false);
  take_up_language(*driven.page);
  driven.send();
  CHECK(driven.says("New to version spaces?"));
}

TEST_CASE("Bring it back brings back the examples that it counted") {
  DrivenPage driven(write_link(enjoy_sport(), {}), false);
  Workspace& workspace = driven.page->workspace;
  workspace.set_aside({0, 3}, true);
  workspace.go_to(2);
  driven.send();
  driven.click("Bring it back");
  CHECK_FALSE(workspace.problem().examples[0].set_aside);
  CHECK(workspace.problem().examples[3].set_aside);
}
