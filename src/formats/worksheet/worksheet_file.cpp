#include "formats/worksheet/worksheet_file.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/locale.h"
#include "base/text.h"
#include "formats/problem/json_fields.h"
#include "formats/problem/language_json.h"
#include "formats/problem/names.h"
#include "formats/problem/numbers.h"
#include "formats/problem/problem_file.h"
#include "formats/worksheet/limits.h"

namespace pincer {
namespace {

using Kind = Json::Kind;
using Keys = std::initializer_list<std::string_view>;

// Each is in the order of its enumeration.
const Keys task_keys{"read",     "trace", "boundaries", "classify", "question", "hypothesis",
                     "conflict", "sort",  "widen",      "strike",   "edges"};
const Keys shown_keys{"examples", "pieces", "lattice", "trees", "instances", "table"};
const Keys marks_keys{"atOnce", "afterHandingIn"};

constexpr std::uint32_t most_points = 1000;
constexpr std::uint32_t most_tries = 10;

template <class Enumeration>
std::string_view key_of(Keys keys, Enumeration value) {
  return std::data(keys)[static_cast<std::size_t>(value)];
}

/// The place of the member's word among `keys`, or 0 if it is left out.
std::size_t read_choice(const Json& object, const Message& place, std::string_view key, Keys keys) {
  const Json& word = optional(object, place, key, Kind::string);
  const auto* found = word.is(Kind::null) ? keys.begin() : std::ranges::find(keys, word.text);
  if (found != keys.end()) return found - keys.begin();
  fail("{place} has {word} for {key}. Use {choices}.", {{"place", place},
                                                        {"word", in_quotes(word.text)},
                                                        {"key", in_quotes(key)},
                                                        {"choices", or_list({keys.begin(), keys.end()})}});
}

std::optional<std::uint32_t> read_whole(const Json& object, const Message& place, std::string_view key,
                                        std::uint32_t least, std::uint32_t most) {
  if (object[key].is(Kind::null)) return std::nullopt;
  const double number = object[key].is(Kind::number) ? parse_number(object[key].text).value_or(-1) : -1;
  if (number >= least && number <= most && number == static_cast<std::uint32_t>(number)) {
    return static_cast<std::uint32_t>(number);
  }
  fail("{place} needs {key} to be a whole number from {least} to {most}.",
       {{"place", place}, {"key", in_quotes(key)}, {"least", least}, {"most", most}});
}

/// `earlier` is the last problem to have had attributes, which one that has none takes over. It may become this one.
Problem read_page_problem(Json json, Json& earlier) {
  for (const char* key : {"pieces", "attributes"}) {
    const bool is_taken = json["attributes"].is(Kind::null) && json[key].is(Kind::null);
    if (is_taken && !earlier[key].is(Kind::null)) json.items.push_back(earlier[key]);
  }
  if (json["pincer"].is(Kind::null)) json.items.push_back({Kind::number, "2", "pincer"});
  earlier = json;
  return read_problem_file(json_text(json));
}

Instance read_instance(const Json& cells, const Language& language, std::size_t number) {
  Instance instance;
  for (std::size_t a = 0; cells.is(Kind::array) && cells.items.size() == language.size() && a < language.size(); ++a) {
    const auto node = cells.items[a].is(Kind::null) ? unknown : NameIndex(language[a]).find(cells.items[a].text);
    if (node && (node == unknown || !language[a].is_group(*node))) instance.push_back(*node);
  }
  if (instance.size() == language.size()) return instance;
  fail("Instance {number} needs one of the listed values for each attribute.", {{"number", number}});
}

WorksheetPage read_page(const Json& json, Json& earlier_problem, Strictness strictness) {
  const Message place = msg("The page");
  check_keys(json, place,
             {"title", "text", "after", "problem", "generate", "show", "task", "method", "first", "last", "instances",
              "offersNone", "points"});
  WorksheetPage page{optional(json, place, "title", Kind::string).text,
                     optional(json, place, "text", Kind::string).text,
                     optional(json, place, "after", Kind::string).text};
  const Json& problem = optional(json, place, "problem", Kind::object);
  const Json& generate = optional(json, place, "generate", Kind::object);
  if (generate.is(Kind::object) && problem.is(Kind::object)) {
    fail("The page has both \"problem\" and \"generate\". Remove one.");
  }
  if (generate.is(Kind::object)) page.generate = json_text(generate);
  if (problem.is(Kind::object)) page.problem = read_page_problem(problem, earlier_problem);
  page.shown = static_cast<Shown>(read_choice(json, place, "show", shown_keys));
  page.task = static_cast<Task>(read_choice(json, place, "task", task_keys));
  page.method = static_cast<Method>(read_choice(json, place, "method", method_keys));
  const auto example = [&](std::string_view key) {
    const std::optional<std::uint32_t> number = read_whole(json, place, key, 1, limits::page_examples.most);
    return number ? std::optional<std::size_t>(*number - 1) : std::nullopt;
  };
  page.first = example("first");
  page.last = example("last");
  const std::vector<Json>& instances = optional(json, place, "instances", Kind::array).items;
  limits::page_instances.check(instances.size(), tr_later("The list"));
  for (const Json& cells : instances) {
    page.instances.push_back(read_instance(cells, page.problem.language, page.instances.size() + 1));
  }
  page.offers_none = optional(json, place, "offersNone", Kind::boolean).text != "false";
  page.points = read_whole(json, place, "points", 0, most_points).value_or(1);
  if (strictness == Strictness::finished && page.generate.empty()) check_page(page);
  return page;
}

std::string page_json(const WorksheetPage& page) {
  JsonObject json;
  json.add_string("title", page.title).add_string("task", key_of(task_keys, page.task));
  if (!page.text.empty()) json.add_string("text", page.text);
  if (!page.after.empty()) json.add_string("after", page.after);
  if (page.shown != Shown::examples) json.add_string("show", key_of(shown_keys, page.shown));
  if (page.method != Method::elimination) json.add_string("method", key_of(method_keys, page.method));
  if (page.first) json.add("first", *page.first + 1);
  if (page.last) json.add("last", *page.last + 1);
  if (!page.offers_none) json.add("offersNone", "false");
  json.add("points", page.points);
  if (!page.generate.empty()) return json.add("generate", page.generate).text();
  const LanguageJson names(page.problem.language);
  std::vector<std::string> instances;
  instances.reserve(page.instances.size());
  for (const Instance& instance : page.instances) instances.push_back(names.instance(instance));
  if (!instances.empty()) json.add("instances", json_array(instances));
  if (page.problem != Problem()) json.add("problem", trimmed(write_problem_file(page.problem)));
  return json.text();
}

}  // namespace

bool looks_like_worksheet(std::string_view text) {
  return !text.empty() && (text[0] == '{' || text[0] == '/') &&
         text.find("\"pincerWorksheet\"") != std::string_view::npos;
}

Worksheet read_worksheet(std::string_view json, Strictness strictness) {
  limits::worksheet_bytes.check(json.size(), tr_later("The worksheet"));
  const Json root = parse_json(json);
  const Json& version = root["pincerWorksheet"];
  if (!version.is_scalar()) fail("This JSON is not a worksheet, which starts with {{\"pincerWorksheet\": 1.");
  if (version.text != "1") {
    fail("This worksheet is of version {version}, and this Pincer reads version 1. Update Pincer.",
         {{"version", in_quotes(version.text)}});
  }
  const Message place = msg("The worksheet");
  check_keys(root, place, {"pincerWorksheet", "title", "homework", "seed", "tries", "marks", "language", "pages"});
  Worksheet worksheet{.title = optional(root, place, "title", Kind::string).text,
                      .is_homework = optional(root, place, "homework", Kind::boolean).is_true(),
                      .seed = read_whole(root, place, "seed", 0, ~0U).value_or(0),
                      .tries = read_whole(root, place, "tries", 0, most_tries).value_or(0),
                      .marks_at_once = read_choice(root, place, "marks", marks_keys) == 0,
                      .language = language_tag(optional(root, place, "language", Kind::string).text)};
  const std::vector<Json>& pages = required(root, place, "pages", Kind::array).items;
  limits::worksheet_pages.check(pages.size(), tr_later("The worksheet"));
  if (strictness == Strictness::finished) {
    if (pages.empty()) fail("The worksheet has no pages. Add one.");
    if (!worksheet.marks_at_once && !worksheet.is_homework) {
      fail("Only homework is handed in. Add \"homework\": true, or leave out \"marks\".");
    }
  }
  Json earlier_problem;
  for (const Json& page : pages) {
    try {
      worksheet.pages.push_back(read_page(page, earlier_problem, strictness));
    } catch (const InputError& error) {
      fail("Page {number}: {reason}", {{"number", worksheet.pages.size() + 1}, {"reason", error.message()}});
    }
  }
  return worksheet;
}

std::string write_worksheet(const Worksheet& worksheet) {
  JsonObject json;
  json.add("pincerWorksheet", 1).add_string("title", worksheet.title);
  if (worksheet.is_homework) json.add("homework", "true");
  if (worksheet.seed != 0) json.add("seed", worksheet.seed);
  if (worksheet.tries != 0) json.add("tries", worksheet.tries);
  if (!worksheet.marks_at_once) json.add_string("marks", key_of(marks_keys, 1));
  if (!worksheet.language.empty()) json.add_string("language", worksheet.language);
  std::vector<std::string> pages;
  pages.reserve(worksheet.pages.size());
  for (const WorksheetPage& page : worksheet.pages) pages.push_back("\n\n" + page_json(page));
  return json.add("pages", concat({"[", joined(pages, ","), "]"})).text() + "\n";
}

}  // namespace pincer
