#include <algorithm>
#include <array>
#include <utility>

#include "app/edits/attribute_edits.h"
#include "app/edits/value_edits.h"
#include "base/message.h"
#include "base/text.h"
#include "ui/editor/editing.h"
#include "ui/editor/editor.h"
#include "ui/kit/popups.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

constexpr float row_height = 38;
constexpr float row_gap = 6;

enum class Kind : std::uint8_t { flat, tree, ordered, sets };

struct AttributeList {
  /// The attribute whose details show. It is known by its name, so that it stays open when it is moved.
  std::string open;
  /// A tree with no groups yet is the same as a flat attribute, so only the page knows that one is meant.
  bool wants_tree = false;
  bool values_take_focus = false;
  std::optional<std::size_t> to_focus;
};

/// Draws the label of a field, in a column as wide as the widest of them. Gives the rest of the row.
Rect labelled(Ui& ui, Rect row, std::string_view label) {
  ui.decorate(row.cut_left(room_for(ui, {tr("Title"), tr("Name"), tr("About")}, look::note, 46)), look::note, label);
  return row;
}

void open_attribute(AttributeList& list, std::string name) {
  list.open = std::move(name);
  list.wants_tree = false;
}

void move(Page& page, std::size_t from, std::size_t to) {
  if (std::max(from, to) >= page.problem().language.size()) return;
  edit_later(
      page, [=](const Problem& problem) { return move_attribute(problem, from, to); },
      [&page, to] { page.state<AttributeList>().to_focus = to; });
}

std::string summary_of(const Problem& problem, std::size_t a) {
  if (problem.is_switched_off(a)) return tr("switched off");
  const Attribute& attribute = problem.language[a];
  std::vector<std::string> names;
  for (Value node = 1; node <= attribute.node_count() && names.size() < 12; ++node) {
    if (!attribute.is_group(node)) names.push_back(attribute.node_name(node));
  }
  return names.empty() ? tr("no values yet") : joined(names, attribute.is_ordered() ? " < " : ", ");
}

void draw_menu(Page& page, Rect rect, std::size_t a) {
  const Problem& problem = page.problem();
  const std::string label = tr("Change attribute {name}", {{"name", problem.language[a].name}});
  Menu menu(page.ui, icon_button(page.ui, rect, Icon::more, label), label, 190);
  if (!menu) return;
  if (menu.item(tr("Move up"), a == 0)) move(page, a, a - 1);
  if (menu.item(tr("Move down"), a + 1 == problem.language.size())) move(page, a, a + 1);
  if (menu.item(problem.is_switched_off(a) ? tr("Switch on") : tr("Switch off"))) {
    edit_later(page, [a](const Problem& now) { return switch_attribute(now, a); });
  }
  if (menu.item(tr("Remove"))) edit_later(page, [a](const Problem& now) { return remove_attribute(now, a); });
}

void take_drop(Page& page, Rect row, std::size_t a) {
  const std::optional<std::size_t> from = page.ui.dragged("attribute");
  const Rect zone = row.inset(0, -row_gap / 2);
  if (!from || *from == a || !page.ui.hovers(zone)) return;
  page.ui.decorate({row.x, (a < *from ? zone.y : zone.bottom()) - 1.5F, row.w, 3}, filled(Tone::ink, 2));
  if (page.ui.dropped(zone, "attribute")) move(page, *from, a);
}

void draw_row(Page& page, Rect rect, std::size_t a, bool is_open) {
  Ui& ui = page.ui;
  AttributeList& list = page.state<AttributeList>();
  const std::string& name = page.problem().language[a].name;
  const Look look{.fill = is_open ? Tone::sunken : Tone::card,
                  .border = is_open ? Tone::ink : Tone::line,
                  .dashed = ui.dragged("attribute") == a};
  const Group row(ui, rect, {.role = Role::box, .look = look, .key = name, .drag = {"attribute", a, name}});
  take_drop(page, rect, a);
  drag_handle(ui, rect.cut_left(26), {"attribute", a, name});
  const Rect more = rect.cut_right(32);
  const Response opener =
      ui.item(rect.inset(0, 3), {.role = Role::button, .label = tr("Attribute {name}", {{"name", name}})});
  ui.attribute("aria-expanded", is_open ? "true" : "false");
  ui.decorate(rect.cut_right(20), look::quiet, {}, is_open ? Icon::up : Icon::down);
  const Look name_look = text_look({14, true}, page.problem().is_switched_off(a) ? Tone::muted : Tone::ink);
  ui.decorate(rect.cut_left(std::min(ui.width(name, name_look.font) + 4, rect.w * 0.7F), 6), name_look, name);
  if (!is_open) ui.decorate(rect, look::small, summary_of(page.problem(), a));
  if (list.to_focus == a) {
    ui.focus(opener.id);
    list.to_focus.reset();
  }
  if (opener.clicked) open_attribute(list, is_open ? "" : name);
  if (opener.focused && ui.key("Alt+ArrowUp")) move(page, a, a - 1);
  if (opener.focused && ui.key("Alt+ArrowDown")) move(page, a, a + 1);
  draw_menu(page, more, a);
}

void draw_kinds(Page& page, Rect& area, std::size_t a) {
  static constexpr std::array hints{
      tr_later("A hypothesis names one value, or any."),
      tr_later("A hypothesis may name a group. Drag a value by its dots onto another to group them."),
      tr_later("A hypothesis names a range. The lowest value comes first."),
      tr_later("A hypothesis may name several values: one or another.")};
  AttributeList& list = page.state<AttributeList>();
  const Attribute& attribute = page.problem().language[a];
  const bool is_tree = attribute.has_groups() || list.wants_tree;
  const auto kind = static_cast<std::size_t>(attribute.is_ordered() ? Kind::ordered
                                             : attribute.is_set()   ? Kind::sets
                                             : is_tree              ? Kind::tree
                                                                    : Kind::flat);
  const std::optional<std::size_t> picked =
      chips(page.ui, area, tr("Kind"), {tr("Flat"), tr("Tree"), tr("Ordered"), tr("Sets")}, kind);
  Rect hint = area;
  const Look minor{.border = Tone::line, .ink = Tone::muted, .font = {13}};
  const Rect outline = hint.cut_right(room_for(page.ui, {tr("Outline")}, minor, 66), 6).cut_top(27);
  paragraph(page.ui, hint, tr(hints.at(kind)), look::small);
  if (button(page.ui, outline, tr("Outline"), minor)) open_outline_dialog(page, a);
  area.cut_top(std::max(hint.y - area.y, outline.h + 6));
  if (page.workspace.draft({DraftKey::Field::outline, attribute.name})) {
    paragraph(page.ui, area, tr("The outline that you were typing is waiting under Outline."), text_look({12, true}));
  }
  if (!picked || *picked == kind) return;
  list.wants_tree = static_cast<Kind>(*picked) == Kind::tree;
  static constexpr std::array kinds{Attribute::Kind::tree, Attribute::Kind::tree, Attribute::Kind::ordered,
                                    Attribute::Kind::set};
  edit_later(page, [a, to = kinds.at(*picked)](const Problem& problem) { return set_kind(problem, a, to); });
}

void draw_details(Page& page, Rect& whole, std::size_t a) {
  Ui& ui = page.ui;
  AttributeList& list = page.state<AttributeList>();
  const std::string& name = page.problem().language[a].name;
  Rect area = whole.inset(8, 0);
  Group group(ui, area, {.role = Role::group, .label = tr("Details of {name}", {{"name", name}}), .key = "details"});
  area.cut_top(2);
  const DraftKey key{DraftKey::Field::attribute_name, name};
  const Rect name_row = labelled(ui, area.cut_top(32, 8), tr("Name"));
  if (const auto typed = name_field(page, name_row, key, {.label = tr("Attribute name"), .value = name})) {
    use_draft_later(
        page, key, [a, text = *typed](const Problem& problem) { return rename_attribute(problem, a, text); },
        [&page, &list, a] { list.open = page.problem().language[a].name; });
  }
  draw_kinds(page, area, a);
  draw_value_tree(page, area, a, std::exchange(list.values_take_focus, false));
  group.end_at(area.y);
  whole.cut_top(area.y - whole.y + 6);
}

void draw_rows(Page& page, Rect& area, std::size_t first, std::size_t end, std::size_t open) {
  const Rows rows(page.ui, area, end - first, row_height, row_gap);
  for (const std::size_t row : rows.in_sight()) draw_row(page, rows[row], first + row, first + row == open);
}

void draw_adding(Page& page, Rect& area) {
  AttributeList& list = page.state<AttributeList>();
  area.cut_top(4);
  const DraftKey key{DraftKey::Field::new_attribute};
  const Field field{.label = tr("New attribute"), .placeholder = tr("Add an attribute")};
  if (const auto typed = adding_field(page, area.cut_top(control_height, 6), key, field)) {
    use_draft_later(
        page, key, [text = *typed](const Problem& problem) { return add_attribute(problem, text); },
        [&page, &list] {
          const Attribute& added = page.problem().language.back();
          list.values_take_focus = added.node_count() == 0;
          open_attribute(list, list.values_take_focus ? added.name : "");
        });
  }
  paragraph(page.ui, area, tr("Its values may follow: “Sky: Sunny, Rainy”."), look::small, 12);
  const Language& language = page.problem().language;
  const bool is_ready = page.problem().examples.empty() && !language.empty() && language.front().node_count() > 0;
  if (is_ready && wide_button(page.ui, area, tr("Go on to the examples"), look::primary)) page.side_tab = SideTab::add;
}

}  // namespace

void resume_typing(Page& page) {
  struct Resumed {
    std::size_t opening = 0;
    bool was_blank = false;
  };
  auto& [opening, was_blank] = page.state<Resumed>();
  if (!changed(opening, page.workspace.versions().opening)) return;
  const Work& work = page.workspace.work();
  // A blank problem opens on the Attributes tab, and the problem opened after it goes back to the usual tab.
  const bool follows_blank = std::exchange(was_blank, work.problem->language.empty());
  if (work.editing || follows_blank)
    page.side_tab = page.view().embedded && !work.editing ? SideTab::step : SideTab::add;
  if (was_blank) page.side_tab = SideTab::attributes;
  for (const auto& [key, text] : work.drafts) {
    if (key.field < DraftKey::Field::table) page.side_tab = SideTab::attributes;
    if (!key.attribute.empty()) open_attribute(page.state<AttributeList>(), key.attribute);
  }
}

void draw_attributes(Page& page, Rect rect) {
  Ui& ui = page.ui;
  const Problem& problem = page.problem();
  Scroll scroll(ui, rect.inset(1, 4), tr("Attribute list"), {page.shape == Shape::wide ? 15.0F : 11.0F, 6});
  Rect& area = scroll.area;
  const Field title{.label = tr("Title"), .value = problem.title, .placeholder = tr("What is to be learned?")};
  if (const auto typed =
          name_field(page, labelled(ui, area.cut_top(32, 14), tr("Title")), {DraftKey::Field::title}, title)) {
    use_draft_later(page, {DraftKey::Field::title},
                    [text = *typed](const Problem& now) { return rename_problem(now, text); });
  }
  const std::size_t count = problem.language.size();
  const std::size_t open = std::ranges::find(problem.language, page.state<AttributeList>().open, &Attribute::name) -
                           problem.language.begin();
  draw_rows(page, area, 0, std::min(open + 1, count), open);
  if (open < count) {
    draw_details(page, area, open);
    draw_rows(page, area, open + 1, count, open);
  }
  draw_adding(page, area);
  const std::string note = on_one_line(problem.about);
  const Field about{.label = tr("About"), .value = note, .placeholder = tr("A note for the reader, if any")};
  if (const auto typed =
          name_field(page, labelled(ui, area.cut_top(32, 6), tr("About")), {DraftKey::Field::about}, about)) {
    use_draft_later(page, {DraftKey::Field::about},
                    [text = *typed](const Problem& now) { return describe_problem(now, text); });
  }
}

}  // namespace pincer
