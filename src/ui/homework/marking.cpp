#include <algorithm>
#include <cmath>

#include "app/homework/giving_out.h"
#include "app/homework/gradebook_text.h"
#include "base/sentences.h"
#include "base/text.h"
#include "ui/dialogs/output.h"
#include "ui/homework/control_row.h"
#include "ui/homework/desk.h"
#include "ui/homework/homework.h"
#include "ui/kit/scroll.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

constexpr double milliseconds_a_frame = 40;

enum class Part : std::uint8_t { students, mistakes, uncounted };

struct Marking {
  Part part = Part::students;
  std::string work_fragment;
};

void show_work(Page& page, std::size_t hand_in) {
  page.later([&page, hand_in] {
    Desk& desk = desk_of(page);
    page.state<Marking>().work_fragment = work_fragment(*desk.marker.worksheet(), desk.marker.hand_ins().at(hand_in));
    desk.shown_work = hand_in;
  });
}

void draw_work(Page& page, Rect& area, std::size_t hand_in) {
  Desk& desk = desk_of(page);
  Rect row = area.cut_top(34, 14);
  const std::string& back = tr("Back to the class");
  if (button(page.ui, row.cut_left(button_width(page.ui, back), 14), back))
    page.later([&desk] { desk.shown_work.reset(); });
  fitted_text(page.ui, row, hand_in_name(desk.marker.hand_ins()[hand_in]), text_look({14, true}));
  draw_as_student(page, area, tr("The student's work"), page.state<Marking>().work_fragment);
}

void clear_hand_ins(Page& page) {
  Marker& marker = desk_of(page).marker;
  marker.clear_hand_ins();
  page.notify(Notice{tr("The hand-ins are cleared."), false, tr("Undo"), [&marker] { marker.undo_clearing(); }});
}

void draw_intake(Page& page, Rect& area, const Gradebook* book) {
  Ui& ui = page.ui;
  const Marker& marker = desk_of(page).marker;
  const bool is_empty = marker.hand_ins().empty();
  if (is_empty) {
    Look zone = look::drop_zone(Tone::sunken, Tone::outline, false);
    zone.padding = 12;
    fitted_text(ui, area.cut_top(110, 12), tr("Drop the hand-ins here: files, or your course site's zip"), zone);
  }
  if (!draw_pasting(page, area, Marker::Typed::codes)) {
    ControlRow row(ui, area);
    if (!is_empty && row.button(tr("Download the gradebook"), look::primary, !book)) {
      download_text_file(page, {marker.worksheet()->title}, {"-gradebook.csv", "text/csv"},
                         gradebook_csv(*book, marker.marked()));
    }
    if (row.button(tr("Choose hand-ins"), is_empty ? look::primary : look::outlined))
      page.lasting<HomeworkServices>().pick_files(false);
    if (row.button(tr("Paste codes"))) start_pasting(page, Marker::Typed::codes);
    if (!is_empty && row.button(tr("Clear the hand-ins"), look::quiet)) page.later([&page] { clear_hand_ins(page); });
  }
  area.cut_top(4);
  draw_roster(page, area, tr("With a roster, Pincer also says who has not handed in, and who is not in the class."));
  area.cut_top(10);
}

/// The widths of the gradebook's columns.
struct Widths {
  Widths(float whole, std::size_t tasks) : task(std::min(std::floor((whole - 120 - total) / tasks), 56.0F)) {
    // A phone has no room for many tasks. A student's own work still shows each.
    if (task < 30) task = 0;
    name = whole - total - task * tasks;
  }

  float total = 56;
  float task;
  float name;
};

void draw_headings(Ui& ui, Rect rect, const Gradebook& book, const Widths& widths) {
  const Group row(ui, rect, Role::row);
  const Look look = text_look({12, true}, Tone::muted, Align::centre);
  ui.item(rect.cut_left(widths.name).inset(8, 0),
          {.role = Role::column_header, .text = tr("Student"), .look = look::section});
  for (std::size_t task = 0; widths.task > 0 && task < book.columns.size(); ++task) {
    const std::string name = tr("{number}. {task}", {{"number", task + 1}, {"task", book.columns[task].name}});
    ui.item(rect.cut_left(widths.task),
            {.role = Role::column_header, .text = local_number(task + 1), .look = look, .label = name, .tip = name});
  }
  ui.item(rect, {.role = Role::column_header, .text = tr("Total"), .look = look});
}

void draw_student(Page& page, Rect rect, const Gradebook& book, std::size_t place, const Widths& widths) {
  Ui& ui = page.ui;
  const Gradebook::Row& student = book.rows[place];
  const std::string key = std::to_string(place);
  const Group row(ui, rect, {.role = Role::row, .key = key});
  ui.decorate({rect.x, rect.y, rect.w, 1}, filled(Tone::line, 0));
  {
    Rect room = rect.cut_left(widths.name).inset(0, 2);
    const Group cell(ui, room, Role::cell);
    const std::string name = student_text(student.student);
    const std::string notes = as_paragraph(student.notes);
    Look look = text_look({14}, student.hand_in ? Tone::ink : Tone::muted);
    look.padding = 8;
    const Rect named = notes.empty() ? room : room.cut_left(std::min(ui.width(name, look.font) + 18, room.w * 0.7F));
    if (ui.item(named, {.role = student.hand_in ? Role::button : Role::text, .text = name, .look = look})) {
      show_work(page, *student.hand_in);
    }
    if (!notes.empty()) fitted_item(ui, room, {.role = Role::text, .text = notes, .look = look::small, .tip = notes});
  }
  const MarkedHandIn* marked = student.hand_in ? &desk_of(page).marker.marked()[*student.hand_in] : nullptr;
  for (std::size_t task = 0; widths.task > 0 && task < book.columns.size(); ++task) {
    Look look{.font = {13}, .radius = 6};
    if (marked && marked->points[task] >= book.columns[task].out_of) {
      look.fill = Tone::yes_fill;
    } else if (marked) {
      look.fill = marked->points[task] > 0 ? Tone::sunken : Tone::no_fill;
    }
    ui.item(rect.cut_left(widths.task).inset(2, 4),
            {.role = Role::cell, .text = marked ? points_text(marked->points[task]) : "–", .look = look});
  }
  ui.item(rect, {.role = Role::cell, .text = marked ? points_text(marked->total) : "–", .look = {.font = {14, true}}});
}

void draw_students(Page& page, Rect& area, const Gradebook& book) {
  const Widths widths(area.w, std::max<std::size_t>(book.columns.size(), 1));
  paragraph(page.ui, area, tr("Choose a name to see that student's answers."), look::small, 4);
  Group table(page.ui, area, Role::table, tr("Gradebook"));
  page.ui.attribute("aria-rowcount", std::to_string(book.rows.size() + 1));
  draw_headings(page.ui, area.cut_top(26), book, widths);
  const Rows rows(page.ui, area, book.rows.size(), 34);
  for (const std::size_t place : rows.in_sight()) draw_student(page, rows[place], book, place, widths);
  table.end_at(area.y);
}

void draw_mistakes(Ui& ui, Rect& area, const Gradebook& book) {
  if (book.mistakes.empty()) return paragraph(ui, area, tr("No answer that counts has a mistake."), look::note);
  Group list(ui, area, Role::list, tr("Commonest mistakes"));
  for (const Gradebook::CommonMistake& mistake : book.mistakes) {
    Group item(ui, area, Role::list_item);
    paragraph(ui, area, mistake.name, text_look({14, true}), 0);
    paragraph(ui, area, mistake_extent(mistake), look::small, 4);
    Rect bar = area.cut_top(6, 12);
    ui.decorate(bar, filled(Tone::line, 3));
    bar.w = std::max(bar.w * mistake.students / book.counted(), 6.0F);
    ui.decorate(bar, filled(Tone::ink, 3));
    item.end_at(bar.bottom());
  }
  list.end_at(area.y);
}

void draw_uncounted_one(Page& page, Rect& area, const Gradebook::Uncounted& entry) {
  Ui& ui = page.ui;
  Marker& marker = desk_of(page).marker;
  const MarkedHandIn& marked = marker.marked()[entry.hand_in];
  const std::string key = std::to_string(entry.hand_in);
  Group item(ui, area, {.role = Role::list_item, .key = key});
  ui.decorate(area.cut_top(1, 8), filled(Tone::line, 0));
  paragraph(ui, area, outcome_name(entry.outcome), text_look({12, true}, Tone::no), 0);
  paragraph(ui, area, hand_in_name(marked.hand_in), look::body, 0);
  paragraph(ui, area, entry.reason, look::note);
  if (marked.outcome == Outcome::counted) {
    ControlRow row(ui, area, 30);
    if (row.button(tr("See the work"))) show_work(page, entry.hand_in);
    if (row.button(entry.outcome == Outcome::repeat ? tr("Count this one instead") : tr("Count it"))) {
      page.later([&marker, number = entry.hand_in] { marker.choose(number); });
    }
    ui.text(row.take(120), tr("It would earn {points}.", {{"points", points_text(marked.total)}}), look::note);
  }
  item.end_at(area.y);
}

void draw_uncounted(Page& page, Rect& area, const Gradebook& book) {
  constexpr std::size_t most_listed = 200;
  if (book.uncounted.empty()) return paragraph(page.ui, area, tr("Every hand-in counts."), look::note);
  if (book.uncounted.size() > most_listed) {
    paragraph(page.ui, area,
              tr("These are the first {count}. The gradebook's file lists all.", {{"count", most_listed}}), look::note);
  }
  Group list(page.ui, area, Role::list, tr("Not counted"));
  for (std::size_t at = 0; at < std::min(book.uncounted.size(), most_listed); ++at) {
    draw_uncounted_one(page, area, book.uncounted[at]);
  }
  list.end_at(area.y);
}

void draw_results(Page& page, Rect& area, const Gradebook& book) {
  Ui& ui = page.ui;
  Part& part = page.state<Marking>().part;
  const std::string uncounted = tr("Not counted ({count})", {{"count", book.uncounted.size()}});
  if (const auto picked = chips(ui, area, tr("Results"), {tr("Students"), tr("Commonest mistakes"), uncounted},
                                static_cast<std::size_t>(part))) {
    part = static_cast<Part>(*picked);
  }
  area.cut_top(6);
  if (part == Part::students) draw_students(page, area, book);
  if (part == Part::mistakes) draw_mistakes(ui, area, book);
  if (part == Part::uncounted) draw_uncounted(page, area, book);
}

}  // namespace

void draw_marking(Page& page, Rect& area) {
  Ui& ui = page.ui;
  Desk& desk = desk_of(page);
  Marker& marker = desk.marker;
  if (desk.shown_work) return draw_work(page, area, *desk.shown_work);
  const Gradebook* book = marker.mark(Budget::milliseconds(milliseconds_a_frame));
  const std::size_t count = marker.hand_ins().size();
  if (marker.worksheet())
    paragraph(ui, area, on_one_line(marker.worksheet()->title), look::subheading, 4, Role::subheading);
  if (book && count > 0) paragraph(ui, area, gradebook_summary(*book, marker.marked()), look::body, 4, Role::alert);
  const auto is_for_other = [](const MarkedHandIn& one) { return one.outcome == Outcome::other_worksheet; };
  if (!marker.worksheet() || (book && book->counted() == 0 && std::ranges::any_of(marker.marked(), is_for_other))) {
    paragraph(ui, area, tr("To mark, Pincer needs the worksheet. Drop its file here by itself, or paste its link."),
              look::warning, 8);
    if (ControlRow(ui, area).button(tr("Open a worksheet file"))) page.lasting<HomeworkServices>().pick_files(false);
  }
  area.cut_top(8);
  draw_intake(page, area, book);
  if (book && count > 0) return draw_results(page, area, *book);
  if (book || !marker.worksheet()) return;
  progress(ui, area.cut_top(8, 8), tr("Marking"), static_cast<float>(marker.marked().size()) / count);
  ui.keep_drawing();
}

}  // namespace pincer
