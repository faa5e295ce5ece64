#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/ui.h"

namespace pincer {

/// Dear ImGui's own widgets, in Pincer's type and colours. ImGui lays them out down the area and paints them, and each
/// is then described to the overlay, which takes its clicks.
class Stock {
 public:
  /// What the widgets take up is cut off `area` when this ends.
  Stock(Ui& ui, Rect& area);
  ~Stock();
  Stock(const Stock&) = delete;
  Stock& operator=(const Stock&) = delete;

  /// It wraps.
  void text(std::string_view text, Tone ink = Tone::ink);
  /// A heading that folds what follows it. True if it is open. A click changes `is_open`.
  bool header(std::string_view title, bool& is_open);
  void progress(std::string_view label, float fraction);
  void gap(float height);

  class Table;

 private:
  void show(std::string_view text, const Look& look);

  Ui& ui_;
  Rect& area_;
  float outer_right_;
};

/// Cells fill it row by row.
class Stock::Table {
 public:
  struct Column {
    std::string title;
    /// Its share of the width.
    float weight = 1;
    Align align = Align::left;
  };

  /// `columns` must outlive it.
  Table(Stock& stock, std::string_view label, std::span<const Column> columns);
  ~Table();
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;

  /// Other widgets go under the text until the next cell.
  void cell(std::string_view text, Tone ink = Tone::ink);

 private:
  void add(Role role, std::string_view text, Look look);
  void end_row();

  Stock& stock_;
  std::span<const Column> columns_;
  std::optional<Group> table_;
  std::optional<Group> row_;
  std::optional<Group> cell_;
  /// The elements of this row's cells, whose height is known only when it ends.
  std::vector<Element*> cells_;
};

}  // namespace pincer
