#pragma once

#include <span>
#include <string>
#include <vector>

#include "codec/toml.hpp"
#include "pilot/errand.hpp"
#include "ui/input/key_map.hpp"
#include "ui/settings/ambience.hpp"
#include "ui/settings/manner.hpp"
#include "ui/settings/theme.hpp"

namespace emberdeep::ui {

// What settings.toml holds.
struct Settings {
  static constexpr Between kTextSizes{80, 150};

  std::string theme = "default";
  int text_size = 100;  // In the window, in percent.
  // What the player has put in each quick slot, by id. An empty one fills by itself.
  std::vector<std::string> quick_slots;
  bool arrow_chords = false;
  Ambience ambience;
  Manner manner = Manner::Full;
  pilot::goal::Explore explore;
  KeyMap keys;
};

// The first of `themes`, if the settings name none of them.
const Theme& chosen_theme(const Settings& settings, std::span<const Theme> themes);

// Whatever is wrong is reported and left at its default. The rest still counts.
Settings read_settings(const Node& document, std::span<const Theme> themes, Problems& problems);

// Every setting, as read_settings takes it.
Node write_settings(const Settings& settings);

}  // namespace emberdeep::ui
