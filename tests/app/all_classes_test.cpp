#include "app/files/all_classes.h"

#include <doctest/doctest.h>

#include "app/fake_worker.h"
#include "app/saved_samples.h"
#include "app/storage/saved_work.h"
#include "app/storage/work_link.h"
#include "app/workspace/built_ins.h"

using namespace pincer;
using namespace pincer::test;

namespace {

Work pets() {
  Work work = work_from(worked_example());
  const ReadingChoices choices{{.uses = {{"3", Use::label}}, .positive = {"cat"}, .negative = {"hen", "eel"}}, "Pets"};
  work.origin = {.file_id = "file", .choices = write_reading_choices(choices)};
  return work;
}

}  // namespace

TEST_CASE("the window on all the classes is saved with the work") {
  Desk desk(pets());
  CHECK_FALSE(classes_window(desk.workspace));
  using Tab = ClassesWindow::Tab;
  const std::vector<std::optional<ClassesWindow>> windows{ClassesWindow(), ClassesWindow{Tab::report, true},
                                                          ClassesWindow{Tab::accuracy, false}, std::nullopt};
  for (const std::optional<ClassesWindow>& window : windows) {
    set_classes_window(desk.workspace, window);
    const Desk reloaded(restore_work(save_work(desk.workspace.work(), 0)));
    CHECK((classes_window(reloaded.workspace) == window));
  }
}

TEST_CASE("the window on all the classes opens as version 1 of saved work holds it") {
  Desk desk(pets());
  desk.workspace.set_draft({static_cast<DraftKey::Field>(classes_window_1.first)},
                           std::string(classes_window_1.second));
  CHECK((classes_window(desk.workspace) == ClassesWindow{ClassesWindow::Tab::classify, true}));
}

TEST_CASE("the window on all the classes reads the table as the problem was read") {
  const Work work = pets();
  CHECK(count_classes(work) == 3);
  CHECK(count_classes(work_from(worked_example())) == 0);
  const auto [options, sheet, encoding] = with_all_classes(work.origin.value());
  CHECK(options.all_classes);
  CHECK(options.positive.empty());
  CHECK(options.negative.empty());
  CHECK(options.uses.at(0).column == "3");
  CHECK(sheet == "Pets");
}

TEST_CASE("the window on all the classes starts with noisy rules only where they may help") {
  Reading reading{.rows = 50, .classes = {{.fits = true}, {.fits = false}}};
  CHECK(suits_noisy_rules(reading));
  reading.rows = 49;
  CHECK_FALSE(suits_noisy_rules(reading));
  reading.rows = 50;
  reading.classes[1].fits = true;
  CHECK_FALSE(suits_noisy_rules(reading));
}
