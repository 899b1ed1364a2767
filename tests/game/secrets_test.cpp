// What happens out of sight, and what an unknown item is, show in nothing that a client is given.

#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "game/combat/blame.hpp"
#include "game/effects/interpreter.hpp"
#include "game/queries/answers.hpp"
#include "game/situations.hpp"
#include "game/unseen.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

// A winded hero with every boon that follows a kill, and far off through the rock, a sealed cave.
World beside_a_sealed_cave(const std::shared_ptr<const Content>& content, Rng& rng) {
  std::string text =
      "hero = { hp = 5, max_hp = 50, fatigue = 12, oil = 300, boons = ['red_harvest', "
      "'second_wind', 'tallow_thief'] }\nmap = '''\n";
  for (int y = 0; y < 5; ++y)
    text += (y == 2 ? "@.." : "###") + std::string(20, '#') + ",,,.....\n";
  World world =
      new_world(content, {rng.next(), content->lexicon.find<ClassKind>("fighter").value(),
                          rng.pick(content->rules.kinds()),
                          or_throw(read_scenario({"cave.toml", text + "'''"}, *content))});
  world.floor.start = {26, 2};  // A teleport leads to where the start can be walked to from.
  return world;
}

// Fills the cave with monsters, and sets off abilities among them as the hero's doing.
Events stir_up_the_cave(World& world, Rng& rng) {
  Turn turn(world);
  const DoingOf doing(turn, &world.hero);
  const Point middle = world.floor.start;
  for (int i = 0; i < 3; ++i) {
    Creature* monster = spawn_near(world, any_kind(turn.content.monsters, rng), middle, 3);
    if (!monster) continue;
    monster->hp = std::min(monster->hp, 3);
    if (rng.percent(25)) monster->allegiance = Faction::Hero;
    inflict(turn, *monster, any_kind(turn.content.statuses, rng), 5);
  }
  const Power& power = turn.content.abilities[any_kind(turn.content.abilities, rng)].power;
  unleash(turn, {.origin = middle}, {Shape::Spot, 1, 2}, power.effects, middle);
  if (rng.percent(50)) ignite(turn, middle - Point{1, 0});
  bury_dead(world);
  look_around(world);
  return std::move(turn.events);
}

// All but a din, which is heard.
std::string seen_in(Events events, const World& world) {
  std::erase_if(events, [](const Event& told) {
    const auto* noted = std::get_if<event::Noted>(&told);
    return noted && noted->what == event::Notice::Din;
  });
  return to_json(encode(events, world.content->lexicon));
}

void expect_same_answers(const World& one, const World& other, const Command& command) {
  const Lexicon& ids = one.content->lexicon;
  ASSERT_TRUE(view_of(one) == view_of(other));
  ASSERT_EQ(to_json(encode(legal_commands(one), ids)), to_json(encode(legal_commands(other), ids)));
  ASSERT_TRUE(forecast_of(one, command) == forecast_of(other, command))
      << to_json(encode(command, ids));
  ASSERT_EQ(passable_cells(one, Danger::None, Protection::Lasting),
            passable_cells(other, Danger::None, Protection::Lasting));
}

TEST(Secrets, WhatHappensOutOfSightChangesNothingThatIsShownToldOrAnswered) {
  int unseen_kills = 0;
  for (int seed = 0; seed < 24; ++seed) {
    SCOPED_TRACE(seed);
    Rng rng(seed);
    World quiet = beside_a_sealed_cave(random_mod(seed / 2), rng);
    World busy = quiet;
    for (int move = 0; move < 8; ++move) {
      ASSERT_EQ(seen_in(stir_up_the_cave(busy, rng), busy), "[]");
      const Command command = command::Move{move % 2 == 0 ? Direction::E : Direction::W};
      ASSERT_EQ(seen_in(or_throw(step(busy, command)), busy),
                seen_in(or_throw(step(quiet, command)), quiet));
      ASSERT_NO_FATAL_FAILURE(expect_same_answers(quiet, busy, command::Wait{}));
    }
    unseen_kills += busy.tally.unseen_kills;
  }
  EXPECT_GT(unseen_kills, 24);
}

TEST(Secrets, WhatAnUnknownItemIsChangesNoRefusalAndNoAnswer) {
  int refusals = 0;
  for_modded_situations(12, 2, [&](World& world, Rng& rng) {
    world.choices.clear();
    for (Disguise& disguise : world.inventory.disguises) disguise.known = false;
    Turn turn(world);
    for (int i = 0; i < 6; ++i) outfit(turn, {rng.pick(world.inventory.disguises).kind});
    if (rng.percent(50)) world.inventory.oil = 0;
    look_around(world);
    World other = world;
    for (const Category category : {Category::Potion, Category::Scroll, Category::Wand})
      trade_unknown(other, category);

    const Point here = world.hero.at;
    for (const Carried& carried : world.inventory.pack) {
      if (is_known(world, carried.item.kind)) continue;
      const Point far = here + (rng.pick(kEightWays) * rng.between(1, kMaxRadius + 1));
      const int slot = carried.slot;
      using namespace command;
      const std::vector<Command> commands{Use{slot}, Use{slot, here}, Use{slot, far},
                                          Throw{slot, here}, Throw{slot, far}};
      for (const Command& command : commands) {
        ASSERT_EQ(check(world, command), check(other, command));
        refusals += check(world, command) ? 1 : 0;
      }
      ASSERT_NO_FATAL_FAILURE(expect_same_answers(world, other, rng.pick(commands)));
    }
  });
  EXPECT_GT(refusals, 100);
}

TEST(Secrets, EveryUnknownWandAimedAtTheHeroIsRefusedAlike) {
  const auto content = real_world();
  std::set<std::string> answers;
  for (const ItemDef& item : content->items) {
    if (item.category != Category::Wand) continue;
    const std::string text =
        "map = '@.'\nhero.gear = [{ kind = '" + item.id + "', known = false }]";
    const World world = drawn_world(content, text);
    answers.insert(check(world, command::Use{0, world.hero.at}).value_or(Error{}).message);
  }
  EXPECT_EQ(answers, std::set<std::string>{"Aim it away from yourself."});
}

TEST(Secrets, HarmFromWhatIsNotSeenDoesNotNameIt) {
  const auto blamed = [](const std::string& lantern) {
    Stage stage({.map = "@..g",
                 .hero = "lantern = '" + lantern + "'",
                 .foe = "hp = 1\nstatuses = { poisoned = 2 }",
                 .kind = "traits = ['rooted']\non = [{ when = 'death', radius = 3, effects = [{ do "
                         "= 'damage', dice = 9 }] }]"});
    return stage.wait().all<event::Hurt>().back().cause.phrase;
  };
  EXPECT_EQ(blamed("open"), "a foe");
  EXPECT_EQ(blamed("shuttered"), "something");
}

}  // namespace
}  // namespace emberdeep
