#include "ui/shell/more_menu.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "app/activities/present/presentation.h"
#include "app/activities/worksheet/lessons.h"
#include "base/message.h"
#include "ui/activities/check.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/evaluation.h"
#include "ui/dialogs/experiments.h"
#include "ui/homework/homework.h"
#include "ui/kit/popups.h"
#include "ui/shell/fitting.h"
#include "ui/shell/language.h"
#include "ui/shell/shell.h"
#include "ui/shell/theme.h"
#include "ui/worksheet/player.h"

namespace pincer {
namespace {

struct Entry {
  MessageId name;
  void (*act)(Page&);
  /// An entry that cannot be used just now is left out.
  bool (*is_offered)(const Page&) = nullptr;
  /// On a wide page it is a button of the bar instead.
  bool is_button = false;
};

template <void (*dialog)(Page&)>
void open(Page& page) {
  page.dialog = dialog;
}

bool has_language(const Page& page) { return !page.problem().language.empty(); }
bool can_evaluate(const Page& page) { return has_language(page) && page.policy().shows_outcome; }

/// A rule parts each group from the next.
const std::vector<std::vector<Entry>> groups{
    // Learning.
    {
        {tr_later("Check my answer"), open_check, offers_check},
        {tr_later("Learn the idea"), [](Page& page) { open_lesson(page, lesson::idea); }},
        {tr_later("Near and far misses"), [](Page& page) { open_lesson(page, lesson::misses); }},
        {tr_later("Terms"), open<terms_dialog>},
        // Translators: keep the English word too, for someone who cannot read this language: "Langue (Language)".
        {trc_later("menu", "Language"), open<language_dialog>, can_choose_language},
    },
    // Data.
    {
        {.name = tr_later("Open file"), .act = [](Page& page) { page.browser.pick_file(); }, .is_button = true},
        {tr_later("Paste a table"), open<paste_dialog>},
        {tr_later("Change how it was read"), [](Page& page) { page.later([&page] { change_reading(page); }); },
         can_change_reading},
        {tr_later("Classify a file"), open<classify_file_dialog>, has_language},
        {tr_later("Evaluate"), open<evaluate_dialog>, can_evaluate},
        {tr_later("Experiments"), open_experiments, can_experiment},
        {tr_later("Inside the engine"), open<engine_dialog>},
    },
    // Teaching.
    {
        {tr_later("Present"), [](Page& page) { page.later([&page] { start_presenting(page.workspace); }); },
         [](const Page& page) { return can_present(page.workspace); }},
        {.name = tr_later("Export"), .act = open<export_dialog>, .is_button = true},
        {tr_later("Embed"), open<embed_dialog>},
        {tr_later("Make a worksheet"), make_worksheet, may_open_homework},
        {tr_later("Mark hand-ins"), mark_hand_ins, may_open_homework},
    },
};

template <class Use>
void for_each_button(const Use& use) {
  for (const std::vector<Entry>& group : groups) {
    for (const Entry& entry : group) {
      if (entry.is_button) use(entry);
    }
  }
}

constexpr Look plain_pill{.border = Tone::outline, .font = {13}, .radius = 16, .padding = 6};
constexpr Look chosen_pill{.fill = Tone::ink, .ink = Tone::card, .font = {13}, .radius = 16, .padding = 6};

/// A setting as a row of pills, which takes far less of the menu than a line for each choice.
std::optional<std::size_t> pills(Ui& ui, Menu& menu, std::string_view heading, const Names& names,
                                 std::size_t selected) {
  menu.heading(heading);
  Rect area = menu.area().inset(10, 0);
  Group group(ui, area, Role::group, heading);
  Rect row = area.cut_top(ui.screen().has_touch ? 34 : 27, 5);
  std::optional<std::size_t> picked;
  for (std::size_t place = 0; place < names.size(); ++place) {
    const Item pill{.role = Role::menu_choice,
                    .text = names[place],
                    .look = place == selected ? chosen_pill : plain_pill,
                    .selected = place == selected};
    if (ui.item(flow(area, row, ui.width(names[place], pill.look.font) + 20, 5), pill)) picked = place;
  }
  group.end_at(area.y);
  menu.area().cut_top(area.y - menu.area().y);
  if (picked) menu.close();
  return picked;
}

template <class Setting>
void choices(Page& page, Menu& menu, std::string_view heading, Setting ViewSettings::* field, const Names& names) {
  if (const auto picked = pills(page.ui, menu, heading, names, static_cast<std::size_t>(page.view().*field)))
    page.change_view(field, static_cast<Setting>(*picked));
}

}  // namespace

void draw_more_menu(Page& page, Rect rect, Overflow overflow) {
  Ui& ui = page.ui;
  const Item opener{.role = Role::button, .look = look::quiet, .label = tr("More"), .icon = Icon::more};
  const float width = menu_width(ui, {tr("Change how it was read"), tr("Inside the engine")}, 300);
  Menu menu(ui, ui.item(rect, opener), tr("More"), width);
  if (!menu) return;
  const bool has_redo = overflow.redo && page.saver().next_in_history(true);
  if (overflow.share && menu.item(tr("Share link"))) page.dialog = share_dialog;
  if (has_redo && menu.item(tr("Redo"))) undo_or_redo(page, true);
  if (overflow.share || has_redo) menu.rule();
  for (const std::vector<Entry>& group : groups) {
    const float top = menu.area().y;
    for (const Entry& entry : group) {
      const bool is_listed = (overflow.actions || !entry.is_button) && (!entry.is_offered || entry.is_offered(page));
      if (is_listed && menu.item(tr(entry.name))) entry.act(page);
    }
    if (menu.area().y > top) menu.rule();
  }
  choices(page, menu, tr("Hypotheses"), &ViewSettings::notation,
          {tr("⟨Sunny, ?⟩"), tr("[Sunny, *]"), tr("In words"), tr("Sky = Sunny ∧ …")});
  const Names themes{tr("As the device"), tr("Light"), tr("Dark")};
  if (const auto picked = pills(ui, menu, tr("Theme"), themes, static_cast<std::size_t>(viewer_theme(page))))
    choose_theme(page, static_cast<Theme>(*picked));
  choices(page, menu, tr("Text"), &ViewSettings::large_text, {tr("Normal text"), tr("Large text")});
}

void draw_action_buttons(Page& page, Rect row) {
  for_each_button([&](const Entry& entry) {
    const std::string& name = tr(entry.name);
    if (button(page.ui, row.cut_left(button_width(page.ui, name, look::quiet)), name, look::quiet)) entry.act(page);
  });
}

float action_buttons_width(const Ui& ui) {
  float width = 0;
  for_each_button([&](const Entry& entry) { width += button_width(ui, tr(entry.name), look::quiet); });
  return width;
}

void undo_or_redo(Page& page, bool forward) {
  page.later([&page, forward] {
    if (!page.saver().next_in_history(forward)) return;
    page.drop_floating_notice();
    page.saver().retrace(forward);
  });
}

}  // namespace pincer
