#include "game/describe/glossary.hpp"

namespace emberdeep {

void add_glossary(Catalogue& catalogue) {
  catalogue.stats[Stat::St] = "Strength: tested to attack with most weapons, and to break a grip.";
  catalogue.stats[Stat::Hd] =
      "Hardiness: gives health and stamina, speeds recovery, and resists poison.";
  catalogue.stats[Stat::Ag] =
      "Agility: tested to dodge, to shoot, to attack with finesse, and to resist a shove.";
  catalogue.stats[Stat::Wl] =
      "Willpower: gives stamina, speeds recovery, strengthens spells, and resists fear.";
}

}  // namespace emberdeep
