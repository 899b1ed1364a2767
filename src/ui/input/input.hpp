#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "ui/input/key.hpp"
#include "ui/model/action.hpp"

namespace emberdeep::ui {

// How long to wait for input before sending Idle. Absent means for ever.
using Timeout = std::optional<std::chrono::milliseconds>;

// The timeout ran out.
struct Idle {};

// Does nothing unless the screen offers the action.
struct Activate {
  ActionId id;
};

// The pointer or the focus is on an action, which a menu then selects.
struct Highlight {
  ActionId id;
};

struct PointAt {
  enum class Intent : std::uint8_t { Hover, Act, Examine };

  Intent intent{};
  std::optional<Point> cell;  // Of the map. Absent for a place that is neither map nor action.
};

// Replaces all that is in the screen's text field.
struct EnterText {
  std::string text;
};

// The player cannot follow the game just now, so auto-play must stop.
struct Interrupt {};

// Changes nothing: the front end only wants the model again.
struct Redraw {};

// The window was closed, the terminal hung up, or a signal asked the game to stop.
struct Close {};

// A Key is one that the player really pressed.
using Input =
    std::variant<Idle, Key, Activate, Highlight, PointAt, EnterText, Interrupt, Redraw, Close>;

}  // namespace emberdeep::ui
