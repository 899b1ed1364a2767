#pragma once

// Mods that hold still the numbers that drawn tests count on, so that data/content can be tuned
// without them. They add no id, so every kind keeps its place. The values need not be the game's.

#include <string>
#include <string_view>

namespace emberdeep {

inline constexpr std::string_view kSteadyPhysics = R"(
[mod]

[status]
poisoned.damage = { flat = 1, per_max_hp = 50 }
regenerating.heal = { flat = 1, per_max_hp = 20 }
burning.damage = { flat = 2, per_max_hp = 40 }
confused.stumble = 50
slowed.speed = 50
hasted.speed = 200

[element]
lightning.wading = 200

[terrain]
lava.light = 1
brazier = { light = 3, use.oil = -5 }
kindled_brazier.light = 3
cold_brazier.use.oil = 12
leechstone.stay = [{ do = "tire", dice = 9 }]
)";

// For tests of the interface, which need the real game's words and pictures.
inline constexpr std::string_view kSteadyCast = R"(
[dungeon]
max_oil = 1200
low_oil = 40
floor_oil = 150
turns_to_heal = 130
hp_per_depth = 22
damage_per_depth = 80
stamina_per_depth = 120
ember_range = 7

[class]
fighter = { st = 12, hd = 12, ag = 10, wl = 9, hp = 12, hp_per_floor = 3 }
mage = { st = 10, hd = 9, ag = 10, wl = 14, hp = 13, hp_per_floor = 3 }

[monster]
rat = { st = 10, hd = 6, ag = 5, hp = 3, damage = "1d3" }
goblin = { st = 11, hd = 8, ag = 6, hp = 4, damage = "1d4" }
slinger = { st = 9, hd = 8, ag = 8, hp = 6, damage = "1d2+2" }
orc = { st = 14, hd = 12, ag = 5, hp = 13, damage = "1d6+2" }
puffball = { ag = 3, hp = 1 }

[ability]
sling = { range = 6, min_range = 2 }
firebolt = { range = 6, fatigue = 6 }
tallow_gout = { range = 6, windup = 1 }

[weapon]
sword.damage = "1d8"
dagger.damage = "1d5"
mace.damage = "2d4"

[bow]
shortbow = { damage = "1d6", bow_range = 6 }

[scroll]
fireball.radius = 2

[wand]
sparks.effects = [{ do = "damage", dice = "2d6", element = "lightning" }]

[vow]
dusk.bonus.radius = -3

[offer]
toughen.price = 100
quicken.price = 200
strengthen.price = 300
)";

// Both, as the one file of a mod.
inline std::string steady_mod() {
  return std::string(kSteadyPhysics).append(kSteadyCast);
}

// Outlasts any test, however the content is tuned.
inline constexpr std::string_view kHardyFighter = "[class.fighter]\nhp = 999\nhp_per_floor = 99\n";

}  // namespace emberdeep
