#include <set>

#include "base/algorithms.hpp"
#include "mapgen/floors.hpp"
#include "spatial/sight.hpp"
#include "support/physics.hpp"

namespace emberdeep::testing {
namespace {

bool has_trait(const PlannedMonster& monster, Trait trait) {
  return base_content().monsters[monster.kind].perks.traits.has(trait);
}

// Adds the kind, and all that it can summon or become.
void add_with_offspring(std::set<MonsterKind>& found, MonsterKind kind) {
  if (!found.insert(kind).second) return;
  const Perks& perks = base_content().monsters[kind].perks;
  std::vector<Effect> effects;
  for (const Reaction& reaction : perks.reactions) append(effects, reaction.effects);
  for (const AbilityKind ability : perks.abilities) {
    append(effects, base_content().abilities[ability].power.effects);
  }
  for (const Effect& effect : effects) {
    match(
        effect.verb, [&](const verb::Summon& summon) { add_with_offspring(found, summon.monster); },
        [&](const verb::Become& become) { add_with_offspring(found, become.monster); },
        [](const auto& /*other*/) {});
  }
}

void add_summoned(std::set<MonsterKind>& found, const std::vector<Effect>& effects) {
  for (const Effect& effect : effects) {
    if (const auto* summon = std::get_if<verb::Summon>(&effect.verb)) found.insert(summon->monster);
  }
}

TEST(Monsters, EveryKindTurnsUp) {
  std::set<MonsterKind> found;
  for (const Floor& floor : sample_floors()) {
    for (const PlannedMonster& monster : floor.plan.monsters) {
      add_with_offspring(found, monster.kind);
    }
  }
  for (const Floor& floor : sample_floors()) {
    for (const PlannedItem& lying : floor.plan.items)
      add_summoned(found, base_content().items[lying.item.kind].use.effects);
    for (const PlannedFixture& fixture : floor.plan.fixtures)
      add_summoned(found, base_content().fixtures[fixture.kind].states.front().effects);
  }
  for (const MonsterKind kind : base_content().monsters.kinds()) {
    EXPECT_TRUE(found.contains(kind)) << base_content().monsters[kind].id;
  }
}

TEST(Monsters, NoneIsInSightOnTheFirstTurn) {
  for (const Generator generator : kAll<Generator>) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      const Floor floor = make_floor(base_content(), seed, 1, generator);
      const BitGrid& clear = floor.plan.map.layer(Layer::Clear);
      const LocalMask seen = shadowcast(clear, floor.plan.start, kMaxRadius) |
                             cast_rays(clear, floor.plan.start, kMaxRadius);
      ASSERT_FALSE(floor.plan.monsters.empty());
      for (const PlannedMonster& monster : floor.plan.monsters) {
        ASSERT_FALSE(seen.has(monster.at)) << floor;
      }
    }
  }
}

TEST(Monsters, EachHasACellOfItsOwnThatSuitsItAwayFromTheStart) {
  for (const Floor& floor : sample_floors()) {
    std::set<Point> taken;
    for (const PlannedMonster& monster : floor.plan.monsters) {
      const bool suits = has_trait(monster, Trait::Aquatic)
                             ? floor.plan.map[monster.at].terrain == kWater
                             : floor.plan.map.is(monster.at, Layer::Safe);
      ASSERT_TRUE(suits) << floor;
      ASSERT_TRUE(taken.insert(monster.at).second) << floor;
      ASSERT_FALSE(within_radius(monster.at, floor.plan.start, kMaxRadius)) << floor;
    }
  }
}

TEST(Monsters, ThoseThatStayPutBlockNoWay) {
  for (const Floor& floor : sample_floors()) {
    std::vector<Point> fixed;
    for (const PlannedMonster& monster : floor.plan.monsters) {
      if (has_trait(monster, Trait::Rooted) || has_trait(monster, Trait::Lurker)) {
        fixed.push_back(monster.at);
      }
    }
    if (fixed.empty()) continue;
    const Grid<int> steps = safe_steps(floor.plan.map, floor.plan.start, fixed);
    const Grid<int> unblocked = safe_steps(floor.plan.map, floor.plan.start);
    for (const Point p : floor.plan.map.layer(Layer::Safe).points()) {
      ASSERT_TRUE(steps[p] >= 0 || contains(fixed, p) || unblocked[p] < 0)
          << p.x << "," << p.y << " on " << floor;
    }
  }
}

TEST(Monsters, ABossStandsByTheGoalOfEachActsLastFloorAndNowhereElse) {
  for (const Floor& floor : sample_floors()) {
    int bosses = 0;
    for (const PlannedMonster& monster : floor.plan.monsters) {
      if (!has_trait(monster, Trait::Boss)) continue;
      ++bosses;
      EXPECT_LE(distance(monster.at, floor.plan.goal), kMaxRadius) << floor;
    }
    const ActDef& act = base_content().acts[base_content().act_at(floor.depth)];
    EXPECT_EQ(bosses, floor.depth == act.last_depth ? 1 : 0) << floor;
  }
}

TEST(Monsters, ByChanceTheyKeepToTheirDepths) {
  const Content content = modded_content("[act.warrens]\nprefabs = 0\nvaults = 0\ngroups = 1");
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const MonsterKind leader = plan_floor(content, seed, 5).monsters.at(0).kind;
    EXPECT_GT(content.monsters[leader].rarity.weight_at(5), 0) << content.monsters[leader].id;
  }
}

TEST(Monsters, AGroupStandsTogetherWithItsEscortsAndSharesOneMind) {
  const Content content = modded_content(R"(
    [act.cellars]
    prefabs = 0
    vaults = 0
    groups = 1
    [monster.captain]
    glyph = "J"
    hp = 5
    weight = 10000
    group = 2
    escorts = [{ monster = "rat", count = 3 }]
  )");
  std::set<Mind> minds;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const std::vector<PlannedMonster> group = plan_floor(content, seed, 1).monsters;
    if (content.monsters[group.at(0).kind].id != "captain") continue;
    minds.insert(group[0].mind);
    std::vector<std::string> ids;
    for (const PlannedMonster& member : group) {
      ids.push_back(content.monsters[member.kind].id);
      EXPECT_LE(distance(member.at, group[0].at), 4);
      EXPECT_EQ(member.mind, group[0].mind);
      EXPECT_EQ(member.faction, group[0].faction);
    }
    EXPECT_EQ(ids, (std::vector<std::string>{"captain", "captain", "rat", "rat", "rat"}));
  }
  EXPECT_EQ(minds, (std::set{Mind::Asleep, Mind::Wandering}));
}

}  // namespace
}  // namespace emberdeep::testing
