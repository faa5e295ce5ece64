#include "app/storage/library.h"

#include <doctest/doctest.h>

#include <memory>

#include "app/answers.h"
#include "app/edits/attribute_edits.h"
#include "app/fake_storage.h"
#include "app/fake_worker.h"
#include "support/problems.h"
#include "support/refusal.h"

using namespace pincer;
using namespace pincer::test;

namespace {

/// A page at the shelf's last history entry.
struct Tab : Desk {
  explicit Tab(FakeProblemStore& store) : Desk(first_work(store.entries.back().fragment)), store(store) {
    const FakeProblemStore::Entry entry = store.entries.back();
    library.start(entry.fragment, entry.id);
    store.deliver();
  }
  static Work first_work(const std::string& fragment) {
    return !fragment.starts_with("p1-") ? work_from(enjoy_sport()) : work_from(read_link(fragment)).work;
  }
  void end_frame(double now = 0) {
    store.deliver();
    library.update(now);
  }
  void go_back() {
    store.entries.pop_back();
    library.arrive(store.entries.back().fragment, store.entries.back().id);
    end_frame();
  }
  std::vector<std::string> titles() const {
    std::vector<std::string> all;
    for (const Listing& listing : library.listings()) all.push_back(listing.title);
    return all;
  }

  FakeProblemStore& store;
  std::string plain_link;
  Library library{workspace, store, [this](std::string_view fragment) { plain_link = fragment; }};
};

Work large_table(const std::string& title) {
  const Problem days = enjoy_sport();
  Problem problem = days.without_examples();
  problem.title = title;
  for (std::size_t row = 0; row < 9000; ++row) problem.examples.push_back(days.examples[row % 4]);
  Work work = work_from(problem);
  work.is_own = true;
  return work;
}

}  // namespace

TEST_CASE("looking lists nothing, an edit is saved at once, and Back returns to it with its undo") {
  FakeProblemStore store;
  Tab tab(store);
  tab.workspace.go_to(1);
  tab.end_frame();
  tab.end_frame(9000);
  CHECK(store.records.empty());
  tab.workspace.remove_example(0);
  tab.end_frame();
  CHECK(tab.library.listings().at(0).summary == "3 examples");
  tab.library.open(work_from(vehicles()));
  CHECK(store.entries.size() == 2);

  Tab reloaded(store);
  CHECK(reloaded.workspace.problem() == vehicles());
  reloaded.go_back();
  CHECK(reloaded.workspace.problem().examples.size() == 3);
  reloaded.workspace.undo();
  CHECK(reloaded.workspace.problem() == enjoy_sport());
}

TEST_CASE("two large tables keep their own addresses, and after a reload Undo does not swap the table away") {
  FakeProblemStore store;
  Tab tab(store);
  tab.library.open(large_table("first"));
  tab.workspace.remove_example(0);
  tab.end_frame();
  const std::string first_address = store.entries.back().fragment;
  REQUIRE(Library::is_kept_address(first_address));
  tab.library.open(large_table("second"));

  Tab reloaded(store);
  CHECK(reloaded.workspace.problem().title == "second");
  CHECK_FALSE(reloaded.workspace.next_in_history(false));
  reloaded.library.arrive(first_address, "");
  reloaded.end_frame();
  CHECK(reloaded.workspace.problem().examples.size() == 8999);
  reloaded.library.arrive("kept=nothing", "");
  CHECK_REFUSED(store.deliver(), "too large for a link");
  CHECK(reloaded.workspace.problem().title == "first");
}

TEST_CASE("typing is saved after a pause, or as the page goes") {
  FakeProblemStore store;
  Tab tab(store);
  tab.workspace.set_draft({}, "half a ti");
  tab.workspace.start_editing(2);
  CHECK(tab.library.update(0) > 0.0);
  CHECK(store.records.empty());
  tab.library.flush();
  Tab reloaded(store);
  CHECK(*reloaded.workspace.draft({}) == "half a ti");
  reloaded.workspace.tag(reloaded.workspace.card(), true);
  CHECK(reloaded.workspace.problem().examples.size() == 4);
}

TEST_CASE("problems are renamed, duplicated and deleted, open or not") {
  FakeProblemStore store;
  Tab tab(store);
  tab.library.open(large_table("a"));
  const std::string a = tab.library.open_id();
  tab.library.open(large_table("b"));
  tab.library.rename(a, "A");
  tab.library.rename(tab.library.open_id(), "B");
  tab.library.duplicate(a);
  tab.end_frame();
  CHECK(tab.titles() == std::vector<std::string>{"A", "B", "A (copy)"});
  tab.library.remove(tab.library.open_id());
  tab.end_frame();
  CHECK(tab.titles() == std::vector<std::string>{"A", "A (copy)"});
  CHECK(tab.workspace.problem() == worked_example());
  tab.library.open_saved(a);
  tab.end_frame();
  CHECK(tab.workspace.problem().title == "A");
  tab.library.remove_all();
  tab.end_frame(9000);
  CHECK(store.records.empty());
}

TEST_CASE("a game is saved with the user's own problem behind it") {
  FakeProblemStore store;
  Tab tab(store);
  tab.workspace.remove_example(0);
  tab.workspace.start_game(true, 5);
  CHECK_REFUSED(tab.workspace.edit(add_attribute(tab.workspace.problem(), "More")), "cannot");
  tab.workspace.ask_hidden(tab.workspace.card());
  tab.end_frame();
  Tab reloaded(store);
  CHECK(reloaded.workspace.game()->hidden() == tab.workspace.game()->hidden());
  CHECK(reloaded.workspace.game()->questions_asked() == 1);
  reloaded.workspace.leave_activity();
  CHECK(reloaded.workspace.problem().examples.size() == 3);
}

TEST_CASE("when storage refuses, the page knows, and the address alone brings the work back") {
  FakeProblemStore store;
  store.is_full = true;
  Tab tab(store);
  tab.workspace.start_exercise();
  answer_rightly(tab.workspace);
  tab.end_frame();
  CHECK(tab.library.is_failing());
  store.records.clear();
  CHECK(Tab(store).workspace.exercise()->score().half_points() == 2);
}

TEST_CASE("a second tab on the same problem takes up each change, and never writes an old state over it") {
  FakeProblemStore store;
  Tab first(store);
  first.workspace.remove_example(0);
  first.end_frame();
  Tab second(store);
  second.workspace.go_to(1);
  second.workspace.set_draft({DraftKey::Field::check}, "S: <Sunny");
  second.end_frame();
  first.workspace.remove_example(0);
  first.end_frame();
  second.library.take_news(first.library.open_id());
  second.library.flush();
  second.end_frame();
  CHECK(second.workspace.problem().examples.size() == 2);
  CHECK(Tab(store).workspace.problem().examples.size() == 2);
  REQUIRE(second.workspace.draft({DraftKey::Field::check}));
  CHECK(*second.workspace.draft({DraftKey::Field::check}) == "S: <Sunny");
}

TEST_CASE("a plain link goes to the reader of files, and its problem takes the same history entry") {
  FakeProblemStore store;
  store.entries.back().fragment = "table=a,b%0Ax,yes&end";
  Tab tab(store);
  CHECK(tab.plain_link == "table=a,b%0Ax,yes&end");
  tab.library.open_here(large_table("read"));
  CHECK(store.entries.size() == 1);
  CHECK(Tab(store).workspace.problem().title == "read");
}

TEST_CASE("Undo takes back an opening by going Back, but never past the entries that this page made") {
  FakeProblemStore store;
  Tab tab(store);
  CHECK_FALSE(tab.library.next_in_history(false));
  tab.library.open(work_from(vehicles()));
  tab.library.retrace(false);
  CHECK(store.steps_gone == -1);
  tab.go_back();
  CHECK(tab.workspace.problem() == worked_example());
  CHECK_FALSE(tab.library.next_in_history(false));
  CHECK(tab.library.next_in_history(true) == "opening the problem");
}
