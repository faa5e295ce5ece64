#include "ui/dialogs/figure.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "app/figures/figure_maker.h"
#include "app/figures/svg.h"
#include "app/figures/tikz.h"
#include "base/error.h"
#include "base/message.h"
#include "base/text.h"
#include "formats/export/escapes.h"
#include "formats/problem/numbers.h"
#include "ui/dialogs/output.h"
#include "ui/editor/editing.h"
#include "ui/kit/popups.h"
#include "ui/shell/fitting.h"

namespace pincer {
namespace {

using State = FigureMaker::State;

constexpr float row_height = 32;

struct Size {
  MessageId name;
  std::uint32_t width;
  std::uint32_t height;
};

constexpr auto sizes = std::to_array<Size>({
    {tr_later("Slide, 16:9"), 1280, 720},
    {tr_later("Slide, 4:3"), 1024, 768},
    {tr_later("Half a slide"), 640, 720},
    {tr_later("Square"), 800, 800},
});

enum class Wish : std::uint8_t { none, svg, png, copy };

struct Figure {
  FigureMaker maker;
  /// The maker's version that the rest were written from.
  std::size_t version = 0;
  std::vector<std::string> svgs;
  std::size_t previewed = 0;
  /// It outlasts a change of the choices, so that the dialog does not flicker.
  std::string preview;
  /// What was asked for while the figure was still being drawn, as just after typing a size.
  Wish wish = Wish::none;
  Output tikz;
  std::vector<Message> tikz_notes;
};

void draw_switch(Page& page, const Toggle& toggled, std::string_view text, bool FigureSettings::* field) {
  const bool is_on = page.view().figure.*field;
  if (toggled(text, is_on)) page.change_view(&ViewSettings::figure, field, !is_on);
}

/// The picture as a data address, or empty if it is too large to show quickly.
std::string preview_of(std::string_view svg) {
  if (svg.size() > 1'500'000) return "";
  std::string address = "data:image/svg+xml,";
  for (const char c : svg) c == '#' ? address += "%23" : c == '%' ? address += "%25" : address += c;
  return address;
}

void draw_side_field(Page& page, Rect rect, std::string_view label, std::uint32_t FigureSettings::* side) {
  const std::string value = std::to_string(page.view().figure.*side);
  const std::optional<std::string> typed = field(page.ui, rect, {.label = label, .value = value}).committed;
  page.ui.attribute("inputmode", "numeric");
  if (!typed || *typed == value) return;
  page.later([&page, side, pixels = parse_index(trimmed(*typed))] {
    if (!pixels || *pixels < least_figure_side || *pixels > most_figure_side) {
      fail("A figure's width and height are whole numbers of pixels from {least} to {most}.",
           {{"least", least_figure_side}, {"most", most_figure_side}});
    }
    page.change_view(&ViewSettings::figure, side, static_cast<std::uint32_t>(*pixels));
  });
}

void draw_choices(Page& page, Rect& area) {
  Ui& ui = page.ui;
  const FigureSettings& figure = page.view().figure;
  Rect title = area.cut_top(row_height, 8);
  ui.decorate(title.cut_left(ui.width(tr("Title"), look::note.font), 8), look::note, tr("Title"));
  draft_field(page, title, {DraftKey::Field::figure_title},
              {.label = tr("Title"), .value = page.problem().title, .placeholder = tr("No title")});

  Rect row = area.cut_top(row_height, 8);
  const Names steps{tr("This step"), tr("All steps, a file each"), tr("All steps on one sheet")};
  if (const auto picked = select(ui, flow(area, row, select_width(ui, steps), 8), tr("Steps"), steps,
                                 static_cast<std::size_t>(figure.steps))) {
    page.change_view(&ViewSettings::figure, &FigureSettings::steps, static_cast<FigureSettings::Steps>(*picked));
  }
  Names names;
  for (const Size& size : sizes) names.push_back(tr(size.name));
  const std::size_t current =
      std::ranges::find_if(
          sizes, [&](const Size& size) { return size.width == figure.width && size.height == figure.height; }) -
      sizes.begin();
  if (current == sizes.size()) names.push_back(tr("Your own size"));
  const auto picked = select(ui, flow(area, row, select_width(ui, names), 8), tr("Size"), names, current);
  if (picked && *picked < sizes.size()) {
    page.change_view(&ViewSettings::figure, &FigureSettings::width, sizes[*picked].width);
    page.change_view(&ViewSettings::figure, &FigureSettings::height, sizes[*picked].height);
  }
  Rect sides = flow(area, row, 144, 8);
  draw_side_field(page, sides.cut_left(62), tr("Width in pixels"), &FigureSettings::width);
  ui.decorate(sides.cut_left(20), text_look({14}, Tone::muted, Align::centre), "×");
  draw_side_field(page, sides, tr("Height in pixels"), &FigureSettings::height);

  row = area.cut_top(28, 6);
  const Toggle toggled = [&](std::string_view text, bool is_on) {
    return checkbox(ui, flow(area, row, checkbox_width(ui, text) + 6, 4), text, is_on);
  };
  draw_lattice_choices(page, toggled);
  draw_switch(page, toggled, tr("Captions"), &FigureSettings::shows_captions);
  draw_switch(page, toggled, tr("Dark"), &FigureSettings::is_dark);
  area.cut_top(4);
}

void write(Page& page, Figure& figure, bool as_tikz) {
  const bool is_dark = page.view().figure.is_dark;
  const std::vector<Slide>& slides = figure.maker.slides();
  if (changed(figure.version, figure.maker.version())) {
    figure.svgs.clear();
    for (const Slide& slide : slides) figure.svgs.push_back(slide_svg(slide, is_dark, page.ui.measure()));
    figure.previewed = slides.size() - 1;
    figure.preview = preview_of(figure.svgs.back());
    figure.tikz = {};
  }
  if (!as_tikz || !figure.tikz.text.empty() || !figure.tikz.error.empty()) return;
  try {
    figure.tikz.text = slides_tikz(slides, is_dark, page.ui.measure());
  } catch (const InputError& error) {
    figure.tikz.error = error.what();
  }
  figure.tikz_notes = latex_notes(figure.tikz.text);
}

void download(Page& page, const Figure& figure, bool as_png) {
  const Problem& problem = page.problem();
  const std::string_view ending = as_png ? ".png" : ".svg";
  if (page.view().figure.steps != FigureSettings::Steps::file_each) {
    as_png ? page.browser.download_as_png(file_name(problem, ending), figure.svgs[0])
           : page.browser.download(file_name(problem, ending), "image/svg+xml", figure.svgs[0]);
    return;
  }
  std::vector<std::string> names;
  const std::size_t digits = std::to_string(figure.maker.steps().back()).size();
  for (const std::size_t step : figure.maker.steps()) {
    const std::string number = std::to_string(step);
    names.push_back(file_name(problem, concat({"-", std::string(digits - number.size(), '0'), number, ending})));
  }
  page.browser.download_pictures(file_name(problem, "-steps.zip"), names, figure.svgs);
}

void draw_preview(Page& page, Figure& figure, Rect box, bool is_ready) {
  Ui& ui = page.ui;
  ui.decorate(box, filled(Tone::sunken, 8));
  if (is_ready && figure.svgs.size() > 1) {
    const std::size_t last = figure.svgs.size() - 1;
    const bool back = step_button(ui, box.cut_left(32), Icon::left, tr("Previous step"), figure.previewed == 0).clicked;
    const bool on = step_button(ui, box.cut_right(32), Icon::right, tr("Next step"), figure.previewed == last).clicked;
    if (back || on) figure.preview = preview_of(figure.svgs[on ? ++figure.previewed : --figure.previewed]);
  }
  if (!figure.preview.empty()) {
    ui.element(box.inset(6), {.role = Role::picture, .label = tr("Preview")});
    ui.attribute("src", figure.preview);
  } else if (is_ready) {
    fitted_text(ui, box.inset(12), tr("It is too large to preview, but can be downloaded."),
                text_look({13}, Tone::muted, Align::centre));
  } else {
    progress(ui, Rect::around(box.centre(), 160, 6), tr("Drawing the figure"));
  }
}

void draw_downloads(Page& page, Figure& figure, Rect& area, bool is_ready) {
  Ui& ui = page.ui;
  Rect row = area.cut_top(control_height, 8);
  const auto offer = [&](std::string_view text, const Look& look, Wish wish) {
    if (button(ui, flow(area, row, button_width(ui, text), 8), text, look)) figure.wish = wish;
  };
  offer(tr("Download SVG"), look::primary, Wish::svg);
  offer(tr("Download PNG"), look::outlined, Wish::png);
  offer(tr("Copy"), look::outlined, Wish::copy);
  if (!is_ready) return;
  const Wish wish = std::exchange(figure.wish, Wish::none);
  if (wish == Wish::copy) page.browser.copy(figure.svgs[figure.previewed]);
  if (wish == Wish::svg || wish == Wish::png) download(page, figure, wish == Wish::png);
}

}  // namespace

void draw_lattice_choices(Page& page, const Toggle& toggled) {
  const ViewSettings view = with_picture(page.view());
  const bool is_lattice = view.view == View::lattice;
  const bool is_space = is_lattice && view.method != Method::find_s;
  if (is_lattice) draw_switch(page, toggled, tr("S on top"), &FigureSettings::specific_on_top);
  if (is_space) draw_switch(page, toggled, tr("Boundaries only"), &FigureSettings::boundaries_only);
  if (is_space || view.view == View::list)
    draw_switch(page, toggled, tr("Dropped members"), &FigureSettings::shows_dropped);
}

void draw_figure_export(Page& page, Rect& area, bool as_tikz) {
  Ui& ui = page.ui;
  Figure& figure = page.state<Figure>();
  if (page.problem().language.empty()) {
    paragraph(ui, area, tr("There is no picture until the problem has attributes."), look::warning, 8, Role::alert);
    return;
  }
  draw_choices(page, area);
  const State state = figure.maker.update(page.workspace, ui.measure());
  const bool is_ready = state == State::ready;
  if (state == State::building) ui.keep_drawing();
  if (state == State::too_large) {
    figure.wish = Wish::none;
    paragraph(ui, area, tr("This step is too large to draw. Choose another step, or another view."), look::warning, 8,
              Role::alert);
    return;
  }
  if (is_ready) write(page, figure, as_tikz);
  if (as_tikz) {
    const Output making;
    draw_output(page, area, is_ready ? figure.tikz : making, {".tex", "application/x-tex"}, tr("Download"));
  } else {
    draw_preview(page, figure,
                 area.cut_top(std::clamp(ui.bounds().h - 420, 150.0F, std::max(area.w * 0.56F, 150.0F)), 12), is_ready);
    draw_downloads(page, figure, area, is_ready);
  }
  paragraph(ui, area, joined(figure.maker.notes(), " "), look::note);
  if (!as_tikz) return;
  for (const Message& note : figure.tikz_notes) paragraph(ui, area, text_of(note), look::note);
}

void forget_figure(Page& page) { page.state<Figure>() = {}; }

}  // namespace pincer
