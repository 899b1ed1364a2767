#include "game/combat/attack.hpp"
#include "game/dungeon/stairs.hpp"
#include "game/effects/interpreter.hpp"
#include "game/light/sight.hpp"
#include "game/random_play.hpp"
#include "game/unseen.hpp"
#include "support/physics.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

TEST(View, DoesNotChangeWhenAnythingUnseenDoes) {
  Rng rng(1);
  World world = new_world(real_world(), {3, ClassKind{0}, RulesKind{0}});
  world.hero.hp = world.hero.max_hp = 10'000;
  while (world.floor.depth < real_world()->last_depth()) {
    map_floor(world.floor);
    world.floor.memory = map_of(world.floor.map.size(), Terrain::Unknown);
    world.rules = RulesKind{rng.below(real_world()->rules.size())};
    look_around(world);
    for (int i = 0; i < 40; ++i) {
      if (!step(world, random_command(world, rng))) continue;
      World other = world;
      tamper_with_the_unseen(other);
      trade_unknown(other, Category::Potion);
      ASSERT_NE(hash_of(other), hash_of(world));
      ASSERT_TRUE(view_of(other) == view_of(world)) << "on turn " << world.turn;
    }
    Turn turn(world);
    if (world.floor.depth < real_world()->last_depth()) change_floor(turn, event::Passage::Down);
  }
}

// The most health that one blow or ability takes from the hero, over many rolls.
int worst_harm(const World& start, std::optional<AbilityKind> ability) {
  int worst = 0;
  for (int seed = 0; seed < 12; ++seed) {
    World world = start;
    world.rng = Rng(seed);
    Turn turn(world);
    Creature& monster = world.floor.monsters.front();
    if (ability) {
      const Power& power = turn.content.abilities[*ability].power;
      unleash(turn, source_of(turn.content, monster), power.aim, power.effects, world.hero.at);
    } else {
      melee(turn, monster, world.hero);
    }
    worst = std::max(worst, start.hero.hp - world.hero.hp);
  }
  return worst;
}

// Luck cannot be relied on to roll the worst, so in this content every roll of damage is its
// highest.
std::shared_ptr<const Content> cruellest_content() {
  Content content = *real_world();
  const auto load_dice = [](std::vector<Effect>& effects) {
    for (Effect& effect : effects) {
      if (auto* damage = std::get_if<verb::Damage>(&effect.verb))
        damage->dice = Dice::exactly(damage->dice.highest());
      auto* blow = std::get_if<verb::Attack>(&effect.verb);
      if (blow && blow->dice) blow->dice = Dice::exactly(blow->dice->highest());
    }
  };
  for (const AbilityKind kind : content.abilities.kinds())
    load_dice(content.abilities[kind].power.effects);
  for (const MonsterKind kind : content.monsters.kinds()) {
    MonsterDef& def = content.monsters[kind];
    def.damage = Dice::exactly(def.damage.highest());
    for (Reaction& reaction : def.perks.reactions) load_dice(reaction.effects);
  }
  return std::make_shared<const Content>(std::move(content));
}

// A hero with no gear or boon, who has only grown by coming down, faces one monster.
World face_to_face(const std::shared_ptr<const Content>& content, RunSetup setup, MonsterKind kind,
                   int depth) {
  setup.scenario = {.depth = depth,
                    .map = map_of({2, 1}, Terrain::Floor),
                    .monsters = {{kind, {1, 0}, Mind::Hunting}}};
  World world = new_world(content, setup);
  world.hero.hp = world.hero.max_hp +=
      (depth - 1) * content->classes[setup.hero_class].hp_per_floor;
  return world;
}

TEST(Fairness, NoBlowOrAbilityKillsAHealthyHero) {
  const auto content = cruellest_content();
  int worst_share = 0;
  for (const MonsterKind kind : content->monsters.kinds()) {
    const MonsterDef& def = content->monsters[kind];
    std::vector<std::optional<AbilityKind>> moves{std::nullopt};
    append(moves, def.perks.abilities);
    for (const int depth :
         {def.rarity.min_depth, std::min(def.rarity.max_depth, content->last_depth())}) {
      for (int run = 0; run < content->classes.size() * content->rules.size(); ++run) {
        const RunSetup setup{0, ClassKind{run % content->classes.size()},
                             RulesKind{run / content->classes.size()}};
        const World world = face_to_face(content, setup, kind, depth);
        for (const std::optional<AbilityKind> move : moves) {
          const int harm = worst_harm(world, move);
          EXPECT_LT(harm, world.hero.max_hp) << def.id << " on floor " << depth;
          worst_share = std::max(worst_share, 100 * harm / world.hero.max_hp);
        }
      }
    }
  }
  EXPECT_GT(worst_share, 10);
}

TEST(Catalogue, DescribesEverything) {
  const Catalogue catalogue = catalogue_of(*real_world());
  const auto check_sentence = [](const std::string& text, std::string_view id) {
    EXPECT_TRUE(text.size() > 3 && contains(std::string_view(".?!"), text.back()))
        << id << ": " << text;
  };
  const auto check = [&](const auto& table) {
    EXPECT_GT(table.size(), 0);
    for (const Entry& entry : table) {
      EXPECT_FALSE(entry.name.empty() || entry.about.empty()) << entry.id;
      for (const std::string& text : entry.about) check_sentence(text, entry.id);
    }
  };
  std::apply([&](const auto&... tables) { (check(tables), ...); },
             std::tie(catalogue.abilities, catalogue.acts, catalogue.boons, catalogue.classes,
                      catalogue.items, catalogue.looks, catalogue.monsters, catalogue.rules,
                      catalogue.traps, catalogue.statuses, catalogue.terrains, catalogue.elements));
  for (const Stat stat : kAll<Stat>) check_sentence(catalogue.stats[stat], name_of(stat));
}

TEST(Catalogue, IsWrittenFromTheData) {
  const auto content = small_world("[potion.healing]\neffects = [{ do = 'heal', dice = '3d7' }]");
  const auto healing = content->lexicon.find<ItemKind>("healing").value_or(ItemKind{});
  EXPECT_TRUE(says(catalogue_of(*content).items[healing].about.at(0), "3d7"));
}

TEST(Fairness, NoMonstersWholeTurnKillsAHealthyHero) {
  const auto content = cruellest_content();
  for (const MonsterKind kind : content->monsters.kinds()) {
    const MonsterDef& def = content->monsters[kind];
    const int deepest = std::min(def.rarity.max_depth, content->last_depth());
    for (int run = 0; run < content->classes.size() * content->rules.size(); ++run) {
      const RunSetup setup{0, ClassKind{run % content->classes.size()},
                           RulesKind{run / content->classes.size()}};
      // Where a blow deals the mean of its dice, loading them would overstate it.
      const bool rolls = content->rules[setup.rules].combat == Combat::Stamina;
      for (int seed = 0; seed < 12; ++seed) {
        World world = face_to_face(rolls ? content : real_world(), setup, kind,
                                   seed % 2 == 0 ? def.rarity.min_depth : deepest);
        world.rng = Rng(seed);
        world.floor.monsters.front().energy = kActionEnergy - 1;
        or_throw(step(world, command::Move{Direction::E}));
        // A hero who is staggered or slowed may lose the next turn too.
        EXPECT_TRUE(world.hero.alive() || world.turn > 1)
            << def.id << " on floor " << world.floor.depth << ", run " << run;
      }
    }
  }
}

}  // namespace
}  // namespace emberdeep
