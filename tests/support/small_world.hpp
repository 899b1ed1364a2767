#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "assets/embedded.hpp"
#include "content/load.hpp"
#include "support/physics.hpp"
#include "support/steady.hpp"

namespace emberdeep {

// A game of plain round numbers, so that tests of the rules do not move when the real content is
// tuned. Under the rule set `sure` every blow hits for its mean, and so needs no luck.
inline constexpr std::string_view kSmallWorld = R"(
[dungeon]
ember = "ember"
eruption = "eruption"
max_oil = 1000
low_oil = 60
turns_to_heal = 100000
wanderer_turns = 100000
eruption_turns = 3
pursuer_turns = 5
score_per_floor = 100
score_per_boss = 400
score_for_win = 2000
par_turns = 1000
flames.shuttered = { radius = 1, noticed_from = 2, hearing = 6 }
flames.low = { radius = 3, burn = 50, thrifty = true, noticed_from = 4, hearing = 6 }
flames.open = { radius = 8, burn = 100, thrifty = true, heals = true }
flames.high = { radius = 8, burn = 400, heals = true, glare = 2, reveals = true, wakes = true, effects = [
  { do = "damage", dice = 1, if = { trait = "of_the_dark" } },
] }

[act.only]
first_depth = 1
last_depth = 4
generators = ["bsp"]
arena = "court"

[prefab.court]
map = "#+#\n#>#\n###"

[rules]
stamina = {}
sure = { combat = "classic" }
classic = { combat = "classic", sight = "rays", sense_range = 10 }
brawl = { combat = "brawl", sight = "rays", act_only_in_sight = true, attack_per_floor = 1 }

[class.tester]
hp = 90
hp_per_floor = 5
abilities = ["power"]

[monster]
foe = { glyph = "g", hp = 100, damage = 4 }
dummy = { glyph = "d", hp = 100, weight = 0, bonus = { speed = -75 } }
post = { glyph = "p", hp = 100, weight = 0, traits = ["rooted"] }

[ability]
power = { effects = [{ do = "stagger" }] }
trick = { effects = [{ do = "stagger" }] }
eruption = { aim = "spot", radius = 1, windup = 2, effects = [{ do = "damage", dice = 5 }] }

[trap]
spikes = { effects = [{ do = "damage", dice = 7 }] }

[weapon]
sword = { damage = 6 }

[bow]
bow = { damage = 5, bow_range = 6 }

[armour]
mail = { bonus = { armour = 3, ag = -2 } }

[potion]
healing = { effects = [{ do = "heal", dice = 10 }] }
tar = { effects = [{ do = "status", status = "slowed", turns = 9 }] }
venom = { effects = [{ do = "status", status = "poisoned", turns = 9 }] }

[scroll]
identify = { effects = [{ do = "identify" }] }
enchant = { effects = [{ do = "enchant" }] }
blast = { aim = "spot", effects = [{ do = "damage", dice = 8 }] }

[wand]
sparks = { aim = "beam", charges = 2, effects = [{ do = "damage", dice = 3 }] }

[supply]
oil = { effects = [{ do = "oil", amount = 300 }] }

[treasure]
ember = { weight = 0 }
gem = { score = 50 }

[look]
fizzy = { for = "potion" }
murky = { for = "potion" }
milky = { for = "potion" }
torn = { for = "scroll" }
dusty = { for = "scroll" }
damp = { for = "scroll" }
oak = { for = "wand" }
)";

template <class T>
T or_throw(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return std::move(*result);
}

// The game as it ships, with one more file laid over it.
inline std::shared_ptr<const Content> real_world_with(const std::string& mod) {
  return std::make_shared<const Content>(
      or_throw(load_content({embedded_folder("content"), {{"mod.toml", mod}}})));
}

inline std::shared_ptr<const Content> small_world(const std::string& mod = "") {
  return std::make_shared<const Content>(
      or_throw(load_content({with_physics({"small.toml", std::string(kSmallWorld)}),
                             {{"steady.toml", std::string(kSteadyPhysics)}},
                             {{"mod.toml", mod}, {"about.toml", "[mod]"}}})));
}

}  // namespace emberdeep
