#pragma once

#include <string>
#include <string_view>

#include "formats/worksheet/worksheet.h"

namespace pincer {

/// Otherwise what a link gives as its worksheet is the name of a built-in lesson.
inline bool is_worksheet_file(std::string_view source) { return source.find('{') != std::string_view::npos; }
/// Whether JSON with this start is meant as a worksheet, rather than as a problem.
bool looks_like_worksheet(std::string_view text);
/// A draft may have no pages, or pages whose tasks cannot be done yet.
enum class Strictness : bool { finished, draft };
/// Throws InputError, which names the page.
Worksheet read_worksheet(std::string_view json, Strictness strictness = Strictness::finished);
std::string write_worksheet(const Worksheet& worksheet);

/// Throws InputError if the page's task cannot be done on its problem.
void check_page(const WorksheetPage& page);

}  // namespace pincer
