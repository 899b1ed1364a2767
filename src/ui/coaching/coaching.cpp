#include "ui/coaching/coaching.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/lobby/screens.hpp"

namespace emberdeep::ui {
namespace {

Span filled_in(const Wording& wording, std::string_view name) {
  if (name == "Press") return plain(wording.press_verb());
  if (name == "press") return plain(lowercase(wording.press_verb()));
  if (name == "how_to_move") return plain(wording.how_to_move());
  const Binding* binding = find_by(wording.keys.bindings(), &Binding::id, name);
  return binding ? strong(wording.key_name(binding->action)) : plain("{" + std::string(name) + "}");
}

const std::string& text_of(const Lesson& lesson, const Wording& wording) {
  if (wording.typing && !lesson.typed.empty()) return lesson.typed;
  return wording.device && !lesson.pictured.empty() ? lesson.pictured : lesson.text;
}

}  // namespace

Line with_keys(const Wording& wording, std::string_view text) {
  Line line;
  for (const std::string_view piece : split(text, '}')) {
    const std::size_t brace = piece.find('{');
    line.push_back(plain(std::string(piece.substr(0, brace))));
    if (brace != std::string_view::npos)
      line.push_back(filled_in(wording, piece.substr(brace + 1)));
  }
  return line;
}

Card lesson_card(const Tutor& tutor, const Wording& wording) {
  const Lesson* lesson = tutor.lesson();
  if (lesson == nullptr) return {tutor.title()};
  return {tutor.title(), {with_keys(wording, text_of(*lesson, wording))}};
}

std::vector<Action> actions_taught(const Tutor& tutor, const Wording& wording) {
  std::vector<Action> taught;
  if (tutor.lesson() == nullptr) return taught;
  for (const Binding& binding : wording.keys.bindings()) {
    if (text_of(*tutor.lesson(), wording).find("{" + std::string(binding.id) + "}") !=
        std::string::npos)
      taught.push_back(binding.action);
  }
  return taught;
}

ScreenPtr graduation_screen(const Wording& wording) {
  return menu_screen(
      {.title = "Tutorial complete",
       .preface = {with_keys(wording,
                             "That is all you need. A real run saves itself, but death ends it for "
                             "good. {Press} {help} at any time for the commands and rules.")},
       .items = {{typed('p'),
                  {plain("Pick a class for a real run")},
                  [](const Context& /*now*/) { return leave_tutorial(); }},
                 {.key = typed('q'),
                  .label = {plain("Quit")},
                  .handler = asking_for(request::Quit{}),
                  .id = id_of(Action::Quit)}},
       .mood = Mood::Triumph,
       .insistent = true});
}

Response leave_tutorial() {
  return {.leave = Leave::All, .open = title_screen(), .change = change::EndTutorial{}};
}

}  // namespace emberdeep::ui
