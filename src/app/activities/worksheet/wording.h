#pragma once

#include <cstddef>
#include <string>

#include "formats/worksheet/worksheet.h"
#include "learner/engine/version_space.h"

// Pieces and guesses in plain words, for someone who has met no notation yet.
namespace pincer {

/// "big red", "anything" or "nothing". In a problem with no pieces it is in the notation.
std::string guess_label(const Problem& problem, const Hypothesis& hypothesis, Notation notation);
/// "Anything big and red" or "Any red circle". The problem must have pieces.
std::string guess_name(const Problem& problem, const Hypothesis& hypothesis);
/// "small red square", or "Sunny · Warm" in a problem with no pieces.
std::string instance_name(const Problem& problem, InstanceView instance);
/// "The small red square is a no."
std::string tag_sentence(const Problem& problem, const Example& example);
/// What a hypothesis may say of an attribute: "Warm (Red, Yellow), Cool (Blue, Green)", or "Tiny < Small".
std::string values_text(const Problem& problem, std::size_t attribute);
const std::string& verdict_word(Verdict verdict);

}  // namespace pincer
