#include <array>

#include "api/commands.h"
#include "app/narration/check_narration.h"
#include "base/error.h"
#include "base/lists.h"
#include "base/text.h"
#include "formats/answer/read_answer.h"
#include "formats/answer/read_hypothesis.h"
#include "formats/problem/language_json.h"

namespace pincer::api {
namespace {

constexpr std::array<std::string_view, 4> relation_keys{"equal", "moreGeneral", "moreSpecific", "neither"};
constexpr std::array<std::string_view, 6> mistake_keys{"generalNotAboveS", "generalNotPruned", "memberLeftBelow",
                                                       "negativeChangedS", "collapseMissed",   "labScript"};

std::string lines_of(const Sentences& sentences, std::string (*layout)(std::string_view) = line) {
  std::string text;
  for (const std::string& sentence : sentences) text += layout(on_one_line(sentence));
  return text;
}

class CheckJson {
 public:
  explicit CheckJson(const Language& language) : json_(language) {}

  std::string hypothesis(const std::optional<Hypothesis>& one) const { return one ? json_.hypothesis(*one) : "null"; }
  std::string instance(const std::optional<Instance>& one) const { return one ? json_.instance(*one) : "null"; }
  std::string hypotheses(const std::optional<std::vector<Hypothesis>>& list) const {
    return list ? json_.hypotheses(*list) : "null";
  }

  JsonObject check(const Hypothesis& read, const HypothesisCheck& check) const {
    JsonObject object;
    object.add("hypothesis", hypothesis(read)).add("fits", json_bool(check.fits()));
    object.add("misses", numbers_json(check.misses)).add("covers", numbers_json(check.covers));
    object.add("isS", json_bool(check.is_specific)).add("inG", json_bool(check.is_general));
    return object.add("below", hypothesis(check.is_general ? std::nullopt : check.general_above));
  }

  JsonObject marks(const Marks& marks) const {
    std::vector<Hypothesis> extra;
    std::vector<std::string> members;
    for (const MemberMark& mark : marks.members) {
      if (mark.is_in_general && !mark.is_right()) extra.push_back(mark.hypothesis);
      JsonObject member;
      member.add_string("in", mark.is_in_general ? "G" : "S").add("hypothesis", hypothesis(mark.hypothesis));
      member.add("right", json_bool(mark.is_right())).add("misses", numbers_json(mark.misses));
      members.push_back(member.add("covers", numbers_json(mark.covers)).add("better", hypothesis(mark.better)).text());
    }
    const std::vector<std::string> mistakes = texts_of(marks.mistakes, [](const MistakeMade& made) {
      JsonObject mistake;
      mistake.add_string("mistake", mistake_keys.at(static_cast<std::size_t>(made.mistake)));
      return mistake.add("example", made.example + 1).text();
    });
    JsonObject object;
    object.add("right", json_bool(marks.is_right())).add("rightS", json_bool(marks.is_specific_right));
    object.add("missing", hypotheses(marks.missing)).add("extra", hypotheses(extra));
    if (marks.has_more_missing) object.add("missingCut", "true");
    return object.add("after", marks.claim.seen)
        .add("members", json_array(members))
        .add("mistakes", json_array(mistakes));
  }

  std::string claims(const Answer& answer) const {
    return json_array(texts_of(answer, [&](const Claim& claim) {
      JsonObject object;
      object.add("after", claim.seen).add("S", hypotheses(claim.specific));
      return object.add("G", hypotheses(claim.general)).text();
    }));
  }

 private:
  LanguageJson json_;
};

std::string check_hypotheses(const Call& call, std::size_t seen) {
  const Language& language = call.problem.language;
  const CheckJson json(language);
  const auto describe = [&](const Hypothesis& hypothesis, const HypothesisCheck& check) {
    return line(call.text(hypothesis)) +
           lines_of(hypothesis_sentences(call.problem, seen, hypothesis, check, call.notation()), indented_line);
  };
  const Hypothesis first = read_hypothesis(language, call.request.text("hypothesis"));
  const HypothesisCheck check = check_hypothesis(call.problem, seen, first);
  if (!call.request.has("versus")) return call.for_people ? describe(first, check) : json.check(first, check).text();

  const Hypothesis second = read_hypothesis(language, call.request.text("versus"));
  const HypothesisCheck second_check = check_hypothesis(call.problem, seen, second);
  const Comparison comparison = compare(language, first, second);
  if (call.for_people) {
    return concat({describe(first, check), "\n", describe(second, second_check), "\n",
                   lines_of(comparison_sentences(language, first, second, comparison, call.notation()))});
  }
  JsonObject object = json.check(first, check);
  object.add("versus", json.check(second, second_check).text());
  object.add_string("relation", relation_keys.at(static_cast<std::size_t>(comparison.relation)));
  return object.add("onlyFirst", json.instance(comparison.only_first))
      .add("onlySecond", json.instance(comparison.only_second))
      .text();
}

std::string marks_text(const Call& call, const Marks& marks) {
  return lines_of(claim_faults(call.problem, marks, call.notation(), Telling::everything), indented_line);
}

std::string answer_text(const Call& call, const Answer& answer, const Sentences& notes,
                        const std::optional<AnswerMarks>& marks) {
  std::string text = line(tr("The answer was understood as:"));
  for (const Claim& claim : answer) {
    text += indented_line(step_title(claim.seen));
    for (const std::string& boundary : claim_lines(call.problem.language, claim, call.notation()))
      text += indented_line("  " + on_one_line(boundary));
  }
  text += lines_of(notes) + "\n";
  if (!marks) return text + line(tr("It could not be marked in time; --seconds allows longer."));
  if (answer.size() > 1) text += line(trace_verdict(*marks));
  const bool is_early = marks->first_wrong && marks->first_wrong->claim.seen < marks->last.claim.seen;
  if (is_early) text += marks_text(call, *marks->first_wrong) + "\n" + line(step_title(marks->last.claim.seen));
  const Marks& last = marks->last;
  return text + line(verdict_of(last)) + (last.is_right() ? "" : marks_text(call, last));
}

std::string check_answer(const Call& call, std::optional<std::size_t> after) {
  const auto [answer, messages] = read_answer(call.problem, call.request.text("answer"), after);
  const Sentences notes = texts_of(messages, text_of);
  Budget budget = call.request.budget(counting_seconds);
  const std::optional<AnswerMarks> marks =
      mark_answer(call.problem, answer, call.request.count("limit", call.for_people ? 40 : 1000), budget);
  if (call.for_people) return answer_text(call, answer, notes, marks);
  const CheckJson json(call.problem.language);
  JsonObject object = marks ? json.marks(marks->last) : JsonObject().add("right", "null");
  if (marks) object.add("firstWrong", marks->first_wrong ? json.marks(*marks->first_wrong).text() : "null");
  return object.add("read", json.claims(answer)).add("notes", json_strings(notes)).text();
}

}  // namespace

std::string check(const Call& call) {
  const Request& request = call.request;
  request.allow({"hypothesis", "versus", "answer", "after", "limit", "seconds", "notation"});
  if (request.has("hypothesis") == request.has("answer") || (request.has("versus") && request.has("answer")))
    fail("check needs either --hypothesis TEXT, with or without --versus TEXT, or --answer FILE.");
  const std::size_t count = call.problem.examples.size();
  const std::size_t seen = request.count("after", count);
  if (seen > count) {
    fail(msgn("--after is {number}, but the problem has only {count} example. Give a number from 0 to {count}.",
              "--after is {number}, but the problem has only {count} examples. Give a number from 0 to {count}.", count,
              {{"number", seen}}));
  }
  if (request.has("hypothesis")) return check_hypotheses(call, seen);
  return check_answer(call, request.has("after") ? std::optional(seen) : std::nullopt);
}

}  // namespace pincer::api
