#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "app/workspace/workspace.h"

namespace pincer {

/// What an author has chosen for an embed. Whatever they have not chosen follows the page, but the theme then follows
/// each viewer.
struct FigureChoices {
  std::optional<Method> method;
  std::optional<View> view;
  std::optional<Theme> theme;
  std::optional<std::size_t> step;
  std::optional<bool> exercise;
  Freedom freedom = Freedom::examples;
  std::uint32_t hidden_panels = 0;
  std::string language;

  friend bool operator==(const FigureChoices&, const FigureChoices&) = default;
};

struct Figure {
  /// For a link to the user's own problem.
  ViewSettings view;
  /// The last step that the author may choose: an exercise needs an example to predict.
  std::size_t last_step = 0;
  /// False if there is nothing to predict, or if showing the steps would give away the open exercise's answers.
  bool may_choose_exercise = false;
};

Figure figure_of(const Workspace& workspace, const FigureChoices& choices);

}  // namespace pincer
