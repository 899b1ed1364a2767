#include "game/describe/glossary.hpp"

#include <fmt/core.h>

#include "game/combat/status.hpp"
#include "game/terrain/ground.hpp"

namespace emberdeep {
namespace {

std::string each_turn(Rate rate) {
  return fmt::format("{} a turn, and 1 more for each {} of full health", rate.flat,
                     rate.per_max_hp);
}

void add_statuses(EnumMap<Status, std::string>& about) {
  about[Status::Poisoned] =
      fmt::format("Loses {}. The lantern does not heal it.", each_turn(kPoisonRate));
  about[Status::Regenerating] =
      fmt::format("Heals {}, even in the dark.", each_turn(kRegenerationRate));
  about[Status::Burning] = fmt::format(
      "Loses {}, and sets light to what it walks on. Water ends it.", each_turn(kBurningRate));
  about[Status::Confused] =
      fmt::format("{}% of its steps and blows go in a random direction.", kStumbleChance);
  about[Status::Slowed] = "Acts half as often.";
  about[Status::Hasted] = "Acts twice as often.";
  about[Status::Afraid] = "Cannot attack in melee. A monster flees.";
  about[Status::Stuck] = "Cannot step, but can still fight.";
  about[Status::Levitating] = "Floats over water, chasms, lava and traps, until it ends.";
  about[Status::Invisible] = "Is seen only for a turn after it attacks.";
  about[Status::Blind] = "Sees only what is adjacent, and cannot read.";
}

void add_terrain(EnumMap<Terrain, std::string>& about) {
  about[Terrain::Unknown] = "You have not seen this place.";
  about[Terrain::Wall] = "Solid stone.";
  about[Terrain::Floor] = "Bare floor.";
  about[Terrain::Door] = "Blocks sight, gas and beasts. Walk into it to open it. It burns.";
  about[Terrain::OpenDoor] = "It can be closed. It burns.";
  about[Terrain::StairsDown] =
      "Each new floor gives health and a boon. Hunters close by will follow.";
  about[Terrain::StairsUp] = "They lead back to the floor above.";
  about[Terrain::Exit] = "Step here with the Ember to win.";
  about[Terrain::Moss] = "Hushes footsteps, and carries fire. Gas withers it.";
  about[Terrain::Web] =
      fmt::format("Holds whatever enters for {} turns. It stops gas, and burns.", kWebTurns);
  about[Terrain::Water] = "Puts out fire and lanterns, and doubles lightning damage.";
  about[Terrain::Chasm] = fmt::format(
      "Swallows monsters, items and gas. You would fall one floor, and lose 1/{} of full health.",
      kFallShare);
  about[Terrain::Lava] = fmt::format(
      "Kills monsters outright, and takes 1/{} of your full health a turn. Water cools it.",
      kLavaShare);
  about[Terrain::Brazier] =
      "Lights its surroundings, and any gas. Walk into it to spill its fire ahead of you.";
  about[Terrain::Ash] = "What is left after a fire.";
}

}  // namespace

void add_glossary(Catalogue& catalogue) {
  catalogue.stats[Stat::St] = "Strength: tested to attack with most weapons, and to break a grip.";
  catalogue.stats[Stat::Hd] =
      "Hardiness: gives health and stamina, speeds recovery, and resists poison.";
  catalogue.stats[Stat::Ag] =
      "Agility: tested to dodge, to shoot, to attack with finesse, and to resist a shove.";
  catalogue.stats[Stat::Wl] =
      "Willpower: gives stamina, speeds recovery, strengthens spells, and resists fear.";
  add_statuses(catalogue.statuses);
  add_terrain(catalogue.terrain);
  catalogue.gas =
      "Poisons whoever breathes it (HD resists). A flame makes the whole cloud explode.";
  catalogue.fire = fmt::format(
      "Sets creatures burning for {} turns, and spreads through moss, webs, doors and gas.",
      kBurningTurns);
}

}  // namespace emberdeep
