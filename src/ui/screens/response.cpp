#include "ui/screens/response.hpp"

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

const Command* Response::command() const {
  const auto* play = request ? std::get_if<request::Play>(&*request) : nullptr;
  return play != nullptr ? &play->command : nullptr;
}

Response go_back() {
  return {.leave = Leave::This};
}

Response show(ScreenPtr screen) {
  return {.open = std::move(screen)};
}

Response ask_for(Request request) {
  return {.leave = Leave::ToBottom, .request = std::move(request)};
}

Response carry_out(Command command) {
  return ask_for(request::Play{command});
}

Response set_off(pilot::Goal goal) {
  return {.leave = Leave::ToBottom, .change = change::StartAutoPlay{pilot::Errand(goal)}};
}

Response decline(std::string reason) {
  return {.leave = Leave::ToBottom, .change = change::Say{{{std::move(reason)}}}};
}

Handler going_back() {
  return [](const Context& /*now*/) { return go_back(); };
}

Handler asking_for(Request request) {
  return [request = std::move(request)](const Context& /*now*/) { return ask_for(request); };
}

Handler carrying_out(Command command) {
  return asking_for(request::Play{command});
}

}  // namespace emberdeep::ui
