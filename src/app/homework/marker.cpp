#include "app/homework/marker.h"

#include <algorithm>
#include <set>
#include <utility>

#include "app/activities/worksheet/progress_code.h"
#include "app/homework/homework_limits.h"
#include "base/error.h"
#include "formats/problem/json.h"
#include "formats/problem/numbers.h"
#include "formats/worksheet/worksheet_file.h"

namespace pincer {
namespace {

constexpr const char* storage_key = "marking";
constexpr std::array typed_keys{"typed-roster", "typed-codes"};
constexpr std::size_t most_worksheets = 30;

}  // namespace

Marker::Marker(FrameStore& store) : store_(store) {
  for (std::size_t what = 0; what < typed_.size(); ++what) typed_[what] = store_.recall(typed_keys[what]);
  refresh();
}

void Marker::refresh() {
  const std::string text = store_.recall(storage_key);
  if (text.empty() || !is_saved_) return;
  try {
    restore(text);
  } catch (const InputError&) {
    // Marking must open whatever its storage holds.
    return;
  }
}

void Marker::restore(const std::string& text) {
  const Json saved = parse_json(text);
  if (saved["version"].text != "1") return;
  std::vector<Worksheet> worksheets;
  for (const Json& file : saved["worksheets"].items) worksheets.push_back(read_worksheet(file.text));
  worksheets_ = std::move(worksheets);
  roster_.clear();
  for (const Json& student : saved["roster"].items) roster_.push_back({student["name"].text, student["id"].text});
  hand_ins_.clear();
  for (const Json& entry : saved["handIns"].items) {
    const std::string& damage = entry["damage"].text;
    hand_ins_.push_back(damage.empty() ? read_hand_in(entry["source"].text, entry["code"].text)
                                       : HandIn{.source = entry["source"].text, .damage = damage});
  }
  chosen_.clear();
  for (const Json& entry : saved["chosen"].items) {
    if (const auto number = parse_index(entry.text); number && *number < hand_ins_.size()) chosen_.push_back(*number);
  }
  marked_.clear();
  settle();
}

void Marker::save() {
  settle();
  std::vector<std::string> worksheets;
  std::vector<std::string> roster;
  std::vector<std::string> hand_ins;
  std::vector<std::string> chosen;
  worksheets.reserve(worksheets_.size());
  roster.reserve(roster_.size());
  hand_ins.reserve(hand_ins_.size());
  chosen.reserve(chosen_.size());
  for (const Worksheet& worksheet : worksheets_) worksheets.push_back(write_worksheet(worksheet));
  for (const Student& student : roster_) {
    roster.push_back(JsonObject().add_string("name", student.name).add_string("id", student.id).text());
  }
  for (const HandIn& hand_in : hand_ins_) {
    JsonObject entry;
    entry.add_string("source", hand_in.source);
    hand_in.damage.empty() ? entry.add_string("code", hand_in.code) : entry.add_string("damage", hand_in.damage);
    hand_ins.push_back(entry.text());
  }
  for (const std::size_t number : chosen_) chosen.push_back(std::to_string(number));
  is_saved_ = store_.store(storage_key, JsonObject()
                                            .add("version", 1)
                                            .add("worksheets", json_strings(worksheets))
                                            .add("roster", json_array(roster))
                                            .add("handIns", json_array(hand_ins))
                                            .add("chosen", json_array(chosen))
                                            .text());
}

void Marker::settle() {
  const auto matches = [&](const Worksheet& worksheet) {
    return std::ranges::count(hand_ins_, worksheet_id(worksheet), &HandIn::worksheet);
  };
  const std::size_t best = std::ranges::max_element(worksheets_, {}, matches) - worksheets_.begin();
  if (std::exchange(marked_by_, best) != best) marked_.clear();
  book_.reset();
}

void Marker::remember(const Worksheet& worksheet) {
  if (!worksheets_.empty() && worksheets_.front() == worksheet) return;
  const std::uint32_t id = worksheet_id(worksheet);
  std::erase_if(worksheets_, [&](const Worksheet& other) { return worksheet_id(other) == id; });
  worksheets_.insert(worksheets_.begin(), worksheet);
  if (worksheets_.size() > most_worksheets) worksheets_.pop_back();
  marked_.clear();
  save();
}

void Marker::set_roster(Roster roster) {
  roster_ = std::move(roster);
  save();
}

void Marker::add(const std::vector<HandIn>& more) {
  std::set<std::string_view> known;
  for (const HandIn& hand_in : hand_ins_) known.insert(hand_in.code);
  std::vector<HandIn> fresh = more;
  std::erase_if(fresh, [&](const HandIn& one) { return one.damage.empty() && known.contains(one.code); });
  limits::hand_ins.check(hand_ins_.size() + fresh.size(), tr_later("The class"));
  hand_ins_.insert(hand_ins_.end(), fresh.begin(), fresh.end());
  save();
}

void Marker::choose(std::size_t hand_in) {
  if (hand_in >= hand_ins_.size()) return;
  std::erase(chosen_, hand_in);
  chosen_.push_back(hand_in);
  save();
}

void Marker::clear_hand_ins() {
  cleared_ = std::exchange(hand_ins_, {});
  cleared_chosen_ = std::exchange(chosen_, {});
  marked_.clear();
  save();
}

void Marker::undo_clearing() {
  limits::hand_ins.check(hand_ins_.size() + cleared_.size(), tr_later("The class"));
  for (const std::size_t number : std::exchange(cleared_chosen_, {})) chosen_.push_back(hand_ins_.size() + number);
  for (HandIn& hand_in : std::exchange(cleared_, {})) hand_ins_.push_back(std::move(hand_in));
  save();
}

void Marker::type(Typed what, std::string text) {
  const auto place = static_cast<std::size_t>(what);
  store_.store(typed_keys.at(place), text);
  typed_.at(place) = std::move(text);
}

const Gradebook* Marker::mark(Budget budget) {
  if (!worksheet()) return nullptr;
  while (marked_.size() < hand_ins_.size()) {
    marked_.push_back(mark_hand_in(*worksheet(), hand_ins_[marked_.size()]));
    if (budget.spent()) return nullptr;
  }
  if (!book_) book_ = gradebook_of(*worksheet(), marked_, roster_, chosen_);
  return &*book_;
}

}  // namespace pincer
