#include "app/random_commands.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "app/activities/check/check_view.h"
#include "app/activities/exercise/typed_answer.h"
#include "app/activities/present/presentation.h"
#include "app/activities/worksheet/lessons.h"
#include "app/activities/worksheet/sheet_work.h"
#include "app/answers.h"
#include "app/edits/attribute_edits.h"
#include "app/edits/example_order.h"
#include "app/edits/value_edits.h"
#include "app/experiments/plan.h"
#include "app/storage/work_link.h"
#include "app/worksheets.h"
#include "base/text.h"
#include "formats/notation/notation.h"
#include "formats/problem/names.h"
#include "formats/problem/outline.h"
#include "formats/worksheet/worksheet_file.h"
#include "learner/search/noisy_rules.h"

namespace pincer::test {
namespace {

std::string random_name(Random& random) {
  static const std::vector<std::string> awkward{"", " ", "?", "A0", "1.0", "%s##", "- x", "é,É", "a: b, c", "Group 1"};
  if (random.one_in(4)) return awkward[random.below(awkward.size())];
  return (random.one_in(2) ? "n" : "") + std::to_string(random.below(40));
}

std::string jumbled_outline(Random& random, const Attribute& attribute) {
  Outline outline;
  for (const Value value : attribute.values()) {
    const auto depth = static_cast<std::uint32_t>(1 + random.below(outline.empty() ? 1 : outline.back().depth));
    const bool is_grouped = random.one_in(4);
    if (is_grouped) outline.push_back({random_name(random), depth});
    if (!random.one_in(10)) outline.push_back({attribute.node_name(value), depth + (is_grouped ? 1 : 0)});
  }
  return write_outline(outline);
}

/// An edit that renames nothing, so that the examples must read as before unless its note says otherwise.
Edit random_rearrangement(Random& random, const Problem& problem, std::size_t a) {
  const Attribute& attribute = problem.language[a];
  if (attribute.node_count() == 0) return add_values(problem, a, random_name(random));
  const auto node = static_cast<Value>(1 + random.below(attribute.node_count()));
  const auto target = static_cast<Value>(random.below(attribute.node_count() + 1));
  switch (random.below(8)) {
    case 0:
      return add_values(problem, a, random_name(random), attribute.is_group(node) ? node : 0);
    case 1:
      return remove_node(problem, a, node);
    case 2:
      return attribute.is_group(node) ? ungroup(problem, a, node) : group_node(problem, a, node);
    case 3:
      return set_outline(problem, a, jumbled_outline(random, attribute));
    case 4:
      return set_kind(problem, a, static_cast<Attribute::Kind>(random.below(3)));
    case 5:
      return switch_attribute(problem, a);
    default:
      return move_node(problem, a, node, target == 0 ? Place::inside : static_cast<Place>(random.below(3)), target);
  }
}

void check_examples_survive(const Problem& before, const Edit& edit, std::size_t a) {
  const Attribute& after = edit.problem.language[a];
  const NameIndex names(after);
  for (std::size_t index = 0; index < before.examples.size(); ++index) {
    const Value was = before.examples[index].values[a];
    const Value is = edit.problem.examples[index].values[a];
    if (was != unknown && is == unknown) {
      REQUIRE(edit.note.find("now unknown") != std::string::npos);
    } else {
      REQUIRE(is == (was == unknown ? unknown : names.find(before.language[a].node_name(was)).value()));
    }
  }
}

Edit random_edit(Random& random, const Problem& problem) {
  const std::size_t width = problem.language.size();
  if (width == 0 || (width < 6 && random.one_in(8))) return add_attribute(problem, random_name(random));
  const std::size_t a = random.below(width);
  if (random.one_in(16)) return remove_attribute(problem, a);
  if (random.one_in(16)) return move_attribute(problem, a, random.below(width));
  if (random.one_in(16)) return rename_attribute(problem, a, random_name(random));
  if (const Value nodes = problem.language[a].node_count(); nodes > 0 && random.one_in(8)) {
    return rename_node(problem, a, static_cast<Value>(1 + random.below(nodes)), random_name(random));
  }
  Edit edit = random_rearrangement(random, problem, a);
  check_examples_survive(problem, edit, a);
  return edit;
}

Command random_view_command(Random& random, const Workspace& workspace) {
  ViewSettings view = workspace.view();
  switch (random.below(9)) {
    case 0:
      view = with_method(view, static_cast<Method>(random.below(4)));
      break;
    case 1:
      view.notation = static_cast<Notation>(random.below(4));
      break;
    case 2:
      view.card = random_instance(random, workspace.problem().language, true);
      break;
    case 3:
      view.follow = !view.follow;
      break;
    case 4:
      if (can_present(workspace) && !view.presenting) return start_presenting;
      view.presenting = random.one_in(2);
      view.class_guesses = random.one_in(2);
      view.figure = {.specific_on_top = random.one_in(2), .boundaries_only = random.one_in(2)};
      break;
    case 5:
      view.experiment.is_open = random.one_in(2);
      view.experiment.tab = static_cast<ExperimentSettings::Tab>(random.below(4));
      view.experiment.target = random_target(workspace.problem().language, random.below(9));
      if (workspace.problem().language.empty()) view.experiment.target.reset();
      break;
    default:
      view.step = random.below(workspace.problem().examples.size() + 2);
      view.operation = random.one_in(3) ? std::optional(random.below(4)) : std::nullopt;
  }
  return [view](Workspace& any) { any.set_view(view); };
}

/// A hypothesis, or an S and a G, as a student might write them; now and then cut short.
std::string random_writing(Random& random, const Language& language, bool is_answer) {
  const auto notation = static_cast<Notation>(random.below(4));
  const auto written = [&] { return hypothesis_text(language, random_target(language, random.below(99)), notation); };
  std::string text = language.empty() ? random_name(random) : written();
  if (is_answer && !language.empty()) text = concat({"S: ", text, "\nG: ", written()});
  return random.one_in(5) ? text.substr(0, text.rfind(' ')) : text;
}

Board random_board(Random& random, const Workspace& workspace) {
  const Language& language = workspace.learned().language;
  Board board = workspace.exercise()->board(workspace.view().method);
  if (language.empty()) return board;
  const std::size_t a = random.below(language.size());
  if (auto* markers = std::get_if<MarkerBoard>(&board)) {
    markers->moves.put(a, static_cast<Value>(random.below(language[a].node_count() + 1)));
    markers->call = static_cast<Call>(random.below(4));
  } else if (auto* found = std::get_if<FindSBoard>(&board)) {
    found->hypothesis = most_specific(language, random_instance(random, language, true));
  } else if (auto* list = std::get_if<ListBoard>(&board)) {
    const std::vector<Hypothesis>& listed = workspace.exercise()->prediction()->listed;
    list->struck.insert(listed[random.below(listed.size())]);
  } else {
    auto& boundaries = std::get<BoundaryBoard>(board);
    const std::vector<Constraint> constraints = all_constraints(language[a]);
    boundaries.card.constraints[a] = constraints[random.below(constraints.size())];
    if (random.one_in(2)) boundaries.answer.general.push_back(boundaries.card);
  }
  return board;
}

Command random_exercise_command(Random& random, const Workspace& workspace) {
  const Exercise::Phase phase = workspace.exercise()->phase();
  if (phase == Exercise::Phase::finished) return [](Workspace& any) { any.try_again(0); };
  if (phase == Exercise::Phase::reviewing) return &Workspace::next_question;
  switch (random.below(7)) {
    case 0:
    case 3:
      return &Workspace::check_answer;
    case 1:
      return &Workspace::show_answer;
    case 2:
      return [board = right_board(workspace)](Workspace& any) { any.set_board(board); };
    case 4:
      return [text = random_writing(random, workspace.learned().language, random.one_in(2))](Workspace& any) {
        any.set_board(with_typed_answer(*any.exercise()->prediction(), any.exercise()->board(any.view().method), text));
      };
    default:
      return [board = random_board(random, workspace)](Workspace& any) { any.set_board(board); };
  }
}

std::string random_worksheet(Random& random) {
  if (random.one_in(2)) return std::string(random.one_in(2) ? lesson::idea : lesson::misses);
  Worksheet homework = every_task();
  homework.marks_at_once = random.one_in(2);
  // A few of its pages, since it is read again after every command.
  while (homework.pages.size() > 3) homework.pages.erase(homework.pages.begin() + random.below(homework.pages.size()));
  return write_worksheet(homework);
}

std::function<void(Sitting&)> random_sitting_command(Random& random, const Sitting& sitting) {
  if (sitting.needs_name() || random.one_in(20)) {
    return [name = random_name(random)](Sitting& any) { any.set_student(name); };
  }
  if (random.one_in(30)) return &Sitting::hand_in;
  // A change of language does this.
  if (random.one_in(12)) return [](Sitting& any) { any = Sitting(any.source(), any.code()); };
  if (sitting.takes_answer() && !random.one_in(5)) {
    if (random.one_in(3)) return &Sitting::show_me;
    const SheetAnswer answer = random.one_in(3) ? right_answer(sitting.page(), sitting.question())
                                                : random_answer(random, sitting.page(), sitting.question());
    return [answer, is_draft = random.one_in(3)](Sitting& any) { is_draft ? any.set_draft(answer) : any.give(answer); };
  }
  if (sitting.is_on_page() && sitting.may_turn_to(sitting.page_progress().at + 1)) {
    return [at = sitting.page_progress().at + 1](Sitting& any) { any.turn_to(at); };
  }
  const std::size_t pages = sitting.worksheet().pages.size();
  return [page = random.one_in(4) ? random.below(pages + 1) : sitting.progress().page + 1](Sitting& any) {
    any.go_to(page);
  };
}

Command random_beginning(Random& random, const Workspace& workspace) {
  switch (random.below(8)) {
    case 0:
    case 1:
      return &Workspace::start_exercise;
    case 2:
      return [guesses = random.one_in(2), seed = random.below(100)](Workspace& any) { any.start_game(guesses, seed); };
    case 3: {
      Budget budget = Budget::unlimited();
      const Problem learned = as_learned(*workspace.work().problem);
      const RuleSet found =
          random.one_in(2) ? learn_rules(learned, budget).value() : learn_noisy_rules(learned, budget);
      return [found](Workspace& any) { any.open_rules(found); };
    }
    case 4:
      return [work = work_from(random_problem(random))](Workspace& any) { any.replace("opening", work); };
    case 5:
      return [work = work_from(Sitting(random_worksheet(random)))](Workspace& any) { any.open(work); };
    default:
      return &Workspace::leave_activity;
  }
}

Command random_typing(Random& random, const Workspace& workspace) {
  const Problem& problem = workspace.problem();
  if (!problem.examples.empty() && random.one_in(3)) {
    return [index = random.below(problem.examples.size())](Workspace& any) { any.start_editing(index); };
  }
  if (random.one_in(2) && can_check(workspace)) {
    const bool is_answer = random.one_in(2);
    return [key = is_answer ? answer_draft() : hypothesis_draft(random.below(2)),
            text = random_writing(random, workspace.learned().language, is_answer)](Workspace& any) {
      any.set_draft(key, text);
    };
  }
  if (random.one_in(4)) return [title = random_name(random)](Workspace& any) { any.rename(title); };
  const DraftKey key =
      problem.language.empty()
          ? DraftKey{}
          : DraftKey{DraftKey::Field::outline, problem.language[random.below(problem.language.size())].name};
  return [key, text = random_name(random)](Workspace& any) { any.set_draft(key, text); };
}

}  // namespace

Command random_edit_command(Random& random, const Workspace& workspace) {
  const Problem& problem = workspace.problem();
  const std::size_t count = problem.examples.size();
  const Instance instance = random_instance(random, problem.language, true);
  const std::size_t index = random.below(std::max<std::size_t>(count, 1));
  const bool flag = random.one_in(2);
  switch (const std::size_t choice = random.below(20); count == 0 && choice < 5 ? 5 : choice) {
    case 0:
      return [=](Workspace& any) { any.replace_example(index, instance, flag); };
    case 1:
      return [=](Workspace& any) { any.remove_example(index); };
    case 2:
      return [=, to = random.below(count)](Workspace& any) { any.move_example(index, to); };
    case 3:
      return [=](Workspace& any) { any.set_aside({index}, flag); };
    case 4:
      return [edit = Edit{"shuffle", with_shuffled_examples(problem, random.below(100))}](Workspace& any) {
        any.edit(edit);
      };
    case 5:
      return [=](Workspace& any) { any.tag(any.card(), flag); };
    case 6:
      return &Workspace::undo;
    case 7:
      return &Workspace::redo;
    case 8:
      return random_view_command(random, workspace);
    case 9:
      return [=](Workspace& any) { any.tag(instance, true); };
    default:
      const Edit edit = random_edit(random, problem);
      REQUIRE(edit.problem.examples.size() == count);
      return [edit](Workspace& any) { any.edit(edit); };
  }
}

Command random_command(Random& random, const Workspace& workspace) {
  if (const Sitting* sitting = workspace.sitting(); sitting != nullptr && !random.one_in(4)) {
    if (random.one_in(20)) return [work = work_after(*sitting)](Workspace& any) { any.open(work); };
    return [command = random_sitting_command(random, *sitting)](Workspace& any) { any.change_sitting(command); };
  }
  if (random.one_in(10)) return random_beginning(random, workspace);
  if (random.one_in(4)) return random_view_command(random, workspace);
  if (random.one_in(8)) return random_typing(random, workspace);
  if (random.one_in(8)) return random.one_in(3) ? &Workspace::redo : &Workspace::undo;
  if (workspace.work().is_free() || random.one_in(8)) return random_edit_command(random, workspace);
  if (workspace.exercise() != nullptr) return random_exercise_command(random, workspace);
  if (workspace.rules() != nullptr) return [rule = random.below(3)](Workspace& any) { any.choose_rule(rule); };
  if (random.one_in(12)) return &Workspace::give_up;
  return [instance = random_instance(random, workspace.problem().language, false), positive = random.one_in(2)](
             Workspace& any) { any.game()->hidden() ? void(any.ask_hidden(instance)) : any.tag(instance, positive); };
}

}  // namespace pincer::test
