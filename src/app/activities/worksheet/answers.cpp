#include "app/activities/worksheet/answers.h"

#include <algorithm>
#include <array>

#include "app/activities/exercise/boards.h"
#include "app/activities/worksheet/wording.h"
#include "app/narration/phrases.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/notation/notation.h"
#include "learner/methods/find_s.h"

namespace pincer {
namespace {

class AnswerWriter {
 public:
  AnswerWriter(const Problem& problem, Notation notation) : problem_(problem), notation_(notation) {}

  std::string operator()(ShowMe /*asked*/) const { return tr("Asked to see the answer"); }
  std::string operator()(const Guess& guess) const {
    return guess.hypothesis ? text(*guess.hypothesis) : tr("No hypothesis fits");
  }
  std::string operator()(const Boundaries& boundaries) const {
    if (!boundaries.specific) return tr("Nothing fits: the space collapses");
    return concat({"S:\u00A0", text(*boundaries.specific), "   G:\u00A0", (*this)(boundaries.general)});
  }
  std::string operator()(const MovedMarkers& moved) const {
    static constexpr std::array<MessageId, 4> calls{tr_later("Already excluded"), tr_later("Near miss"),
                                                    tr_later("Far miss"), tr_later("Cannot be excluded")};
    if (!moved.call) {
      Hypothesis lower;
      for (const std::optional<Constraint>& marker : moved.lower)
        lower.constraints.push_back(marker.value_or(Constraint()));
      return "L: " + text(lower);
    }
    const std::string& call = tr(calls.at(static_cast<std::size_t>(*moved.call)));
    if (moved.ways.empty()) return call;
    const auto moves =
        each(moved.ways, [&](const Specialisation& way) { return phrase::move(problem_.language, way); });
    // Translators: {call} is "Near miss" or "Far miss", and {moves} is a list such as "size to small".
    return tr("{call}, moving {moves}", {{"call", call}, {"moves", or_list(moves)}});
  }
  std::string operator()(const Verdicts& verdicts) const {
    return joined(each(verdicts, [](std::optional<Verdict> one) { return one ? verdict_word(*one) : "?"; }), ", ");
  }
  std::string operator()(const PickedExamples& picked) const {
    const std::string numbers = and_list(each(picked, [](std::size_t index) { return local_number(index + 1); }));
    return trn("Example {numbers}", "Examples {numbers}", picked.size(), {{"numbers", numbers}});
  }
  std::string operator()(const PickedHypotheses& picked) const {
    if (picked.empty()) return trc("no hypothesis", "None");
    return joined(each(picked, [&](const Hypothesis& one) { return text(one); }), "; ");
  }
  std::string operator()(const PickedInstance& picked) const { return instance_name(problem_, picked.instance); }
  std::string operator()(const Examples& sorted) const {
    std::vector<std::string> texts(sorted.size());
    for (std::size_t index = 0; index < sorted.size(); ++index) {
      texts[index] = (sorted[index].positive ? "+ " : "− ") + instance_name(problem_, sorted[index].values);
    }
    return joined(texts, "; ");
  }

 private:
  std::string text(const Hypothesis& hypothesis) const { return guess_label(problem_, hypothesis, notation_); }

  template <class Items, class Word>
  static std::vector<std::string> each(const Items& items, const Word& word) {
    std::vector<std::string> words(items.size());
    std::ranges::transform(items, words.begin(), word);
    return words;
  }

  const Problem& problem_;
  Notation notation_;
};

SheetAnswer blank_trace(Method method) {
  if (method == Method::focusing) return MovedMarkers();
  if (method == Method::find_s) return Guess();
  return method == Method::list ? SheetAnswer(PickedHypotheses()) : Boundaries();
}

}  // namespace

SheetAnswer blank_answer(const WorksheetPage& page) {
  const std::size_t width = page.problem.language.size();
  switch (page.task) {
    case Task::trace:
      return blank_trace(page.method);
    case Task::boundaries:
      return Boundaries::start(page.problem.language);
    case Task::classify:
      return Verdicts(page.instances.size());
    case Task::question:
      return PickedInstance();
    case Task::hypothesis:
    case Task::widen:
      return Guess{Hypothesis::top(width)};
    case Task::conflict:
      return PickedExamples();
    case Task::sort:
      return Examples(width);
    case Task::strike:
    case Task::edges:
      return PickedHypotheses();
    case Task::read:
      break;
  }
  return ShowMe();
}

SheetAnswer starting_answer(const WorksheetPage& page, std::size_t question) {
  if (page.task == Task::widen) return Guess{VersionSpace(page.problem).specific()};
  if (page.task != Task::trace || page.method == Method::list) return blank_answer(page);
  const std::size_t example = questions_of(page).at(question);
  if (page.method == Method::find_s) return Guess{find_s(page.problem, example)};
  const Prediction prediction(page.problem, example);
  if (page.method == Method::focusing) return MovedMarkers{prediction.markers->moves.all_lower()};
  return prediction.boundaries.answer;
}

bool is_complete(const WorksheetPage& page, std::size_t question, const SheetAnswer& answer) {
  const auto is_given = [](const auto& part) { return part.has_value(); };
  if (const auto* verdicts = std::get_if<Verdicts>(&answer)) return std::ranges::all_of(*verdicts, is_given);
  if (const auto* picked = std::get_if<PickedExamples>(&answer)) return !picked->empty();
  if (const auto* picked = std::get_if<PickedInstance>(&answer)) return !picked->instance.empty();
  const auto* moved = std::get_if<MovedMarkers>(&answer);
  if (!moved) return true;
  if (page.problem.examples[questions_of(page).at(question)].positive)
    return std::ranges::all_of(moved->lower, is_given);
  return moved->call && (!moved->ways.empty() || (moved->call != Call::near_miss && moved->call != Call::far_miss));
}

std::string answer_text(const WorksheetPage& page, const SheetAnswer& answer, Notation notation) {
  return std::visit(AnswerWriter(page.problem, notation), answer);
}

}  // namespace pincer
