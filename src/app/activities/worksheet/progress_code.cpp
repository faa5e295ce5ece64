#include "app/activities/worksheet/progress_code.h"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/text.h"
#include "formats/link/bits.h"
#include "formats/link/checksum.h"
#include "formats/problem/json_fields.h"
#include "formats/saved/validity.h"

// Students keep these codes and hand them in: any change to the layout needs a new version mark.
namespace pincer {
namespace {

constexpr std::string_view version_mark = "w1-";
constexpr Seal code_seal{short_fingerprint};
/// No list in an answer is longer, and no question has more tries.
constexpr std::size_t most_items = 1000;

[[noreturn]] void fail_code_altered() { fail("This code was altered. Copy it again, without changes."); }

/// What lies between the length and the checksum.
std::string contents_of(std::string_view code) {
  std::string plain;
  while (!code.empty()) {
    if (const char32_t character = take_character(code); !is_blank(character)) append_character(plain, character);
  }
  const std::size_t start = version_mark.size() + Seal::length_size;
  if (plain.size() > 2 && plain[0] == 'w' && plain[1] > '1' && plain[1] <= '9' && plain[2] == '-') {
    fail("A later Pincer made this code. Update Pincer.");
  }
  if (plain.empty() || !version_mark.starts_with(plain.substr(0, version_mark.size()))) {
    fail("This is not a worksheet's code, which starts with w1-.");
  }
  if (is_cut_short(plain)) fail("This code is cut short. Copy all of it.");
  const std::size_t length = Seal::length_in(plain.substr(version_mark.size()));
  if (plain.substr(start + length) != code_seal.checksum(plain.substr(0, start + length))) fail_code_altered();
  return plain.substr(start, length);
}

// One description of the layout serves both ways: each of these reads into its argument, or writes it.

class Writer {
 public:
  static constexpr bool reads = false;

  void flag(bool value) { out.flag(value); }
  /// The value is less than `bound`.
  void below(std::size_t value, std::size_t bound) { out.bits(value, std::bit_width(bound - 1)); }
  void number(std::size_t value) { out.number(value); }

  BitWriter out;
};

class Reader {
 public:
  static constexpr bool reads = true;

  void flag(bool& value) { value = in.flag(); }
  void below(std::size_t& value, std::size_t bound) {
    value = in.bits(std::bit_width(bound - 1));
    if (value >= bound) fail_code_altered();
  }
  void number(std::size_t& value) {
    value = in.number();
    if (value > most_items) fail_code_altered();
  }

  BitReader in;
};

template <class Stream>
class PageCoder {
 public:
  PageCoder(Stream& stream, const WorksheetPage& page)
      : stream_(stream), page_(page), language_(page.problem.language) {}

  void code(PageProgress& progress) {
    const std::size_t count = questions_of(page_).size();
    std::size_t question = 0;
    list(progress.questions, [&](Tries& tries) {
      expect(question < count);
      list(tries, [&](SheetAnswer& answer) {
        code(answer);
        expect(is_complete(page_, question, answer));
      });
      ++question;
    });
    maybe(progress.draft, [&](SheetAnswer& answer) { code(answer); });
    stream_.number(progress.at);
    expect(progress.at <
           (page_.task == Task::strike ? page_.problem.examples.size() + 1 : std::max<std::size_t>(count, 1)));
    expect(!page_.is_stepped() || progress.at <= progress.questions.size());
    expect(!progress.draft || !std::holds_alternative<ShowMe>(*progress.draft));
  }

 private:
  /// What Pincer writes always holds, so a code that breaks it was altered.
  static void expect(bool holds) {
    if (Stream::reads && !holds) fail_code_altered();
  }
  bool flag(bool value) {
    stream_.flag(value);
    return value;
  }
  std::size_t below(std::size_t value, std::size_t bound) {
    stream_.below(value, bound);
    return value;
  }
  template <class Item, class Code>
  void list(std::vector<Item>& items, const Code& code_item) {
    std::size_t count = items.size();
    stream_.number(count);
    items.resize(count);
    for (Item& item : items) code_item(item);
  }
  template <class Item, class Code>
  void maybe(std::optional<Item>& item, const Code& code_item) {
    if (flag(item.has_value())) code_item(item ? *item : item.emplace());
  }
  template <class Enumeration>
  void one_of(Enumeration& value, Enumeration last) {
    value = static_cast<Enumeration>(below(static_cast<std::size_t>(value), static_cast<std::size_t>(last) + 1));
  }
  Value node(Value value, const Attribute& attribute) { return below(value, attribute.node_count() + 1); }

  void code(Constraint& constraint, const Attribute& attribute) {
    if (flag(constraint.is_any())) return;
    if (attribute.is_set()) {
      std::vector<Value> chosen;
      for (const Value value : attribute.values()) {
        if (flag(constraint.covers(value))) chosen.push_back(value);
      }
      constraint = attribute.choice_of(chosen);
    } else if (attribute.is_ordered()) {
      const auto end = [&](std::optional<Value> value) {
        const Value coded = node(value.value_or(0), attribute);
        return coded == 0 ? std::nullopt : std::optional(coded);
      };
      const std::optional<Value> lowest = end(constraint.lowest());
      constraint = Constraint::range(lowest, end(constraint.highest()));
    } else {
      constraint = attribute.node_constraint(node(constraint.node(), attribute));
    }
    expect(attribute.has(constraint));
  }

  /// One try is much like the last, so a hypothesis that has come before on the page is only pointed at.
  void code(Hypothesis& hypothesis) {
    const std::size_t place = std::ranges::find(known_, hypothesis) - known_.begin();
    if (!known_.empty() && flag(place < known_.size())) {
      hypothesis = known_[below(place, known_.size())];
      return;
    }
    hypothesis.is_empty = flag(hypothesis.is_empty);
    hypothesis.constraints.resize(hypothesis.is_empty ? 0 : language_.size());
    for (std::size_t a = 0; a < hypothesis.constraints.size(); ++a) code(hypothesis.constraints[a], language_[a]);
    known_.push_back(hypothesis);
  }

  void code(Instance& instance) {
    instance.resize(language_.size());
    for (std::size_t a = 0; a < instance.size(); ++a) instance[a] = node(instance[a], language_[a]);
    expect(is_instance_of(language_, instance));
  }

  void part(ShowMe& /*asked*/) {}
  void part(Guess& guess) {
    if (Stream::reads) guess = {};
    maybe(guess.hypothesis, [&](Hypothesis& hypothesis) { code(hypothesis); });
  }
  void part(Boundaries& boundaries) {
    if (Stream::reads) boundaries = {};
    maybe(boundaries.specific, [&](Hypothesis& hypothesis) { code(hypothesis); });
    list(boundaries.general, [&](Hypothesis& hypothesis) { code(hypothesis); });
  }
  void part(MovedMarkers& moved) {
    moved.lower.resize(language_.size());
    for (std::size_t a = 0; a < language_.size(); ++a) {
      maybe(moved.lower[a], [&](Constraint& constraint) { code(constraint, language_[a]); });
    }
    maybe(moved.call, [&](Call& call) { one_of(call, Call::no_way); });
    list(moved.ways, [&](Specialisation& way) {
      way.attribute = below(way.attribute, language_.size());
      code(way.constraint, language_[way.attribute]);
    });
  }
  void part(Verdicts& verdicts) {
    for (std::optional<Verdict>& given : verdicts) maybe(given, [&](Verdict& one) { one_of(one, Verdict::undecided); });
  }
  void part(PickedExamples& picked) {
    list(picked, [&](std::size_t& index) { index = below(index, page_.problem.examples.size()); });
    expect(is_ascending(picked));
  }
  void part(PickedHypotheses& picked) {
    list(picked, [&](Hypothesis& hypothesis) { code(hypothesis); });
    expect(is_ascending(picked));
  }
  void part(PickedInstance& picked) {
    if (!flag(!picked.instance.empty())) return;
    code(picked.instance);
    expect(page_.instances.empty() || std::ranges::count(page_.instances, picked.instance) > 0);
  }
  void part(Examples& sorted) {
    std::vector<std::pair<Instance, bool>> rows(sorted.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
      rows[index] = {{sorted[index].values.begin(), sorted[index].values.end()}, sorted[index].positive};
    }
    sorted = Examples(language_.size());
    list(rows, [&](std::pair<Instance, bool>& row) {
      code(row.first);
      sorted.push_back({row.first, flag(row.second)});
    });
  }

  void code(SheetAnswer& answer) {
    if (flag(std::holds_alternative<ShowMe>(answer))) return;
    if (Stream::reads) answer = blank_answer(page_);
    std::visit([&](auto& any) { part(any); }, answer);
  }

  template <class Items>
  static bool is_ascending(const Items& items) {
    return std::ranges::adjacent_find(items, std::ranges::greater_equal()) == items.end();
  }

  Stream& stream_;
  const WorksheetPage& page_;
  const Language& language_;
  std::vector<Hypothesis> known_;
};

/// Names are left out, so that a translated lesson has the same id.
void write_shape(BitWriter& out, const WorksheetPage& page) {
  out.number(page.problem.language.size());
  for (const Attribute& attribute : page.problem.language) {
    out.number(static_cast<std::size_t>(attribute.kind()));
    out.number(attribute.node_count());
    for (Value node = 1; node <= attribute.node_count(); ++node) out.number(attribute.node_depth(node));
  }
  const Examples& examples = page.problem.examples;
  out.number(examples.size());
  for (const Value value : examples.all_values()) out.number(value);
  for (std::size_t index = 0; index < examples.size(); ++index) {
    out.flag(examples[index].positive);
    out.flag(examples[index].set_aside);
  }
  for (const Instance& instance : page.instances) {
    for (const Value value : instance) out.number(value);
  }
}

CodeHeading read_heading(BitReader& in) { return {in.bits(32), in.text(), in.text()}; }

}  // namespace

bool is_cut_short(std::string_view code) {
  const std::size_t frame = version_mark.size() + Seal::length_size + Seal::checksum_size;
  return code.size() < frame || code.size() < frame + Seal::length_in(code.substr(version_mark.size()));
}

std::uint32_t worksheet_id(const Worksheet& worksheet) {
  BitWriter out;
  out.bits(worksheet.seed, 32);
  out.number(worksheet.tries);
  out.flag(worksheet.is_homework);
  out.flag(worksheet.marks_at_once);
  for (const WorksheetPage& page : worksheet.pages) {
    out.number(static_cast<std::size_t>(page.task));
    out.number(static_cast<std::size_t>(page.method));
    out.number(page.first.value_or(0));
    out.number(page.last ? *page.last + 1 : 0);
    page.generate.empty() ? write_shape(out, page) : out.text(json_text(parse_json(page.generate)));
  }
  return short_fingerprint(out.finish());
}

CodeHeading read_code_heading(std::string_view code) {
  const std::string contents = contents_of(code);
  BitReader in(contents);
  return read_heading(in);
}

std::string write_progress_code(const Worksheet& seen, const SheetProgress& progress) {
  Writer writer;
  writer.out.bits(worksheet_id(seen), 32);
  writer.out.text(progress.student);
  writer.out.text(progress.student_id);
  writer.flag(progress.is_handed_in);
  writer.below(progress.page, seen.pages.size() + 1);
  for (std::size_t page = 0; page < seen.pages.size(); ++page) {
    PageProgress copy = progress.pages.at(page);
    PageCoder(writer, seen.pages[page]).code(copy);
  }
  return code_seal.around(version_mark, writer.out.finish());
}

SheetProgress read_progress_code(const Worksheet& seen, std::string_view code) {
  const std::string contents = contents_of(code);
  Reader reader{BitReader(contents)};
  CodeHeading heading = read_heading(reader.in);
  if (heading.worksheet != worksheet_id(seen)) fail("This code is for another worksheet.");
  SheetProgress progress{std::move(heading.student), std::move(heading.student_id),
                         std::vector<PageProgress>(seen.pages.size())};
  reader.flag(progress.is_handed_in);
  reader.below(progress.page, seen.pages.size() + 1);
  for (std::size_t page = 0; page < seen.pages.size(); ++page) {
    PageCoder(reader, seen.pages[page]).code(progress.pages[page]);
  }
  return progress;
}

}  // namespace pincer
