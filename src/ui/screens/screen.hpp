#pragma once

// Screens lie in a stack, and only the top one is shown and takes input. Each says what it shows
// and what can be done there, and answers an action with a Response. It never sees a colour, a
// size, or which key or button the player used.
//
//   | item menu |  <- describe(), controls(), activate()
//   | pack      |
//   | play      |  <- replaced as the run moves on: play, a choice, the ending

#include <optional>
#include <string>

#include "ui/input/input.hpp"
#include "ui/model/screen_model.hpp"
#include "ui/scene/overlay.hpp"
#include "ui/screens/response.hpp"

namespace emberdeep::ui {

class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  Screen(Screen&&) = delete;
  Screen& operator=(Screen&&) = delete;
  virtual ~Screen() = default;

  // Fills in the panel and the buttons.
  virtual void describe(const Context& context, ScreenModel& model) const = 0;
  // Whether the run's map and HUD go with it, and what it adds to that map.
  virtual bool shows_run() const { return true; }
  virtual Overlay overlay(const Context& /*context*/) const { return {}; }

  virtual Controls controls(const Context& context) const = 0;
  // `id` is always one of its controls.
  virtual Response activate(const Context& context, ActionId id) = 0;
  // The pointer is on this action, or on none.
  virtual void highlight(ActionId /*id*/) {}
  // Unless a screen has a use for it, the gesture that examines goes back.
  virtual Response point(const Context& context, PointAt at) {
    return at.intent == PointAt::Intent::Examine ? activate(context, kBack) : Response{};
  }

  // `id` is always one of its controls.
  virtual Response drag(const Context& /*context*/, Drag /*dragged*/) { return {}; }

  // What is in its text field, if it has one.
  virtual std::optional<std::string> text() const { return std::nullopt; }
  virtual void set_text(const Context& /*context*/, std::string_view /*text*/) {}

  // A screen that binds keys is given every key that is none of its shortcuts.
  virtual bool captures_keys() const { return false; }
  virtual Response capture(const Context& /*context*/, Key /*key*/) { return {}; }

  // Whether the movement keys move something over the map.
  virtual bool steers() const { return false; }

  // A screen that moves by itself gets a tick whenever its pace passes with no input.
  virtual Timeout pace() const { return std::nullopt; }
  virtual void tick() {}
};

inline Button button(ActionId id, Key key, std::string label) {
  return {id, key_label(key), std::move(label)};
}

inline Button button(const KeyMap& keys, Action action, std::string label) {
  return {id_of(action), keys.label(action), std::move(label)};
}

}  // namespace emberdeep::ui
