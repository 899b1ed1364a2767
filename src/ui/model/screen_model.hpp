#pragma once

// All that the interface has to show, as meaning rather than as a picture.
//
// A terminal, a window and a screen reader want the same facts in very different forms. If screens
// drew themselves, the other two would have to guess the facts back from the drawing. So a screen
// fills in this plain value, which holds no position and no size, and each front end lays it out:
//
//                          .--> character cells --.
//   Ui --> ScreenModel ----+--> pixels -----------+--> Input, naming an ActionId --> Ui
//                          '--> sentences --------'

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/event.hpp"
#include "ui/input/device.hpp"
#include "ui/model/atmosphere.hpp"
#include "ui/model/hud.hpp"
#include "ui/model/map.hpp"
#include "ui/model/panels.hpp"
#include "ui/settings/ambience.hpp"
#include "ui/settings/theme.hpp"

namespace emberdeep::ui {

// An action that matters now. With no id, it is only advice.
struct Button {
  // Only a layout knows whether text overflows.
  enum class When : std::uint8_t { Always, NewsOverflows, PageOverflows };

  ActionId id;
  std::string keys;  // Its shortcut, as the player reads it: "o", "Up/Down".
  std::string label;
  When when = When::Always;
  std::string refusal;  // Why the rules would refuse it now, if they would.
};

// What last happened, for motion and sound. Many models may carry the same step.
struct LastStep {
  int serial = 0;  // Grows with each step and each new run.
  Events events;
  bool alarming = false;  // It left the hero's health low, and lower than before.
};

struct ScreenModel {
  Panel panel;
  std::optional<MapModel> map;
  std::optional<Hud> hud;
  std::optional<Card> lesson;
  std::string banner;           // News that lies over any screen, until the next key or click.
  std::vector<Button> buttons;  // The most needed first, but the last is the way out.
  Controls controls;            // Every action that the screen takes, shown or not.
  bool takes_signs = false;     // + and - are wanted as keys, and must not zoom.
  bool takes_text = false;      // It has a text field.
  LastStep step;
  Atmosphere atmosphere;

  // The player's settings, passed on for the front end. No screen reads them.
  Theme theme;
  Ambience ambience;
  int text_size = 100;         // In percent.
  std::u32string own_letters;  // The characters beyond ASCII that are bound to actions.

  std::vector<Key> move_keys;  // Those that take a step during play.

  bool offers(ActionId id) const {
    return std::ranges::find(controls, id, &Control::id) != controls.end();
  }
};

}  // namespace emberdeep::ui
