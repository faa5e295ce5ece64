#include "formats/table/read_table.h"

#include <algorithm>

#include "base/error.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/limits.h"
#include "formats/problem/language_checks.h"
#include "formats/problem/names.h"
#include "formats/table/column_attribute.h"
#include "formats/table/label.h"
#include "formats/table/row_names.h"
#include "formats/table/scale.h"
#include "formats/table/yes_no.h"

namespace pincer {
namespace {

constexpr std::size_t sample_size = 5;
constexpr std::size_t most_classes = limits::classes.most;
constexpr std::size_t most_to_arrange = 200;

/// Whether some conjunction covers the rows of this class and no others.
bool conjunction_fits(const Problem& problem, const std::vector<std::uint32_t>& classes, std::uint32_t wanted) {
  Hypothesis specific = Hypothesis::empty();
  for (std::size_t at = 0; at < classes.size(); ++at) {
    if (classes[at] == wanted)
      specific = generalise(problem.language, std::move(specific), problem.examples[at].values);
  }
  for (std::size_t at = 0; at < classes.size(); ++at) {
    if (classes[at] != wanted && specific.covers(problem.examples[at].values)) return false;
  }
  return true;
}

Message untagged_cause(const std::string& first_row, std::size_t others, const std::string& label) {
  if (others == 0) return msg("Row {row} has no value for {name}.", {{"row", first_row}, {"name", label}});
  return msgn("Row {row} and {count} other have no value for {name}.",
              "Row {row} and {count} others have no value for {name}.", others, {{"row", first_row}, {"name", label}});
}

Message untagged_note(const std::string& first_row, std::size_t others, const std::string& label) {
  if (others == 0) return msg("Row {row} has no value for {name}: left out.", {{"row", first_row}, {"name", label}});
  return msgn("Row {row} and {count} other have no value for {name}: left out.",
              "Row {row} and {count} others have no value for {name}: left out.", others,
              {{"row", first_row}, {"name", label}});
}

class TableReader {
 public:
  TableReader(const Grid& grid, Layout layout, const TableOptions& options, Reading& reading)
      : grid_(grid), layout_(std::move(layout)), options_(options), reading_(reading) {}

  std::optional<Problem> read() {
    check_row_lengths(grid_, layout_);
    if (layout_.columns.size() < 2) {
      fail(
          "The table has only one column. It needs attributes and a label, separated by commas, semicolons, tabs or "
          "spaces.");
    }
    apply_choices();
    find_label_and_header();
    find_tagged_rows();
    for (const Column& column : layout_.columns)
      tallies_.emplace_back(grid_, column, rows_, label_ == tallies_.size() ? label_options_ : options_);
    find_uses();
    reading_.columns.resize(layout_.columns.size());
    Problem problem = make_problem();
    summarise();
    if (reading_.doubt) return std::nullopt;
    check_language(problem.language);
    return problem;
  }

 private:
  void apply_choices() {
    for (const ColumnChoice& choice : options_.uses) {
      for (Column& column : layout_.columns) {
        if (choice.use == Use::label && column.use == Use::label) column.use = Use::categories;
      }
      layout_.columns[find_column(layout_, choice.column)].use = choice.use;
    }
    for (const OrderChoice& choice : options_.orders) {
      Column& column = layout_.columns[find_column(layout_, choice.column)];
      column.use = Use::ordered;
      column.values = choice.values;
    }
    hierarchies_.resize(layout_.columns.size());
    for (const HierarchyChoice& choice : options_.hierarchies) {
      const std::size_t at = find_column(layout_, choice.column);
      hierarchies_[at] = &choice.outline;
      if (!layout_.columns[at].use) layout_.columns[at].use = Use::categories;
    }
  }

  void find_label_and_header() {
    const bool is_top_an_example =
        layout_.is_declared || options_.has_header == false || layout_.top + 1 == grid_.rows().size();
    label_ = find_label(grid_, layout_, rows_from(grid_, layout_.top + !is_top_an_example), options_, reading_);
    reading_.is_declared = layout_.is_declared;
    reading_.has_header = layout_.is_declared || find_header(grid_, layout_, label_, options_, reading_);
    if (layout_.is_declared) return;
    if (!reading_.has_header) take_back_sparse_rows();
    for (Column& column : layout_.columns) {
      column.heading = reading_.has_header ? grid_.text(layout_.top, column.index) : "";
    }
    if (layout_.top > 0) {
      reading_.notes.push_back(
          msgn("{count} row above the table is skipped.", "{count} rows above the table are skipped.", layout_.top));
    }
    layout_.top += reading_.has_header;
  }

  /// With no header to mark the table's start, a sparse row is a title only if it is a lone cell that is no label.
  void take_back_sparse_rows() {
    const std::size_t full = layout_.top;
    const auto is_title = [&](std::size_t row) {
      const Grid::Row& shape = grid_.rows()[row];
      return shape.filled == 1 &&
             (shape.length == 1 || !label_ || grid_.cell(row, layout_.columns[*label_].index) == 0);
    };
    for (layout_.top = 0; layout_.top < full && is_title(layout_.top);) ++layout_.top;
    if (layout_.top == full) return;
    check_row_lengths(grid_, layout_);
    reading_.has_header = find_header(grid_, layout_, label_, options_, reading_);
  }

  void find_tagged_rows() {
    rows_ = rows_from(grid_, layout_.top);
    if (rows_.empty() && !layout_.is_declared) fail("The table has a header but no examples. Add a row for each.");
    if (!label_) return;
    const Column& column = layout_.columns[*label_];
    // Where 0 stands for a missing measurement, it still means no in a label of ones and zeros.
    if (!options_.unknown.empty()) {
      const Tally whole(grid_, column, rows_, {});
      if (whole.entries.size() == 2 && YesNo::of(whole)) label_options_ = {};
    }
    const Tally tally(grid_, column, rows_, label_options_);
    if (tally.unknowns == 0) return;
    const auto is_untagged = [&](std::size_t row) { return tally.entry_of[grid_.cell(row, column.index)] == 0; };
    const std::string first = grid_.row_number(*std::ranges::find_if(rows_, is_untagged));
    const std::string label = in_quotes(column_name(layout_, *label_));
    if (options_.skip_untagged) {
      reading_.notes.push_back(untagged_note(first, tally.unknowns - 1, label));
    } else {
      untagged_ = {Doubt::About::untagged, untagged_cause(first, tally.unknowns - 1, label),
                   msg("Tag or remove such rows, or leave them out with --skip-untagged.")};
    }
    std::erase_if(rows_, is_untagged);
  }

  void find_uses() {
    Position position = Position::first;
    for (std::size_t at = 0; at < layout_.columns.size(); ++at) {
      Column& column = layout_.columns[at];
      if (at == label_) column.use = Use::label;
      if (at == label_) continue;
      if (!column.use) column.use = evident_use(at, position);
      const bool is_index = column.heading.empty() || folded(column.heading).starts_with("unnamed");
      if (column.use == Use::row_names) position = is_index ? Position::after_index : Position::after_names;
      if (column.use != Use::row_names && position != Position::after_names) position = Position::later;
    }
    if (std::ranges::any_of(layout_.columns, is_attribute)) return;
    // The only column besides the label is what there is to learn from, even if it counts 1, 2, 3.
    if (layout_.columns.size() == 2 && options_.uses.size() < 2 &&
        layout_.columns[label_ == 0U].use == Use::row_names) {
      layout_.columns[label_ == 0U].use.reset();
    } else {
      reading_.raise({Doubt::About::label, msg("No column is left to be an attribute."),
                      msg("Keep one with --categories COLUMN.")});
    }
  }

  std::optional<Use> evident_use(std::size_t at, Position position) {
    const Column& column = layout_.columns[at];
    if (same_name(column.heading, "set aside") && tallies_[at].texts() == std::vector<std::string>{"set aside"})
      return Use::set_aside;
    if (names_rows(column.heading, reading_.has_header, tallies_[at], position)) return Use::row_names;
    if (layout_.is_declared || grid_.cells(column.index).size() > layout_.top) return std::nullopt;
    reading_.notes.push_back(msg("{name} is empty, and is skipped.", {{"name", in_quotes(column_name(layout_, at))}}));
    return Use::ignored;
  }

  static bool is_attribute(const Column& column) { return !column.use || makes_attribute(*column.use); }

  void settle_conventions() {
    TableOptions& conventions = reading_.conventions;
    conventions = {.unknown = options_.unknown, .decimal_mark = options_.decimal_mark, .day_first = options_.day_first};
    std::vector<const Tally*> telling;
    for (std::size_t at = 0; at < tallies_.size(); ++at) {
      const Column& column = layout_.columns[at];
      if (!column.use || column.use == Use::ordered) telling.push_back(&tallies_[at]);
      for (const std::string& mark : column.missing) {
        if (mark != "?" && std::ranges::count(conventions.unknown, mark) == 0) conventions.unknown.push_back(mark);
      }
    }
    // A format's marks are exact, but these match in any case, and must not swallow a value such as Na.
    std::erase_if(conventions.unknown, [&](const std::string& mark) {
      const std::string key = cell_key(mark);
      return !is_listed(options_.unknown, key) &&
             std::ranges::any_of(tallies_, [&](const Tally& tally) { return tally.holds(key); });
    });
    find_conventions(telling, conventions);
  }

  /// Two columns may share a heading, but two attributes may not.
  std::string unique_name(std::size_t at, NameIndex& taken) const {
    std::string name = column_name(layout_, at);
    while (taken.find(name)) name += concat({" (", std::to_string(at + 1), ")"});
    taken.add(name, at);
    return name;
  }

  /// The place in the column's tally of each row's value, from 1.
  std::vector<std::uint32_t> entries_by_row(std::size_t at) const {
    std::vector<std::uint32_t> entries;
    entries.reserve(rows_.size());
    for (const std::uint32_t row : rows_)
      entries.push_back(tallies_[at].entry_of[grid_.cell(row, layout_.columns[at].index)]);
    return entries;
  }

  /// Adds to the reading what the user may want to change about the attribute of this column.
  void describe(const Attribute& attribute, std::size_t at) {
    const Tally& tally = tallies_[at];
    ColumnReading& shown = reading_.columns[at];
    const auto names = [&](std::size_t most) {
      std::vector<std::string> lowest;
      for (Value value = 1; value <= std::min<std::size_t>(most, attribute.node_count()); ++value)
        lowest.push_back(attribute.node_name(value));
      return lowest;
    };
    // The sample has the values as they were understood, which shows how a date or a comma was read.
    if (attribute.is_ordered()) shown.sample = names(sample_size);
    if (attribute.is_ordered() && !attribute.numeric && attribute.node_count() <= most_to_arrange &&
        !holds_moments(tally)) {
      shown.order = names(most_to_arrange);
    }
    // Numbers often differ in nearly every row without being names.
    shown.may_name_rows = !layout_.columns[at].use && !attribute.is_ordered() && layout_.columns.size() > 2 &&
                          are_nearly_unique(tally.entries.size(), tally.knowns) &&
                          !read_numbers(tally, reading_.conventions).is_whole_column();
    if (shown.may_name_rows) {
      reading_.notes.push_back(msg("{name} differs in nearly every row. If it holds names, read it as row names.",
                                   {{"name", in_quotes(attribute.name)}}));
    }
    if (tally.holds("?")) {
      reading_.notes.push_back(msg("{name} has a ? in quotes, which ARFF takes for a value and not an unknown.",
                                   {{"name", in_quotes(attribute.name)}}));
    }
  }

  std::vector<Value> make_attributes(Language& language) {
    struct Source {
      std::size_t index;
      std::vector<Value> value_of_cell;
    };
    std::vector<Source> sources;
    settle_conventions();
    NameIndex taken;
    for (std::size_t at = 0; at < layout_.columns.size(); ++at) {
      Column& column = layout_.columns[at];
      if (!is_attribute(column)) continue;
      auto [attribute, values] =
          make_attribute({{grid_, tallies_[at], unique_name(at, taken)}, column, at, hierarchies_[at]}, reading_);
      describe(attribute, at);
      column.use = attribute.is_ordered() ? Use::ordered : attribute.is_set() ? Use::sets : Use::categories;
      language.push_back(std::move(attribute));
      Source& source = sources.emplace_back(Source{column.index, tallies_[at].entry_of});
      for (Value& value : source.value_of_cell) value = value == 0 ? unknown : values[value - 1];
    }
    std::vector<Value> values(rows_.size() * sources.size());
    Value* next = values.data();
    for (const std::uint32_t row : rows_) {
      for (const Source& source : sources) *next++ = source.value_of_cell[grid_.cell(row, source.index)];
    }
    return values;
  }

  std::vector<std::string> make_row_names() const {
    std::vector<std::string> names;
    for (std::size_t at = 0; at < layout_.columns.size() && names.empty(); ++at) {
      if (layout_.columns[at].use != Use::row_names || is_plain_index(tallies_[at])) continue;
      for (const std::uint32_t row : rows_) names.emplace_back(grid_.text(row, layout_.columns[at].index));
    }
    return names;
  }

  /// A column is never made the label just because it alone holds yes/no words, but the cure suggests it.
  void point_out_other_label() {
    if (!reading_.doubt || reading_.doubt->about != Doubt::About::classes) return;
    const auto holds_yes_no = [](const Tally& tally) {
      const auto words = YesNo::of(tally);
      return words && tally.holds(words->yes) && tally.holds(words->no);
    };
    if (std::ranges::count_if(tallies_, holds_yes_no) != 1) return;
    const std::size_t at = std::ranges::find_if(tallies_, holds_yes_no) - tallies_.begin();
    // Translators: {advice} is a whole sentence.
    reading_.doubt->cure = msg("{advice} Only {name} holds yes/no words: if that is the label, use --label {number}.",
                               {{"advice", reading_.doubt->cure},
                                {"name", in_quotes(column_name(layout_, at))},
                                {"number", std::to_string(at + 1)}});
  }

  Problem make_problem() {
    Problem problem;
    if (!label_) return problem;
    const Tally& labels = tallies_[*label_];
    const std::vector<bool> positives = options_.all_classes
                                            ? std::vector<bool>(labels.entries.size())
                                            : find_positives(grid_, layout_, *label_, labels, options_, reading_);
    if (!YesNo::of(labels) && options_.positive.empty()) point_out_other_label();
    if (untagged_) reading_.raise(*untagged_);
    const std::vector<std::uint32_t> classes = entries_by_row(*label_);
    std::vector<std::uint8_t> tags(classes.size());
    for (std::size_t at = 0; at < tags.size(); ++at) tags[at] = positives[classes[at] - 1];
    std::vector<Value> values = make_attributes(problem.language);
    problem.examples = Examples(problem.language.size(), std::move(values), std::move(tags), make_row_names());
    for (std::size_t at = 0; at < layout_.columns.size(); ++at) {
      if (layout_.columns[at].use != Use::set_aside) continue;
      const std::vector<std::uint32_t> marks = entries_by_row(at);
      for (std::size_t row = 0; row < marks.size(); ++row)
        problem.examples.set_tags(row, problem.examples[row].positive, marks[row] != 0);
    }
    for (std::uint32_t at = 0; at < labels.entries.size(); ++at) {
      if (at >= most_classes && !positives[at]) continue;
      ClassReading found{std::string(labels.entries[at].text), labels.entries[at].count, positives[at]};
      if (options_.try_classes && at < most_classes) found.fits = conjunction_fits(problem, classes, at + 1);
      (found.positive ? reading_.conventions.positive : reading_.conventions.negative).push_back(found.name);
      reading_.classes.push_back(std::move(found));
    }
    reading_.conventions.uses = {{column_name(layout_, *label_), Use::label}};
    if (options_.all_classes) keep_classes(classes);
    return problem;
  }

  void keep_classes(const std::vector<std::uint32_t>& entries) {
    if (!options_.positive.empty() || !options_.negative.empty())
      fail("With all the classes, none counts as yes or no. Leave out --positive and --negative, or --all-classes.");
    if (reading_.doubt) return;
    limits::classes.check(tallies_[*label_].entries.size(), tr_later("The label"));
    if (entries.empty()) fail("The table has no examples, and so no classes. Add a row for each.");
    for (const std::uint32_t entry : entries) reading_.class_of.push_back(entry - 1);
  }

  void summarise() {
    reading_.rows = rows_.size();
    for (std::size_t at = 0; at < layout_.columns.size(); ++at) {
      const Column& column = layout_.columns[at];
      ColumnReading& shown = reading_.columns[at];
      shown.name = column_name(layout_, at);
      shown.use = column.use.value_or(Use::categories);
      shown.different = tallies_[at].entries.size();
      shown.unknowns = tallies_[at].unknowns;
      if (!shown.sample.empty()) continue;
      for (const Tally::Entry& entry : std::span(tallies_[at].entries).first(std::min(sample_size, shown.different))) {
        shown.sample.emplace_back(entry.text);
      }
    }
    reading_.summary = table_summary(reading_);
  }

  const Grid& grid_;
  Layout layout_;
  const TableOptions& options_;
  TableOptions label_options_{.unknown = options_.unknown};
  Reading& reading_;
  std::vector<const Outline*> hierarchies_;
  std::optional<std::size_t> label_;
  /// This doubt is raised after those about the label. Otherwise the user might leave rows out for gaps in a column
  /// that turns out not to be the label.
  std::optional<Doubt> untagged_;
  RowList rows_;
  std::vector<Tally> tallies_;
};

}  // namespace

std::optional<Problem> read_table(const Grid& grid, Layout layout, const TableOptions& options, Reading& reading) {
  return TableReader(grid, std::move(layout), options, reading).read();
}

}  // namespace pincer
