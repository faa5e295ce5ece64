#pragma once

#include "formats/link/bits.h"
#include "formats/view_settings.h"

namespace pincer {

void write_settings(BitWriter& out, const ViewSettings& view);
/// A setting that is unknown, or does not fit the problem, keeps its default.
ViewSettings read_settings(BitReader& in, const Problem& problem);

}  // namespace pincer
