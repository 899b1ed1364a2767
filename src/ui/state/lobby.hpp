#pragma once

#include "model/kinds.hpp"
#include "ui/state/run_list.hpp"

namespace emberdeep::ui {

// How the next run will start, unless the player picks otherwise.
struct RunChoices {
  ClassKind hero_class;
  RulesKind rules;
  Mode mode = Mode::Permadeath;
};

// What the title and the screens round it show.
struct Lobby {
  RunChoices choices;
  RunList runs;
  bool newcomer = false;  // The title then offers the tutorial.
};

}  // namespace emberdeep::ui
