#pragma once

#include <string>
#include <vector>

#include "model/appearance.hpp"
#include "protocol/message.hpp"
#include "ui/settings/colour.hpp"

namespace emberdeep::ui {

// Every colour on screen comes from here. data/themes/default.toml says what each is for.
struct Theme {
  std::string id;
  std::string name;
  std::string about;

  Rgb background;
  Rgb accent;
  Rgb border;
  Rgb selection;
  Rgb bright;

  Rgb lantern;
  Rgb dusk;
  Rgb memory;
  Rgb mark;
  Rgb blast;

  Rgb health;
  Rgb danger;
  Rgb fatigue;
  Rgb oil;
  Rgb trough;

  EnumMap<Tone, Rgb> tones;
  EnumMap<Hue, Rgb> hues;

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("about", self.about);
    field("background", self.background);
    field("accent", self.accent);
    field("border", self.border);
    field("selection", self.selection);
    field("bright", self.bright);
    field("lantern", self.lantern);
    field("dusk", self.dusk);
    field("memory", self.memory);
    field("mark", self.mark);
    field("blast", self.blast);
    field("health", self.health);
    field("danger", self.danger);
    field("fatigue", self.fatigue);
    field("oil", self.oil);
    field("trough", self.trough);
    field("tones", self.tones);
    field("hues", self.hues);
  }
};

// Those of data/themes, the default first.
const std::vector<Theme>& built_in_themes();
const Theme& default_theme();

}  // namespace emberdeep::ui
