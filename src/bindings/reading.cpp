#include <emscripten/bind.h>

#include "app/homework/homework_limits.h"
#include "app/homework/roster.h"
#include "bindings/errors.h"
#include "formats/limits.h"
#include "formats/link/link.h"
#include "formats/source.h"

// What web/reading calls; web/reading/native.ts declares it.
namespace pincer {
namespace {

bool needs_splitting(const Source& source, const std::string& start) { return source.needs_splitting(start); }

bool is_plain(const std::string& start) { return is_plain_link(start); }

std::string unwrap_link(Source& source, const std::string& link) {
  return with_js_errors([&] { return source.unwrap_link(link); });
}

void set_text(Source& source, std::string text) {
  with_js_errors([&] { source.set_text(std::move(text)); });
}

void add_rows(Source& source, const std::string& text, const std::string& cell_end, const std::string& row_end) {
  with_js_errors([&] { source.add_rows(text, cell_end[0], row_end[0]); });
}

void end_text(Source& source) {
  with_js_errors([&] { source.end_text(); });
}

bool is_document(const Source& source, const std::string& start) { return source.is_document(start); }

std::string table_text(const Source& source) { return tab_separated(source.grid()); }

void check_limit(const std::string& name, double count) {
  const Limit& limit = name == "fileBytes"       ? limits::file_bytes
                       : name == "workbookBytes" ? limits::workbook_bytes
                       : name == "sheetRows"     ? limits::sheet_rows
                       : name == "handInBytes"   ? limits::hand_in_bytes
                                                 : limits::cells;
  with_js_errors([&] {
    if (count > static_cast<double>(limit.most)) limit.refuse(tr_later("The file"));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(reading) {
  emscripten::class_<Source>("Source")
      .constructor<std::string>()
      .function("unwrapLink", &unwrap_link)
      .function("needsSplitting", &needs_splitting)
      .function("setText", &set_text)
      .function("addRows", &add_rows)
      .function("endText", &end_text)
      .function("isDocument", &is_document)
      .function("tabSeparated", &table_text)
      .function("addNote", &Source::add_note);
  emscripten::function("isPlainLink", &is_plain);
  emscripten::function("checkLimit", &check_limit);
}

}  // namespace pincer
