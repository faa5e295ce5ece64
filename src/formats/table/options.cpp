#include "formats/table/options.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/text.h"

namespace pincer {
namespace {

/// COLUMN=low,medium,high
OrderChoice order_of(std::string_view text) {
  if (text.find('=') == std::string_view::npos)
    fail("The option \"order\" takes COLUMN=LOWEST,...,HIGHEST, not {value}.", {{"value", in_quotes(text)}});
  OrderChoice order{std::string(take_until(text, '='))};
  while (!text.empty()) order.values.emplace_back(trimmed(take_until(text, ',')));
  return order;
}

template <class T>
void append(std::vector<T>& items, const std::vector<T>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

}  // namespace

std::size_t choice_of(std::string_view name, std::string_view value, std::initializer_list<std::string_view> values) {
  const auto* found = std::ranges::find(values, value);
  if (found == values.end()) {
    fail("The option {name} takes one of {values}, not {value}.",
         {{"name", in_quotes(name)}, {"values", listed({values.begin(), values.end()})}, {"value", in_quotes(value)}});
  }
  return found - values.begin();
}

bool flag_of(std::string_view name, std::string_view value) {
  return choice_of(name, value, {"", "true", "false"}) < 2;
}

bool set_table_option(TableOptions& options, std::string_view name, const std::string& value) {
  static constexpr std::array<std::string_view, 6> uses{"categories", "ordered", "sets", "label", "names", "ignore"};
  if (const auto use = std::ranges::find(uses, name) - uses.begin(); use < std::ssize(uses)) {
    options.uses.push_back({value, static_cast<Use>(use)});
  } else if (name == "positive" || name == "negative") {
    (name == "positive" ? options.positive : options.negative).push_back(value);
  } else if (name == "unknown") {
    options.unknown.push_back(value);
  } else if (name == "order") {
    options.orders.push_back(order_of(value));
  } else if (name == "decimal") {
    options.decimal_mark = ".,"[choice_of(name, value, {"point", "comma"})];
  } else if (name == "dates") {
    options.day_first = choice_of(name, value, {"day-first", "month-first"}) == 0;
  } else if (name == "header" || name == "no-header") {
    options.has_header = (name == "header") == flag_of(name, value);
  } else if (name == "skip-untagged") {
    options.skip_untagged = flag_of(name, value);
  } else {
    return false;
  }
  return true;
}

TableOptions layered(TableOptions under, const TableOptions& over) {
  const auto is_label = [](const ColumnChoice& choice) { return choice.use == Use::label; };
  if (over.all_classes || !over.positive.empty() || !over.negative.empty() ||
      std::ranges::any_of(over.uses, is_label)) {
    under.positive = over.positive;
    under.negative = over.negative;
  }
  if (over.has_header) under.has_header = over.has_header;
  if (over.decimal_mark) under.decimal_mark = over.decimal_mark;
  if (over.day_first) under.day_first = over.day_first;
  under.skip_untagged |= over.skip_untagged;
  under.try_classes |= over.try_classes;
  under.all_classes |= over.all_classes;
  append(under.uses, over.uses);
  append(under.hierarchies, over.hierarchies);
  for (const ColumnChoice& choice : over.uses)
    std::erase_if(under.orders, [&](const OrderChoice& order) { return order.column == choice.column; });
  append(under.orders, over.orders);
  append(under.unknown, over.unknown);
  return under;
}

}  // namespace pincer
