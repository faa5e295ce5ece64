#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/homework/maker.h"
#include "app/homework/marker.h"

namespace pincer {

/// An instructor's draft and marking together: when a draft is kept to mark by, and what a file given to them is for.
class HomeworkDesk {
 public:
  enum class Tab : std::uint8_t { write, preview, give_out, mark };

  HomeworkDesk(FrameStore& store, std::uint32_t seed) : maker(store, seed), marker(store) {}

  Maker maker;
  Marker marker;

  Tab tab() const { return tab_; }
  void turn_to(Tab tab);
  /// Why the draft cannot go out, or empty.
  const std::string& fault();

  /// Runs a command that puts another draft in this one's place. This one joins the earlier worksheets, if it is whole.
  void replace_draft(const std::function<void(Maker&)>& command);
  void undo_draft();

  struct Taken {
    /// The title of a worksheet that is now there to mark by.
    std::optional<std::string> to_mark;
    bool is_draft_replaced = false;
  };
  /// Takes a worksheet, or else hand-ins. Throws InputError.
  Taken take(const std::vector<NamedText>& texts);

 private:
  void remember_draft();

  Tab tab_ = Tab::write;
  /// The version of the draft that `fault_` is about.
  std::size_t checked_ = 0;
  std::string fault_;
};

}  // namespace pincer
