#pragma once

#include "host/host.hpp"
#include "play/preferences/preference_file.hpp"
#include "play/preferences/window_preferences.hpp"

namespace emberdeep::play {

// The player's window.toml. No fault in it stops the game.
class WindowFile {
 public:
  explicit WindowFile(const Host& host);

  const WindowPreferences& preferences() const { return preferences_; }
  const Problems& problems() const { return problems_; }

  Failure save(const WindowPreferences& preferences);

 private:
  PreferenceFile file_;
  WindowPreferences preferences_;
  Problems problems_;
};

}  // namespace emberdeep::play
