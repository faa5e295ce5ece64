#include "app/storage/progress.h"

#include <algorithm>

#include "app/activities/worksheet/sheet_work.h"
#include "app/storage/saved_activity.h"
#include "base/error.h"
#include "base/text.h"
#include "formats/link/bits.h"
#include "formats/link/checksum.h"
#include "formats/saved/snapshot.h"

namespace pincer {
namespace {

constexpr std::string_view version_mark = "s1-";

/// The title and the note are left out, so that an author may correct them.
std::uint32_t checksum(Problem problem, std::string_view activity) {
  problem.title.clear();
  problem.about.clear();
  return short_fingerprint(concat({write_snapshot(problem), activity}));
}

}  // namespace

std::string write_progress(const Work& work) {
  if (work.sitting) return work.sitting->code();
  ByteWriter bytes;
  write_activity(bytes, work.activity, Detail::score);
  const std::string activity = bytes.finish();
  BitWriter out;
  out.bits(checksum(*work.problem, activity), 32);
  out.number(activity.size() / sizeof(std::uint32_t));
  for (ByteReader in(activity); !in.is_finished();) out.number(in.number());
  return concat({version_mark, out.finish()});
}

Work with_progress(Work work, std::string_view progress) {
  if (work.sitting) return work_from(Sitting(work.sitting->source(), progress), work.view);
  const auto refuse = [] {
    fail("This progress is for another problem, or was cut or altered. Leave it out to start afresh.");
  };
  if (!progress.starts_with(version_mark) || !std::ranges::all_of(progress, is_base64url)) refuse();
  std::uint32_t stated = 0;
  ByteWriter bytes;
  try {
    BitReader in(progress.substr(version_mark.size()));
    stated = in.bits(32);
    for (std::size_t left = in.count(); left > 0; --left) bytes.number(in.number());
  } catch (const InputError&) {
    refuse();
  }
  const std::string activity = bytes.finish();
  if (stated != checksum(*work.problem, activity)) refuse();
  ByteReader in(activity);
  work.activity = read_activity(in, work.problem);
  const auto* exercise = std::get_if<Exercise>(&work.activity);
  if (!exercise) refuse();
  work.view.step = exercise->step();
  return work;
}

}  // namespace pincer
