#include "app/homework/maker.h"

#include <algorithm>
#include <utility>

#include "app/activities/worksheet/variants.h"
#include "app/homework/tasks.h"
#include "base/error.h"
#include "formats/worksheet/limits.h"
#include "formats/worksheet/worksheet_file.h"
#include "learner/engine/version_space.h"

namespace pincer {
namespace {

constexpr const char* storage_key = "worksheet-draft";

Worksheet blank(std::uint32_t seed) { return {.title = tr("Homework"), .is_homework = true, .seed = seed, .tries = 2}; }

Worksheet read_draft(std::string_view text) {
  Worksheet draft = read_worksheet(text, Strictness::draft);
  for (const WorksheetPage& page : draft.pages) {
    if (!page.generate.empty()) read_generated(page.generate);
  }
  return draft;
}

}  // namespace

Maker::Maker(FrameStore& store, std::uint32_t seed) : store_(store), worksheet_(blank(seed)) { refresh(); }

void Maker::refresh() {
  const std::string text = store_.recall(storage_key);
  if (text.empty() || !is_saved_) return;
  try {
    worksheet_ = read_draft(text);
    ++version_;
  } catch (const InputError&) {
    // The maker must open whatever its storage holds.
    return;
  }
}

void Maker::change(const std::function<void(Worksheet&)>& edit) {
  Worksheet next = worksheet_;
  edit(next);
  const std::string text = write_worksheet(next);
  // Whatever is past a limit is refused now, rather than lost at the next visit.
  read_draft(text);
  is_saved_ = store_.store(storage_key, text);
  worksheet_ = std::move(next);
  before_.reset();
  ++version_;
}

void Maker::add_generated() {
  // The six tasks come round in turn, so that a few clicks make a varied worksheet.
  const auto is_generated = [](const WorksheetPage& page) { return !page.generate.empty(); };
  WorksheetPage page{.generate = write_generated({.pattern = fresh_pattern()})};
  set_task(page,
           homework_tasks.at(std::ranges::count_if(worksheet_.pages, is_generated) % (homework_tasks.size() - 1)));
  change([&](Worksheet& sheet) { sheet.pages.push_back(page); });
}

void Maker::add_problem(const Problem& problem) {
  limits::page_attributes.check(problem.language.size(), tr_later("The problem"));
  limits::page_examples.check(problem.examples.size(), tr_later("The problem"));
  WorksheetPage page{.problem = problem};
  // A problem's note often tells its answer.
  page.problem.about.clear();
  const Problem learned = as_learned(problem);
  set_task(page, VersionSpace(learned).status() == Status::collapsed ? Task::conflict : Task::boundaries);
  change([&](Worksheet& sheet) {
    sheet.pages.push_back(page);
    if (shared_answer_warning(sheet, sheet.pages.size() - 1)) set_task(sheet.pages.back(), Task::classify);
  });
}

std::uint32_t Maker::fresh_pattern() const {
  constexpr std::uint32_t bound = 999'999'999;
  std::uint32_t highest = worksheet_.seed % 1000;
  for (const WorksheetPage& page : worksheet_.pages) {
    if (!page.generate.empty()) highest = std::max(highest, read_generated(page.generate).pattern);
  }
  return highest % bound + 1;
}

void Maker::move(std::size_t from, std::size_t to) {
  if (std::max(from, to) >= worksheet_.pages.size()) return;
  change([&](Worksheet& sheet) {
    WorksheetPage moved = std::move(sheet.pages[from]);
    sheet.pages.erase(sheet.pages.begin() + from);
    sheet.pages.insert(sheet.pages.begin() + to, std::move(moved));
  });
}

void Maker::duplicate(std::size_t page) {
  if (page >= worksheet_.pages.size()) return;
  change([&](Worksheet& sheet) { sheet.pages.insert(sheet.pages.begin() + page + 1, worksheet_.pages[page]); });
}

void Maker::remove(std::size_t page) {
  if (page >= worksheet_.pages.size()) return;
  Worksheet next = worksheet_;
  next.pages.erase(next.pages.begin() + page);
  replace(std::move(next));
}

void Maker::open(Worksheet other) {
  other.is_homework = true;
  replace(std::move(other));
}

void Maker::start_afresh(std::uint32_t seed) { replace(blank(seed)); }

void Maker::undo() {
  if (before_) change([&](Worksheet& sheet) { sheet = *before_; });
}

void Maker::replace(Worksheet next) {
  Worksheet before = worksheet_;
  change([&](Worksheet& sheet) { sheet = std::move(next); });
  before_ = std::move(before);
}

}  // namespace pincer
