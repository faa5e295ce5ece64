#include "ui/driven_page.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <utility>

#include "formats/problem/json.h"

namespace pincer::test {
namespace {

Id id_of(const Json& number) { return static_cast<Id>(std::stod(number.text)); }

}  // namespace

DrivenPage::DrivenPage(const std::string& fragment, bool is_framed) {
  browser.is_in_frame = is_framed;
  browser.milliseconds = 30;
  page = open_page(browser, fragment, "");
  page->ui.renderer().attach();
  send();
}

void DrivenPage::run(Event event, bool paints) {
  run_frame(*page, screen, std::move(event), milliseconds_ += 100, paints);
  const std::string sent = page->ui.overlay().take_changes();
  if (sent.empty()) return;
  const Json changes = parse_json(sent);
  for (const Json& element : changes["changed"].items) {
    const Json& attributes = element["attributes"];
    const std::string& text = element["text"].text;
    const std::string& label = attributes["aria-label"].text;
    const Id id = id_of(element["id"]);
    shown_[id] = {{id, element["tag"].text, attributes["role"].text, label.empty() ? text : label,
                   attributes["data-drag"].is_scalar()},
                  text,
                  attributes["data-layer"].text == "modal"};
  }
  if (!changes["order"].is(Json::Kind::array)) return;
  order_.clear();
  for (const Json& pair : changes["order"].items) order_.emplace_back(id_of(pair.items[0]), id_of(pair.items[1]));
}

void DrivenPage::send(Event event) {
  run(std::move(event), false);
  constexpr int most_frames = 40;
  for (int frame = 0; frame < most_frames; ++frame) {
    // As in the page, a reply from storage is a command, so that a refusal becomes a notice.
    if (!browser.waiting.empty()) page->later([this] { browser.deliver(); });
    if (!browser.reply(page->workspace) && !page->has_commands() && frame > 0) break;
    run({}, false);
  }
  run({}, true);
}

std::vector<DrivenPage::Control> DrivenPage::controls() const {
  std::vector<Control> found;
  for (const auto& [id, parent] : order_) {
    const Shown& element = shown_.at(id);
    if (element.is_modal_layer) found.clear();
    const std::string& tag = element.control.tag;
    if (tag == "button" || tag == "input" || tag == "textarea" || element.control.can_be_dragged)
      found.push_back(element.control);
  }
  return found;
}

void DrivenPage::click(std::string_view name) {
  const std::vector<Control> all = controls();
  const auto found = std::ranges::find(all, name, &Control::name);
  REQUIRE_MESSAGE(found != all.end(), name);
  send({Event::Kind::click, found->id});
}

bool DrivenPage::says(std::string_view text) const {
  return std::ranges::any_of(
      order_, [&](const auto& placed) { return shown_.at(placed.first).text.find(text) != std::string::npos; });
}

}  // namespace pincer::test
