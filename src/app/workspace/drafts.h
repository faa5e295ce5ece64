#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

namespace pincer {

/// Names a field whose text has been typed and not yet used.
struct DraftKey {
  /// Saved work stores these by number: add at the end.
  enum class Field : std::uint8_t {
    title,
    about,
    new_attribute,
    attribute_name,
    new_values,
    value_name,
    outline,
    table,
    figure_title,
    check,
    typed_answer,
    classes_window,
    student,
  };
  static constexpr Field last_field = Field::student;

  Field field = Field::title;
  /// The names of what the field is about, where it has any.
  std::string attribute;
  std::string value;

  friend auto operator<=>(const DraftKey&, const DraftKey&) = default;
};

/// The texts are shared, since every command copies the map and one may be a whole table.
using Drafts = std::map<DraftKey, std::shared_ptr<const std::string>>;

}  // namespace pincer
