#include "formats/link/link.h"

#include <algorithm>
#include <bit>

#include "base/error.h"
#include "formats/limits.h"
#include "formats/link/bits.h"
#include "formats/link/envelope.h"
#include "formats/link/packed_json.h"
#include "formats/link/settings.h"
#include "formats/problem/language_checks.h"
#include "formats/problem/pieces.h"

// docs/formats.md gives the layout. Links outlive releases: any change to it needs a new version.
namespace pincer {
namespace {

/// A problem with no sets gets a link of version 1, which every release opens.
constexpr std::size_t version_with_sets = 2;

void write_attribute(BitWriter& out, const Attribute& attribute, std::size_t version) {
  out.text(attribute.name);
  out.flag(attribute.is_ordered());
  out.flag(attribute.numeric);
  if (!attribute.is_ordered() && version >= version_with_sets) out.flag(attribute.is_set());
  if (attribute.is_tree()) out.flag(attribute.has_groups());
  out.number(attribute.node_count());
  for (Value node = 1; node <= attribute.node_count(); ++node) {
    if (attribute.has_groups()) out.number(attribute.node_depth(node));
    out.text(attribute.node_name(node));
  }
}

Attribute read_attribute(BitReader& in, std::size_t version) {
  using Kind = Attribute::Kind;
  const std::string name = in.text();
  Kind kind = in.flag() ? Kind::ordered : Kind::tree;
  const bool numeric = in.flag();
  if (kind == Kind::tree && version >= version_with_sets && in.flag()) kind = Kind::set;
  const bool has_groups = kind == Kind::tree && in.flag();
  const std::uint32_t count = in.count();
  limits::values.check(count, tr_later("An attribute in the link"));
  Outline outline;
  for (std::uint32_t above = 0; outline.size() < count;) {
    const std::uint32_t depth = has_groups ? in.number() : 1;
    if (depth == 0 || depth > above + 1) fail_altered();
    above = depth;
    outline.push_back({in.text(), depth});
  }
  Attribute attribute = Attribute::of_kind(kind, name, outline);
  attribute.numeric = numeric;
  return attribute;
}

/// A column with no unknown counts its nodes from 0, which saves a bit a cell for two or four values.
int cell_bits(const Attribute& attribute, Value least) {
  return attribute.node_count() < least ? 0 : std::bit_width(attribute.node_count() - least);
}

void check_size(std::size_t rows, std::size_t width) {
  limits::rows.check(rows, tr_later("The link"));
  if (width > 0 && rows > limits::link_cells.most / width) limits::link_cells.refuse(tr_later("The link"));
}

void write_examples(BitWriter& out, const Language& language, const Examples& examples) {
  check_size(examples.size(), language.size());
  out.number(examples.size());
  for (std::size_t a = 0; a < language.size(); ++a) {
    Value least = 1;
    for (std::size_t index = 0; index < examples.size(); ++index) least = std::min(least, examples[index].values[a]);
    out.bits(least, 1);
    const int width = cell_bits(language[a], least);
    for (std::size_t index = 0; index < examples.size(); ++index) out.bits(examples[index].values[a] - least, width);
  }
  bool any_aside = false;
  for (std::size_t index = 0; index < examples.size(); ++index) any_aside |= examples[index].set_aside;
  out.flag(any_aside);
  out.flag(examples.has_names());
  for (std::size_t index = 0; index < examples.size(); ++index) {
    out.flag(examples[index].positive);
    if (any_aside) out.flag(examples[index].set_aside);
    if (examples.has_names()) out.text(examples[index].name);
  }
}

Examples read_examples(BitReader& in, const Language& language) {
  const std::size_t count = in.count();
  const std::size_t width = language.size();
  check_size(count, width);
  Instance values(count * width);
  for (std::size_t a = 0; a < width; ++a) {
    const Value least = in.bits(1);
    const int bits = cell_bits(language[a], least);
    for (std::size_t index = 0; index < count; ++index) {
      const Value value = values[index * width + a] = in.bits(bits) + least;
      if (value > language[a].node_count() || (value != unknown && language[a].is_group(value))) fail_altered();
    }
  }
  const bool any_aside = in.flag();
  const bool has_names = in.flag();
  Examples examples(width);
  for (std::size_t index = 0; index < count; ++index) {
    const bool positive = in.flag();
    const bool set_aside = any_aside && in.flag();
    const std::string name = has_names ? in.text() : "";
    examples.push_back({InstanceView(values).subspan(index * width, width), positive, set_aside, name});
  }
  return examples;
}

}  // namespace

std::string write_link(const Problem& problem, const ViewSettings& view) {
  // A worksheet holds its own problems.
  if (!view.worksheet.empty() && problem != Problem()) return write_link({}, view);
  const std::size_t version = has_sets(problem.language) ? version_with_sets : 1;
  BitWriter out;
  out.text(problem.title);
  out.text(problem.about);
  out.number(problem.language.size());
  for (std::size_t a = 0; a < problem.language.size(); ++a) {
    write_attribute(out, problem.language[a], version);
    out.flag(problem.is_switched_off(a));
  }
  write_examples(out, problem.language, problem.examples);
  write_settings(out, view);
  // Earlier releases stop reading before this.
  if (has_pieces(problem)) pack_json(out, pieces_json(problem));
  return seal(out.finish(), version);
}

std::optional<std::string> quick_link(const Problem& problem, const ViewSettings& view) {
  constexpr std::size_t most_cells = 50'000;
  if (problem.examples.all_values().size() > most_cells) return std::nullopt;
  try {
    return write_link(problem, view);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Document read_link(std::string_view link) {
  const auto [version, contents] = unseal(link);
  BitReader in(contents);
  Problem problem;
  problem.title = in.text();
  problem.about = in.text();
  const std::size_t width = in.count();
  limits::columns.check(width, tr_later("The link"));
  for (std::size_t a = 0; a < width; ++a) {
    problem.language.push_back(read_attribute(in, version));
    if (in.flag()) problem.switched_off.push_back(a);
  }
  check_language(problem.language);
  problem.examples = read_examples(in, problem.language);
  ViewSettings view = read_settings(in, problem);
  if (!in.is_finished()) problem.pieces = read_pieces(parse_json(unpack_json(in, limits::link_length.most)));
  return {std::move(problem), std::move(view)};
}

bool looks_like_link(std::string_view text) { return is_envelope(text); }

}  // namespace pincer
