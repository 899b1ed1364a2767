#pragma once

#include <filesystem>
#include <optional>

#include "window/preferences.hpp"

namespace emberdeep::app {

// window.toml in the config folder. Trouble with it goes to standard error, and stops nothing.
class PreferencesFile {
 public:
  // Whatever cannot be read keeps its default, and a file with a mistake is never written over.
  PreferencesFile();

  const window::Preferences& preferences() const { return preferences_; }
  void save(const window::Preferences& preferences);

 private:
  void give_up(std::string_view reason);

  std::optional<std::filesystem::path> path_;
  window::Preferences preferences_;
};

}  // namespace emberdeep::app
