#include "ui/activities/game.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/message.h"
#include "base/sentences.h"
#include "base/text.h"
#include "formats/notation/notation.h"
#include "ui/activities/activities.h"
#include "ui/editor/composer.h"
#include "ui/kit/scroll.h"
#include "ui/shell/fitting.h"
#include "ui/shell/sheet.h"

namespace pincer {
namespace {

constexpr std::size_t most_spelled_out = 24;

struct GamePanel {
  /// The revision whose question, or result, has been brought forward, and whether the page was wide then.
  std::pair<std::size_t, bool> shown;
};

std::string words_of(const Page& page, const Hypothesis& hypothesis) {
  return hypothesis_text(page.problem().language, hypothesis, Notation::words);
}

std::string question_text(const Language& language, const Instance& instance) {
  if (language.size() > most_spelled_out) return tr("The instance is on the card.");
  std::vector<std::string> parts;
  for (std::size_t a = 0; a < language.size(); ++a) {
    if (instance[a] != unknown)
      parts.push_back(tr("{attribute} is {value}",
                         {{"attribute", language[a].name}, {"value", language[a].node_name(instance[a])}}));
  }
  // Translators: This makes a sentence of a list such as "Sky is Sunny, Wind is Weak".
  return tr("{conditions}.", {{"conditions", joined(parts, ", ")}});
}

void heading(Page& page, Rect& area, std::string_view text) {
  paragraph(page.ui, area, text, look::subheading, 4, page.shape == Shape::wide ? Role::subheading : Role::paragraph);
}

void ask_hidden(Page& page, const Instance& card) {
  page.later([&page, card] {
    const bool answer = page.workspace.ask_hidden(card);
    if (page.shape != Shape::wide) page.notify(answer ? tr("Pincer says yes.") : tr("Pincer says no."));
  });
}

void draw_question_heading(Page& page, Rect& area) {
  heading(page, area,
          tr("Question {number}: is this a yes?", {{"number", page.workspace.game()->questions_asked() + 1}}));
}

void draw_answers(Page& page, Rect row, const Question& question) {
  const float half = std::floor(row.w / 2) - 4;
  for (const bool positive : {true, false}) {
    Look look = tag_look(positive);
    look.radius = 8;
    if (page.ui.item(row.cut_left(half, 8), {.role = Role::button,
                                             .text = positive ? tr("+ Yes") : tr("− No"),
                                             .look = look,
                                             .label = positive ? tr("Answer yes") : tr("Answer no")})) {
      page.later(
          [&page, card = page.workspace.as_card(question.instance), positive] { page.workspace.tag(card, positive); });
    }
  }
}

void draw_pincers_question(Page& page, Rect& area, const Question& question) {
  Ui& ui = page.ui;
  draw_question_heading(page, area);
  paragraph(ui, area, question_text(page.problem().language, question.instance), look::body, 8, Role::alert);
  draw_answers(page, area.cut_top(control_height, 8), question);
  const job::Size::Result* size = page.ask(job::Size{page.problem().examples.size()});
  if (!size || !size->exact) return;
  const auto left = static_cast<std::size_t>(std::ceil(size->exact->log10() / std::log10(2.0) - 1e-9));
  paragraph(
      ui, area,
      trn("{size} hypothesis is left, so about {questions} to go.",
          "{size} hypotheses are left, so about {questions} to go.", *size->exact,
          {{"size", abridged(*size->exact, 12)}, {"questions", msgn("{count} question", "{count} questions", left)}}),
      look::note);
}

/// Where the game stands after all the examples. `next` is asked for only once there is a yes.
struct Position {
  explicit Position(Page& page) : basics(page.ask(job::Basics{page.problem().examples.size()})) {
    const bool has_yes = basics && basics->specific && !basics->specific->is_empty;
    next = has_yes ? page.ask(job::Ask{page.problem().examples.size()}) : nullptr;
    phase = page.workspace.game()->phase(basics, next);
  }

  const job::Basics::Result* basics;
  const job::Ask::Result* next;
  Game::Phase phase;
};

/// A sheet has no room for both the card and the explanation, so there the question takes the card's place.
bool asks_in_place_of_card(const Page& page, const Position& position) {
  return page.shape == Shape::narrow && page.shows(panel::examples) && position.phase == Game::Phase::asking &&
         !page.workspace.game()->hidden() && page.problem().language.size() <= most_spelled_out;
}

void draw_pincer_guessing(Page& page, Rect& area, const Position& position) {
  if (position.phase == Game::Phase::contradicted) {
    heading(page, area, tr("No conjunction fits those answers"));
    paragraph(page.ui, area, tr("Undo takes an answer back."));
  } else if (position.phase == Game::Phase::awaiting_yes) {
    heading(page, area, tr("Think of a concept"));
    paragraph(page.ui, area,
              tr("Choose a condition for some of the attributes, and keep it to yourself. Then make the card something "
                 "that meets it, and tag it Yes."));
  } else if (position.phase == Game::Phase::asking) {
    draw_pincers_question(page, area, *position.next->question);
  } else {
    heading(page, area,
            trn("Found in {count} question", "Found in {count} questions", page.workspace.game()->questions_asked()));
    paragraph(page.ui, area,
              tr("Your concept is “{concept}”.", {{"concept", words_of(page, *position.basics->specific)}}));
  }
}

std::string comparison_text(const Votes& own, const Votes& rival) {
  const std::string yes = abridged(own.yes, 12);
  const std::string no = abridged(own.no, 12);
  if (std::min(own.yes, own.no) < std::min(rival.yes, rival.no)) {
    return tr(
        "Your question split the hypotheses {yes} to {no}; Pincer's would have split them {best_yes} to {best_no}.",
        {{"yes", yes}, {"no", no}, {"best_yes", abridged(rival.yes, 12)}, {"best_no", abridged(rival.no, 12)}});
  }
  return tr("Your question split the hypotheses {yes} to {no}, as evenly as Pincer's would have.",
            {{"yes", yes}, {"no", no}});
}

/// How the user's last question compares with the best there was.
void judge_last_question(Page& page, Rect& area) {
  const std::size_t last = page.problem().examples.size() - 1;
  const Example example = page.problem().examples[last];
  const job::Classify::Result* own = page.ask(job::Classify{last, {example.values.begin(), example.values.end()}});
  const job::Ask::Result* best = page.ask(job::Ask{last});
  std::string text = example.positive ? tr("Pincer says yes.") : tr("Pincer says no.");
  if (own && own->verdict != Verdict::undecided) {
    text = as_paragraph({text, tr("That was known already, so it taught nothing.")});
  } else if (own && own->votes && best && best->question && best->question->votes) {
    text += " " + comparison_text(*own->votes, *best->question->votes);
  }
  paragraph(page.ui, area, text, look::body, 8, Role::alert);
}

void draw_result(Page& page, Rect& area, const Game& game) {
  const std::size_t asked = page.workspace.game()->questions_asked();
  heading(page, area, trn("You found it in {count} question", "You found it in {count} questions", asked));
  paragraph(page.ui, area, tr("The concept is “{concept}”.", {{"concept", words_of(page, *game.hidden())}}));
  const job::Rival::Result* rival = page.ask(game.rival());
  if (!rival || !rival->questions) return;
  const std::string_view outcome = asked < *rival->questions   ? tr("You win.")
                                   : asked == rival->questions ? tr("A draw.")
                                                               : tr("Pincer wins.");
  // Translators: {number} is how many questions Pincer needs to find the same concept.
  const std::string needs = tr("Pincer needs {number}.", {{"number", *rival->questions}});
  paragraph(page.ui, area, concat({needs, " ", outcome}), text_look({14, true}));
}

void draw_user_guessing(Page& page, Rect& area, Game::Phase phase) {
  const Game& game = *page.workspace.game();
  const std::size_t asked = game.questions_asked();
  if (phase == Game::Phase::given_up) {
    heading(page, area, tr("The hidden concept"));
    paragraph(page.ui, area, tr("It was “{concept}”.", {{"concept", words_of(page, *game.hidden())}}));
  } else if (phase == Game::Phase::found) {
    draw_result(page, area, game);
  } else {
    heading(page, area, tr("Your question {number}", {{"number", asked + 1}}));
    asked > 0 ? judge_last_question(page, area)
              : paragraph(page.ui, area,
                          tr("Pincer has hidden a concept, and example 1 is a yes. Change the card and ask about it, "
                             "until one concept is left."));
    if (wide_button(page.ui, area, tr("Give up"), look::quiet)) page.later([&page] { page.workspace.give_up(); });
  }
}

}  // namespace

void start_game(Page& page, bool user_guesses) {
  page.later([&page, user_guesses] {
    page.workspace.start_game(user_guesses, static_cast<std::uint32_t>(std::llround(page.ui.now() * 10)));
    show_card(page);
    if (page.shape == Shape::wide) return;
    page.notify(user_guesses ? tr("Pincer has hidden a concept. Ask about cards until one is left.")
                             : tr("Think of a concept. Make the card something that meets it, and tag it Yes."));
  });
}

void follow_game(Page& page) {
  if (!page.workspace.game()) return;
  const Position position(page);
  const bool is_asking = position.phase == Game::Phase::asking;
  const bool is_users_turn =
      position.phase == Game::Phase::awaiting_yes || (is_asking && page.workspace.game()->hidden());
  if (is_users_turn || position.phase == Game::Phase::thinking) return;
  const bool is_wide = page.shape == Shape::wide;
  if (!changed(page.state<GamePanel>().shown, {page.workspace.revision(), is_wide})) return;
  if (is_asking) page.change_view(&ViewSettings::card, page.workspace.as_card(position.next->question->instance));
  if (is_wide) return;
  open_sheet(page, asks_in_place_of_card(page, position) ? SideTab::add : SideTab::step);
  // The notice that began the game has been acted on, and lies over the picture.
  if (is_asking && page.notice && !page.notice->is_error && !page.notice->is_in_line) page.notice.reset();
}

bool draw_question_for_card(Page& page, Rect rect) {
  if (!page.workspace.game()) return false;
  const Position position(page);
  if (!asks_in_place_of_card(page, position)) return false;
  const Question& question = *position.next->question;
  rect = rect.inset(12, 4);
  const Rect answers = rect.cut_bottom(48, 4).inset(0, 2);
  draw_question_heading(page, rect);
  {
    Scroll scroll(page.ui, rect, tr("Question"));
    paragraph(page.ui, scroll.area, question_text(page.problem().language, question.instance), look::body, 0,
              Role::alert);
  }
  draw_answers(page, answers, question);
  return true;
}

bool draw_asking_zone(Page& page, Rect rect, const Instance& card) {
  Ui& ui = page.ui;
  if (!page.workspace.game() || !page.workspace.game()->hidden()) return false;
  const Game::Phase phase = Position(page).phase;
  const bool is_over = phase == Game::Phase::given_up || phase == Game::Phase::found || !page.policy().may_add_examples;
  const bool is_target = ui.dragged("card") && ui.hovers(rect) && !is_over;
  const Look look = look::drop_zone(Tone::sunken, Tone::ink, is_target);
  const bool clicked = button(ui, rect, tr("Ask Pincer"), look, is_over).clicked;
  ui.attribute("aria-keyshortcuts", "A");
  if (!is_over && (clicked || ui.dropped(rect, "card") || ui.key("a"))) ask_hidden(page, card);
  return true;
}

void draw_game(Page& page, Rect& area) {
  if (!page.workspace.game()) return;
  Ui& ui = page.ui;
  const bool user_guesses = page.workspace.game()->hidden().has_value();
  if (page.shape != Shape::narrow) wrapping_section(ui, area, page.problem().title);
  if (const Position position(page); position.phase == Game::Phase::thinking) {
    heading(page, area, tr("Thinking…"));
  } else {
    user_guesses ? draw_user_guessing(page, area, position.phase) : draw_pincer_guessing(page, area, position);
  }
  if (page.view().freedom == Freedom::steps_only) return;
  Rect row = area.cut_top(32);
  const Look small_button{.border = Tone::outline, .font = {13}};
  const Rect leave = page.policy().may_move_on ? row.cut_right(std::floor(row.w / 2) - 4, 8) : Rect{};
  if (fitted_button(ui, row, tr("New game"), small_button)) start_game(page, user_guesses);
  if (leave.w > 0 && fitted_button(ui, leave, tr("Leave the game"), small_button)) {
    page.later([&page] { page.workspace.leave_activity(); });
  }
}

}  // namespace pincer
