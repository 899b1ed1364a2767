#pragma once

// A bot is a list of instincts, most urgent first. Each looks at the situation, and gives a command
// or passes:
//
//   step out of danger > save own life > retreat > pick ground > fight > vault > housekeeping >
//   press on
//
// There is no search and no memory. That makes a weaker player than planning would, but one that is
// quick enough to play thousands of runs, and whose every move has a reason that can be read off.

#include <optional>

#include "pilot/bot.hpp"
#include "pilot/bot/build.hpp"
#include "protocol/knowledge.hpp"

namespace emberdeep::pilot {

using Idea = std::optional<Command>;

inline constexpr int kTurnsForAFloor = 900;  // After so many, the bot makes for the stairs.

struct Situation : Knowledge {
  const HeroView& hero;
  bool keeps_flame_open = false;  // It never dims the lantern or sets it down.
  bool shuns_places = false;      // It uses no shrine and no vault.
  bool skips_bosses = false;

  std::vector<const MonsterView*> hunters;  // Nearest first.
  int worst_turn = 0;                       // The most that those in reach could take in one turn.
  bool hard_fight = false;                  // Trading plain blows would lose it.
  bool stalled = false;  // Whatever is in view, no blow has been struck for a long while.
  bool overdue = false;  // It has been on this floor so long that it must be going in circles.

  Idea if_allowed(const Idea& idea) const { return idea && allows(*idea) ? idea : std::nullopt; }
  // The first ability, or else known item, with this purpose that acts on the hero alone.
  Idea consume(Purpose purpose) const;
  bool health_below(int percent) const { return 100 * hero.hp < percent * hero.max_hp; }
};

using Instinct = Idea (*)(const Situation&);

// survival.cpp
Idea step_out_of_danger(const Situation& now);
Idea save_own_life(const Situation& now);
Idea drink_when_low(const Situation& now);

// combat.cpp
Idea fight(const Situation& now);
Idea bump(const Situation& now);

// habits.cpp
Idea play_to_build(const Situation& now, const MonsterView& foe);
// A wait or a guard for a foe that is coming, or nothing if the bot should step up to it.
Idea meet_foe(const Situation& now, const MonsterView& foe);
Idea rest_before_boss(const Situation& now);
// Looks for a boss that it has lost sight of, before it will take the stairs.
Idea seek_boss(const Situation& now);
Idea slip_past_boss(const Situation& now);

// abilities.cpp
Idea use_ability(const Situation& now, const MonsterView& foe);
Idea spend_item(const Situation& now, const MonsterView& foe);
Idea restore_breath(const Situation& now);
Idea leap_away(const Situation& now);

// ground.cpp
Idea retreat(const Situation& now);
Idea pick_ground(const Situation& now);
Idea hold_a_corridor(const Situation& now);
Idea circle_while_hurt(const Situation& now);
Idea retreat_upstairs(const Situation& now);

// housekeeping.cpp
Command answer_choice(const Situation& now);
Idea wear_best_gear(const Situation& now);
Idea try_items(const Situation& now);

// flame.cpp
Idea set_flame_for_fight(const Situation& now);
Idea tend_flame(const Situation& now);
Idea light_lantern(const Situation& now);
Idea shutter_lantern(const Situation& now);

// shrine.cpp
Idea visit_shrine(const Situation& now);
Command answer_shrine(const Situation& now);

// vault.cpp
Idea work_at_vault(const Situation& now);
Idea claim_prize(const Situation& now);

// autopilot.cpp
Idea press_fight_key(const Situation& now);
Idea press_rest_key(const Situation& now);
Idea step_off_marks(const Situation& now);

// progress.cpp
Idea recover(const Situation& now);
Idea take_lantern_back(const Situation& now);
// A step towards a cell beside this one, or the command once the hero is there.
Idea go_and(const Situation& now, Point cell, const Command& command);
Idea linger(const Situation& now);
Idea dive(const Situation& now);
Command press_on(const Situation& now);

}  // namespace emberdeep::pilot
