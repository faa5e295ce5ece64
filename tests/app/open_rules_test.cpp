#include "app/activities/rules/open_rules.h"

#include <doctest/doctest.h>

#include <set>

#include "app/answers.h"
#include "app/fake_worker.h"
#include "app/files/prepared_task.h"
#include "formats/notation/notation.h"

using namespace pincer;
using namespace pincer::test;

namespace {

struct Tennis : Desk {
  Tennis() : Desk(built_in("tennis")) {
    Budget budget = Budget::unlimited();
    workspace.open_rules(learn_rules(tennis, budget).value());
  }
  const Problem& tennis = built_in("tennis");
};

}  // namespace

TEST_CASE_FIXTURE(Tennis, "PlayTennis gives three rules, each of which opens as a version space") {
  const RuleSet found = workspace.rules()->found();
  CHECK(found.is_fewest);
  std::set<std::string> rules;
  for (std::size_t place = 0; place < found.rules.size(); ++place) {
    const Hypothesis& rule = found.rules[place].hypothesis;
    rules.insert(hypothesis_text(tennis.language, rule, Notation::angle));
    workspace.choose_rule(place);
    CHECK(workspace.rules()->chosen() == place);
    CHECK(VersionSpace(workspace.learned()).contains(rule));
  }
  CHECK(rules == std::set<std::string>{"⟨Overcast, ?, ?, ?⟩", "⟨Rain, ?, ?, Weak⟩", "⟨Sunny, ?, Normal, ?⟩"});
  workspace.leave_activity();
  CHECK(workspace.problem() == tennis);
  CHECK(workspace.rules() == nullptr);
}

TEST_CASE_FIXTURE(Tennis, "verdicts and exports are those of all the rules, whichever is on screen") {
  workspace.choose_rule(2);
  for (std::size_t index = 0; index < tennis.examples.size(); ++index) {
    CHECK(workspace.rules()->rule_covering(tennis.examples[index].values).has_value() ==
          tennis.examples[index].positive);
  }
  for (const PreparedTask& prepared :
       {prepare_to_classify(workspace), prepare_to_write(workspace, ExportFormat::markdown)}) {
    CHECK(prepared.task.rules.value().size() == 3);
    CHECK(read_snapshot(prepared.snapshot) == tennis);
  }
}

TEST_CASE_FIXTURE(Tennis, "a link cannot claim rules that cover a no") {
  Problem flipped = tennis;
  flipped.examples.set_tags(workspace.rules()->found().rules[0].positives[0], false, false);
  const LinkedWork linked = work_from(Document{flipped, view_to_share(workspace.work())});
  CHECK(linked.work.is_free());
  CHECK(linked.trouble.has_value());
}

TEST_CASE_FIXTURE(Tennis, "Undo goes back into the rules, and out of them to the problem") {
  workspace.leave_activity();
  workspace.undo();
  CHECK(workspace.rules() != nullptr);
  workspace.undo();
  CHECK(workspace.work().is_free());
  CHECK_FALSE(workspace.next_in_history(false));
}
