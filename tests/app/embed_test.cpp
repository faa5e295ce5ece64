#include <doctest/doctest.h>

#include "app/embed/embed_code.h"
#include "app/embed/host_channel.h"
#include "app/idle_worker.h"
#include "formats/input_error.h"
#include "formats/json.h"
#include "formats/problem_file.h"
#include "support/json_null.h"
#include "support/problems.h"

using namespace pincer;
using namespace pincer::test;

namespace {

struct Embed {
  std::vector<Json> posted() {
    std::vector<Json> messages;
    for (const std::string& text : channel.take_messages()) messages.push_back(parse_json(text));
    return messages;
  }
  std::vector<Json> send(const std::string& message) {
    channel.receive(message);
    return posted();
  }

  IdleWorker worker;
  Session session{worker, {enjoy_sport(), {.embedded = true, .freedom = Freedom::steps_only}}};
  HostChannel channel{session};
  std::vector<Json> first = posted();
};

}  // namespace

TEST_CASE_FIXTURE(Embed, "an embed says that it is ready, and then only what changes") {
  REQUIRE(first.size() == 1);
  CHECK(first[0]["type"].text == "ready");
  CHECK(first[0]["state"]["size"].text == "6");
  CHECK(read_link(first[0]["state"]["link"].text).problem == session.problem());
  CHECK(posted().empty());
  session.remove_example(3);
  CHECK(posted().at(0)["state"]["size"].text == "28");
}

TEST_CASE_FIXTURE(Embed, "the host steps and loads, and each reply carries its id") {
  const std::vector<Json> stepped = send(R"({"pincer": 1, "type": "goTo", "step": 1, "id": 7})");
  REQUIRE(stepped.size() == 2);
  CHECK(stepped[0]["id"].text == "7");
  CHECK(stepped[0]["state"]["size"].text == "64");
  CHECK(stepped[1]["type"].text == "change");

  send(R"({"pincer": 1, "type": "load", "link": )" + json_string(write_link(vehicles(), {.step = 2})) + "}");
  CHECK(session.step() == 2);
  CHECK(session.view().freedom == Freedom::steps_only);
  CHECK(send(R"({"pincer": 1, "type": "getState"})").at(0)["state"]["S"].text == "⟨small, vehicle⟩");
  send(R"({"pincer": 1, "type": "load", "problem": )" + json_string(write_problem_file(enjoy_sport())) + "}");
  CHECK(session.problem() == enjoy_sport());
}

TEST_CASE_FIXTURE(Embed, "a small table whose names are too long for a link has a state without one") {
  Random random(1);
  std::vector<std::string> names(400);
  for (std::string& name : names) {
    while (name.size() < 9000) name += static_cast<char>('a' + random.below(26));
  }
  session.open(problem_from({Attribute::flat("word", names)}, {}));
  REQUIRE_THROWS_AS(write_link(session.problem()), InputError);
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
  CHECK(session.step() == 4);
  CHECK(session.problem() == enjoy_sport());
}

TEST_CASE_FIXTURE(Embed, "a score or a height is posted once") {
  Score score(session.problem());
  score.record(0, false);
  score.record(0, true);
  for (int frame = 0; frame < 2; ++frame) {
    channel.report_score(score);
    channel.report_height(520);
  }
  CHECK(channel.take_messages() ==
        std::vector<std::string>{R"({"pincer": 1, "type": "score", "points": 0.5, "outOf": 4, "answered": 1})",
                                 R"({"pincer": 1, "type": "height", "subject": "lti.frameResize", "height": 520})"});
}

TEST_CASE("a title stays text in the embed code") {
  CHECK(embed_code("p.html?a&b#c", "\"><script>", 480)
            .starts_with(R"(<iframe src="p.html?a&#38;b#c" title="Pincer: &#34;&#62;&#60;script&#62;" width)"));
}
