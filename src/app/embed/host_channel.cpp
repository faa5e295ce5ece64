#include "app/embed/host_channel.h"

#include <array>
#include <utility>

#include "formats/export/result.h"
#include "formats/input_error.h"
#include "formats/json.h"
#include "formats/notation.h"
#include "formats/numbers.h"
#include "formats/problem_file.h"
#include "formats/text.h"

namespace pincer {
namespace {

constexpr double counting_milliseconds = 20;

JsonObject message_of(std::string_view type) {
  JsonObject message;
  message.add("pincer", HostChannel::version).add_string("type", type);
  return message;
}

std::string state_of(const Session& session) {
  static constexpr std::array methods{"elimination", "focusing"};
  static constexpr std::array views{"lattice", "trees", "instances", "table"};
  const Problem& problem = session.problem();
  const VersionSpace space(session.learned(), session.step());
  Budget budget = Budget::milliseconds(counting_milliseconds);
  const std::optional<Count> size = space.size(budget);
  const std::optional<Hypothesis>& specific = space.specific();
  const std::optional<std::string> link = quick_link(problem, session.view());
  return JsonObject()
      .add_string("title", problem.title)
      .add_string("method", methods.at(static_cast<std::size_t>(session.view().method)))
      .add_string("view", views.at(static_cast<std::size_t>(session.view().view)))
      .add("step", session.step())
      .add("examples", problem.examples.size())
      .add_string("status", status_name(space.status()))
      .add("S", specific ? json_string(hypothesis_text(problem.language, *specific, session.view().notation)) : "null")
      .add("size", size ? json_string(size->digits) : "null")
      .add("link", link ? json_string(*link) : "null")
      .text();
}

}  // namespace

void HostChannel::receive(std::string_view text) {
  std::string id;
  JsonObject reply;
  try {
    const Json message = parse_json(text);
    // A host page may post to its frames for reasons of its own.
    if (message["pincer"].is(Json::Kind::null)) return;
    if (message["id"].is(Json::Kind::string)) id = json_string(message["id"].text);
    if (message["id"].is(Json::Kind::number)) id = message["id"].text;
    obey(message);
    reply = message_of("state").add("state", state_of(session_));
  } catch (const InputError& error) {
    reply = message_of("error").add_string("message", error.what());
  }
  if (!id.empty()) reply.add("id", id);
  outbox_.push_back(reply.text());
}

void HostChannel::obey(const Json& message) {
  if (!message["pincer"].is(Json::Kind::number) || message["pincer"].text != std::to_string(version)) {
    fail({"This Pincer knows version ", std::to_string(version), " of the messages. Set \"pincer\" to that number."});
  }
  const std::string& type = message["type"].text;
  if (type == "load") {
    load(message);
  } else if (type == "goTo") {
    go_to(message["step"]);
  } else if (type != "getState") {
    fail({"There is no message of type ", in_quotes(type), ". Use \"load\", \"goTo\" or \"getState\"."});
  }
}

void HostChannel::load(const Json& message) {
  if (message["link"].is(Json::Kind::string)) {
    // An ordinary share link says nothing of embedding, so the frame keeps its panels, freedom and theme.
    Shared shared = read_link(message["link"].text);
    const ViewSettings& frame = session_.view();
    if (!shared.view.embedded) {
      shared.view.embedded = frame.embedded;
      shared.view.hidden_panels = frame.hidden_panels;
      shared.view.freedom = frame.freedom;
      shared.view.theme = frame.theme;
    }
    session_.open(std::move(shared));
  } else if (message["problem"].is(Json::Kind::string)) {
    session_.open(read_problem_file(message["problem"].text));
  } else {
    fail({"\"load\" needs a share link as \"link\", or the text of a problem file as \"problem\"."});
  }
}

void HostChannel::go_to(const Json& step) {
  const std::size_t last = session_.problem().examples.size();
  const std::optional<std::size_t> wanted = step.is(Json::Kind::number) ? parse_index(step.text) : std::nullopt;
  if (!wanted || *wanted > last) {
    fail({"\"goTo\" needs \"step\", a whole number from 0 to ", std::to_string(last), "."});
  }
  session_.go_to(*wanted);
}

void HostChannel::report(std::string message, std::string& last) {
  if (message == last) return;
  last = message;
  outbox_.push_back(std::move(message));
}

void HostChannel::report_score(const Score& score) {
  const auto halves = static_cast<std::size_t>(score.points() * 2);
  report(message_of("score")
             .add("points", std::to_string(halves / 2) + (halves % 2 == 0 ? "" : ".5"))
             .add("outOf", score.out_of())
             .add("answered", score.answered())
             .text(),
         last_score_);
}

void HostChannel::report_height(std::size_t height) {
  // Canvas LMS resizes the frame that posts this subject.
  report(message_of("height").add_string("subject", "lti.frameResize").add("height", height).text(), last_height_);
}

std::vector<std::string> HostChannel::take_messages() {
  const Position now{session_.revision(), session_.step(), session_.view().method, session_.view().view};
  if (now != announced_) {
    const std::string event = message_of(announced_ ? "change" : "ready").add("state", state_of(session_)).text();
    outbox_.insert(announced_ ? outbox_.end() : outbox_.begin(), event);
    announced_ = now;
  }
  return std::exchange(outbox_, {});
}

}  // namespace pincer
