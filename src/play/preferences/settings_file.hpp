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

  const Problems& problems() const { return problems_; }
  const ui::Settings& settings() const { return settings_; }

  const std::vector<ui::Theme>& themes() const { return themes_; }

  Failure save(const ui::Settings& settings);

 private:
  void read_themes(const Storage& storage, const Path& folder);

  PreferenceFile file_;
  std::vector<ui::Theme> themes_ = ui::built_in_themes();
  ui::Settings settings_;
  Problems problems_;
};

}  // namespace emberdeep::play
