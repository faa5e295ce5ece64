#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "app/homework/gradebook.h"
#include "app/storage/frame_saver.h"
#include "base/budget.h"

namespace pincer {

/// What an instructor has for marking: the worksheets that went out, the roster and the hand-ins. All are saved at
/// every change, and the marks are worked out again from them.
class Marker {
 public:
  /// Takes up what was saved.
  explicit Marker(FrameStore& store);

  /// Takes up what another tab may have saved since.
  void refresh();
  bool is_saved() const { return is_saved_; }

  /// Keeps a worksheet to mark by, since the draft may change before its hand-ins come back.
  void remember(const Worksheet& worksheet);
  /// The latest first.
  const std::vector<Worksheet>& worksheets() const { return worksheets_; }
  /// Of those kept, the one that most hand-ins are for, and the latest among equals. Null if there is none.
  const Worksheet* worksheet() const { return worksheets_.empty() ? nullptr : &worksheets_[marked_by_]; }

  const Roster& roster() const { return roster_; }
  void set_roster(Roster roster);

  const std::vector<HandIn>& hand_ins() const { return hand_ins_; }
  /// Passes over any code that is here already, as when a zip is downloaded again for its latecomers. Throws InputError
  /// past the limit.
  void add(const std::vector<HandIn>& more);
  /// Counts a repeat in place of the student's other hand-in, or one from someone who is not on the roster.
  void choose(std::size_t hand_in);
  void clear_hand_ins();
  /// Brings back what was last cleared, with the choices made among it.
  void undo_clearing();

  /// What has been typed or pasted, and not yet used. It is kept apart, so that a key press saves nothing else.
  enum class Typed : bool { roster, codes };
  const std::string& typed(Typed what) const { return typed_.at(static_cast<std::size_t>(what)); }
  void type(Typed what, std::string text);

  /// Marks at least one more hand-in, and as many as the budget allows. Null until all are marked, and without a
  /// worksheet.
  const Gradebook* mark(Budget budget);
  const std::vector<MarkedHandIn>& marked() const { return marked_; }

 private:
  void restore(const std::string& text);
  void settle();
  void save();

  FrameStore& store_;
  std::vector<Worksheet> worksheets_;
  Roster roster_;
  std::vector<HandIn> hand_ins_;
  std::vector<std::size_t> chosen_;
  std::array<std::string, 2> typed_;
  bool is_saved_ = true;
  std::vector<HandIn> cleared_;
  std::vector<std::size_t> cleared_chosen_;

  std::size_t marked_by_ = 0;
  std::vector<MarkedHandIn> marked_;
  std::optional<Gradebook> book_;
};

}  // namespace pincer
