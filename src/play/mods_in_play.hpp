#pragma once

#include "mods/installing.hpp"
#include "mods/mod_library.hpp"
#include "ui/state/lobby.hpp"

namespace emberdeep::play {

// What a sitting starts with. A mod that has gone bad must not lock the player out of the screen
// that could turn it off, so the game then starts with none, and `trouble` says why.
struct StartingMods {
  ModdedContent modded;
  Failure trouble;
};
Result<StartingMods> starting_mods(const ModLibrary& library);

// The same class, kit and rules, by their ids, as far as the new content has them.
ui::RunChoices carried_over(const ui::RunChoices& choices, const Content& from, const Content& to);

// What a window needs of the mods in play.
struct Art {
  Sprites sprites;
  music::Library music;
};
Result<Art> art_for(const ModLibrary& library, const ModdedContent& modded);

}  // namespace emberdeep::play
