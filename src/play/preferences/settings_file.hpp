#pragma once

#include <vector>

#include "host/host.hpp"
#include "play/preferences/preference_file.hpp"
#include "ui/settings/settings.hpp"

namespace emberdeep::play {

// The player's settings.toml, and the themes beside it. No fault in them stops the game.
class SettingsFile {
 public:
  explicit SettingsFile(const Host& host);

  // A line for each thing that could not be used.
  Failure mistakes() const;
  const ui::Settings& settings() const { return settings_; }

  // `state` with the settings in force, and the first mistake on its banner.
  ui::State applied_to(ui::State state) const;

  Failure save(const ui::Settings& settings);

 private:
  void read_themes(const Storage& storage, const Path& folder);

  PreferenceFile file_;
  std::vector<ui::Theme> themes_ = ui::built_in_themes();
  ui::Settings settings_;
  Problems problems_;
};

}  // namespace emberdeep::play
