#pragma once

#include <string>

#include "formats/table/layout.h"

// A heading may say what its column is: "zip (categories)", "legs (ordered)", "sky (sets)", "play (label)" or "size
// (ordered: small < big)".
namespace pincer {

/// Moves such a declaration from the column's heading into its use and values. False if there is none.
bool take_declaration(Column& column);
/// The heading that declares the column's use and values.
std::string declaring_heading(const Column& column);

}  // namespace pincer
