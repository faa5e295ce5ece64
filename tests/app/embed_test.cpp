#include <doctest/doctest.h>

#include "app/answers.h"
#include "app/embed/embed_code.h"
#include "app/embed/host_channel.h"
#include "app/fake_storage.h"
#include "app/fake_worker.h"
#include "app/storage/work_link.h"
#include "base/error.h"
#include "formats/problem/json.h"
#include "formats/problem/problem_file.h"
#include "support/json_null.h"
#include "support/problems.h"

using namespace pincer;
using namespace pincer::test;

namespace {

const ViewSettings stay_in_exercise{.step = 1, .embedded = true, .freedom = Freedom::examples, .exercise = true};

struct Embed : Desk {
  explicit Embed(const ViewSettings& view = {.embedded = true, .freedom = Freedom::examples}, FakeFrameStore kept = {})
      : Desk(enjoy_sport(), view), store(std::move(kept)) {}

  /// The same figure, as a reload finds it.
  Embed reloaded() {
    saver.flush();
    return Embed(saver.start().view, store);
  }
  std::vector<Json> posted() {
    std::vector<Json> messages;
    for (const std::string& text : channel.take_messages()) messages.push_back(parse_json(text));
    return messages;
  }
  std::vector<Json> send(const std::string& message) {
    channel.receive(message);
    return posted();
  }

  FakeFrameStore store;
  FrameSaver saver{workspace, store};
  std::string plain_link;
  HostChannel channel{workspace, saver, [this](const std::string& link) { plain_link = link; }};
  std::vector<Json> first = posted();
};

}  // namespace

TEST_CASE_FIXTURE(Embed, "an embed says that it is ready, and then only what changes") {
  REQUIRE(first.size() == 1);
  CHECK(first[0]["type"].text == "ready");
  CHECK(first[0]["state"]["size"].text == "6");
  CHECK(read_link(first[0]["state"]["link"].text).problem == workspace.problem());
  CHECK(posted().empty());
  workspace.remove_example(3);
  CHECK(posted().at(0)["state"]["size"].text == "28");
}

TEST_CASE_FIXTURE(Embed, "the host steps and loads, and each reply carries its id") {
  const std::vector<Json> stepped = send(R"({"pincer": 1, "type": "goTo", "step": 1, "id": 7})");
  REQUIRE(stepped.size() == 2);
  CHECK(stepped[0]["id"].text == "7");
  CHECK(stepped[0]["state"]["size"].text == "64");
  CHECK(stepped[1]["type"].text == "change");

  send(R"({"pincer": 1, "type": "load", "link": )" + json_string(write_link(vehicles(), {.step = 2})) + "}");
  CHECK(workspace.step() == 2);
  CHECK(workspace.view().freedom == Freedom::examples);
  CHECK(send(R"({"pincer": 1, "type": "getState"})").at(0)["state"]["S"].text == "⟨small, vehicle⟩");
  send(R"({"pincer": 1, "type": "load", "problem": )" + json_string(write_problem_file(enjoy_sport())) + "}");
  CHECK(workspace.problem() == enjoy_sport());
}

TEST_CASE_FIXTURE(Embed, "a small table whose names are too long for a link has a state without one") {
  Random random(1);
  std::vector<std::string> names(400);
  for (std::string& name : names) {
    while (name.size() < 9000) name += static_cast<char>('a' + random.below(26));
  }
  workspace.open(work_from(problem_from({Attribute::flat("word", names)}, {})));
  REQUIRE_THROWS_AS(write_link(workspace.problem()), InputError);
  const Json change = posted().at(0);
  CHECK(change["state"]["size"].text == "402");
  CHECK(holds_null(change["state"], "link"));
}

TEST_CASE_FIXTURE(Embed, "a bad message gets its reason and changes nothing") {
  for (const char* rest :
       {R"(2, "type": "getState")", R"("1", "type": "getState")", R"(1)", R"(1, "type": "eval")",
        R"(1, "type": "goTo")", R"(1, "type": "goTo", "step": 5)", R"(1, "type": "goTo", "step": -1)",
        R"(1, "type": "goTo", "step": 1.5)", R"(1, "type": "goTo", "step": "1")", R"(1, "type": "goTo", "step": 1e30)",
        R"(1, "type": "load")", R"(1, "type": "load", "link": "cut")", R"(1, "type": "load", "problem": "{}")"}) {
    CAPTURE(rest);
    const std::vector<Json> replies = send(std::string(R"({"id": "a", "pincer": )") + rest + "}");
    REQUIRE(replies.size() == 1);
    CHECK(replies[0]["type"].text == "error");
    CHECK(replies[0]["message"].text.ends_with('.'));
    CHECK(replies[0]["id"].text == "a");
  }
  CHECK(send(R"({"type": "goTo", "step": 1})").empty());
  CHECK(workspace.step() == 4);
  CHECK(workspace.problem() == enjoy_sport());
}

TEST_CASE("a score or a height is posted once") {
  Embed embed({.embedded = true, .exercise = true});
  CHECK(embed.first.at(1)["answered"].text == "0");
  embed.workspace.check_answer();
  answer_rightly(embed.workspace);
  for (int frame = 0; frame < 2; ++frame) embed.channel.report_height(520);
  const std::vector<std::string> messages = embed.channel.take_messages();
  REQUIRE(messages.size() == 3);
  CHECK(messages[0] == R"({"pincer": 1, "type": "height", "subject": "lti.frameResize", "height": 520})");
  CHECK(messages[2].starts_with(
      R"({"pincer": 1, "type": "score", "points": 0.5, "outOf": 4, "answered": 1, "progress": ")"));
  embed.workspace.next_question();
  CHECK(embed.posted().empty());
}

TEST_CASE("after a reload, the first score that an embed posts is the real one") {
  Embed embed(stay_in_exercise);
  answer_rightly(embed.workspace);
  const Embed again = embed.reloaded();
  CHECK(again.saver.can_keep());
  CHECK(again.first.at(1)["points"].text == "1");
  CHECK(again.first.at(1)["outOf"].text == "3");
}

TEST_CASE("without storage the student is told, and the host can keep the progress instead") {
  FakeFrameStore refusing;
  refusing.is_allowed = false;
  Embed embed(stay_in_exercise, refusing);
  CHECK_FALSE(embed.saver.can_keep());
  answer_rightly(embed.workspace);
  const std::string progress = embed.posted().back()["progress"].text;

  Embed again = embed.reloaded();
  const auto load = [&](const std::string& marks, const std::string& more = "") {
    return again.send(R"({"pincer": 1, "type": "load", "progress": )" + json_string(marks) + more + "}");
  };
  CHECK(load(progress).back()["points"].text == "1");
  CHECK(again.workspace.step() == 2);
  CHECK(again.saver.can_keep());
  for (std::size_t length = 1; length < progress.size(); ++length)
    CHECK(load(progress.substr(0, length)).at(0)["type"].text == "error");
  CHECK(load(progress, R"(, "link": )" + json_string(write_link(vehicles())))
            .at(0)["message"]
            .text.starts_with("This progress is for another"));
  CHECK(again.workspace.exercise()->score().half_points() == 2);
  CHECK(load("").back()["points"].text == "0");
}

TEST_CASE_FIXTURE(Embed, "messages wait their turn behind a plain link that is being read") {
  CHECK(send(R"({"pincer": 1, "type": "load", "link": "#table=x&end", "id": 1})").empty());
  CHECK(send(R"({"pincer": 1, "type": "goTo", "step": 5, "id": 2})").empty());
  CHECK(plain_link == "#table=x&end");
  channel.take_plain_link([] { return Document{vehicles()}; });
  const std::vector<Json> replies = posted();
  CHECK(replies.at(0)["id"].text == "1");
  CHECK(replies.at(1)["state"]["step"].text == "5");
}

TEST_CASE("in an exercise, goTo is refused rather than ignored") {
  Embed embed(stay_in_exercise);
  CHECK(embed.send(R"({"pincer": 1, "type": "goTo", "step": 3})").at(0)["type"].text == "error");
  CHECK(embed.send(R"({"pincer": 1, "type": "goTo", "step": 1})").at(0)["type"].text == "state");
}

TEST_CASE("what is loaded into an exercise that students stay in is an exercise, and Reset returns to it") {
  Embed embed(stay_in_exercise);
  CHECK(embed.send(R"({"pincer": 1, "type": "load", "link": )" + json_string(write_link(vehicles())) + "}")
            .back()["outOf"]
            .text == "5");
  answer_rightly(embed.workspace);
  embed.saver.reset();
  CHECK(embed.workspace.problem() == vehicles());
  CHECK(embed.workspace.exercise()->score().answered() == 0);
}

TEST_CASE("Undo takes back Reset, even a second one and after a reload") {
  Embed embed(stay_in_exercise);
  answer_rightly(embed.workspace);
  embed.saver.reset();
  embed.saver.reset();
  Embed again = embed.reloaded();
  CHECK(again.workspace.exercise()->score().answered() == 0);
  again.workspace.undo();
  CHECK(again.posted().back()["points"].text == "1");
}

TEST_CASE("a student's edits to what the host loads wait behind Undo through any number of reloads") {
  const ViewSettings view{.embedded = true};
  FakeFrameStore store;
  for (int visit = 0; visit < 3; ++visit) {
    Embed embed(view, store);
    embed.saver.load(work_from(vehicles(), view), std::nullopt);
    if (visit == 0) embed.workspace.remove_example(0);
    embed.saver.flush();
    store = embed.store;
    if (visit > 0) embed.workspace.undo();
    CHECK(embed.workspace.problem().examples.size() + 1 == vehicles().examples.size());
  }
}

TEST_CASE("a title stays text in the embed code") {
  CHECK(embed_code("p.html?a&b#c", "\"><script>", 480)
            .starts_with(R"(<iframe src="p.html?a&#38;b#c" title="Pincer: &#34;&#62;&#60;script&#62;" width)"));
}
