#include <doctest/doctest.h>

#include <array>
#include <cstdlib>
#include <map>
#include <set>

#include "formats/link/link.h"
#include "support/problems.h"
#include "ui/driven_page.h"
#include "ui/shell/language.h"

using namespace pincer;
using namespace pincer::test;

namespace {

using Control = DrivenPage::Control;
using Kind = Event::Kind;

template <class Items>
const auto& one_of(Random& random, const Items& items) {
  return items[random.below(items.size())];
}

void move_pointer(DrivenPage& driven, Random& random) {
  const Point size = driven.screen.size;
  driven.page->ui.move_pointer(
      Point{static_cast<float>(random.below(size.x)), static_cast<float>(random.below(size.y))});
}

/// Prefers controls that it has seldom used, and so works its way into every menu and dialog.
Control pick(const std::vector<Control>& controls, std::map<std::string, int>& uses, Random& random) {
  Control best = one_of(random, controls);
  for (int draw = 0; draw < 6; ++draw) {
    if (const Control& other = one_of(random, controls); uses[other.name] < uses[best.name]) best = other;
  }
  ++uses[best.name];
  return best;
}

void act(DrivenPage& driven, const Control& control, Random& random) {
  static const std::array<std::string, 8> texts{"",       "12",         "Sky: a, b", "##%s<b>", "x\n  y\n  z",
                                                "版本 ×", "S = <?, ?>", "a,b\nx,yes"};
  static const std::array<std::string, 9> keys{"ArrowLeft", "ArrowRight", "y",      "n",       "Escape",
                                               "Ctrl+z",    "Ctrl+y",     "Delete", "PageDown"};
  static constexpr std::array<Point, 5> sizes{{{1280, 800}, {390, 720}, {700, 450}, {320, 300}, {1920, 1080}}};
  move_pointer(driven, random);
  if (random.one_in(25)) {
    driven.screen.size = one_of(random, sizes);
    driven.send();
  } else if (random.one_in(40)) {
    take_up_language(*driven.page);
    driven.send();
  } else if (random.one_in(8)) {
    driven.send({Kind::key, 0, one_of(random, keys)});
  } else if (control.tag == "input" || control.tag == "textarea") {
    const std::string& text = one_of(random, texts);
    driven.send({Kind::edit, control.id, text});
    driven.send({random.one_in(2) ? Kind::submit : Kind::commit, control.id, text});
  } else if (control.can_be_dragged && (control.tag != "button" || random.one_in(2))) {
    driven.send({Kind::press, control.id});
    move_pointer(driven, random);
    driven.send();
    driven.send({Kind::release});
  } else {
    driven.page->ui.set_focused(control.id);
    driven.send({Kind::click, control.id});
  }
}

}  // namespace

TEST_CASE("a click on the page changes what it says") {
  DrivenPage driven(write_link(enjoy_sport(), {}), false);
  CHECK(driven.says("6 of 973"));
  driven.click("Previous example");
  CHECK_FALSE(driven.says("6 of 973"));
  CHECK(driven.page->workspace.step() == 3);
}

TEST_CASE("the panels stand any run of clicks, keys, drags and sizes, and name every control") {
  const char* wanted = std::getenv("PINCER_STRESS_PAGES");
  const unsigned pages = wanted != nullptr ? std::stoul(wanted) : 12;
  std::map<std::string, int> uses;
  std::set<void (*)(Page&)> dialogs;
  for (unsigned seed = 0; seed < pages; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const bool is_embed = seed % 6 == 5;
    DrivenPage driven(seed % 3 == 0 ? "" : write_link(random_problem(random), {.embedded = is_embed}), is_embed);
    driven.browser.works_on_the_spot = seed % 2 == 0;
    for (int action = 0; action < 120; ++action) {
      const std::vector<Control> controls = driven.controls();
      REQUIRE_FALSE(controls.empty());
      for (const Control& control : controls) REQUIRE_FALSE((control.name.empty() && !control.can_be_dragged));
      const Control control = pick(controls, uses, random);
      CAPTURE(action);
      CAPTURE(control.name);
      act(driven, control, random);
      dialogs.insert(driven.page->dialog);
    }
  }
  CHECK(dialogs.size() > 8);
  CHECK(uses.size() > 300);
}

TEST_CASE("each activity stands a run of its own") {
  const std::vector<std::vector<std::string>> ways_in{
      {"More", "Check my answer"}, {"More", "Learn the idea"}, {"More", "Present"},
      {"More", "Experiments"},     {"More", "Evaluate"},       {"More", "Make a worksheet", "Add a generated problem"},
      {"More", "Mark hand-ins"},   {"Explore", "Bias"}};
  Random random(20);
  std::map<std::string, int> uses;
  for (const std::vector<std::string>& way : ways_in) {
    CAPTURE(way.back());
    DrivenPage driven(write_link(enjoy_sport(), {}), false);
    for (const std::string& name : way) driven.click(name);
    for (int action = 0; action < 30; ++action) {
      std::vector<Control> controls = driven.controls();
      std::erase_if(controls, [](const Control& control) { return control.name == "Close"; });
      REQUIRE_FALSE(controls.empty());
      act(driven, pick(controls, uses, random), random);
    }
  }
}
