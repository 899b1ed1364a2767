#include "game/random_play.hpp"

#include <set>

#include "game/dungeon/stairs.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/spawn.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

// One run for each class, rule set and depth.
struct Chaos : testing::TestWithParam<int> {
  Rng rng{static_cast<std::uint64_t>(GetParam()), "chaos"};
  std::set<ItemKind> packed;

  // A sturdy hero at this depth, with a full pack and a crowd of monsters.
  World set_out(ClassKind hero_class, RulesKind rules) {
    const auto content = real_world();
    World world = new_world(content, {rng.next(), hero_class, rules});
    Turn turn(world);
    while (world.floor.depth < GetParam()) change_floor(turn, event::Passage::Down);
    world.hero.hp = world.hero.max_hp = 300;
    std::vector<ItemKind> kinds = content->items.kinds_where(
        [](const ItemDef& item) { return item.category != Category::Treasure; });
    rng.shuffle(kinds);
    std::ranges::partition(kinds, [&](ItemKind kind) { return !packed.contains(kind); });
    for (const ItemKind kind : kinds) {
      if (count_of(world.inventory.pack) == kPackSlots) break;
      outfit(turn, {kind, stacks(content->items[kind].category) ? 3 : 1});
      packed.insert(kind);
    }
    for (int i = 0; i < 6; ++i)
      spawn_near(world, MonsterKind{rng.below(content->monsters.size())}, world.hero.at, 6);
    if (GetParam() == content->last_depth() && rng.percent(50))
      world.floor.items.push_back({{content->dungeon.ember}, world.hero.at});
    return world;
  }

  void play_at_random(World world) {
    const World start = world;
    std::vector<Command> accepted;
    for (int i = 0; i < 150 && world.state == RunState::Playing; ++i) {
      const Command command = random_command(world, rng);
      const std::uint64_t before = hash_of(world);
      const Result<Events> outcome = step(world, command);
      if (outcome) {
        accepted.push_back(command);
        ASSERT_EQ(check_invariants(world).value_or(Error{}).message, "");
      } else {
        ASSERT_EQ(hash_of(world), before) << outcome.error().message;
        ASSERT_NE(outcome.error().message, "");
      }
    }
    // A copy that is spared the refusals plays on in just the same way.
    World copy = start;
    for (const Command& command : accepted) ASSERT_TRUE(step(copy, command));
    EXPECT_EQ(hash_of(copy), hash_of(world));
    EXPECT_TRUE(view_of(copy) == view_of(world));
    EXPECT_NE(hash_of(start), hash_of(world));
  }
};

TEST_P(Chaos, BreaksNoInvariant) {
  for (const ClassKind hero_class : real_world()->classes.kinds()) {
    for (const RulesKind rules : real_world()->rules.kinds()) {
      SCOPED_TRACE(real_world()->classes[hero_class].id + " under " +
                   real_world()->rules[rules].id);
      play_at_random(set_out(hero_class, rules));
    }
  }
  EXPECT_EQ(packed.size(), real_world()
                               ->items
                               .kinds_where([](const ItemDef& item) {
                                 return item.category != Category::Treasure;
                               })
                               .size());
}

INSTANTIATE_TEST_SUITE_P(OnEachFloor, Chaos, testing::Range(1, 13));

TEST(Invariants, CatchABrokenWorld) {
  const Stage stage({.map = "@g#"});
  const auto verdict = [&](auto spoil) {
    World world = stage.world;
    spoil(world);
    return check_invariants(world).value_or(Error{}).message;
  };
  EXPECT_TRUE(says(verdict([](World& world) { world.hero.at.x = 2; }), "open ground"));
  EXPECT_TRUE(says(verdict([](World& world) { world.hero.at.x = 1; }), "shares a cell"));
  EXPECT_TRUE(says(verdict([](World& world) { world.hero.hp = 101; }), "health"));
  EXPECT_TRUE(says(verdict([](World& world) { world.hero.fatigue = 99; }), "fatigue"));
  EXPECT_TRUE(says(verdict([](World& world) { world.inventory.oil = -1; }), "oil"));
}

// Journals and recordings rely on kRulesVersion to tell when the same commands play out
// differently.
TEST(RulesVersion, ChangesWheneverTheRulesDo) {
  const auto content = small_world("[act.only]\ngroups = 6\nitems = 12\ntraps = 4");
  Hasher hashes;
  for (const RulesKind rules : content->rules.kinds()) {
    World world = new_world(content, {.seed = 7, .rules = rules});
    Rng rng(1);
    for (int move = 0; move < 1000; ++move) {
      const bool accepted = static_cast<bool>(step(world, random_command(world, rng)));
      if (accepted) hashes.add(hash_of(world));
    }
  }
  EXPECT_EQ(std::pair(kRulesVersion, to_hex(hashes.value())),
            std::pair(4, std::string("a7148990f9f88090")))
      << "Raise kRulesVersion, and put it here with the new hash.";
}

}  // namespace
}  // namespace emberdeep
