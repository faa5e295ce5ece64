#include "ui/shell/present.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "app/activities/present/presentation.h"
#include "app/figures/fitted_scene.h"
#include "app/figures/step_picture.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/notation/notation.h"
#include "ui/dialogs/figure.h"
#include "ui/kit/popups.h"
#include "ui/kit/stage.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

constexpr float example_height = 40;
constexpr float button_side = 32;
constexpr Font name_font{11};

struct Present {
  bool is_on = false;
  bool is_blank = false;
  Presentation presentation;
  StepPicture picture;
  Stage stage;
  std::size_t shown_version = 0;
  Point shown_size;
  std::string headline;
  std::string announced;
};

void leave(Page& page) { page.change_view(&ViewSettings::presenting, false); }

void go(Page& page, bool forward) {
  page.later([&page, forward] {
    Present& present = page.state<Present>();
    if (!std::exchange(present.is_blank, false)) present.presentation.go(page.workspace, page.step_view, forward);
  });
}

/// The example's values, each under its attribute's name. They take up to `most_rows`, and the rest are counted.
void draw_values(Page& page, Rect& area, const Example& example, std::size_t most_rows) {
  constexpr float gap = 14;
  Ui& ui = page.ui;
  const Language& language = page.problem().language;
  // The columns are as wide for one example as for the next, where that is cheap to know.
  const auto width_of = [&](std::size_t a, Font font) {
    float width =
        std::max(ui.width(language[a].name, name_font), ui.width(value_text(language[a], example.values[a]), font));
    if (language[a].values().size() <= 8) {
      for (const Value value : language[a].values())
        width = std::max(width, ui.width(language[a].node_name(value), font));
    }
    return std::min(width, area.w);
  };
  const auto fits_one_row = [&](Font font) {
    float used = -gap;
    for (std::size_t a = 0; a < language.size() && used <= area.w; ++a) used += width_of(a, font) + gap;
    return used <= area.w;
  };
  Font font{18, true};
  while (font.size > 14 && !fits_one_row(font)) --font.size;
  const float height = fits_one_row(font) ? example_height : 34;
  const float more_width = ui.width(tr("and {number} more", {{"number", language.size()}}), look::note.font);
  Rect row = area.cut_top(height);
  for (std::size_t a = 0; a < language.size(); ++a) {
    const float width = width_of(a, font);
    if (width > row.w && most_rows > 1) {
      row = area.cut_top(height);
      --most_rows;
    }
    const bool needs_room_for_rest = most_rows == 1 && a + 1 < language.size() && height < example_height;
    if (width + (needs_room_for_rest ? gap + more_width : 0) > row.w) {
      ui.text(row, tr("and {number} more", {{"number", language.size() - a}}), look::note);
      return;
    }
    Rect cell = row.cut_left(width, gap);
    ui.text(cell.cut_top(15), language[a].name, text_look(name_font, Tone::muted));
    ui.text(cell, value_text(language[a], example.values[a]), text_look(font));
  }
}

void draw_example(Page& page, Rect& area, std::optional<std::size_t> index) {
  Ui& ui = page.ui;
  const Problem& problem = page.problem();
  const bool is_narrow = area.w < 560;
  Rect top = area;
  top.cut_right(2 * button_side, 6);
  Group group(ui, top, Role::group, tr("Current example"));
  if (!index) {
    fitted_item(ui, top.cut_top(example_height),
                {.role = Role::title, .text = shown_title(problem.title), .look = text_look({22, true})});
  } else {
    const Example example = problem.examples[*index];
    const std::string number =
        tr("Example {number} of {total}", {{"number", *index + 1}, {"total", problem.examples.size()}});
    const std::string& tag = example.set_aside ? tr("set aside") : example.positive ? tr("+ Yes") : tr("− No");
    Look look = example.set_aside ? Look{.fill = Tone::sunken, .font = {14}} : tag_look(example.positive);
    look.radius = 8;
    Rect label = top.cut_left(std::max(ui.width(number, name_font), ui.width(tag, look.font) + 16), 16);
    ui.item(label.cut_top(15, 1), {.role = Role::title, .text = number, .look = text_look(name_font, Tone::muted)});
    ui.text(label.cut_top(24), tag, look);
    if (is_narrow) top = {area.x, area.y + example_height + 6, area.w, area.h};
    draw_values(page, top, example, 2);
  }
  group.end_at(top.y);
  area.cut_top(top.y - area.y, 6);
}

/// True if its button has the focus.
bool draw_options(Page& page, Present& present, Rect rect) {
  Ui& ui = page.ui;
  const Response opener = icon_button(ui, rect, Icon::more, tr("Options"));
  const std::string& guess = tr("Let the class guess first");
  const std::string& by_operation = tr("One operation at a time");
  Menu menu(ui, opener, tr("Options"), menu_width(ui, {guess, by_operation}, 230) + 20);
  if (!menu) return opener.focused;
  const auto toggled = [&](std::string_view text, bool is_on) {
    return checkbox(ui, menu.area().cut_top(30).inset(4, 0), text, is_on);
  };
  if (toggled(guess, page.view().class_guesses))
    page.change_view(&ViewSettings::class_guesses, !page.view().class_guesses);
  if (toggled(by_operation, present.presentation.by_operation)) present.presentation.by_operation ^= true;
  draw_lattice_choices(page, toggled);
  if (menu.item(tr("Full screen (F)"))) page.browser.set_full_screen(true);
  return true;
}

void draw_step_picture(Page& page, Present& present, Rect area) {
  using State = StepPicture::State;
  Ui& ui = page.ui;
  ViewSettings view = page.view();
  // What the last example dropped would pass for the answer to the question.
  view.figure.shows_dropped = view.figure.shows_dropped && !present.presentation.is_asking(page.workspace);
  StepPicture& picture = present.picture;
  const State state = picture.update(page.workspace, view);
  const Group region(ui, area, Role::region, tr("Picture"));
  const bool is_new = state == State::ready && changed(present.shown_version, picture.version());
  if (is_new) present.headline = picture.headline(page.workspace);
  fitted_item(ui, area.cut_top(area.w < 560 ? 30 : 20, 4),
              {.role = Role::heading,
               .text = state == State::ready ? present.headline : page.step_view.headline,
               .look = text_look({15, true}, Tone::ink, Align::centre)});
  if (state == State::building) ui.keep_drawing();
  if (state == State::too_large) {
    fitted_text(ui, area, tr("This step is too large to draw."), text_look({16}, Tone::muted, Align::centre));
    return;
  }
  if (state == State::waiting || picture.is_slow() || present.shown_version == 0) {
    progress(ui, Rect::around(area.centre(), 160, 4), tr("Working it out…"));
    return;
  }
  if (state == State::ready && (changed(present.shown_size, area.size()) || is_new)) {
    const auto make = [&](Point room) { return picture.scene(page.workspace, room, ui.measure()); };
    present.stage.show(ui, fitted_scene(make, area.size(), false), is_new);
  }
  const Point size = present.stage.scene().size;
  const Point spare = area.size() - size;
  area.cut_left(std::max(std::floor(spare.x / 2), 0.0F));
  area.cut_top(std::max(std::floor(spare.y / 2), 0.0F));
  present.stage.draw(ui, area, {.label = tr("Picture of this step")});
}

/// True if one of its buttons has the focus.
bool draw_foot(Page& page, Present& present, Rect foot) {
  Ui& ui = page.ui;
  bool has_focus = false;
  for (const bool forward : {false, true}) {
    const Response step = step_button(ui, forward ? foot.cut_right(button_side, 6) : foot.cut_left(button_side, 6),
                                      forward ? Icon::right : Icon::left, forward ? tr("Next") : tr("Back"),
                                      !present.presentation.can_go(page.workspace, page.step_view, forward));
    if (step) go(page, forward);
    has_focus = has_focus || step.focused;
  }
  const bool is_asking = present.presentation.is_asking(page.workspace);
  Look look = text_look({}, Tone::ink, Align::centre);
  std::string sentence;
  const auto height = [&] { return wrapped(ui, sentence, look.font, foot.w).size() * look.font.line_height(); };
  const auto fits = [&](std::string text, std::uint8_t least_size) {
    sentence = std::move(text);
    look.font = {static_cast<std::uint8_t>(is_asking ? 22 : 18), is_asking};
    while (look.font.size > least_size && height() > foot.h) --look.font.size;
    return height() <= foot.h;
  };
  // All that the step does is told if the back row can still read it.
  const std::vector<std::string>& all = page.step_view.narration.sentences;
  if (is_asking || all.size() < 2 || !fits(joined(all, "\n"), 12))
    fits(present.presentation.sentence(page.workspace, page.step_view), 10);
  if (is_asking) ui.decorate(foot.inset(0, 5), filled(Tone::lit_fill, 10));
  foot.cut_top(std::floor((foot.h - height()) / 2));
  paragraph(ui, foot, sentence, look);
  // A new step is announced by the frame, but a question is no step.
  if (changed(present.announced, is_asking ? sentence : "") && is_asking) ui.announce(sentence);
  return has_focus;
}

/// A clicker sends PageUp and PageDown, or arrows; F5 and Escape to start and stop; and B or a full stop to blank.
void take_keys(Page& page, Present& present, bool takes_space) {
  Ui& ui = page.ui;
  const auto any_of = [&](std::initializer_list<std::string_view> keys) {
    return std::ranges::any_of(keys, [&](std::string_view key) { return ui.key(key); });
  };
  if (any_of({"PageDown", "ArrowRight", "ArrowDown"}) || (takes_space && ui.key(" "))) go(page, true);
  if (any_of({"PageUp", "ArrowLeft", "ArrowUp"})) go(page, false);
  if (ui.key("Home")) page.later([&page] { page.workspace.go_to(0); });
  if (ui.key("End")) page.later([&page] { page.workspace.go_to(page.policy().last_step); });
  if (any_of({"f", "F5", "Shift+F5"})) page.browser.set_full_screen(true);
  if (any_of({"b", "."})) page.later([&present] { present.is_blank = !present.is_blank; });
  if (ui.key("Escape")) leave(page);
}

}  // namespace

bool draw_presentation(Page& page) {
  Ui& ui = page.ui;
  Present& present = page.state<Present>();
  const bool has_switched = present.is_on != is_presenting(page.workspace);
  if (has_switched) {
    present = {.is_on = !present.is_on};
    page.browser.set_full_screen(present.is_on);
  }
  if (!present.is_on) return false;
  const Group main(ui, ui.bounds(), {.role = Role::main, .look = filled(Tone::card, 0)});
  // The focus rests out of sight, so that no ring shows to the class and Space goes on.
  const Id rest = ui.element({-8, -8, 1, 1}, {.role = Role::group, .label = tr("Present"), .tab_stop = false}).id;
  if (has_switched || (ui.event().kind == Event::Kind::key && ui.event().text.starts_with("Page") && !ui.is_covered()))
    ui.focus(rest);
  if (present.is_blank) {
    if (ui.item(ui.bounds(),
                {.role = Role::button, .look = filled(Tone::page, 0), .label = tr("Show the picture again")}))
      go(page, true);
    take_keys(page, present, false);
    return true;
  }
  Rect area = ui.bounds().inset(14, 8);
  Rect corner = Rect(area).cut_top(example_height);
  const Rect close = corner.cut_right(button_side);
  const Rect foot = area.cut_bottom(area.w < 560 ? 110 : 54, 4);
  draw_example(page, area, present.presentation.example(page.workspace));
  if (area.h > 60) draw_step_picture(page, present, area);
  bool has_focus = draw_foot(page, present, foot);
  has_focus = draw_options(page, present, corner.cut_right(button_side)) || has_focus;
  const Response leaving = icon_button(ui, close, Icon::close, tr("Leave Present"));
  if (leaving) leave(page);
  take_keys(page, present, !has_focus && !leaving.focused);
  return true;
}

}  // namespace pincer
