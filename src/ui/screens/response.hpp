#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ui/request.hpp"
#include "ui/state/context.hpp"

namespace emberdeep::ui {

class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

// Which screens to take off the stack. The one at the bottom stays, unless All replaces it.
enum class Leave : std::uint8_t { None, This, ToBottom, All };

// The only ways in which a screen can change the interface's state.
namespace change {

struct Say {
  std::vector<Message> messages;
};

struct StartAutoPlay {
  AutoPlay::Job job;
  bool remember = false;  // It is a journey, which the next search offers first.
};

// Goes with a request to play the first command of a fight, which has met every safeguard.
struct FightOn {
  AutoPlay::Job job;
};

// A question has come up that keys already on their way must not answer.
struct RaiseGuard {};

struct EndTutorial {};

}  // namespace change

// New Settings are saved too.
using StateChange =
    std::variant<std::monostate, change::Say, change::StartAutoPlay, change::FightOn,
                 change::RaiseGuard, change::EndTutorial, Settings, RunChoices>;

// What a screen wants done about an action.
struct Response {
  Leave leave = Leave::None;
  ScreenPtr open;
  std::optional<Request> request;
  StateChange change;
  // In place of `open`, for a screen that must show the change.
  std::function<ScreenPtr(const Context&)> open_after;

  // The command that it asks to be played, or null.
  const Command* command() const;
};

// What a row of a menu, or a yes, leads to.
using Handler = std::function<Response(const Context&)>;

Response go_back();
Response show(ScreenPtr screen);
Response ask_for(Request request);
Response carry_out(Command command);
Response set_off(pilot::Goal goal);
// Returns to play with a word on why nothing happened.
Response decline(std::string reason);

// Handlers that do one of the above, whatever the context.
Handler going_back();
Handler asking_for(Request request);
Handler carrying_out(Command command);

}  // namespace emberdeep::ui
