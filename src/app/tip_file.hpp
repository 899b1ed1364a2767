#pragma once

#include "ui/coaching/tips.hpp"

namespace emberdeep::app {

// Remembers which hints have been given, a name to a line in the data folder's hints.txt.
class TipFile {
 public:
  TipFile();

  // The file is written when the first run or tutorial begins.
  bool is_first_launch() const { return !present_; }
  EnumSet<ui::Tip> given() const { return given_; }

  // If this fails, the worst that follows is a hint that comes twice.
  void remember(EnumSet<ui::Tip> tips);

 private:
  EnumSet<ui::Tip> given_;
  bool present_ = false;
};

}  // namespace emberdeep::app
