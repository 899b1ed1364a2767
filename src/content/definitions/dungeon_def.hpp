#pragma once

#include "content/definitions/definition.hpp"
#include "content/definitions/effect.hpp"
#include "content/definitions/flame_def.hpp"
#include "model/appearance.hpp"
#include "model/items.hpp"

namespace emberdeep {

enum class Generator : std::uint8_t { Bsp, Rooms, Maze, Caves };
constexpr auto names(Generator /*tag*/) {
  return words("bsp", "rooms", "maze", "caves");
}

// A trap is always in plain view, and is spent once sprung.
struct TrapDef : Definition {
  Hue hue = Hue::Red;
  int radius = 0;
  std::vector<Effect> effects;
  Rarity rarity;

  static void fields(auto& self, auto& field) {
    Definition::noun_fields(self, field);
    field("colour", self.hue);
    field("radius", self.radius, Between{0, kMaxRadius});
    field("effects", self.effects, Required{});
    Rarity::fields(self.rarity, field);
  }
};

// Patches of terrain that the generator strews over a floor.
struct Feature {
  Terrain terrain = Terrain::Floor;
  bool gas = false;  // Lingering gas lies on it.
  Dice count;
  Dice size = Dice::exactly(1);  // In cells.

  static void fields(auto& self, auto& field) {
    field("terrain", self.terrain);
    field("gas", self.gas);
    field("count", self.count, Required{});
    field("size", self.size);
  }
};

// An item that is put somewhere as a reward: a given one, or a random one of a category.
struct Prize {
  std::optional<ItemKind> item;
  std::optional<Category> any_of;
  int count = 1;
  int bonus = 0;       // On top of what gear has at that depth.
  bool runed = false;  // Gear bears a random rune.

  static void fields(auto& self, auto& field) {
    field("item", self.item);
    field("any", self.any_of);
    field("count", self.count, Between{1, 9});
    field("bonus", self.bonus, Between{0, 9});
    field("runed", self.runed);
  }
};

// A prize that lies on one floor of every run.
struct Find : Prize {
  int depth = 1;

  static void fields(auto& self, auto& field) {
    Prize::fields(self, field);
    field("depth", self.depth, Required{}, kDepthRange);
  }
};

// One way to win.
struct EndingDef : Definition {
  std::string deed;  // It follows the hero's name: "carried the Ember out".
  std::string text;
  int score = 0;  // On top of that for a win.
  // A terrain whose use takes the Ember, and ends the run so. One cell of it stands on the last
  // floor, at this percentage of the steps from the Ember to the way out.
  std::optional<Terrain> site;
  int distance = 100;

  static void fields(auto& self, auto& field) {
    Definition::fields(self, field);
    field("deed", self.deed, Required{});
    field("text", self.text, Required{});
    field("score", self.score, Between{-100'000, 100'000});
    field("site", self.site);
    field("distance", self.distance, Between{1, 200});
  }
};

// Every floor lies in the middle of a grid of kFloorSize. The smallest still holds any prefab.
inline constexpr Size kFloorSize{80, 40};
inline constexpr Size kSmallestFloor{52, 26};

// A run of floors with one character. Counts are for each floor.
struct ActDef : Definition {
  std::string lore;
  int first_depth = 1;
  int last_depth = 1;
  Hue stone = Hue::Grey;
  std::optional<ActKind> stonework;  // That act's walls and ground stand in for any that it lacks.
  KindSet<MonsterKind> monsters;     // If any are named, only they turn up by chance.
  KindSet<PrefabKind> rooms;         // If any are named, only they are drawn.
  std::vector<Generator> generators;
  Size size = kFloorSize;
  bool rough = false;  // Rooms and corridors are worn into the shapes of caves.
  int doors = 0;       // The chance, in percent, that a doorway has a door.
  std::vector<Feature> features;
  Dice traps;
  Dice prefabs;
  Dice vaults;  // A floor with an arena has none.
  Dice groups;  // Of monsters.
  Dice items;
  std::optional<PrefabKind> arena;  // On its last floor.
  int stamina = 0;                  // What the hero gains on entering it.
  int keystones = 0;                // How many its boss offers, as it dies.
  int runes = 0;  // The chance, in percent, that arms or armour lying about bear one.

  static void fields(auto& self, auto& field) {
    Definition::fields(self, field);
    field("lore", self.lore);
    field("first_depth", self.first_depth, Required{}, kDepthRange);
    field("last_depth", self.last_depth, Required{}, kDepthRange);
    field("stone", self.stone);
    field("stonework", self.stonework);
    field("monsters", self.monsters);
    field("rooms", self.rooms);
    field("generators", self.generators, Required{});
    field("size", self.size);
    field("rough", self.rough);
    field("doors", self.doors, kPercentRange);
    field("features", self.features);
    field("traps", self.traps);
    field("prefabs", self.prefabs);
    field("vaults", self.vaults);
    field("groups", self.groups);
    field("items", self.items);
    field("arena", self.arena);
    field("stamina", self.stamina, Between{0, 100});
    field("keystones", self.keystones, Between{0, 6});
    field("runes", self.runes, kPercentRange);
  }
};

// The numbers that hold for the whole dungeon: the [dungeon] table.
struct DungeonDef {
  ItemKind ember;
  int max_oil = 1;
  int low_oil = 1;               // Below this the lantern's circle shrinks.
  std::optional<int> start_oil;  // Without it, a run starts with a full lantern.
  int floor_oil = 0;             // A new floor fills the lantern to this.
  int gem_oil = 0;               // What a shrine gives for gems, in percent of their score.
  FlameDefs flames;
  std::optional<FixtureKind> shrine;  // Each floor has one.
  std::vector<Prize> prizes;          // Each of a vault's prizes is another of these.
  std::vector<Find> finds;
  int family_lean = 0;     // What each boon held adds to the weight of its family's, in percent.
  int turns_to_heal = 1;   // From nothing to full health, by the lantern.
  int wanderer_turns = 1;  // Between monsters that wander in.
  // A monster gains this much for each floor below its `min_depth`, in percent.
  int hp_per_depth = 0;
  int damage_per_depth = 0;  // Of one point.
  // And this much for each floor below the first, in percent of a point, so that its breath keeps
  // pace with its blows.
  int stamina_per_depth = 0;
  // Once the Ember is taken.
  AbilityKind eruption;
  int eruption_turns = 1;
  int pursuer_turns = 1;
  int ambushers = 0;                       // So many lie in wait along the way out.
  std::optional<StatusKind> ember_status;  // What enemies have while the hero holds it.
  FlameDef ember_flame{.radius = 5, .heals = true};
  int ember_turns = 3;                      // Held, it adds 1 fatigue in so many.
  int ember_range = 7;                      // Of a throw.
  std::optional<EndingKind> ending;         // For walking out with it.
  std::optional<EndingKind> thrown_ending;  // For throwing it out, and staying behind.
  int score_per_floor = 0;
  int score_per_boss = 0;
  int score_for_win = 0;
  int score_per_vow = 0;  // In percent of the rest.
  int par_turns = 0;      // A win scores one more for each two turns under this.

  static void fields(auto& self, auto& field) {
    constexpr Between kPositive{1, 100'000};
    constexpr Between kAmount{0, 100'000};
    field("ember", self.ember, Required{});
    field("max_oil", self.max_oil, Required{}, kPositive);
    field("low_oil", self.low_oil, Required{}, kPositive);
    field("start_oil", self.start_oil, kAmount);
    field("floor_oil", self.floor_oil, kAmount);
    field("gem_oil", self.gem_oil, Between{0, 1000});
    field("flames", self.flames, Required{});
    field("shrine", self.shrine);
    field("prizes", self.prizes);
    field("finds", self.finds);
    field("family_lean", self.family_lean, Between{0, 1000});
    field("turns_to_heal", self.turns_to_heal, Required{}, kPositive);
    field("wanderer_turns", self.wanderer_turns, Required{}, kPositive);
    field("hp_per_depth", self.hp_per_depth, kPercentRange);
    field("damage_per_depth", self.damage_per_depth, Between{0, 1000});
    field("stamina_per_depth", self.stamina_per_depth, Between{0, 1000});
    field("eruption", self.eruption, Required{});
    field("eruption_turns", self.eruption_turns, Required{}, kPositive);
    field("pursuer_turns", self.pursuer_turns, Required{}, kPositive);
    field("ambushers", self.ambushers, Between{0, 40});
    field("ember_status", self.ember_status);
    field("ember_flame", self.ember_flame);
    field("ember_turns", self.ember_turns, kPositive);
    field("ember_range", self.ember_range, Between{1, kMaxRadius});
    field("ending", self.ending);
    field("thrown_ending", self.thrown_ending);
    field("score_per_vow", self.score_per_vow, kPercentRange);
    field("score_per_floor", self.score_per_floor, kAmount);
    field("score_per_boss", self.score_per_boss, kAmount);
    field("score_for_win", self.score_for_win, kAmount);
    field("par_turns", self.par_turns, kAmount);
  }
};

}  // namespace emberdeep
