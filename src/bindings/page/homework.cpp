#include "ui/homework/homework.h"

#include <emscripten/bind.h>

#include "app/homework/hand_ins.h"
#include "bindings/page/app.h"
#include "formats/problem/json.h"

// What web/page/files.ts calls about hand-ins, worksheets and rosters.
namespace pincer {
namespace {

void take_texts(App& app, const std::string& json, bool is_roster) {
  Page& page = *app.page;
  page.later([&page, json, is_roster] {
    const std::vector<NamedText> texts = named_texts(parse_json(json));
    if (!texts.empty()) take_homework_texts(page, texts, is_roster);
  });
}

/// `services` is the `Services` of web/page/services.ts.
void connect(App& app, const emscripten::val& services) {
  app.page->lasting<HomeworkServices>() = {
      [services](bool is_roster) { services["files"].call<void>("pickForHomework", is_roster); },
      [services](const std::string& name, const std::string& fragment, const ScormFiles& files) {
        services.call<void>("downloadScorm", name, fragment, files.manifest, files.launcher);
      }};
}

}  // namespace

EMSCRIPTEN_BINDINGS(homework) {
  emscripten::function("connectHomework", &connect);
  emscripten::function("takeHomeworkTexts", &take_texts);
  emscripten::register_optional<int>();
  emscripten::function("homeworkTab", +[](App& app) { return homework_tab(*app.page); });
  emscripten::function("reopenHomework", +[](App& app, int tab) { reopen_homework(*app.page, tab); });
  emscripten::function("mayOpenHomework", +[](App& app) { return may_open_homework(*app.page); });
  emscripten::function("holdsHandIn", +[](const std::string& text) { return holds_hand_in(text); });
}

}  // namespace pincer
