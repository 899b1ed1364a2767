#pragma once

// The tactical bot's concerns, most urgent first. Each gives a command, or passes.

#include <optional>

#include "pilot/bot.hpp"

namespace emberdeep::pilot {

using Idea = std::optional<Command>;

struct Situation {
  const View& view;
  const Catalogue& catalogue;
  const HeroView& hero;
  std::vector<const MonsterView*> hunters;  // Nearest first.
  int worst_turn = 0;                       // The most that those in reach could take in one turn.
  bool stalled = false;  // Whatever is in view, no blow has been struck for a long while.

  // The first known item with this purpose that acts on the hero alone.
  Idea consume(Purpose purpose) const;
};

// survival.cpp
Idea step_out_of_danger(const Situation& now);
Idea save_own_life(const Situation& now);

// combat.cpp
Idea fight(const Situation& now);

// housekeeping.cpp
Command answer_choice(const Situation& now);
Idea tend_kit(const Situation& now);

// progress.cpp
Idea recover(const Situation& now);
Command press_on(const Situation& now);

}  // namespace emberdeep::pilot
