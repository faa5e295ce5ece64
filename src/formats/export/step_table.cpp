#include "formats/export/step_table.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/message.h"
#include "base/text.h"
#include "formats/export/list_trace.h"
#include "formats/export/space_summary.h"
#include "formats/limits.h"
#include "formats/notation/estimate_text.h"
#include "formats/notation/notation.h"
#include "learner/methods/find_s.h"

namespace pincer {
namespace {

using Cell = MarkupTable::Cell;

/// A table whose rows start with the step and its example. The methods differ in the columns that follow.
class StepTable {
 public:
  /// `has_size` adds a last column for the size of the version space.
  StepTable(const Problem& problem, const StepTableOptions& options, std::vector<MarkupTable::Column> own,
            bool has_size)
      : problem_(problem),
        options_(options),
        own_(std::move(own)),
        has_size_(has_size),
        table_(options.markup, columns()) {}

  std::string text_of(const Hypothesis& hypothesis) const {
    return hypothesis_text(problem_.language, hypothesis, options_.notation);
  }

  Cell cell_of(const std::vector<Hypothesis>& hypotheses) const {
    Cell cell;
    for (const Hypothesis& hypothesis : hypotheses) cell.push_back(text_of(hypothesis));
    return cell;
  }

  std::string number_of(const std::optional<Count>& count) const {
    // A longer number would stick out of its column on paper.
    return count ? abridged(*count, options_.markup == Markup::latex ? 7 : 30) : tr("not counted");
  }

  void add_row(std::size_t seen, std::vector<Cell> cells, const SpaceSummary& summary = {}) {
    if (has_size_ && !summary.is_repeated) {
      size_ = summary.size_estimate ? bounds_text(*summary.size_estimate) : number_of(summary.size);
      if (options_.markup == Markup::plain) size_ = tr("size {size}", {{"size", size_}});
    }
    if (options_.markup != Markup::plain) {
      cells.insert(cells.begin(), {Cell{std::to_string(seen)}, Cell{example_text(seen)}});
      if (has_size_) cells.push_back({size_});
      table_.add_row(std::move(cells));
      return;
    }
    plain_ += concat({std::to_string(seen), "  ", on_one_line(example_text(seen)), "\n"});
    for (std::size_t column = 0; column < cells.size(); ++column) {
      std::string label = own_[column].heading;
      for (const std::string& line : cells[column]) {
        plain_ += concat({"   ", label, "  ", on_one_line(line), "\n"});
        label.assign(label.size(), ' ');
      }
    }
    if (has_size_) plain_ += concat({"   ", size_, "\n"});
    limits::answer_bytes.check(plain_.size(), tr_later("The table"));
  }

  std::string text() const { return options_.markup == Markup::plain ? plain_ : table_.text(); }

 private:
  std::vector<MarkupTable::Column> columns() const {
    std::vector<MarkupTable::Column> all{
        {tr("Step"), 6, true},
        {tr("Example ({attributes})", {{"attributes", attributes_text(problem_.language)}}), 22}};
    all.insert(all.end(), own_.begin(), own_.end());
    if (has_size_) all.push_back({tr("Size"), 13, true});
    return all;
  }

  std::string example_text(std::size_t seen) const {
    if (seen == 0) return trc("the step before any example", "start");
    const Example example = problem_.examples[seen - 1];
    const std::string text =
        concat({example.positive ? "+ " : "− ", instance_text(problem_.language, example.values, ", ")});
    return example.set_aside ? tr("{example} (set aside)", {{"example", text}}) : text;
  }

  const Problem& problem_;
  const StepTableOptions& options_;
  std::vector<MarkupTable::Column> own_;
  bool has_size_;
  MarkupTable table_;
  std::string plain_;
  /// The last row's size, which most rows repeat.
  std::string size_;
};

std::string boundaries_table(const Problem& problem, const StepTableOptions& options, Budget& budget) {
  StepTable table(problem, options, {{"S", 22}, {"G", 28}}, true);
  const std::string& empty = trc("S or G after a collapse", "empty");
  std::vector<Cell> cells;
  const auto add_row = [&](std::size_t seen, const SpaceSummary& summary) {
    if (!summary.is_repeated) {
      Cell general = table.cell_of(summary.general);
      if (!summary.is_all_of_general) {
        general.push_back(summary.general_count
                              ? tr("… {total} in all", {{"total", abridged(*summary.general_count, 30)}})
                              : tr("… and more"));
      }
      if (general.empty()) general = {empty};
      cells = {{summary.specific ? table.text_of(*summary.specific) : empty}, std::move(general)};
    }
    table.add_row(seen, cells, summary);
  };
  for_each_step(problem, {.limit = options.limit}, options.answer, budget, add_row);
  return table.text();
}

std::string find_s_table(const Problem& problem, const StepTableOptions& options) {
  limits::steps.check(problem.examples.size(), tr_later("The list of steps"));
  StepTable table(problem, options, {{"h", 35}, {tr("Note"), 28}}, false);
  Hypothesis hypothesis = Hypothesis::empty();
  table.add_row(0, {{table.text_of(hypothesis)}, {}});
  // The hypothesis only grows, so a negative that it has come to cover need not be looked at again.
  std::vector<std::size_t> uncovered;
  for (std::size_t index = 0; index < problem.examples.size(); ++index) {
    const Example example = problem.examples[index];
    const bool has_changed = find_s_step(problem, index, hypothesis);
    Cell notes;
    if (!example.set_aside && !example.positive) {
      notes.push_back(tr("passed over"));
      uncovered.push_back(index);
    }
    const auto is_uncovered = [&](std::size_t negative) {
      return !hypothesis.covers(problem.examples[negative].values);
    };
    const auto unchecked = has_changed ? uncovered.begin() : uncovered.end() - notes.size();
    const auto covered = std::stable_partition(unchecked, uncovered.end(), is_uncovered);
    for (auto negative = covered; negative != uncovered.end(); ++negative)
      notes.push_back(tr("h now covers example {number}, which is a no", {{"number", *negative + 1}}));
    uncovered.erase(covered, uncovered.end());
    table.add_row(index + 1, {{table.text_of(hypothesis)}, std::move(notes)});
  }
  return table.text();
}

std::string list_table(const Problem& problem, const StepTableOptions& options, Budget& budget) {
  StepTable table(problem, options, {{tr("Struck out"), 25}, {trc("what remains on a list", "Left"), 25}}, true);
  ListTrace trace(problem, options.limit, budget);
  const Wanted wanted{.general = false, .general_count = false};
  for_each_step(problem, wanted, options.answer, budget, [&](std::size_t seen, const SpaceSummary& summary) {
    trace.advance(seen, summary.size);
    Cell struck = trace.struck ? table.cell_of(*trace.struck) : Cell{};
    const std::string& none = trc("no hypothesis", "none");
    if (struck.empty() && seen > 0)
      struck = {trace.struck_count == Count{} ? none : table.number_of(trace.struck_count)};
    Cell left = trace.left ? table.cell_of(*trace.left) : Cell{tr("too many to list")};
    if (left.empty()) left = {none};
    table.add_row(seen, {std::move(struck), std::move(left)}, summary);
  });
  return table.text();
}

}  // namespace

std::string write_step_table(const Problem& problem, const StepTableOptions& options, Budget& budget) {
  if (options.method == Method::find_s) return find_s_table(problem, options);
  if (options.method == Method::list) return list_table(problem, options, budget);
  return boundaries_table(problem, options, budget);
}

}  // namespace pincer
