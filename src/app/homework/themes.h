#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/message.h"

namespace pincer {

/// The words that a generated problem is dressed in. Each attribute is its name and then its values, parted by commas.
/// They are never reordered or added to, because a student's variant must be the same in every release. Answers are
/// kept by place, so the language makes no difference to a mark.
struct WordTheme {
  MessageId title;
  /// Two groups of two values each, every group before its values.
  std::array<MessageId, 2> trees;
  /// Four values, lowest first.
  MessageId scale;
  std::array<MessageId, 2> triples;
  std::array<MessageId, 2> pairs;
};

const std::array<WordTheme, 8>& word_themes();
/// One of a theme's attributes in the user's language, or in English if its translation has lost or repeated a word.
std::vector<std::string> words_of(MessageId list);

}  // namespace pincer
