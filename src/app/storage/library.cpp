#include "app/storage/library.h"

#include <functional>
#include <utility>

#include "app/activities/worksheet/sitting.h"
#include "app/storage/first_form.h"
#include "app/storage/saved_work.h"
#include "app/storage/work_link.h"
#include "app/workspace/built_ins.h"
#include "app/workspace/carry_over.h"
#include "base/error.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/link/checksum.h"
#include "formats/problem/json_fields.h"
#include "formats/worksheet/worksheet_file.h"

namespace pincer {
namespace {

constexpr std::size_t history_bytes = 20'000'000;
constexpr std::size_t longest_fragment = 200'000;

[[noreturn]] void fail_missing() { fail("That problem is no longer in My problems."); }

[[noreturn]] void fail_not_kept_here() {
  fail(
      "This address stands for a problem too large for a link, which is kept only in the browser that opened it. "
      "Open its file instead.");
}

}  // namespace

void Library::put(const std::string& id, const Work& work, bool is_news) {
  store_.put({id, listing_facts(work), save_work(work, history_bytes), work.origin ? work.origin->file_id : ""},
             is_news);
}

void Library::save(bool is_made) {
  const Work& work = workspace_.work();
  if (!work.is_worth_keeping()) {
    if (store_.holds(id_)) store_.erase(id_);
  } else if (is_made || store_.holds(id_) || !work.drafts.empty() || work.editing) {
    // Merely looking must not bring back what another tab has deleted, nor list every link that has progress in it.
    put(id_, work, is_made);
  }
}

std::optional<std::string> Library::next_in_history(bool forward) const {
  if (std::optional<std::string> own = workspace_.next_in_history(forward)) return own;
  if (is_going_ || workspace_.sitting() || !workspace_.work().is_free() ||
      (forward ? entries_ahead_ : entries_behind_) == 0)
    return std::nullopt;
  return trc("after Undo or Redo", "opening the problem");
}

void Library::retrace(bool forward) {
  if (workspace_.next_in_history(forward) || !next_in_history(forward)) return workspace_.retrace(forward);
  --(forward ? entries_ahead_ : entries_behind_);
  ++(forward ? entries_behind_ : entries_ahead_);
  is_going_ = true;
  store_.go(forward);
}

void Library::show_address(bool is_new_entry) {
  if (is_new_entry) {
    ++entries_behind_;
    entries_ahead_ = 0;
  }
  const Work& work = workspace_.work();
  const std::optional<std::string> link = quick_link(*work.problem, view_with_progress(work));
  if (link && link->size() <= longest_fragment) {
    // If saving has failed, the link is newer than whatever is in the store.
    store_.set_address(*link, is_failing() ? "" : id_, is_new_entry);
  } else {
    store_.set_address(store_.holds(id_) ? concat({kept_mark, id_}) : "", id_, is_new_entry);
  }
}

void Library::switch_to(std::string id, Work work, void (Workspace::*how)(Work)) {
  flush();
  std::invoke(how, workspace_, std::move(work));
  id_ = std::move(id);
  ++latest_opening_;
  mark_saved();
}

void Library::open(Work work, bool is_new_entry) {
  switch_to(store_.new_id(), std::move(work), is_new_entry ? &Workspace::open : &Workspace::resume);
  if (workspace_.work().is_own && !workspace_.sitting()) put(id_, workspace_.work(), true);
  show_address(is_new_entry);
  take_up_worksheet();
}

void Library::take_up_worksheet() {
  const Sitting* sitting = workspace_.sitting();
  if (!sitting || sitting->is_begun()) return;
  // A file and a link to it differ in their blanks.
  const std::string& source = sitting->source();
  const std::string id =
      "worksheet-" + (is_worksheet_file(source) ? std::to_string(fingerprint(json_text(parse_json(source)))) : source);
  const auto resume = [this, id](Work work) {
    switch_to(id, std::move(work));
    show_address(false);
  };
  fetch_to_open(id, resume, [this, id] {
    if (!store_.holds(id_)) id_ = id;
    show_address(false);
  });
}

void Library::open_instead(Work work) {
  workspace_.open(std::move(work));
  flush();
  show_address(false);
}

void Library::fetch_to_open(const std::string& id, std::function<void(Work)> use, std::function<void()> missing) {
  flush();
  store_.get(id, [this, opening = ++latest_opening_, use = std::move(use),
                  missing = std::move(missing)](const std::optional<std::string>& bytes) {
    if (opening == latest_opening_) bytes ? use(restore_work(*bytes)) : missing();
  });
}

std::string Library::id_wanted(std::string_view fragment, const std::string& entry_id) {
  return is_kept_address(fragment) ? std::string(fragment.substr(kept_mark.size())) : entry_id;
}

void Library::start(std::string_view fragment, const std::string& id) {
  const bool is_kept = is_kept_address(fragment);
  if (is_plain_link(fragment)) return read_plain_link_(fragment);
  if (!is_kept && id.empty()) {
    store_.set_address("", id_, false);
    return take_up_worksheet();
  }
  const std::string wanted = id_wanted(fragment, id);
  const auto resume = [this, wanted](Work work) { switch_to(wanted, std::move(work), &Workspace::resume); };
  fetch_to_open(wanted, resume, [this, is_kept, id] {
    if (is_kept) fail_not_kept_here();
    id_ = id;
  });
}

void Library::open_link(std::string_view fragment, const std::string& id) {
  if (is_plain_link(fragment)) return read_plain_link_(fragment);
  LinkedWork linked = work_from(fragment.empty() ? Document{worked_example()} : read_link(fragment));
  // An embed keeps its work apart from My problems, which is settled when the page starts.
  if (linked.work.view.embedded) return store_.reload();
  switch_to(id.empty() ? store_.new_id() : id, std::move(linked.work));
  store_.set_address("", id_, false);
  take_up_worksheet();
  if (linked.trouble) fail(*linked.trouble);
}

void Library::arrive(std::string_view fragment, const std::string& id) {
  if (!std::exchange(is_going_, false)) entries_behind_ = entries_ahead_ = 0;
  const bool is_kept = is_kept_address(fragment);
  if (!is_kept && id.empty()) return open_link(fragment, id);
  const std::string wanted = id_wanted(fragment, id);
  fetch_to_open(
      wanted, [this, wanted](Work work) { switch_to(wanted, std::move(work)); },
      [this, is_kept, link = std::string(fragment), id] { is_kept ? fail_not_kept_here() : open_link(link, id); });
}

void Library::open_saved(const std::string& id) {
  if (id == id_) return;
  const auto use = [this, id](Work work) {
    switch_to(id, std::move(work));
    show_address(true);
  };
  fetch_to_open(id, use, fail_missing);
}

void Library::take_news(const std::string& id) {
  if (id != id_) return;
  // What was waiting to be saved here is older than the news, and must not be written over it.
  mark_saved();
  store_.get(id, [this, id, made = workspace_.versions().made](const std::optional<std::string>& bytes) {
    if (!bytes || id != id_ || made != workspace_.versions().made) return;
    Work work = restore_work(*bytes);
    work.view.method = workspace_.view().method;
    work.view.view = workspace_.view().view;
    work.view.operation.reset();
    const Drafts typed =
        carried_over(workspace_.work().drafts, workspace_.work().problem->language, work.problem->language);
    workspace_.open(std::move(work));
    mark_saved();
    // The other tab has not heard what was typed in this one.
    for (const auto& [key, text] : typed) workspace_.set_draft(key, *text);
    show_address(false);
  });
}

void Library::with_work(const std::string& id, const std::function<void(Work)>& use) {
  if (id == id_) return use(workspace_.work());
  store_.get(id,
             [use](const std::optional<std::string>& bytes) { bytes ? use(restore_work(*bytes)) : fail_missing(); });
}

void Library::rename(const std::string& id, const std::string& title) {
  if (id == id_) return workspace_.rename(title);
  with_work(id, [this, id, title](Work work) {
    rename_work(work, title);
    put(id, work, true);
  });
}

void Library::duplicate(const std::string& id) {
  with_work(id, [this](Work work) {
    if (!work.sitting) rename_work(work, tr("{title} (copy)", {{"title", shown_title(work.problem->title)}}));
    work.replaced.reset();
    work.is_own = true;
    put(store_.new_id(), work, true);
  });
}

void Library::remove(const std::string& id) {
  entries_behind_ = entries_ahead_ = 0;
  if (id != id_) return store_.erase(id);
  const std::string removed = id_;
  switch_to(store_.new_id(), work_from(worked_example(), workspace_.view()));
  show_address(false);
  store_.erase(removed);
}

void Library::remove_all() {
  flush();
  for (const Listing& listing : listings()) remove(listing.id);
}

void Library::adopt_first_form(const std::string& id, std::string_view snapshot, std::string_view view) {
  put(id, restore_first_form(snapshot, view), true);
}

}  // namespace pincer
