#pragma once

#include <functional>
#include <string>

#include "ui/screen.hpp"

// Every screen, and the reactions that lead from one to another.
namespace emberdeep::ui {

using Deed = std::function<Reaction(State&)>;

ScreenPtr title_screen();
ScreenPtr play_screen();
ScreenPtr choice_screen(const State& state, const Choice& choice);
ScreenPtr ending_screen(const State& state);
ScreenPtr game_menu(const State& state);
ScreenPtr examine_screen(const State& state, std::optional<Point> start = {});
ScreenPtr overview_screen(const State& state);
ScreenPtr messages_screen(const State& state);
ScreenPtr character_screen(const State& state);
ScreenPtr discoveries_screen(const State& state);
ScreenPtr help_screen(const State& state);

// Asks a question of yes or no, and on a yes does the deed.
Reaction confirm(std::string question, Deed deed, Overlay overlay = {});
Reaction confirm(std::string question, Command command, Overlay overlay = {});

// What a key does during play.
Reaction perform(State& state, Action action);
// Whether an action can be taken while a choice is pending, or the run is over.
bool is_always_open(Action action);

// One step, after a question if it leads into a hazard.
Reaction walk(State& state, Direction direction);
// Towards a cell: all the way if no enemy is in view, and otherwise one step.
Reaction head_for(State& state, Point to);

Reaction open_pack(State& state);
Reaction pick_missile(State& state);
Reaction use_item(State& state, int slot);
Reaction pick_ability(State& state);
Reaction open_search(State& state);
Reaction pick_door(State& state);
Reaction aim_weapon(State& state);

// Something to be aimed.
struct Shot {
  std::string title;  // "Throw a fizzy potion"
  Aim aim;
  bool harmful = true;
  std::function<Command(Point target)> command;
  Action repeat_key = Action::Fire;  // Looses it, as Enter does.
  bool seeks_enemies = true;         // The cursor starts on the nearest.
  std::string about;
};

// Asks for a target if the shot needs one, and asks again if the hero would be caught.
Reaction take_aim(State& state, Shot shot);

}  // namespace emberdeep::ui
