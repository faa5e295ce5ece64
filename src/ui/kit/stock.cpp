#include "ui/kit/stock.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace pincer {
namespace {

constexpr Font body_font{14};
constexpr Font header_font{14, true};
constexpr Font column_font{12, true};
constexpr std::uint8_t rounding = 8;

constexpr std::array<std::pair<ImGuiCol, Tone>, 7> colours{{
    {ImGuiCol_Text, Tone::ink},
    {ImGuiCol_Header, Tone::sunken},
    {ImGuiCol_HeaderHovered, Tone::line},
    {ImGuiCol_TableBorderLight, Tone::line},
    {ImGuiCol_TableBorderStrong, Tone::outline},
    {ImGuiCol_FrameBg, Tone::line},
    {ImGuiCol_PlotHistogram, Tone::ink},
}};

void push_font(Ui& ui, Font font) { ImGui::PushFont(ui.painter().fonts().stock_font(font.bold), font.line_height()); }

Rect last_rect() {
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 size = ImGui::GetItemRectSize();
  return {corner.x, corner.y, size.x, size.y};
}

}  // namespace

Stock::Stock(Ui& ui, Rect& area) : ui_(ui), area_(area), outer_right_(ImGui::GetCurrentWindow()->WorkRect.Max.x) {
  for (const auto& [part, tone] : colours) ImGui::GetStyle().Colors[part] = ImColor(ui.painter().colour(tone));
  ImGuiStyle& style = ImGui::GetStyle();
  style.FrameRounding = rounding;
  style.FramePadding = {10, ui.screen().has_touch ? 10.0F : 7.0F};
  style.ItemSpacing = {8, 8};
  style.CellPadding = {area.w < 400 ? 4.0F : 10.0F, 5};
  ImGui::SetCursorScreenPos({area.x, area.y});
  ImGui::BeginGroup();
  // A layer's window is the whole page, and widgets stretch to this edge.
  ImGui::GetCurrentWindow()->WorkRect.Max.x = ImGui::GetCurrentWindow()->ContentRegionRect.Max.x = area.right();
}

Stock::~Stock() {
  ImGui::GetCurrentWindow()->WorkRect.Max.x = ImGui::GetCurrentWindow()->ContentRegionRect.Max.x = outer_right_;
  ImGui::EndGroup();
  area_.cut_top(last_rect().h, ImGui::GetStyle().ItemSpacing.y);
}

void Stock::show(std::string_view text, const Look& look) {
  const std::string encoded = ui_.painter().fonts().encoded(text);
  const float left = ImGui::GetCursorScreenPos().x;
  const float room = ImGui::GetContentRegionAvail().x;
  push_font(ui_, look.font);
  ImGui::PushStyleColor(ImGuiCol_Text, ui_.painter().colour(look.ink));
  ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + room);
  if (look.align == Align::right) {
    const float width = ImGui::CalcTextSize(encoded.c_str(), nullptr, false, room).x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(room - width - 1, 0.0F));
  }
  ImGui::TextUnformatted(encoded.c_str());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
  ImGui::PopFont();
  if (text.empty()) return;
  ui_.element({left, last_rect().y, room, last_rect().h}, {.role = Role::paragraph, .text = text, .look = look});
}

void Stock::text(std::string_view text, Tone ink) { show(text, text_look(body_font, ink)); }

bool Stock::header(std::string_view title, bool& is_open) {
  push_font(ui_, header_font);
  ImGui::SetNextItemOpen(is_open);
  const bool shows_open = ImGui::CollapsingHeader(ui_.painter().fonts().encoded(title).c_str());
  const auto indent = static_cast<std::uint8_t>(ImGui::GetFontSize() + 3 * ImGui::GetStyle().FramePadding.x);
  ImGui::PopFont();

  Rect rect = last_rect();
  const Group heading(ui_, rect, {.role = Role::subheading, .key = "header"});
  const Look look{.fill = Tone::sunken, .font = header_font, .align = Align::left, .padding = indent};
  if (ui_.element(rect, {.role = Role::button, .text = title, .look = look, .key = "fold", .repeats = true})) {
    is_open = !is_open;
  }
  ui_.attribute("aria-expanded", shows_open ? "true" : "false");
  ui_.mark_if_cut(rect, look, title);
  if (ui_.is_plain()) ui_.decorate(rect.cut_left(indent), {}, {}, shows_open ? Icon::down : Icon::right);
  return shows_open;
}

void Stock::progress(std::string_view label, float fraction) {
  fraction = std::clamp(fraction, 0.0F, 1.0F);
  ImGui::ProgressBar(fraction, {-FLT_MIN, 6}, "");
  Rect rect = last_rect();
  ui_.element(rect, {.role = Role::progress, .look = filled(Tone::line, 3), .label = label});
  ui_.attribute("aria-valuenow", std::to_string(std::lround(fraction * 100)));
  if (ui_.is_plain()) ui_.decorate(rect.cut_left(rect.w * fraction), filled(Tone::ink, 3));
}

void Stock::gap(float height) { ImGui::Dummy({0, height}); }

Stock::Table::Table(Stock& stock, std::string_view label, std::span<const Column> columns)
    : stock_(stock), columns_(columns) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  table_.emplace(stock.ui_, Rect{corner.x, corner.y, stock.area_.w, 0}, Role::table, label);
  constexpr ImGuiTableFlags flags = ImGuiTableFlags_BordersInnerH | ImGuiTableFlags_PadOuterX |
                                    ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_NoSavedSettings;
  // Only a table that scrolls by itself, or one in a hidden window, is ever refused.
  const bool has_begun = ImGui::BeginTableEx("", table_->response.id, static_cast<int>(columns.size()), flags);
  IM_ASSERT(has_begun);
  for (const Column& column : columns) ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, column.weight);
  for (const Column& column : columns) add(Role::column_header, column.title, text_look(column_font, Tone::muted));
}

Stock::Table::~Table() {
  end_row();
  ImGui::EndTable();
  table_->end_at(last_rect().bottom());
}

void Stock::Table::cell(std::string_view text, Tone ink) { add(Role::cell, text, text_look(body_font, ink)); }

void Stock::Table::add(Role role, std::string_view text, Look look) {
  Ui& ui = stock_.ui_;
  cell_.reset();
  if (cells_.size() == columns_.size()) end_row();
  ImGui::TableNextColumn();
  const ImRect box = ImGui::TableGetCellBgRect(ImGui::GetCurrentTable(), ImGui::TableGetColumnIndex());
  if (!row_) {
    const Rect top{stock_.area_.x, box.Min.y, stock_.area_.w, 1};
    row_.emplace(ui, top, Role::row);
    if (ui.is_plain() && role == Role::cell) ui.decorate(top, filled(Tone::line, 0));
  }
  cell_.emplace(ui, Rect{box.Min.x, box.Min.y, box.GetWidth(), 0}, role);
  look.align = columns_[cells_.size()].align;
  cells_.push_back(&ui.overlay().last());
  stock_.show(text, look);
}

void Stock::Table::end_row() {
  const float bottom = std::max(ImGui::GetCurrentTable()->RowPosY2,
                                ImGui::GetCurrentWindow()->DC.CursorMaxPos.y + ImGui::GetStyle().CellPadding.y);
  cell_.reset();
  row_->end_at(bottom);
  for (Element* cell : std::exchange(cells_, {})) cell->rect.h = bottom - row_->response.rect.y;
  row_.reset();
}

}  // namespace pincer
