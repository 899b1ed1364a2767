#pragma once

#include <span>
#include <string>

#include "codec/toml.hpp"
#include "ui/state.hpp"

namespace emberdeep::ui {

// What settings.toml holds.
struct Settings {
  std::string theme = "default";
  bool arrow_chords = false;
  Ambience ambience;
  KeyMap keys;
};

Settings settings_of(const State& state);
void apply_settings(State& state, const Settings& settings);

// Whatever is wrong is reported and left at its default. The rest still counts.
Settings read_settings(const Node& document, std::span<const Theme> themes, Problems& problems);

// Every setting, as read_settings takes it.
Node write_settings(const Settings& settings);

}  // namespace emberdeep::ui
