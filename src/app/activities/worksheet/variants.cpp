#include "app/activities/worksheet/variants.h"

#include <algorithm>
#include <array>
#include <utility>

#include "app/homework/pattern.h"
#include "app/homework/roster.h"
#include "app/homework/tasks.h"
#include "base/error.h"
#include "base/text.h"
#include "formats/link/checksum.h"
#include "formats/problem/json_fields.h"
#include "formats/problem/numbers.h"
#include "formats/worksheet/worksheet_file.h"

namespace pincer {
namespace {

constexpr std::array<std::string_view, 3> difficulty_keys{"easy", "medium", "hard"};

std::uint64_t seed_for(const Generated& generated, std::uint32_t seed, std::string_view student) {
  const std::string key = !generated.varies                        ? ""
                          : std::ranges::any_of(student, is_digit) ? id_key(student)
                                                                   : name_key(student);
  const std::string_view difficulty = difficulty_keys.at(static_cast<std::size_t>(generated.difficulty));
  return fingerprint(concat({std::to_string(seed), difficulty, std::to_string(generated.pattern), ":", key}));
}

void add_instruction(WorksheetPage& page) {
  if (page.task != Task::read) page.title = page_name(page);
  page.text = std::string(trimmed(concat({page.text, "\n\n", task_instruction(page)})));
}

}  // namespace

Generated read_generated(std::string_view json) {
  const Json object = parse_json(json);
  const Json& varies = object["varies"];
  const auto difficulty = std::ranges::find(difficulty_keys, object["difficulty"].text);
  const std::optional<std::size_t> pattern = parse_index(object["pattern"].text);
  const std::size_t known_keys = varies.is(Json::Kind::boolean) ? 3 : 2;
  if (difficulty == difficulty_keys.end() || !pattern || object.items.size() != known_keys) {
    // Translators: the words in quotes are names in a file, and stay as they are.
    fail(
        "\"generate\" takes a \"difficulty\" of \"easy\", \"medium\" or \"hard\", a \"pattern\" of up to nine digits, "
        "and perhaps \"varies\", true or false. Correct it.");
  }
  return {static_cast<Difficulty>(difficulty - difficulty_keys.begin()), static_cast<std::uint32_t>(*pattern),
          varies.is(Json::Kind::null) || varies.is_true()};
}

std::string write_generated(const Generated& generated) {
  JsonObject object;
  object.add_string("difficulty", difficulty_keys.at(static_cast<std::size_t>(generated.difficulty)));
  object.add("pattern", generated.pattern);
  if (!generated.varies) object.add("varies", json_bool(false));
  // As the reader of worksheets spells it.
  return json_text(parse_json(object.text()));
}

WorksheetPage variant_for(const WorksheetPage& written, std::uint32_t seed, std::string_view student) {
  WorksheetPage page = written;
  if (page.generate.empty()) return page;
  const Generated generated = read_generated(page.generate);
  const PatternKind kind{static_cast<std::size_t>(generated.difficulty), generated.pattern};
  Pattern variant = disguised(page.task == Task::conflict ? conflicting_pattern(kind) : open_pattern(kind), kind.level,
                              seed_for(generated, seed, student), page.method == Method::focusing);
  page.problem = std::move(variant.problem);
  page.instances.clear();
  if (page.task == Task::classify || page.task == Task::question) page.instances = std::move(variant.instances);
  return page;
}

Worksheet variant_for(const Worksheet& written, std::string_view student) {
  Worksheet seen = written;
  std::size_t number = 0;
  for (WorksheetPage& page : seen.pages) {
    ++number;
    if (seen.is_homework) add_instruction(page);
    if (page.generate.empty()) continue;
    try {
      page = variant_for(page, seen.seed, student);
      check_page(page);
    } catch (const InputError& error) {
      fail("Page {number}: {reason}", {{"number", number}, {"reason", error.message()}});
    }
  }
  return seen;
}

}  // namespace pincer
