#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/storage/problem_store.h"
#include "app/storage/work_saver.h"

namespace pincer {

/// My problems: whatever the user has made or changed. It also keeps the address bar on the open work, with a history
/// entry for each that is opened. Its commands and their replies may throw InputError.
class Library : public WorkSaver {
 public:
  /// Has a worker read a plain link as it would a file, which may raise a question. The result goes to `open_here`.
  using PlainLinkReader = std::function<void(std::string_view fragment)>;

  Library(Workspace& workspace, ProblemStore& store, PlainLinkReader read_plain_link)
      : WorkSaver(workspace), store_(store), read_plain_link_(std::move(read_plain_link)), id_(store.new_id()) {}

  static bool is_kept_address(std::string_view fragment) { return fragment.starts_with(kept_mark); }

  std::vector<Listing> listings() const { return store_.listings(); }
  const std::string& open_id() const { return id_; }
  /// Undoing an opening is going Back, for as long as this page has made every entry on the way.
  std::optional<std::string> next_in_history(bool forward) const override;
  void retrace(bool forward) override;
  bool is_failing() const override { return is_out_of_memory_ || store_.has_refused(id_); }

  /// The page has started at this address, with the link in it already open. `id` is the history entry's, if any.
  void start(std::string_view fragment, const std::string& id);
  /// The user has gone Back or Forward to it, or typed it.
  void arrive(std::string_view fragment, const std::string& id);
  /// Another tab has changed that work.
  void take_news(const std::string& id);
  /// Storage has refused a write, or accepts them again.
  void take_outcome() { follow(); }

  void open(Work work) override { open(std::move(work), true); }
  /// As `open`, for what the present history entry's own address holds.
  void open_here(Work work) { open(std::move(work), false); }
  /// Puts it in place of the open work, which is gone.
  void open_instead(Work work);
  void open_saved(const std::string& id);
  void rename(const std::string& id, const std::string& title);
  void duplicate(const std::string& id);
  void remove(const std::string& id);
  void remove_all();
  /// Lists a problem that Pincer 0.1 stored, under the id that its address has.
  void adopt_first_form(const std::string& id, std::string_view snapshot, std::string_view view);

 private:
  static constexpr std::string_view kept_mark = "kept=";

  static std::string id_wanted(std::string_view fragment, const std::string& entry_id);
  void open(Work work, bool is_new_entry);
  /// A worksheet has one record, so that opening it afresh carries on from where the student was.
  void take_up_worksheet();
  void save(bool is_made) override;
  void follow() override { show_address(false); }
  void show_address(bool is_new_entry);
  void put(const std::string& id, const Work& work, bool is_news);
  void switch_to(std::string id, Work work, void (Workspace::*how)(Work) = &Workspace::open);
  void open_link(std::string_view fragment, const std::string& id);
  /// `missing` runs in place of `use` if it is not in the store. A reply is dropped if a later one has overtaken it.
  void fetch_to_open(const std::string& id, std::function<void(Work)> use, std::function<void()> missing);
  void with_work(const std::string& id, const std::function<void(Work)>& use);

  ProblemStore& store_;
  PlainLinkReader read_plain_link_;
  std::string id_;
  std::size_t latest_opening_ = 0;
  std::size_t entries_behind_ = 0;
  std::size_t entries_ahead_ = 0;
  /// The browser has been told to go Back or Forward, and has not arrived yet.
  bool is_going_ = false;
};

}  // namespace pincer
