#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/storage/frame_saver.h"
#include "formats/worksheet/worksheet.h"

namespace pincer {

/// The worksheet that an instructor is writing. It stands apart from the workspace, since its pages come from many
/// problems, and it is saved, as a worksheet file, at every change. A command that throws changes nothing.
class Maker {
 public:
  /// Takes up the saved draft, or else starts one with that seed.
  Maker(FrameStore& store, std::uint32_t seed);

  const Worksheet& worksheet() const { return worksheet_; }
  /// Goes up at every change.
  std::size_t version() const { return version_; }
  bool is_saved() const { return is_saved_; }
  /// Takes up what another tab may have saved since.
  void refresh();

  void change(const std::function<void(Worksheet&)>& edit);
  /// Each adds a page at the end, with a task that suits it.
  void add_generated();
  void add_problem(const Problem& problem);
  /// A pattern that no page has.
  std::uint32_t fresh_pattern() const;
  /// `to` is its place afterwards.
  void move(std::size_t from, std::size_t to);
  /// The copy follows the page.
  void duplicate(std::size_t page);

  // `undo` takes back these three, until the next change.
  void remove(std::size_t page);
  void open(Worksheet other);
  void start_afresh(std::uint32_t seed);
  bool can_undo() const { return before_.has_value(); }
  void undo();

 private:
  void replace(Worksheet next);

  FrameStore& store_;
  Worksheet worksheet_;
  std::optional<Worksheet> before_;
  std::size_t version_ = 1;
  bool is_saved_ = true;
};

}  // namespace pincer
