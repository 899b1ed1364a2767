#pragma once

#include "host/host.hpp"
#include "play/preferences/preference_file.hpp"
#include "ui/coaching/tips.hpp"

namespace emberdeep::play {

// Remembers which tips have been given, in the data folder's hints.txt.
class TipsFile {
 public:
  explicit TipsFile(const Host& host);

  // The file is written when the first run or tutorial begins.
  bool is_first_launch() const { return missing_; }
  EnumSet<ui::Tip> given() const { return given_; }

  // If this fails, the worst that follows is a tip that comes twice.
  void remember(EnumSet<ui::Tip> tips);

 private:
  PreferenceFile file_;
  bool missing_;
  EnumSet<ui::Tip> given_;
};

}  // namespace emberdeep::play
