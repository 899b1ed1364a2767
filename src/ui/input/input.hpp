#pragma once

// All that a front end can send to the interface. Each device turns its own events into these, so
// no screen knows of terminals, windows or gamepads.

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "ui/input/device.hpp"
#include "ui/input/key.hpp"
#include "ui/model/action.hpp"
#include "ui/settings/manner.hpp"

namespace emberdeep::ui {

// How long to wait for input before sending Idle. Absent means for ever.
using Timeout = std::optional<std::chrono::milliseconds>;

// Longer than the gap between the repeats of a held key.
inline constexpr std::chrono::milliseconds kRepeatGap{110};

// The timeout ran out.
struct Idle {};

// Whether an input is only the last one over again. RepeatGuard says what comes of that.
enum class Repeat : std::uint8_t {
  No,
  Asked,    // The player asked for the same again, as with the reader's empty line or a count.
  Perhaps,  // A second tap, or a held key's first repeat. A terminal cannot tell which.
  Held,     // The keyboard is repeating, or this is the second half of a double click.
};

// A key, and whether it repeats the last one. Sending a bare Key means that it does not.
struct Press {
  Key key;
  Repeat repeat = Repeat::No;
};

// Does nothing unless the screen offers the action.
struct Activate {
  ActionId id;
  Repeat repeat = Repeat::No;
};

// The pointer or the focus is on an action, which a menu then selects.
struct Highlight {
  ActionId id;
};

struct PointAt {
  enum class Intent : std::uint8_t { Hover, Act, Examine };

  Intent intent{};
  std::optional<Point> cell;  // Of the map. Absent for a place that is neither map nor action.
  Repeat repeat = Repeat::No;
};

// A quick slot is dragged to another, or a replay's marker to a move.
struct Drag {
  ActionId id;
  int to = 0;
};

// A window says what the player now has in hand, so that advice can name its controls. Only a front
// end that has said so is given a hotbar and a dashboard.
struct UseDevice {
  Device device{};
};

// Replaces all that is in the screen's text field.
struct EnterText {
  std::string text;
};

// Text from the clipboard. It is added to the screen's text field, and is never taken for keys.
struct Paste {
  std::string text;
};

// Changes that setting, whatever screen is open.
struct SetManner {
  Manner manner{};
};

// The player cannot follow the game just now, so auto-play must stop.
struct Interrupt {};

// Changes nothing: the front end only wants the model again.
struct Redraw {};

// The window was closed, the terminal hung up, or a signal asked the game to stop.
struct Close {};

// Everything that a front end can tell the interface. It sends a Key only for a real key press.
using Input = std::variant<Idle, Key, Press, Activate, Highlight, PointAt, EnterText, Paste, Drag,
                           UseDevice, SetManner, Interrupt, Redraw, Close>;

// The same input, marked as a repeat if it is of a kind that can be one.
inline Input repeated(Input input, Repeat repeat) {
  if (const auto* key = std::get_if<Key>(&input)) return Press{*key, repeat};
  if (auto* action = std::get_if<Activate>(&input)) action->repeat = repeat;
  if (auto* point = std::get_if<PointAt>(&input)) point->repeat = repeat;
  return input;
}

}  // namespace emberdeep::ui
