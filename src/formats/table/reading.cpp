#include "formats/table/reading.h"

#include "base/message.h"
#include "base/sentences.h"
#include "base/text.h"

namespace pincer {
namespace {

/// The most columns that a clause names. More than that are counted instead.
constexpr std::size_t most_named = 2;

std::vector<std::string> columns_used_as(const Reading& reading, Use use) {
  std::vector<std::string> names;
  for (const ColumnReading& column : reading.columns) {
    if (column.use == use) names.push_back(on_one_line(column.name));
  }
  return names;
}

Message label_clause(const std::vector<std::string>& names, const Reading& reading) {
  const std::string label =
      names.size() > most_named ? trn("{count} column", "{count} columns", names.size()) : and_list(names);
  if (!reading.class_of.empty())
    return msgn("{label} has {count} class", "{label} has {count} classes", reading.classes.size(), {{"label", label}});
  std::string values;
  for (const ClassReading& value : reading.classes) {
    if (!value.positive) continue;
    const std::string name = on_one_line(value.name);
    values = values.empty() ? name : tr("{first} or {second}", {{"first", values}, {"second", name}});
  }
  // Translators: {label} names the column that tags the examples, and none of its values counts as yes.
  if (values.empty()) return msg("{label} has no positive", {{"label", label}});
  // Translators: as in "Play = Yes is positive". {label} names the column that tags the examples.
  return msg("{label} = {values} is positive", {{"label", label}, {"values", values}});
}

Message row_names_clause(const std::vector<std::string>& names) {
  if (names.size() > most_named)
    return msgn("{count} column names the rows", "{count} columns name the rows", names.size());
  return msgn("{columns} names the rows", "{columns} name the rows", names.size(), {{"columns", and_list(names)}});
}

Message ordered_clause(const std::vector<std::string>& names) {
  if (names.size() > most_named) return msgn("{count} column is ordered", "{count} columns are ordered", names.size());
  return msgn("{columns} is ordered", "{columns} are ordered", names.size(), {{"columns", and_list(names)}});
}

Message left_out_clause(const std::vector<std::string>& names) {
  if (names.size() > most_named)
    return msgn("{count} column is left out", "{count} columns are left out", names.size());
  return msgn("{columns} is left out", "{columns} are left out", names.size(), {{"columns", and_list(names)}});
}

}  // namespace

Message summary_of(const std::vector<Message>& clauses) {
  Message summary = clauses[0];
  for (std::size_t at = 1; at < clauses.size(); ++at) {
    // Translators: adds a clause to a summary such as "14 examples; no header".
    summary = msg("{clauses}; {clause}", {{"clauses", summary}, {"clause", clauses[at]}});
  }
  return summary;
}

Message table_summary(const Reading& reading) {
  std::vector<Message> clauses{msgn("{count} example", "{count} examples", reading.rows)};
  if (!reading.has_header) clauses.push_back(msg("no header"));
  if (const auto names = columns_used_as(reading, Use::label); !names.empty())
    clauses.push_back(label_clause(names, reading));
  if (const auto names = columns_used_as(reading, Use::row_names); !names.empty())
    clauses.push_back(row_names_clause(names));
  if (const auto names = columns_used_as(reading, Use::ordered); !names.empty())
    clauses.push_back(ordered_clause(names));
  if (const auto names = columns_used_as(reading, Use::sets); !names.empty())
    clauses.push_back(msg("sets of {names}", {{"names", listed(names)}}));
  if (const auto names = columns_used_as(reading, Use::ignored); !names.empty())
    clauses.push_back(left_out_clause(names));
  std::size_t unknowns = 0;
  for (const ColumnReading& column : reading.columns) unknowns += makes_attribute(column.use) ? column.unknowns : 0;
  if (unknowns > 0) clauses.push_back(msgn("{count} unknown value", "{count} unknown values", unknowns));
  return summary_of(clauses);
}

std::string reading_sentences(const Reading& reading) {
  // Translators: ends a summary such as "14 examples; no header" as a sentence.
  std::vector<std::string> sentences{tr("{summary}.", {{"summary", reading.summary}})};
  for (const Message& note : reading.notes) sentences.push_back(text_of(note));
  return as_paragraph(sentences);
}

}  // namespace pincer
