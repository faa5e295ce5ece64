#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "ui/fake_browser.h"
#include "ui/shell/frame.h"

namespace pincer::test {

/// The page in a fake browser, seen through the changes that it sends to its overlay.
class DrivenPage {
 public:
  struct Control {
    Id id = 0;
    std::string tag;
    std::string role;
    /// What a screen reader would call it.
    std::string name;
    bool can_be_dragged = false;
  };

  DrivenPage(const std::string& fragment, bool is_framed);

  /// Gives the event its frame, and then paints until the jobs and the storage have answered.
  void send(Event event = {});
  /// Lets the time go by with no frame, and then paints.
  void wait(double milliseconds) {
    milliseconds_ += milliseconds;
    send();
  }
  /// The controls and fields that are not under a dialog or a menu.
  std::vector<Control> controls() const;
  /// Fails the test if there is none such.
  void click(std::string_view name);
  bool says(std::string_view text) const;

  FakeBrowser browser;
  Screen screen{.size = {1280, 800}, .reduces_motion = true};
  std::unique_ptr<Page> page;

 private:
  void run(Event event, bool paints);

  struct Shown {
    Control control;
    std::string text;
    bool is_modal_layer = false;
  };
  std::map<Id, Shown> shown_;
  /// Each element and its parent, in document order.
  std::vector<std::pair<Id, Id>> order_;
  double milliseconds_ = 0;
};

}  // namespace pincer::test
