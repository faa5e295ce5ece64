#include "app/storage/frame_saver.h"

#include <utility>

#include "app/storage/progress.h"
#include "app/storage/saved_work.h"
#include "app/storage/work_link.h"
#include "base/error.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/link/checksum.h"
#include "formats/link/settings.h"
#include "formats/saved/snapshot.h"

namespace pincer {
namespace {

/// All the embeds of a site share a few megabytes.
constexpr std::size_t history_bytes = 100'000;

/// Made of the link's own formats, which no release changes, so that the key outlasts an update.
std::string key_of(const Work& start) {
  BitWriter settings;
  // Two links to one worksheet may hold two students' answers.
  write_settings(settings, start.sitting ? view_with_progress(start) : view_to_share(start));
  return std::to_string(fingerprint(concat({write_snapshot(*start.problem), settings.finish()})));
}

}  // namespace

FrameSaver::FrameSaver(Workspace& workspace, FrameStore& store)
    : WorkSaver(workspace), store_(store), is_refused_(!store.can_store()) {
  begin(workspace.work());
}

void FrameSaver::begin(Work start) {
  settle(start);
  std::string key = key_of(start);
  workspace_.resume(recall(key).value_or(start));
  start_ = std::move(start);
  key_ = std::move(key);
  mark_saved();
}

std::optional<Work> FrameSaver::recall(const std::string& key) const {
  const std::string bytes = store_.recall(key);
  try {
    return bytes.empty() ? std::nullopt : std::optional(restore_work(bytes));
  } catch (const InputError&) {
    // A figure must open whatever its storage holds.
    return std::nullopt;
  }
}

std::size_t FrameSaver::first_question() const {
  const auto* exercise = std::get_if<Exercise>(&start_.activity);
  return exercise && *workspace_.work().problem == *start_.problem ? exercise->score().first() : 0;
}

bool FrameSaver::can_keep() const {
  return (!is_refused_ && !is_out_of_memory_) ||
         (host_keeps_progress_ && (workspace_.exercise() || workspace_.sitting()));
}

void FrameSaver::save(bool /*is_made*/) {
  const Work& work = workspace_.work();
  const bool is_at_start = !work.is_touched() && !work.replaced && work.problem == start_.problem &&
                           work.activity.index() == start_.activity.index();
  is_refused_ = !store_.store(key_, is_at_start ? "" : save_work(work, history_bytes));
}

void FrameSaver::open(Work work) {
  workspace_.replace(trc("after Undo or Redo", "opening the problem"), std::move(work));
}

void FrameSaver::reset() { workspace_.replace(trc("after Undo or Redo", "Reset"), start_); }

void FrameSaver::load(Work start, const std::optional<std::string>& progress) {
  flush();
  std::string key = key_of(start);
  Work next = progress && !progress->empty() ? with_progress(start, *progress) : start;
  if (std::optional<Work> kept = progress ? std::nullopt : recall(key);
      kept && (start.view.exercise || start.sitting)) {
    next = std::move(*kept);
  } else if (kept && kept->is_touched()) {
    // The host asked for just this problem, so the student's changes to it wait behind Undo.
    kept->replaced.reset();
    next.replaced = {trc("after Undo or Redo", "loading the problem"), std::make_shared<const Work>(std::move(*kept))};
  } else if (kept && kept->replaced && !kept->replaced->is_undone) {
    next.replaced = kept->replaced;
  }
  workspace_.resume(std::move(next));
  start_ = std::move(start);
  key_ = std::move(key);
  host_keeps_progress_ = host_keeps_progress_ || progress.has_value();
}

}  // namespace pincer
