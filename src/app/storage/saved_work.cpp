#include "app/storage/saved_work.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "app/activities/worksheet/sheet_work.h"
#include "app/storage/saved_activity.h"
#include "app/storage/work_link.h"
#include "base/error.h"
#include "formats/link/settings.h"
#include "formats/saved/snapshot.h"

namespace pincer {
namespace {

constexpr std::uint32_t version = 1;
/// Work is saved at every change, which a longer history would slow.
constexpr std::size_t most_changes = 200;

class WorkWriter {
 public:
  explicit WorkWriter(std::size_t history_bytes) : history_bytes_(history_bytes) { out_.number(version); }

  void work(const Work& work) {
    problem(work.problem);
    view(work.sitting ? view_with_progress(work) : work.view);
    changes(work.history.done);
    changes(work.history.undone);
    write_activity(out_, work.activity, Detail::undo);
    out_.optional_number(work.editing);
    out_.number(work.drafts.size());
    for (const auto& [key, text] : work.drafts) {
      out_.number(static_cast<std::size_t>(key.field));
      out_.text(key.attribute);
      out_.text(key.value);
      out_.text(*text);
    }
    out_.flag(work.origin.has_value());
    if (work.origin) {
      out_.text(work.origin->file_id);
      out_.text(work.origin->file_name);
      out_.text(work.origin->summary);
      out_.text(work.origin->choices);
      out_.text(work.origin->conventions);
    }
    out_.flag(work.is_own);
  }

  void replaced(const std::optional<Work::Replaced>& replaced) {
    out_.flag(replaced.has_value());
    if (!replaced) return;
    out_.text(replaced->label);
    out_.flag(replaced->is_undone);
    work(*replaced->work);
  }

  std::string finish() { return out_.finish(); }

 private:
  /// A problem that has been written already is referred to by its index in `problems_`.
  void problem(const ProblemPointer& problem) {
    const std::size_t place = std::ranges::find(problems_, problem) - problems_.begin();
    out_.number(place);
    if (place < problems_.size()) return;
    problems_.push_back(problem);
    write_problem(out_, *problem);
  }

  void view(const ViewSettings& view) {
    BitWriter bits;
    write_settings(bits, view);
    out_.text(bits.finish());
  }

  void changes(const History::Changes& changes) {
    std::size_t count = 0;
    for (; count < std::min(changes.size(), most_changes); ++count) {
      const std::size_t bytes = bytes_held(*changes[changes.size() - 1 - count]);
      if (bytes > history_bytes_) break;
      history_bytes_ -= bytes;
    }
    out_.number(count);
    for (const auto& kept : std::span(changes).last(count)) change(*kept);
  }

  void change(const Change& change) {
    out_.text(change.label);
    view(change.position);
    const Splice* splice = std::get_if<Splice>(&change.edit);
    out_.flag(splice != nullptr);
    if (!splice) return problem(std::get<ProblemPointer>(change.edit));
    out_.number(splice->first);
    out_.number(splice->count);
    out_.number(splice->inserted.width());
    write_examples(out_, splice->inserted);
  }

  ByteWriter out_;
  std::size_t history_bytes_;
  std::vector<ProblemPointer> problems_;
};

class WorkReader {
 public:
  explicit WorkReader(std::string_view bytes) : in_(bytes) {
    if (in_.number() != version) fail("A later Pincer saved this problem. Update Pincer to open it.");
  }

  Work work() {
    Work work{problem(), view(), {changes(), changes()}};
    work.activity = read_activity(in_, work.problem);
    work.editing = in_.optional_number();
    for (std::size_t left = in_.count(); left > 0; --left) {
      const auto field = static_cast<DraftKey::Field>(in_.below(static_cast<std::size_t>(DraftKey::last_field) + 1));
      DraftKey key{field, text(), text()};
      work.drafts.emplace(std::move(key), std::make_shared<const std::string>(text()));
    }
    if (in_.flag()) work.origin = Origin{text(), text(), text(), text(), text()};
    work.is_own = in_.flag();
    if (!work.view.worksheet.empty()) {
      Drafts drafts = std::move(work.drafts);
      work = work_from(Sitting(work.view.worksheet, work.view.worksheet_progress), work.view);
      work.drafts = std::move(drafts);
    }
    settle(work);
    return work;
  }

  std::optional<Work::Replaced> replaced() {
    if (!in_.flag()) return std::nullopt;
    std::string label = text();
    const bool is_undone = in_.flag();
    return Work::Replaced{std::move(label), std::make_shared<const Work>(work()), is_undone};
  }

 private:
  std::string text() { return std::string(in_.text()); }

  ProblemPointer problem() {
    const std::size_t place = in_.below(problems_.size() + 1);
    if (place == problems_.size()) problems_.push_back(std::make_shared<const Problem>(read_problem(in_)));
    return problems_[place];
  }

  ViewSettings view() {
    BitReader bits(in_.text());
    return read_settings(bits);
  }

  History::Changes changes() {
    History::Changes read;
    for (std::size_t left = in_.count(); left > 0; --left) read.push_back(std::make_shared<const Change>(change()));
    return read;
  }

  Change change() {
    Change read{.label = text(), .position = view()};
    if (in_.flag()) {
      read.edit = Splice{in_.number(), in_.number(), read_examples(in_, in_.number())};
    } else {
      read.edit = problem();
    }
    return read;
  }

  ByteReader in_;
  std::vector<ProblemPointer> problems_;
};

}  // namespace

std::string save_work(const Work& work, std::size_t history_bytes) {
  WorkWriter writer(history_bytes);
  writer.work(work);
  writer.replaced(work.replaced);
  return writer.finish();
}

Work restore_work(std::string_view bytes) {
  WorkReader reader(bytes);
  Work work = reader.work();
  work.replaced = reader.replaced();
  return work;
}

}  // namespace pincer
