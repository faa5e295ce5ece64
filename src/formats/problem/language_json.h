#pragma once

#include <string>
#include <vector>

#include "learner/model/language.h"

namespace pincer {

/// Writes a language's values and hypotheses as JSON text. It refers to the language, which must outlive it.
class LanguageJson {
 public:
  explicit LanguageJson(const Language& language);

  /// A node's name, as a number if it is one; null when unknown.
  const std::string& value(std::size_t attribute, Value node) const;
  std::string instance(InstanceView instance) const;
  std::string hypothesis(const Hypothesis& hypothesis) const;
  /// Throws InputError if the list is too long for an answer.
  std::string hypotheses(const std::vector<Hypothesis>& list) const;

 private:
  std::string constraint(std::size_t attribute, Constraint constraint) const;

  void append(std::string& text, const Hypothesis& hypothesis) const;

  const Language& language_;
  /// The hypothesis that covers everything.
  std::string top_;
  /// Each name is escaped once, when first needed.
  mutable std::vector<std::vector<std::string>> names_;
};

/// A list of the examples' numbers, which count from 1.
std::string numbers_json(const std::vector<std::size_t>& indices);

}  // namespace pincer
