#include "ui/coaching/coaching.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/scene/scene.hpp"
#include "ui/screens/menu.hpp"

namespace emberdeep::ui {
namespace {

Span filled_in(const State& state, std::string_view name) {
  if (name == "Press") return state.theme.plain(state.press_verb());
  if (name == "press") return state.theme.plain(lowercase(state.press_verb()));
  const Binding* binding = find_by(state.keys.bindings(), &Binding::id, name);
  return binding ? state.theme.strong(state.key_name(binding->action))
                 : state.theme.plain("{" + std::string(name) + "}");
}

}  // namespace

Line with_keys(const State& state, std::string_view text) {
  Line line;
  for (const std::string_view piece : split(text, '}')) {
    const std::size_t brace = piece.find('{');
    line.push_back(state.theme.plain(std::string(piece.substr(0, brace))));
    if (brace != std::string_view::npos) line.push_back(filled_in(state, piece.substr(brace + 1)));
  }
  return line;
}

Line lesson_text(const State& state) {
  const Lesson* lesson = state.tutor ? state.tutor->lesson() : nullptr;
  if (lesson == nullptr) return {};
  return with_keys(state, state.typing && !lesson->typed.empty() ? lesson->typed : lesson->text);
}

void draw_lesson(Canvas& canvas, const State& state) {
  const Line text = lesson_text(state);
  if (text.empty()) return;
  Rect box = layout_of(canvas.size()).map;
  const Prose rows = wrap(text, box.width - kPanelMargin.width);
  box.height = count_of(rows) + kPanelMargin.height;
  canvas.write_rows(canvas.panel(box, state.tutor->title(), state.theme.accent), rows);
}

ScreenPtr graduation_screen(const State& state) {
  const Theme& theme = state.theme;
  const auto quit = [](State& /*now*/) { return ask_for(request::Quit{}); };
  return menu_screen(
      {.title = "Tutorial complete",
       .preface = {with_keys(state,
                             "That is all you need. A real run saves itself, but death ends it for "
                             "good. {Press} {help} at any time for the commands and rules.")},
       .rows = {{typed('p'), {theme.plain("Pick a class for a real run")}, leave_tutorial},
                {typed('q'), {theme.plain("Quit")}, quit}},
       .edge = theme.accent,
       .insistent = true});
}

Reaction leave_tutorial(State& state) {
  state.tutor.reset();
  state.view = {};
  return {Leave::All, title_screen()};
}

}  // namespace emberdeep::ui
