#include "support/frost.hpp"

#include "game/state/invariants.hpp"
#include "pilot/errand.hpp"
#include "support/bot.hpp"
#include "support/stage.hpp"

namespace emberdeep::pilot {
namespace {

World frost_scene(const std::string& map, const std::string& rest = "") {
  const auto content = frost_world();
  const std::string ice = contains(map, 'i') ? "\n[[terrain]]\nmark = 'i'\nkind = 'ice'" : "";
  return new_world(
      content, {1, content->lexicon.find<ClassKind>("rimecaller").value(),
                content->lexicon.find<RulesKind>("stamina").value(),
                or_throw(read_scenario({"pond.toml", "map = '''\n" + map + "\n'''\n" + rest + ice},
                                       *content))});
}

Events play_until(World& world, int moves, auto done) {
  const Catalogue catalogue = catalogue_of(*world.content);
  Events events;
  for (; moves > 0 && world.state == RunState::Playing && !done(); --moves) {
    append(events, or_throw(step(world, bot_move(world, catalogue))));
    if (const Failure broken = check_invariants(world)) throw std::runtime_error(broken->message);
  }
  return events;
}

int slides_in(const Events& events) {
  return static_cast<int>(
      std::ranges::count(only<event::Moved>(events), event::Motion::Slid, &event::Moved::motion));
}

TEST(Frost, TheBotWalksRoundIceWhereItCan) {
  World world = frost_scene("@iii>\n.....");
  EXPECT_EQ(slides_in(play_until(world, 20, [&] { return world.floor.depth == 2; })), 0);
  EXPECT_EQ(world.floor.depth, 2);
}

TEST(Frost, TheBotCrossesIceWhereItMustButNotIntoLava) {
  World world = frost_scene("@ii=>\n.iii.");
  const Events events = play_until(world, 20, [&] { return world.floor.depth == 2; });
  EXPECT_EQ(world.floor.depth, 2);
  EXPECT_GT(slides_in(events), 0);
  EXPECT_TRUE(only<event::Hurt>(events).empty());
}

TEST(Frost, TravelDoesNotSetFootOnIce) {
  const World world = frost_scene("@iii>");
  const Advice advice =
      Errand(goal::Travel{{4, 0}})
          .next({catalogue_of(*world.content), view_of(world), queries_of(world)});
  EXPECT_EQ(std::get<Halt>(advice).reason, Reason::HazardsInTheWay);
}

TEST(Frost, TheBotWaitsOutBeingFrozen) {
  World world = frost_scene("@...>", "[hero]\nstatuses = { frozen = 3 }");
  play_until(world, 20, [&] { return world.floor.depth == 2; });
  EXPECT_EQ(world.turn, 3 + 4 + 1);
}

TEST(Frost, TheBotCallsItsWolfAndNeverHarmsIt) {
  World world = frost_scene(
      "@........o\n..........",
      "[hero]\nhp = 200\n[[monster]]\nmark = 'o'\nkind = 'goblin'\nstate = 'hunting'\nhp = 40");
  const Events events = play_until(world, 80, [&] { return world.tally.kills > 0; });
  EXPECT_EQ(world.tally.kills, 1);
  EXPECT_TRUE(std::ranges::any_of(only<event::Attacked>(events),
                                  [](const auto& blow) { return blow.by.ally; }));
  EXPECT_TRUE(std::ranges::none_of(only<event::Hurt>(events),
                                   [](const auto& hurt) { return hurt.who.ally; }));
}

}  // namespace

}  // namespace emberdeep::pilot
