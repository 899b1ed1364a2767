#include "game/redraw/redraw.hpp"

#include <gtest/gtest.h>

#include "game/dungeon/stairs.hpp"
#include "game/state/invariants.hpp"
#include "game/unseen.hpp"
#include "spatial/distance_map.hpp"
#include "support/bot.hpp"
#include "support/small_world.hpp"

namespace emberdeep {
namespace {

// Shows `visit` the world now and then, as the bot plays a run that it cannot lose: it is healed
// at every move, and sent down a floor if it falls behind.
void during_a_run(std::uint64_t seed, const std::function<void(const World&)>& visit) {
  constexpr int kMovesForAFloor = 700;
  static const auto content = real_world_with(std::string(kHardyFighter));
  const Catalogue catalogue = catalogue_of(*content);
  World world = new_world(content, {seed, *content->lexicon.find<ClassKind>("fighter"),
                                    *content->lexicon.find<RulesKind>("stamina")});
  const int moves = kMovesForAFloor * (content->last_depth() + 1);
  for (int move = 0; move < moves && world.state == RunState::Playing; ++move) {
    world.hero.hp = world.hero.max_hp;
    if (move > kMovesForAFloor * world.floor.depth && world.floor.depth < content->last_depth()) {
      Turn turn(world);
      world.inventory.lantern_at.reset();
      change_floor(turn, event::Passage::Down);
      look_around(world);
    }
    if (move % 37 == 0) visit(world);
    step(world, bot_move(world, catalogue));
  }
  EXPECT_EQ(world.tally.deepest, content->last_depth());
}

TEST(Redraw, IsASoundWorldThatLooksTheSameAndHasAWayOn) {
  during_a_run(1, [](const World& world) {
    SCOPED_TRACE(world.turn);
    const World twin = redrawn(world, world.turn);
    ASSERT_EQ(check_invariants(twin).value_or(Error()).message, "");
    const View real = view_of(world);
    const View seen = view_of(twin);
    EXPECT_TRUE(seen.map == real.map && seen.items == real.items && seen.pack == real.pack);
    EXPECT_TRUE(seen.hero == real.hero && seen.discoveries == real.discoveries);
    EXPECT_TRUE(seen.fixtures == real.fixtures && seen.ways == real.ways);
    EXPECT_TRUE(seen.choice == real.choice && seen.windups == real.windups);
    EXPECT_EQ(seen.score, real.score);
    EXPECT_TRUE(std::ranges::equal(seen.monsters, real.monsters, [](const auto& a, const auto& b) {
      return a.id == b.id && a.kind == b.kind && a.at == b.at && a.hp == b.hp && a.mind == b.mind;
    }));

    const Floor& floor = twin.floor;
    EXPECT_TRUE(flood(floor.map.layer(Layer::Walkable), twin.hero.at, Ways::Eight).has(floor.goal));
    const ItemKind ember = twin.content->dungeon.ember;
    const auto embers = std::ranges::count(floor.items, ember,
                                           [](const FloorItem& lying) { return lying.item.kind; });
    if (floor.exit) {
      EXPECT_EQ(embers, twin.inventory.has_ember ? 0 : 1);
    } else {
      EXPECT_EQ(floor.map.terrain(floor.goal), Terrain::StairsDown);
    }
  });
}

TEST(Redraw, OwesNothingToWhatIsHidden) {
  during_a_run(2, [](const World& world) {
    World other = world;
    other.seed = ~other.seed;
    other.last_id += 100;
    other.rng.next();
    for (const Category category : {Category::Potion, Category::Scroll, Category::Wand}) {
      trade_unknown(other, category);
    }
    for (Creature& monster : other.floor.monsters) {
      if (!hero_sees(other, monster)) monster.hp = 1;
      monster.energy += 1;
    }
    std::erase_if(other.floor.monsters, [&](const Creature& monster) {
      return !hero_sees(other, monster) && !monster.has(Trait::Boss);
    });
    other.floor.items.clear();
    for (const Point cell : other.floor.memory.layer(Layer::Known).inverted().points())
      other.floor.map.set_terrain(cell, kLava);
    EXPECT_EQ(hash_of(redrawn(other, 5)), hash_of(redrawn(world, 5))) << world.turn;
    EXPECT_NE(hash_of(redrawn(world, 6)), hash_of(redrawn(world, 5)));
  });
}

TEST(Redraw, CanBePlayedOn) {
  int left = 0;
  during_a_run(3, [&](const World& world) {
    if (left-- % 8 != 0) return;
    static const Catalogue catalogue = catalogue_of(*world.content);
    World twin = redrawn(world, world.turn);
    for (int move = 0; move < 150 && twin.state == RunState::Playing; ++move)
      ASSERT_TRUE(step(twin, bot_move(twin, catalogue)));
    EXPECT_EQ(check_invariants(twin).value_or(Error()).message, "") << world.turn;
  });
}

}  // namespace
}  // namespace emberdeep
