#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/canvas.hpp"
#include "ui/front_end.hpp"
#include "ui/outline.hpp"
#include "ui/request.hpp"
#include "ui/state.hpp"

namespace emberdeep::ui {

class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

// Which screens to take off the stack. The one at the bottom stays, unless All replaces it.
enum class Leave : std::uint8_t { None, This, ToBottom, All };

// What a screen wants done about some input, in this order.
struct Reaction {
  Leave leave = Leave::None;
  ScreenPtr open;
  std::optional<Request> request;
};

// A key that matters now, for the bottom row. A click on it presses it.
struct Hint {
  Key key;
  std::string meaning;
  std::string label;  // If the key's own name will not do.
};
using Hints = std::vector<Hint>;

// What a screen adds to the map.
struct Overlay {
  std::optional<Point> cursor;
  std::vector<Point> path;
  std::vector<Point> blast;
};

// Only the top screen of the stack takes input and is drawn.
class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  Screen(Screen&&) = delete;
  Screen& operator=(Screen&&) = delete;
  virtual ~Screen() = default;

  virtual Reaction press(State& state, Key key) = 0;

  // The mouse, but for clicks on a key's hotspot, which come as that key.
  // By default the wheel is the arrow keys, and a right click is Esc.
  virtual Reaction point(State& state, Gesture gesture, std::optional<Point> map_cell);

  // The pointer is over this key's hotspot.
  virtual void hover(Key /*key*/) {}

  // A screen that moves by itself gets a tick whenever its pace passes with no input.
  virtual Patience pace() const { return std::nullopt; }
  virtual void tick() {}

  // Whether the movement keys move something over the map.
  virtual bool steers() const { return false; }
  // Whether it wants even the keys that work on every screen.
  virtual bool takes_any_key() const { return false; }

  // Whether it wants + and -, with which a front end may otherwise zoom.
  virtual bool takes_signs() const { return false; }

  // Whether the map, sidebar and log are drawn beneath it.
  virtual bool shows_scene() const { return true; }
  virtual Overlay overlay(const State& /*state*/) const { return {}; }
  virtual void draw(Canvas& canvas, const State& state) const = 0;

  // The most needed first. Those that do not fit are left out, but never the last.
  virtual Hints hints(const State& state) const = 0;

  // For a screen reader. By default it offers the hints.
  virtual Outline outline(const State& state) const;
};

inline constexpr Key kEnter{KeyName::Enter};
inline constexpr Key kEscape{KeyName::Escape};
inline constexpr Key kTab{KeyName::Tab};

Reaction go_back();
Reaction show(ScreenPtr screen);
Reaction ask_for(Request request);
Reaction carry_out(Command command);
Reaction set_off(State& state, pilot::Goal goal);

// Returns to play with a word on why nothing happened.
Reaction decline(State& state, std::string reason);

// In a menu the arrows keep their meaning, whatever the player has bound them to.
std::optional<Direction> menu_direction(const State& state, Key key);

// How many rows a key scrolls a list that shows `page` of them. 0 for any other key.
int scroll_step(const State& state, Key key, int page);

}  // namespace emberdeep::ui
