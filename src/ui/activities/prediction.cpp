#include <algorithm>

#include "app/activities/exercise/typed_answer.h"
#include "base/message.h"
#include "base/sentences.h"
#include "base/text.h"
#include "formats/notation/brief.h"
#include "ui/activities/exercise.h"
#include "ui/editor/editing.h"
#include "ui/kit/scroll.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

constexpr std::size_t most_recalled = 8;
/// With more attributes, the example would leave the board no room if it stayed in sight.
constexpr std::size_t most_pinned = 8;

std::string boundary_task(const Prediction& prediction) {
  if (!prediction.asks_for_general)
    return tr("Pick values to build a hypothesis, and then make it S. G is too large to write out here.");
  const std::string& task =
      tr("Pick values to build a hypothesis, and then add it to G or make it S. Remove any that must leave G.");
  if (prediction.general_after <= most_members_asked) return task;
  return concat({task, " ",
                 trn("G will be large, so any one of its members will do.",
                     "G will be large, so any {count} of its members will do.", most_members_asked)});
}

std::string lower_marker_task(const Prediction& prediction) {
  if (!prediction.has_other_branches)
    return tr("Drag each L marker that must move to its new place, or tap the place.");
  if (prediction.branch.empty())
    return tr("Drag each L marker that must move for this branch to its new place, or tap the place.");
  return tr("Drag each L marker that must move for branch {branch} to its new place, or tap the place.",
            {{"branch", prediction.branch}});
}

std::string upper_marker_task(const Prediction& prediction) {
  // Translators: The kinds of no (negative example) are "Near miss", "Far miss" and the like.
  const std::string call = !prediction.has_other_branches ? tr("Say which kind of no it is.")
                           : prediction.branch.empty()
                               ? tr("Say which kind of no it is for this branch.")
                               : tr("Say which kind of no it is for branch {branch}.", {{"branch", prediction.branch}});
  return as_paragraph({call, tr("Then drag U to each place that it can move to, or tap the place.")});
}

std::string task_of(const Prediction& prediction, Method method, bool positive) {
  if (method == Method::elimination) return boundary_task(prediction);
  if (method == Method::focusing) return positive ? lower_marker_task(prediction) : upper_marker_task(prediction);
  if (method == Method::find_s)
    return tr("Set the hypothesis that Find-S holds afterwards, or leave it if it does not change.");
  return prediction.is_whole_list
             ? tr("This is the list so far. Strike out each hypothesis that the example contradicts, if any.")
             : tr("These are some of the hypotheses still on the list. Strike out each that the example contradicts, "
                  "if any.");
}

const std::string& typing_hint(Method method, bool positive) {
  if (method == Method::elimination) return tr("Or type S: ⟨…⟩  G: ⟨…⟩, ⟨…⟩");
  if (method == Method::focusing) return positive ? tr("Or type the new L") : tr("Or type each new U");
  return method == Method::find_s ? tr("Or type the hypothesis") : tr("Or type those to strike out");
}

void draw_typing(Page& page, Rect& area, Method method, bool positive) {
  const Field shown{.label = tr("Typed answer"), .placeholder = typing_hint(method, positive)};
  if (const auto text = adding_field(page, area.cut_top(32, 10), typed_answer_draft, shown))
    page.later([&page, text = *text] { take_typed_answer(page, text); });
}

void draw_board(Page& page, Rect& area, const Prediction& prediction, Board& board) {
  if (auto* boundaries = std::get_if<BoundaryBoard>(&board)) draw_boundary_board(page, area, *boundaries);
  if (auto* markers = std::get_if<MarkerBoard>(&board)) draw_marker_board(page, area, *markers);
  if (auto* found = std::get_if<FindSBoard>(&board)) draw_find_s_board(page, area, *found);
  if (auto* list = std::get_if<ListBoard>(&board)) draw_list_board(page, area, prediction.listed, *list);
}

void draw_example(Page& page, Rect& area, std::size_t index, bool is_new) {
  Ui& ui = page.ui;
  const Example example = page.problem().examples[index];
  const Look tag = tag_look(example.positive);
  const Look look = is_new ? text_look({14, true}) : look::note;
  const std::string number = concat({std::to_string(index + 1), example.positive ? "  +" : "  −"});
  const std::string values = instance_text(page.problem().language, example.values, " · ");
  const float indent = ui.width(number, {13, true}) + 20;
  const float padding = is_new ? 7 : 1;
  const float height = wrapped(ui, values, look.font, area.w - indent - 6).size() * look.font.line_height();
  const Rect row = area.cut_top(height + 2 * padding, is_new ? 8 : 2);
  if (is_new) ui.decorate(row, filled(tag.fill, 8));
  ui.text({row.x + 10, row.y + padding, indent - 12, look.font.line_height()}, number, text_look({13, true}, tag.ink));
  Rect text{row.x + indent, row.y + padding, area.w - indent - 6, height};
  paragraph(ui, text, values, look);
}

/// Draws the text in a box that it cuts off the foot of `rect`.
void draw_remark(Ui& ui, Rect& rect, std::string_view text, std::string_view label, const Look& frame) {
  const Look look = text_look({13});
  const float height = wrapped(ui, text, look.font, rect.w - 24).size() * look.font.line_height() + 16;
  const Rect box = rect.cut_bottom(std::min(height, rect.h * 0.4F), 8);
  ui.decorate(box, frame);
  Scroll scroll(ui, box, label, {12, 8});
  paragraph(ui, scroll.area, text, look, 0, Role::alert);
}

void draw_reasons(Ui& ui, Rect& rect, const Reasons& reasons) {
  if (reasons.empty()) return;
  Rect inside = rect.inset(9);
  draw_remark(ui, inside, joined(reasons, "\n"), tr("Why not"), {.fill = Tone::no_fill, .border = Tone::no});
  rect.h = inside.bottom() + 8 - rect.y;
}

void draw_question(Page& page, Rect& area, std::size_t index) {
  const bool is_wide = page.shape == Shape::wide;
  wrapping_line(page.ui, area, is_wide ? 28 : 22, is_wide ? 6 : 2,
                {.role = Role::heading,
                 .text = tr("Predict what example {number} does", {{"number", index + 1}}),
                 .look = text_look({static_cast<std::uint8_t>(is_wide ? 18 : 15), true})});
  draw_example(page, area, index, true);
}

/// Without the list at the side, the examples that a reason may name are here.
void draw_earlier_examples(Page& page, Rect& area, std::size_t index) {
  if (index == 0 || (page.shape == Shape::wide && page.shows(panel::examples))) return;
  section(page.ui, area, tr("Earlier examples"));
  for (std::size_t earlier = index - std::min(index, most_recalled); earlier < index; ++earlier) {
    if (!page.problem().examples[earlier].set_aside) draw_example(page, area, earlier, false);
  }
}

}  // namespace

void take_typed_answer(Page& page, const std::string& text) {
  Workspace& workspace = page.workspace;
  if (!workspace.is_predicting()) return;
  if (!trimmed(text).empty()) {
    workspace.set_draft(typed_answer_draft, on_one_line(text));
    const Exercise& exercise = *workspace.exercise();
    workspace.set_board(with_typed_answer(*exercise.prediction(), exercise.board(page.view().method), text));
    if (page.notice && page.notice->is_error) page.notice.reset();
    page.ui.announce(tr("It is on the board."));
  }
  workspace.set_draft(typed_answer_draft, std::nullopt);
}

void draw_answer(Page& page, Rect& rect) {
  const job::General::Result* general = page.ask(job::General{page.workspace.step(), most_members_asked});
  const job::Basics::Result* basics = page.step_view.basics;
  if (!general || !basics || !basics->specific || page.view().operation) return;
  const auto text_of = [&](const Hypothesis& hypothesis) {
    return brief_text(page.problem().language, hypothesis, page.view().notation);
  };
  std::vector<std::string> members;
  members.reserve(general->members.size() + 1);
  for (const Hypothesis& member : general->members) members.push_back(text_of(member));
  if (general->has_more) members.push_back(tr("and more"));
  draw_remark(page.ui, rect, concat({"S: ", text_of(*basics->specific), "\nG: ", joined(members, "; ")}),
              tr("The answer"), look::card);
}

void draw_prediction(Page& page, Rect rect) {
  Ui& ui = page.ui;
  const Exercise& exercise = *page.workspace.exercise();
  const Method method = page.view().method;
  const std::size_t index = exercise.prediction()->example;
  const bool is_wide = page.shape == Shape::wide;
  const float padding = is_wide ? 20 : 12;
  const bool is_pinned = page.problem().language.size() <= most_pinned;
  draw_reasons(ui, rect, exercise.reasons(method));
  rect = rect.inset(1, is_wide ? 14 : 6);
  Rect head = rect.inset(padding, 0);
  if (is_pinned) draw_question(page, head, index);
  rect.cut_top(head.y - rect.y - 4);
  Scroll scroll(ui, rect, tr("Prediction for example {number}", {{"number", index + 1}}), {padding, 4});
  Rect& area = scroll.area;
  if (!is_pinned) draw_question(page, area, index);
  paragraph(ui, area, task_of(*exercise.prediction(), method, page.problem().examples[index].positive), look::note,
            is_wide ? 12 : 6);
  Board board = exercise.board(method);
  draw_board(page, area, *exercise.prediction(), board);
  if (board != exercise.board(method)) page.later([&page, board] { page.workspace.set_board(board); });
  draw_typing(page, area, method, page.problem().examples[index].positive);
  draw_earlier_examples(page, area, index);
}

}  // namespace pincer
