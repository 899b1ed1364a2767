// Every vault can be solved with what its floor supplies. The proof is that the bot does it, on the
// floor as it was made, with an empty pack and no more oil than a new floor gives. It is the puzzle
// that is on trial, so the rest of the floor is emptied, and a guard falls as soon as it is seen to
// hunt.

#include <cstdlib>

#include "base/text.hpp"
#include "game/dungeon/stairs.hpp"
#include "game/light/sight.hpp"
#include "game/queries/queries.hpp"
#include "game/state/profile.hpp"
#include "game/terrain/movement.hpp"
#include "mapgen/floor_plan.hpp"
#include "pilot/bot.hpp"
#include "spatial/distance_map.hpp"
#include "support/stage.hpp"

namespace emberdeep::pilot {
namespace {

// Puts a strong hero just inside the vault, by the way that a walker would come.
void stand_in(World& world, Rect area) {
  Floor& floor = world.floor;
  floor.occupied = BitGrid(floor.map.size());
  std::erase_if(floor.monsters,
                [&](const Creature& monster) { return !area.contains(monster.at); });
  for (const Creature& monster : floor.monsters) floor.occupied.add(monster.at);
  floor.from_scenario = true;
  floor.items.clear();

  BitGrid inside(floor.map.size());
  area.grown(-1).for_each([&](Point cell) { inside.set(cell, floor.map.is(cell, Layer::Safe)); });
  world.hero.at =
      path_to_nearest(floor.map.layer(Layer::Safe), floor.start, inside - floor.occupied).back();
  floor.occupied.add(world.hero.at);

  world.inventory.pack.clear();
  world.inventory.oil = world.content->dungeon.floor_oil;
  world.hero.hp = world.hero.max_hp = 100'000;
  refresh_profile(world, world.hero);
  look_around(world);
}

void fell_hunters(World& world) {
  std::erase_if(world.floor.monsters, [&](const Creature& monster) {
    const bool falls = !monster.unaware() && hero_sees(world, monster);
    if (falls) world.floor.occupied.remove(monster.at);
    return falls;
  });
  world.floor.windups.clear();
}

bool gets_prize(World world, int vault, const Catalogue& catalogue) {
  constexpr int kMostMoves = 500;
  stand_in(world, world.floor.vaults[vault].area);
  const Queries queries = queries_of(world);
  const int depth = world.floor.depth;
  or_throw(step(world, command::Wait{}));
  for (int moves = 0; moves < kMostMoves && world.floor.depth == depth && world.hero.alive();
       ++moves) {
    if (world.floor.vaults[vault].state == VaultState::Spent) return true;
    fell_hunters(world);
    or_throw(step(world, tactical_move({catalogue, view_of(world), queries})));
  }
  return false;
}

TEST(Vaults, EachIsSolvedWithWhatItsFloorSupplies) {
  const char* asked = std::getenv("EMBERDEEP_SEEDS");
  const std::uint64_t seeds = parse_unsigned(asked != nullptr ? asked : "20").value();
  const auto content = real_world();
  const Catalogue catalogue = catalogue_of(*content);
  int tried = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    World world = new_world(content, {seed, content->lexicon.find<ClassKind>("fighter").value(),
                                      content->lexicon.find<RulesKind>("stamina").value()});
    const auto try_each = [&] {
      for (int vault = 0; vault < count_of(world.floor.vaults); ++vault, ++tried) {
        EXPECT_TRUE(gets_prize(world, vault, catalogue))
            << content->vaults[world.floor.vaults[vault].kind].id << ": seed " << seed << ", floor "
            << world.floor.depth << ", " << (world.route() ? world.route()->id : "");
      }
    };

    try_each();
    for (int depth = 2; depth <= content->last_depth(); ++depth) {
      for (const RouteKind route : routes_to(*content, seed, depth)) {
        generate_floor(world, depth, route);
        world.tally.deepest = depth;
        try_each();
      }
    }
  }
  EXPECT_GE(tried, 15 * static_cast<int>(seeds));
  RecordProperty("vaults", tried);
}

}  // namespace
}  // namespace emberdeep::pilot
