#include "game/queries/queries.hpp"

#include <set>

#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "game/commands/commands.hpp"
#include "game/monsters/brain.hpp"
#include "game/situations.hpp"
#include "game/turn/clock.hpp"
#include "game/unseen.hpp"
#include "support/random_grid.hpp"

namespace emberdeep {
namespace {

std::string json_of(const Command& command, const World& world) {
  return to_json(encode(command, world.content->lexicon));
}

// Every command that there is, aimed at nothing and at each creature in view.
std::vector<Command> all_commands(const World& world) {
  using namespace command;
  std::vector<Point> targets = view_of(world).bodies().points();
  targets.push_back(world.hero.at);
  std::vector<Command> all{Wait{},    Descend{},     Ascend{},
                           PickUp{},  TendLantern{}, Close{},
                           SetDown{}, Guard{},       Interact{world.hero.at}};
  for (const Flame flame : kAll<Flame>) all.emplace_back(SetFlame{flame});
  for (const Point way : kEightWays) all.emplace_back(Interact{world.hero.at + way});
  for (const Direction way : kAll<Direction>)
    append(all, std::array<Command, 2>{Move{way}, Close{way}});
  for (const Point cell : targets)
    append(all, std::array<Command, 3>{Attack{cell}, Heave{cell}, Fire{cell}});
  for (int slot = -1; slot <= kPackSlots; ++slot) {
    append(all, std::array<Command, 5>{Choose{slot}, Equip{{slot}}, Unequip{{slot}}, Drop{{slot}},
                                       Use{slot}});
    for (const Point cell : targets)
      append(all, std::array<Command, 2>{Use{slot, cell}, Throw{slot, cell}});
  }
  for (const AbilityKind ability : world.content->abilities.kinds()) {
    all.emplace_back(UseAbility{ability});
    for (const Point cell : targets) all.emplace_back(UseAbility{ability, cell});
  }
  return all;
}

// A target that is given to something which needs none makes no new request.
Command without_target(Command command) {
  if (auto* use = std::get_if<command::Use>(&command)) use->target.reset();
  if (auto* use = std::get_if<command::UseAbility>(&command)) use->target.reset();
  return command;
}

TEST(Legal, ListsARequestExactlyWhenItIsAccepted) {
  std::set<std::string_view> codes;
  for_many_seeds([&](Rng& rng) {
    const World world = random_situation(rng);
    World trial = world;
    std::set<std::string> accepted;
    for (const Command& command : all_commands(world)) {
      const Result<Events> outcome = step(trial, command);
      if (!outcome) {
        EXPECT_TRUE(from_name<Refusal>(outcome.error().code)) << outcome.error().message;
        codes.insert(outcome.error().code);
        continue;
      }
      trial = world;
      if (!accepted.contains(json_of(without_target(command), world)))
        accepted.insert(json_of(command, world));
    }
    EXPECT_EQ(hash_of(trial), hash_of(world)) << "a refusal changed the world";

    std::set<std::string> listed;
    for (const Command& command : legal_commands(world))
      EXPECT_TRUE(listed.insert(json_of(command, world)).second);
    EXPECT_EQ(listed, accepted);
  });
  EXPECT_GT(codes.size(), kCount<Refusal> * 2 / 3);
}

// Leaves nothing on the floor that the hero does not know of, and nothing on its way there.
void reveal_all(World& world) {
  Floor& floor = world.floor;
  std::erase_if(floor.monsters, [&](const Creature& monster) {
    const bool unseen = !hero_sees(world, monster);
    if (unseen) floor.occupied.remove(monster.at);
    return unseen;
  });
  std::erase_if(floor.windups, [](const Windup& /*any*/) { return true; });
  floor.memory = floor.map;
  floor.remembered_items = floor.items;
  floor.from_scenario = true;
}

// A chance of 0 must never come true, and a certainty always.
testing::AssertionResult allows(Chance chance, bool happened, bool exact) {
  const bool certain = exact && chance.millionths == Chance::kCertain;
  return testing::AssertionResult(happened ? static_cast<bool>(chance) : !certain)
         << chance.millionths;
}

void expect_holds_for_monsters(const Forecast& forecast, const World& before, const World& after) {
  for (const Creature& was : before.floor.monsters) {
    const Creature* now = monster_with(after, was.id);
    const Impact* told = find_by(forecast.targets, &Impact::id, was.id);
    const Impact impact = told ? *told : Impact{};
    const int damage = std::max(0, was.hp - (now ? now->hp : 0));
    EXPECT_TRUE(impact.damage.has(damage)) << damage;
    EXPECT_TRUE(allows(impact.killed, !now, forecast.exact));
    if (!now) continue;  // It may have been moved before it died.
    EXPECT_TRUE(allows(impact.moved, now->at != was.at, forecast.exact));
    for (const auto& [status, turns] : now->statuses)
      EXPECT_TRUE(turns <= was.statuses[status] || impact.statuses[status])
          << before.content->monsters[*was.kind].id << " " << before.content->statuses[status].id;
  }
}

void expect_holds_for_hero(const Forecast& forecast, const World& before, const World& after) {
  const Creature& hero = after.hero;
  const bool left = after.floor.depth != before.floor.depth;
  EXPECT_LE(before.hero.hp - hero.hp,
            forecast.hero.killed ? before.hero.hp : forecast.hero.damage.most);
  EXPECT_TRUE(allows(forecast.hero.killed, !hero.alive(), forecast.exact));
  EXPECT_TRUE(left ? forecast.leaves_floor
                   : forecast.ends_anywhere || contains(forecast.ends, hero.at));
  EXPECT_TRUE(forecast.oil.has(before.inventory.oil - after.inventory.oil));
  EXPECT_TRUE(forecast.douses || after.inventory.lantern != Lantern::Out ||
              before.inventory.lantern == Lantern::Out);
  if (!hero.alive()) return;
  for (const auto& [status, turns] : hero.statuses)
    EXPECT_TRUE(turns <= before.hero.statuses[status] || forecast.hero.statuses[status]);
}

// Plays the command with real dice, but lets no monster take its own turn.
void expect_holds(const Forecast& forecast, const World& before, const Command& command, Rng& rng) {
  World world = before;
  world.rng = Rng(rng.next());
  Turn turn(world);
  const Cost cost = act(turn, command);
  if (turn.left_floor) {
    EXPECT_TRUE(forecast.leaves_floor);
    return;
  }
  EXPECT_EQ(forecast.takes_turn, cost == Cost::Action);
  EXPECT_TRUE(forecast.fatigue.has(world.hero.fatigue - before.hero.fatigue));
  for (Creature& monster : world.floor.monsters) monster.energy = -10 * kActionEnergy;
  if (cost == Cost::Action) pass_time(turn);
  expect_holds_for_hero(forecast, before, world);
  if (!turn.left_floor) expect_holds_for_monsters(forecast, before, world);
}

TEST(Forecast, HoldsInAllThatTheHeroKnows) {
  int risky = 0;
  int harmful = 0;
  const auto trial = [&](World& world, Rng& rng) {
    reveal_all(world);
    std::vector<Command> commands = legal_commands(world);
    rng.shuffle(commands);
    // Taking things off and on is most of the list, and tells little.
    std::ranges::partition(commands, [&](const Command& command) {
      return std::holds_alternative<command::Move>(command) || aiming_of(world, command);
    });
    commands.resize(std::min<std::size_t>(commands.size(), 10));
    const Flame flame = rng.pick(kAll<Flame>);
    for (const Command& move : {Command(command::Guard{}), Command(command::SetFlame{flame}),
                                Command(command::SetDown{})}) {
      if (!check(world, move)) commands.push_back(move);
    }
    for (const Command& command : commands) {
      SCOPED_TRACE(json_of(command, world));
      const Forecast forecast = forecast_of(world, command);
      if (forecast.unknown) continue;
      risky += forecast.is_risky() ? 1 : 0;
      harmful +=
          std::ranges::any_of(forecast.targets, [](const Impact& it) { return it.damage.most > 0; })
              ? 1
              : 0;
      for (int i = 0; i < 4; ++i) expect_holds(forecast, world, command, rng);
    }
  };
  for_many_seeds([&](Rng& rng) {
    World world = random_situation(rng);
    trial(world, rng);
  });
  for_modded_situations(6, 6, trial);
  EXPECT_GT(risky, 30);
  EXPECT_GT(harmful, 30);
}

void hide_a_monster_beside_the_hero(World& world) {
  if (burning_flame(world).reveals || world.hero.has(Trait::SeesThroughWalls)) return;
  Turn turn(world);
  Creature* lurker =
      spawn_near(world, world.content->lexicon.find<MonsterKind>("orc").value(), world.hero.at, 2);
  if (!lurker) return;
  inflict(turn, *lurker, status_named("invisible"), 9);
  if (earshot_of(world) > 0) set_mind(world, *lurker, Mind::Asleep);
}

TEST(Queries, DoNotChangeWhenAnythingUnseenDoes) {
  for_many_seeds([](Rng& rng) {
    const World world = random_situation(rng);
    World other = world;
    hide_a_monster_beside_the_hero(other);
    tamper_with_the_unseen(other);
    for (const Category category : {Category::Potion, Category::Scroll, Category::Wand})
      trade_unknown(other, category);
    ASSERT_NE(hash_of(other), hash_of(world));
    ASSERT_TRUE(view_of(other) == view_of(world));

    for (const Command& command : all_commands(world))
      ASSERT_EQ(check(other, command), check(world, command)) << json_of(command, world);
    for (const Danger danger : kAll<Danger>)
      EXPECT_EQ(passable_cells(other, danger, Protection::Lasting),
                passable_cells(world, danger, Protection::Lasting));
    for (int i = 0; i < 8; ++i) {
      const std::vector<Command> legal = legal_commands(world);
      const Command command =
          legal.empty() || i % 2 == 0 ? random_command(world, rng) : rng.pick(legal);
      EXPECT_TRUE(forecast_of(other, command) == forecast_of(world, command))
          << json_of(command, world);
      EXPECT_TRUE(i > 1 || peril_of(other, command) == peril_of(world, command))
          << json_of(command, world);
    }
  });
}

}  // namespace

}  // namespace emberdeep
