#pragma once

#include <filesystem>
#include <vector>

#include "ui/settings/settings.hpp"

namespace emberdeep::app {

// The player's settings.toml, and the themes beside it. No fault in them stops the game.
class SettingsFile {
 public:
  SettingsFile();

  // A line for each thing that could not be used.
  Failure trouble() const;
  const ui::Settings& settings() const { return settings_; }

  // `state` with the settings in force, and any trouble on its banner.
  ui::State applied_to(ui::State state) const;

  // Writes only what has changed, into the file as it is now. One that cannot be read is left be.
  Failure save(const ui::Settings& settings);

 private:
  void read_themes();

  Result<std::filesystem::path> folder_;
  std::vector<ui::Theme> themes_ = ui::built_in_themes();
  ui::Settings settings_;
  Problems problems_;
};

}  // namespace emberdeep::app
