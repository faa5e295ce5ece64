#include <algorithm>

#include "base/message.h"
#include "base/text.h"
#include "ui/dialogs/opening.h"
#include "ui/kit/popups.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

using About = Doubt::About;

/// In the order of `Use`.
Names use_names() {
  return {tr("Categories"), tr("Ordered"), tr("Sets"), tr("Label"), tr("Row names"), tr("Leave out")};
}

const Names encodings{"UTF-8",     "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254",
                      "macintosh", "GB18030",      "Big5",         "Shift_JIS",    "EUC-KR",       "UTF-16LE"};

/// The column whose values the user has asked to arrange.
struct Arranging {
  std::optional<std::size_t> column;
};

class Preview {
 public:
  explicit Preview(Page& page) : page_(page), ui_(page.ui), opening_(page.state<Opening>()) {}

  void draw() {
    Dialog dialog(ui_,
                  opening_.name.empty() ? tr("How to read the table")
                                        : tr("How to read {file}", {{"file", on_one_line(opening_.name)}}),
                  700);
    Rect& area = dialog.area();
    if (dialog.has_just_opened()) arranging_.reset();
    draw_question(area);
    if (!column_to_arrange()) draw_label_choice(area);
    // The two lists share what the window has left, and scroll.
    const float room = std::max(ui_.bounds().h - 440, 190.0F);
    const float top = area.y;
    if (const std::optional<std::size_t> column = column_to_arrange()) {
      draw_order(area, *column, room * 0.55F);
    } else {
      draw_classes(area, room * 0.42F);
    }
    draw_columns(area, std::max(room - (area.y - top) + 26, 110.0F));
    draw_file_choices(area);
    draw_day_choice(area);
    const bool is_cancelled = draw_buttons(area.cut_top(control_height, 8));
    if (is_cancelled || dialog.was_dismissed()) {
      opening_.reply.result.body = {};
      end_file_task(page_);
    } else if (has_changed_) {
      read_again(page_);
    }
  }

 private:
  /// Gives the options to be changed, and notes that the file must be read again.
  TableOptions& change() {
    has_changed_ = true;
    return opening_.choices.options;
  }

  std::size_t label() const {
    return std::ranges::find(reading_.columns, Use::label, &ColumnReading::use) - reading_.columns.begin();
  }

  void choose_use(std::size_t column, Use use) {
    const std::string number = std::to_string(column + 1);
    TableOptions& options = change();
    std::erase_if(options.uses, [&](const ColumnChoice& old) {
      return old.column == number || (use == Use::label && old.use == use);
    });
    std::erase_if(options.orders, [&](const OrderChoice& old) { return old.column == number; });
    options.uses.push_back({number, use});
    if (use != Use::label && column != label()) return;
    options.positive = options.negative = {};
    opening_.wants_classes = false;
  }

  /// Settles every class as it is shown, but for the one that is flipped.
  void choose_classes(std::optional<std::size_t> flipped) {
    choose_use(label(), Use::label);
    for (std::size_t at = 0; at < reading_.classes.size(); ++at) {
      const ClassReading& value = reading_.classes[at];
      (value.positive != (at == flipped) ? change().positive : change().negative).push_back(value.name);
    }
  }

  void choose_order(std::size_t column, std::vector<std::string> values) {
    choose_use(column, Use::ordered);
    change().orders.push_back({std::to_string(column + 1), std::move(values)});
    arranging_ = column;
  }

  /// More than two, and no more than the reading lists.
  bool has_several_classes() const {
    return reading_.classes.size() > 2 && reading_.classes.size() == reading_.columns[label()].different;
  }

  bool asks_for_order() const { return reading_.doubt && reading_.doubt->about == About::order; }

  std::optional<std::size_t> column_to_arrange() const {
    const std::optional<std::size_t> column = asks_for_order() ? reading_.doubt->column
                                              : reading_.doubt ? std::nullopt
                                                               : arranging_;
    return column && *column < reading_.columns.size() && !reading_.columns[*column].order.empty() ? column
                                                                                                   : std::nullopt;
  }

  /// A question that the dialog's own controls answer, in place of the doubt's words for the command line.
  std::string invitation(const Doubt& doubt) const {
    if (doubt.about == About::classes && doubt.cell.empty() && opening_.choices.options.positive.empty())
      return has_several_classes()
                 ? tr("The label is the column to predict. Learn all its classes, or tick those that count as yes.")
                 : tr("Tick the values that count as yes, or make another column the label.");
    if (!asks_for_order() || !column_to_arrange()) return "";
    return tr("The file does not say in which order the values of {column} come. Drag them into it.",
              {{"column", in_quotes(reading_.columns[doubt.column].name)}});
  }

  void draw_names_offer(Rect& area) {
    const auto found = std::ranges::find(reading_.columns, true, &ColumnReading::may_name_rows);
    if (found == reading_.columns.end()) return;
    const std::string text = tr("Read {column} as row names", {{"column", in_quotes(found->name)}});
    Rect row = area.cut_top(32, 12);
    if (fitted_button(ui_, row.cut_left(std::min(button_width(ui_, text), row.w)), text))
      choose_use(found - reading_.columns.begin(), Use::row_names);
  }

  void draw_question(Rect& area) {
    paragraph(ui_, area, opening_.error, look::warning, 10, Role::alert);
    if (!opening_.error.empty()) return;
    if (!reading_.doubt) {
      // It takes the question's place, so that what is below stays under the pointer.
      paragraph(ui_, area, reading_sentences(reading_), look::note, 10);
      return draw_names_offer(area);
    }
    const Doubt& doubt = *reading_.doubt;
    const std::string invited = invitation(doubt);
    paragraph(ui_, area, invited.empty() ? text_of(doubt.cause) : invited, invited.empty() ? look::warning : look::body,
              10, Role::alert);
    const bool has_no_answer = doubt.about == About::label     ? label() == reading_.columns.size()
                               : doubt.about == About::classes ? doubt.cell.empty()
                                                               : doubt.about == About::order;
    if (has_no_answer) return;
    Rect row = area.cut_top(32, 12);
    const auto offer = [&](std::string_view text) {
      return fitted_button(ui_, flow(area, row, button_width(ui_, text), 8), text).clicked;
    };
    switch (doubt.about) {
      case About::classes:
        if (offer(tr("Count the unticked values as no"))) choose_classes(std::nullopt);
        break;
      case About::header:
        if (offer(tr("It is a header"))) change().has_header = true;
        if (offer(tr("It is an example"))) change().has_header = false;
        break;
      case About::untagged:
        if (offer(tr("Leave such rows out"))) change().skip_untagged = true;
        break;
      case About::word_among_numbers:
        if (offer(tr("Read {cell} as unknown", {{"cell", in_quotes(doubt.cell)}})))
          change().unknown.push_back(doubt.cell);
        break;
      case About::decimal_mark: {
        const bool is_comma = doubt.cell.find(',') != std::string::npos;
        if (offer(tr("Thousands"))) change().decimal_mark = is_comma ? '.' : ',';
        if (offer(tr("Decimals"))) change().decimal_mark = is_comma ? ',' : '.';
        break;
      }
      case About::day_or_month:
        if (offer(tr("Day first"))) change().day_first = true;
        if (offer(tr("Month first"))) change().day_first = false;
        break;
      case About::label:
        if (offer(tr("The label is {column}", {{"column", in_quotes(reading_.columns[label()].name)}}))) {
          const std::vector<std::string> positive = opening_.choices.options.positive;
          choose_use(label(), Use::label);
          change().positive = positive;
        }
        break;
      case About::order:
        break;
    }
  }

  /// A list that holds `current`, whatever that is. Gives the name that was picked.
  std::optional<std::string> pick(Rect rect, std::string_view label, Names names, std::string_view current) {
    if (std::ranges::find(names, current) == names.end()) names.push_back(current);
    const auto picked = select(ui_, rect, label, names, std::ranges::find(names, current) - names.begin());
    return picked ? std::optional(std::string(names[*picked])) : std::nullopt;
  }

  void draw_file_choices(Rect& area) {
    const FileReply& reply = opening_.reply;
    const bool has_list = reply.sheets.size() > 1 || !reply.encoding.empty();
    if (reading_.is_declared && !has_list) return;
    const bool is_text = !reply.encoding.empty();
    const std::string& list_label = is_text ? tr("Encoding") : tr("Sheet");
    const Look label_look = text_look({13}, Tone::muted, Align::right);
    const float label_width = room_for(ui_, {list_label}, label_look, 0);
    const float list_width = std::min(150.0F, area.w * 0.42F);
    Rect row = area.cut_top(32, 8);
    if (!reading_.is_declared) {
      const std::string& header = tr("First row is a header");
      if (checkbox(ui_, flow(area, row, checkbox_width(ui_, header), 8), header, reading_.has_header))
        change().has_header = !reading_.has_header;
    }
    if (!has_list) return;
    if (row.w < label_width + list_width + 8) row = area.cut_top(32, 8);
    const Rect list = row.cut_right(list_width, 8);
    ui_.decorate(row, label_look, list_label);
    std::string& chosen = is_text ? opening_.choices.encoding : opening_.choices.sheet;
    const std::string shown = !chosen.empty() ? chosen : is_text ? reply.encoding : reply.sheet;
    if (const auto picked =
            pick(list, list_label, is_text ? encodings : Names(reply.sheets.begin(), reply.sheets.end()), shown)) {
      chosen = *picked;
      change() = {};
    }
  }

  /// An answer to the question of day and month can be taken back.
  void draw_day_choice(Rect& area) {
    const std::optional<bool> day_first = opening_.choices.options.day_first;
    if (day_first && checkbox(ui_, area.cut_top(24, 12), tr("The day comes before the month"), *day_first))
      change().day_first = !*day_first;
  }

  /// A framed list that scrolls if it must.
  template <class DrawRow>
  void draw_list(Rect& area, std::string_view label, std::size_t count, float height, float most,
                 const DrawRow& draw_row) {
    const Rect frame = area.cut_top(std::min(count * height + 10, most), 12);
    ui_.decorate(frame, look::card);
    Scroll scroll(ui_, frame.inset(1), label, {10, 4});
    const Rows rows(ui_, scroll.area, count, height);
    for (const std::size_t at : rows.in_sight()) draw_row(rows[at], at);
  }

  void draw_label_choice(Rect& area) {
    if (label() == reading_.columns.size()) return;
    Rect row = area.cut_top(32, 8);
    ui_.decorate(row.cut_left(room_for(ui_, {tr("Label column")}, look::note, 92)), look::note, tr("Label column"));
    const auto name_at = [&](std::size_t at) -> std::string_view { return reading_.columns[at].name; };
    row.w = std::min(row.w, 260.0F);
    if (const auto picked = select(ui_, row, tr("Label column"), reading_.columns.size(), name_at, label()))
      choose_use(*picked, Use::label);
  }

  void draw_classes(Rect& area, float most) {
    if (reading_.classes.empty()) return;
    wrapping_section(
        ui_, area,
        tr("Values of {column} that count as yes", {{"column", on_one_line(reading_.columns[label()].name)}}));
    draw_list(area, tr("Classes"), reading_.classes.size(), 30, std::max(most, 75.0F), [&](Rect row, std::size_t at) {
      const ClassReading& value = reading_.classes[at];
      const Group group(ui_, row, {.role = Role::box, .key = value.name});
      const bool is_roomy = row.w > 440;
      // Translators: These say whether one hypothesis can tell this value from the rest. Keep them short.
      const std::string& fitting = tr("one rule fits");
      const std::string& failing = tr("no single rule fits");
      const Rect fits = row.cut_right(room_for(ui_, {fitting, failing}, look::note, is_roomy ? 150 : 60), 8);
      const Rect count = row.cut_right(is_roomy ? 130 : 0);
      if (checkbox(ui_, row, value.name, value.positive)) choose_classes(at);
      if (is_roomy) fitted_text(ui_, count, trn("{count} example", "{count} examples", value.count), look::note);
      if (!value.fits) return;
      ui_.text(fits, *value.fits ? fitting : failing, text_look({13}, *value.fits ? Tone::specific : Tone::muted));
    });
    if (has_several_classes()) draw_classes_offer(area);
  }

  /// The problem behind the window on all the classes is the first against the rest, unless some are ticked.
  void draw_classes_offer(Rect& area) {
    const bool has_yes = std::ranges::any_of(reading_.classes, &ClassReading::positive);
    const std::string text = trn("Learn all {count} class", "Learn all {count} classes", reading_.classes.size());
    if (!fitted_button(ui_, area.cut_top(32, 12), text, has_yes ? look::outlined : look::primary)) return;
    choose_classes(has_yes ? std::nullopt : std::optional<std::size_t>(0));
    opening_.wants_classes = true;
  }

  void draw_order(Rect& area, std::size_t column, float most) {
    constexpr std::string_view kind = "ordered value";
    const std::vector<std::string>& values = reading_.columns[column].order;
    const auto move = [&](std::size_t from, std::size_t to) {
      std::vector<std::string> moved = values;
      moved.erase(moved.begin() + from);
      moved.insert(moved.begin() + to, values[from]);
      choose_order(column, std::move(moved));
    };
    Rect heading = area.cut_top(28, 6);
    const std::string_view done = asks_for_order() ? tr("Keep this order") : tr("Done");
    if (button(ui_, heading.cut_right(button_width(ui_, done), 8), done)) {
      if (asks_for_order()) choose_order(column, values);
      arranging_.reset();
    }
    fitted_text(ui_, heading, tr("{column}, lowest first", {{"column", on_one_line(reading_.columns[column].name)}}),
                look::section);
    draw_list(area, tr("Order"), values.size(), 32, std::max(most, 106.0F), [&](Rect row, std::size_t at) {
      const std::string& name = values[at];
      const Drag drag{kind, at, name};
      const Rect whole = row;
      const Group group(ui_, row, {.role = Role::group, .label = name, .key = name, .drag = drag});
      drag_handle(ui_, row.cut_left(24, 4), drag);
      // Keys come faster than the file is read again, and a move must start from the order as it then is.
      const bool is_settled = !file_task_time(page_);
      const Rect down = row.cut_right(30, 2);
      if (icon_button(ui_, row.cut_right(30, 8), Icon::up, tr("Move {name} up", {{"name", name}}), at == 0) &&
          is_settled)
        move(at, at - 1);
      if (icon_button(ui_, down, Icon::down, tr("Move {name} down", {{"name", name}}), at + 1 == values.size()) &&
          is_settled)
        move(at, at + 1);
      const std::optional<std::size_t> from = ui_.dragged(kind);
      ui_.text(row, on_one_line(name), from == at ? text_look({14}, Tone::muted) : look::body);
      if (!from || from == at || *from >= values.size() || !ui_.hovers(whole)) return;
      ui_.decorate({whole.x, whole.y + (at > *from ? whole.h : 0) - 1.5F, whole.w, 3}, filled(Tone::ink, 2));
      if (ui_.dropped(whole, kind)) move(*from, at);
    });
  }

  void draw_columns(Rect& area, float most) {
    section(ui_, area, trn("{count} column", "{count} columns", reading_.columns.size()));
    const Names uses = use_names();
    const float order_width = std::max(76.0F, ui_.width(tr("Order"), {13}) + 26);
    draw_list(area, tr("Columns"), reading_.columns.size(), 36, most, [&](Rect row, std::size_t at) {
      const ColumnReading& column = reading_.columns[at];
      const Group group(ui_, row, {.role = Role::box, .key = std::to_string(at)});
      const Rect use = row.cut_right(std::max(row.w > 440 ? 150.0F : 124.0F, select_width(ui_, uses)), 8).inset(0, 3);
      const Tone tone = column.use == Use::ignored ? Tone::muted : Tone::ink;
      const bool is_roomy = row.w > 250;
      const float name_width = is_roomy ? row.w * 0.3F : row.w - (column.order.empty() ? 0 : order_width);
      ui_.text(row.cut_left(name_width, 8), on_one_line(column.name), text_look({13, true}, tone));
      const Rect count = row.cut_right(row.w > 260 ? 130 : 0, 8);
      if (!column.order.empty()) {
        const std::string order = on_one_line(joined(column.order, " < "));
        const std::string order_label = tr("Order of {column}: {values}", {{"column", column.name}, {"values", order}});
        const Look look{.border = Tone::outline, .font = {13}, .align = Align::left, .padding = 8};
        const Item item{.role = Role::button,
                        .text = is_roomy ? std::string_view(order) : tr("Order"),
                        .look = look,
                        .label = order_label,
                        .disabled = reading_.doubt.has_value()};
        if (ui_.item(row.inset(0, 4), item)) arranging_ = at;
      } else if (row.w > 40) {
        ui_.text(row, on_one_line(joined(column.sample, ", ")), look::note);
      }
      if (count.w > 0) {
        std::vector<std::string> counts{trn("{count} value", "{count} values", column.different)};
        if (column.unknowns > 0) counts.push_back(trn("{count} unknown", "{count} unknown", column.unknowns));
        fitted_text(ui_, count, joined(counts, ", "), look::small);
      }
      const auto picked = select(ui_, use, tr("Use of {column}", {{"column", column.name}}), uses,
                                 static_cast<std::size_t>(std::min(column.use, Use::ignored)));
      if (picked) choose_use(at, static_cast<Use>(*picked));
    });
  }

  /// True for Cancel.
  bool draw_buttons(Rect row) {
    const std::optional<double> time = file_task_time(page_);
    const bool is_ready = !time && !has_changed_ && opening_.error.empty() && !opening_.reply.result.body.empty();
    const float width = room_for(ui_, {tr("Open"), tr("Cancel")}, look::outlined, 96);
    const Rect open = row.cut_right(width, 8);
    const bool is_cancelled = button(ui_, row.cut_right(width, 16), tr("Cancel")).clicked;
    if (time > 300.0) draw_task_progress(page_, row.inset(0, 14));
    if (time) ui_.wake_in(100);
    if (button(ui_, open, tr("Open"), look::primary, !is_ready)) {
      end_file_task(page_);
      page_.later([&page = page_] { open_as_read(page); });
    }
    return is_cancelled;
  }

  Page& page_;
  Ui& ui_;
  Opening& opening_;
  const Reading& reading_ = opening_.reply.result.report.reading;
  std::optional<std::size_t>& arranging_ = page_.state<Arranging>().column;
  bool has_changed_ = false;
};

}  // namespace

void preview_dialog(Page& page) { Preview(page).draw(); }

}  // namespace pincer
