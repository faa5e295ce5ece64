#include <doctest/doctest.h>

#include "app/activities/worksheet/lessons.h"
#include "app/activities/worksheet/sitting.h"
#include "formats/link/link.h"
#include "support/problems.h"
#include "ui/driven_page.h"

using namespace pincer;
using namespace pincer::test;

TEST_CASE("every page of each lesson takes stray clicks, and can then be shown and left") {
  Random random(16);
  for (const std::string_view name : {lesson::idea, lesson::misses}) {
    for (const Point size : {Point{1280, 800}, Point{390, 720}}) {
      DrivenPage driven(write_link({}, {.worksheet = std::string(name)}), false);
      driven.screen.size = size;
      driven.send();
      const Workspace& workspace = driven.page->workspace;
      for (int turn = 0; turn < 12 && workspace.sitting(); ++turn) {
        for (int left = 3; left > 0; --left) {
          std::vector<DrivenPage::Control> answers = driven.controls();
          std::erase_if(answers, [](const auto& control) { return control.role != "radio"; });
          if (!answers.empty()) driven.send({Event::Kind::click, answers[random.below(answers.size())].id});
        }
        if (!workspace.sitting()->is_revealed()) driven.click("Show me");
        const Sitting& sitting = *workspace.sitting();
        const bool has_more = sitting.page().is_stepped() && sitting.may_turn_to(sitting.question() + 1);
        const bool is_last = sitting.progress().page + 1 == sitting.worksheet().pages.size();
        driven.click(has_more ? "Next example" : is_last ? "Finish" : "Next");
      }
      CHECK(workspace.sitting() == nullptr);
      CHECK(workspace.problem().title == (name == lesson::idea ? "My rule" : "Which transport will do?"));
    }
  }
}

TEST_CASE("a page that gives only examples also shows the groups and the order that its answer depends on") {
  for (const std::string task : {"classify", "hypothesis"}) {
    const std::string worksheet = R"({"pincerWorksheet": 1, "pages": [{"task": ")" + task + R"(", "problem": {
      "attributes": [{"name": "Pet", "values": [{"name": "Furry", "values": ["Cat", "Dog"]}, "Fish"]},
                     {"name": "Size", "values": ["Small", "Large"], "ordered": true}],
      "examples": [{"values": ["Cat", "Small"], "positive": true}, {"values": ["Fish", "Large"], "positive": false}]})" +
                                  (task == "classify" ? R"(, "instances": [["Dog", "Small"]]}]})" : "}]}");
    const DrivenPage driven(write_link({}, {.worksheet = worksheet}), false);
    CHECK(driven.says("Pet: Furry (Cat, Dog), Fish"));
    CHECK(driven.says("Size: Small < Large"));
  }
}
