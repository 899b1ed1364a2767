#pragma once

// The whole run is one plain value. It holds no pointer into itself, and creatures refer to each
// other by id, so copying it gives a second run that is independent of the first. That one decision
// pays for checkpoints, forecasts, trying on gear, and tests that compare two futures.
//
// `fields` lists what is stored. What follows from the rest, such as sight and each creature's
// profile, is rebuilt after loading, so a save cannot hold two facts that disagree.

#include <memory>
#include <optional>
#include <vector>

#include "base/local_mask.hpp"
#include "content/content.hpp"
#include "game/state/floor.hpp"
#include "game/state/inventory.hpp"

namespace emberdeep {

// A question that the player must answer before the game goes on.
struct PendingChoice {
  Question question{};
  std::vector<BoonKind> boons;
  std::optional<Point> shrine;
  // The other questions are about whatever is in the pack.
  EnumSet<Category> only;  // Empty for any.
  std::optional<RuneKind> rune;

  static void fields(auto& self, auto& field) {
    field("question", self.question, Required{});
    field("boons", self.boons);
    field("shrine", self.shrine, OmitIfEmpty{});
    field("only", self.only, OmitIfEmpty{});
    field("rune", self.rune, OmitIfEmpty{});
  }
};

struct Tally {
  int deepest = 1;
  int kills = 0;
  int bosses = 0;
  int gems = 0;
  int treasure = 0;  // What the gems are worth.
  // Those of `kills` and `bosses` that the hero did not see. They show only when the run ends.
  int unseen_kills = 0;
  int unseen_bosses = 0;
  int stamina_gained = 0;  // By entering acts.
  int keystone_depth = 0;  // The last floor whose boss offered keystones.

  static void fields(auto& self, auto& field) {
    constexpr Between kAmount{0, 100'000'000};
    field("deepest", self.deepest, kDepthRange);
    field("kills", self.kills, kAmount);
    field("bosses", self.bosses, kAmount);
    field("gems", self.gems, kAmount);
    field("treasure", self.treasure, kAmount);
    field("unseen_kills", self.unseen_kills, OmitIfEmpty{}, kAmount);
    field("unseen_bosses", self.unseen_bosses, OmitIfEmpty{}, kAmount);
    field("stamina_gained", self.stamina_gained, OmitIfEmpty{}, kAmount);
    field("keystone_depth", self.keystone_depth, OmitIfEmpty{}, kAmount);
  }
};

// What look_around last found. It follows from the rest of the world, so it is never stored.
struct Sight {
  LocalMask line;  // In line of sight, lit or not. Monsters here can see the hero's cell too.
  LocalMask visible;
  LocalMask glow;
  std::vector<Point> heard;

  // The hero looks round several times a turn, mostly from the same cell at the same walls and
  // fires. So what depends on those alone is kept, with the TileMap::optics that it was found for.
  // Code that replaces `line` must reset `optics`.
  LocalMask lit_by_ground;
  std::optional<std::uint64_t> optics;
  SightMethod method{};
};

class Rehearsal;

// The whole state of a run, as a plain value.
struct World {
  std::shared_ptr<const Content> content;
  std::uint64_t seed = 0;
  ClassKind hero_class;
  std::optional<KitKind> kit;
  RulesKind rules;
  int vow = 0;
  Rng rng;
  int turn = 0;
  int actions = 0;  // The hero's. With haste or slowness, it differs from `turn`.
  int last_blow_turn = 0;
  int last_id = kHeroId.number;
  RunState state = RunState::Playing;
  std::optional<Cause> killer;
  std::optional<EndingKind> ending;
  Tally tally;
  std::vector<PendingChoice> choices;
  Creature hero;
  Inventory inventory;
  Floor floor;
  std::vector<Floor> other_floors;
  Sight sight;
  // Set only on the copy that a forecast plays on, where it decides each roll in place of `rng`.
  Rehearsal* rehearsal = nullptr;

  const RulesDef& rule_set() const { return content->rules[rules]; }
  const RouteDef* route() const { return floor.route ? &content->routes[*floor.route] : nullptr; }

  // Whether the floor's route lets no sound carry.
  bool is_hushed() const { return route() && route()->hushed; }
  // A vow includes all those of lower levels.
  bool keeps(const VowDef& rung) const { return rung.level <= vow; }

  // Everything but `other_floors`, which are hashed once each, as the hero leaves them.
  static void present_fields(auto& self, auto& field) {
    constexpr Between kCounter{0, 100'000'000};
    field("seed", self.seed, Required{});
    field("class", self.hero_class, Required{});
    field("rules", self.rules, Required{});
    field("dice", self.rng, Required{});
    field("turn", self.turn, kCounter);
    field("actions", self.actions, kCounter);
    field("last_blow_turn", self.last_blow_turn, kCounter);
    field("last_id", self.last_id, kCounter);
    field("state", self.state);
    field("killer", self.killer);
    field("tally", self.tally);
    field("choices", self.choices);
    field("hero", self.hero, Required{});
    field("kit", self.inventory, Required{});
    field("floor", self.floor, Required{});
    field("starting_kit", self.kit, OmitIfEmpty{});
    field("vow", self.vow, OmitIfEmpty{}, Between{0, VowDef::kHighestLevel});
    field("ending", self.ending, OmitIfEmpty{});
  }

  static void fields(auto& self, auto& field) {
    present_fields(self, field);
    field("other_floors", self.other_floors);
  }
};

// These give null for a monster that is dead.
Creature* creature_at(World& world, Point cell);
const Creature* creature_at(const World& world, Point cell);
Creature* monster_with(World& world, CreatureId id);
const Creature* monster_with(const World& world, CreatureId id);

// Removes dead monsters from the floor. Call it only while nothing holds a reference to a monster.
void bury_dead(World& world);

}  // namespace emberdeep
