#include "game/items/floor_items.hpp"
#include "game/items/pack.hpp"
#include "game/queries/queries.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

// `i` is a terrain of the test's own, with these lines.
Stage on_ground(const std::string& map, const std::string& terrain, Script script = {}) {
  script.map = map;
  script.hero += "\n[[terrain]]\nmark = 'i'\nkind = 'odd'";
  script.content += "\n[terrain.odd]\nqualities = ['clear', 'walkable']\n" + terrain;
  return Stage(script);
}

constexpr const char* kSlides = "enter = [{ do = 'slide' }]\nspares = ['flying']";

TEST(NewTerrain, CarriesAWalkerOnUntilSomethingStopsIt) {
  EXPECT_EQ(on_ground("@iii..", kSlides).east().hero().at, (Point{4, 0}));
  EXPECT_EQ(on_ground("@iiip.", kSlides).east().hero().at, (Point{3, 0}));
  EXPECT_EQ(on_ground("@iii..", kSlides, {.perks = "traits = ['flying']"}).east().hero().at,
            (Point{1, 0}));
  EXPECT_EQ(
      on_ground("@gii:", kSlides, {.power = at_spot("{ do = 'shove' }")}).cast({{1, 0}}).foes(), 0);
}

TEST(NewTerrain, IsAHazardByWhatItDoes) {
  const auto shown_as = [](const std::string& terrain) { return on_ground("@i", terrain).row(); };
  EXPECT_EQ(shown_as(""), "..");
  EXPECT_EQ(shown_as("stay = [{ do = 'heal', dice = 1 }]"), "..");
  EXPECT_EQ(shown_as(kSlides), ".~");
  EXPECT_EQ(shown_as("stay = [{ do = 'damage', dice = 1 }]"), ".=");
  EXPECT_EQ(on_ground("@.i.g", kSlides).wait(5).foe().at, (Point{4, 0}))
      << "a monster keeps off it";

  const Forecast forecast =
      forecast_of(on_ground("@ii=", kSlides).world, command::Move{Direction::E});
  EXPECT_EQ(forecast.ends, (std::vector<Point>{{3, 0}}));
  EXPECT_EQ(forecast.hazards.back().terrain, kLava);
}

TEST(NewTerrain, CannotSendACreatureRoundForEver) {
  Stage stage = on_ground(
      "@iiii", "enter = [{ do = 'invoke', ability = 'back' }, { do = 'slide' }]",
      {.content = "[ability.back]\neffects = [{ do = 'spread', terrain = 'water' }, { do = "
                  "'spread', terrain = 'odd' }]\n[terrain.water]\nmixes = { odd = 'odd' }"});
  EXPECT_EQ(stage.east().world.turn, 1);
}

TEST(NewElement, HarmsSparesAndChangesTheGround) {
  const auto chill = [](const std::string& map, const std::string& kind) {
    Stage stage(
        {.map = map,
         .power = doing("{ do = 'damage', dice = 5, element = 'cold' }", "aim = 'beam'"),
         .kind = kind,
         .content =
             "[element.cold]\nspares = ['steady']\n[terrain.water]\nreacts = { cold = 'ash' }"});
    return stage.cast({{1, 0}});
  };
  EXPECT_EQ(chill("@~g", "").foe().hp, 95);
  EXPECT_EQ(chill("@~g", "traits = ['steady']").foe().hp, 100);
  EXPECT_EQ(chill("@~g", "").row(), ".`.");
}

TEST(NewStatus, ForbidsWhatItListsToHeroAndMonsterAlike) {
  const std::string frozen = "[status.frozen]\nforbids = ['act']\nbonus = { armour = 2 }";
  Stage hero({.map = "@g", .hero = "statuses = { frozen = 2 }", .content = frozen});
  EXPECT_EQ(hero.refusal(command::Move{Direction::E}), "You are frozen, and can only wait.");
  EXPECT_EQ(legal_commands(hero.world).size(), 1U);
  EXPECT_EQ(hero.wait().hero().hp, 98);
  EXPECT_EQ(hero.wait().east().foe().hp, 98);

  Stage foe({.map = "@g", .foe = "statuses = { frozen = 2 }", .content = frozen});
  EXPECT_EQ(foe.wait(2).hero().hp, 100);
  EXPECT_EQ(foe.wait().hero().hp, 96);
}

TEST(Conditions, DecideWhomAnEffectFallsOn) {
  const auto lands = [](const std::string& condition, const std::string& foe = "",
                        const std::string& hero = "") {
    Stage stage({.map = "@..g",
                 .hero = hero,
                 .power = doing("{ do = 'damage', dice = 5, " + condition + " }", "radius = 3"),
                 .foe = foe});
    return stage.cast().foe().hp < 100;
  };
  EXPECT_TRUE(lands("if = { lit = true }"));
  EXPECT_FALSE(lands("if = { lit = true }", "", "lantern = 'shuttered'"));
  EXPECT_FALSE(lands("if = { lit = false }"));
  EXPECT_FALSE(lands("if = { exhausted = true }"));
  EXPECT_TRUE(lands("if = { exhausted = true }", "fatigue = 99"));
  EXPECT_TRUE(lands("if = { status = 'slowed', wading = true }",
                    "statuses = { slowed = 5 }\nterrain = 'water'"));
  EXPECT_FALSE(lands("if = { status = 'slowed', wading = true }", "statuses = { slowed = 5 }"));
  EXPECT_FALSE(lands("unless = { status = 'slowed', wading = true }", "statuses = { slowed = 5 }"));
  EXPECT_TRUE(lands("unless = { hero = true, trait = 'boss' }"));
}

Stage with_fixtures(const std::string& map) {
  std::string marks;
  for (const auto& [mark, kind] :
       {std::pair('P', "plate"), std::pair('G', "gate"), std::pair('S', "shrine")}) {
    if (contains(map, mark))
      marks += std::string("\n[[fixture]]\nmark = '") + mark + "'\nkind = '" + kind + "'";
  }
  return Stage({.map = map, .hero = "hp = 50\nmax_hp = 100" + marks, .content = R"(
[terrain.grille]
qualities = ["clear"]
[fixture]
gate.states = [{ id = "shut", terrain = "grille" }, { id = "open", terrain = "floor" }]
plate.states = [
  { id = "up", terrain = "ash", next = "down", effects = [{ do = "switch", fixture = "gate", state = "open" }] },
  { id = "down", terrain = "floor", next = "up", effects = [{ do = "switch", fixture = "gate", state = "shut" }] }]
shrine.states = [
  { id = "full", terrain = "grille", next = "dry", effects = [{ do = "heal", dice = 9 }] },
  { id = "dry", terrain = "wall" }])"});
}

TEST(Fixtures, ChangeStateWhenTouchedAndSwitchEachOther) {
  Stage stage = with_fixtures("G@P.");
  EXPECT_EQ(stage.refusal(command::Move{Direction::W}), "There is a grille in the way.");
  EXPECT_EQ(stage.east().row(), "....");
  EXPECT_EQ(stage.view().fixtures.at(0).state, "open");
  EXPECT_EQ(stage.east().west().row(), "&.`.");
  EXPECT_EQ(stage.all<event::FixtureChanged>().size(), 4U);
}

TEST(Fixtures, ThatCannotBeSteppedOnAreWalkedInto) {
  Stage stage = with_fixtures("@S");
  EXPECT_EQ(stage.east().hero().hp, 59);
  EXPECT_TRUE(says(stage.refusal(command::Move{Direction::E}), "wall"));
}

TEST(Fixtures, DoNotCloseOnAnything) {
  Stage stage = with_fixtures("G@P.");
  stage.east().west(2);
  stage.world.floor.items.push_back({{stage.id<ItemKind>("gem")}, {0, 0}});
  EXPECT_EQ(stage.east(2).row(), "..`.");
}

TEST(Runes, GiveTheirPerksToOnePieceOfGear) {
  Stage stage({.map = "@p",
               .hero = "gear = ['sword', { kind = 'sword', rune = 'might' }]",
               .content = "[rune.might]\nbonus = { damage = 3 }"});
  EXPECT_EQ(stage.east().foe().hp, 94);
  EXPECT_EQ(equip_preview_of(stage.world, stage.view().pack.at(1).item).equipped->damage,
            Dice::exactly(9));
  EXPECT_EQ(stage.play(command::Equip{{1}}).east().foe().hp, 85);
}

TEST(NewTerrain, IsNoHazardToWhatIsProofAgainstIt) {
  const auto is_risky = [](const std::string& effect, const std::string& perks) {
    const Script script{.perks = perks,
                        .content = "[status.rage]\nhelpful = true\ndamage = { flat = 5 }"};
    return forecast_of(on_ground("@i", "enter = [" + effect + "]", script).world,
                       command::Move{Direction::E})
        .is_risky();
  };
  EXPECT_TRUE(is_risky("{ do = 'damage', dice = 3, element = 'fire' }", ""));
  EXPECT_FALSE(is_risky("{ do = 'damage', dice = 3, element = 'fire' }", "traits = ['fireproof']"));
  EXPECT_TRUE(is_risky("{ do = 'status', status = 'rage', turns = 3 }", ""));
  EXPECT_FALSE(is_risky("{ do = 'damage', dice = 3, if = { hero = false } }", ""));
}

TEST(NewTerrain, ThatLeadsIntoTheDarkHasNoKnownEnd) {
  const Stage stage = on_ground("@iii:", kSlides, {.hero = "lantern = 'shuttered'"});
  const Forecast forecast = forecast_of(stage.world, command::Move{Direction::E});
  EXPECT_TRUE(forecast.ends_anywhere);
  EXPECT_FALSE(forecast.exact);
}

TEST(NewTerrain, CannotSetItselfOffWithoutEnd) {
  const std::string hot = "qualities = ['clear', 'walkable', 'hot', 'flammable']\n";
  Stage stage({.map = "@...",
               .power = at_spot("{ do = 'spread', terrain = 'a' }"),
               .content = "[terrain.a]\n" + hot + "reacts = { fire = 'b' }\n[terrain.b]\n" + hot +
                          "reacts = { fire = 'a' }"});
  EXPECT_EQ(stage.cast({{3, 0}}).row(), "...*");
}

TEST(NewStatus, CannotMakeACreatureTooFastToSave) {
  const std::string quick = "{ speed = 200, bonus = { speed = 200 } }\n";
  Stage stage({.map = "@",
               .hero = "statuses = { a = 9, b = 9, c = 9 }",
               .content = "[status]\na = " + quick + "b = " + quick + "c = " + quick});
  EXPECT_EQ(stage.wait().hero().energy, kFastest);
}

TEST(Fixtures, LeaveNoItemInsideWhatHasClosed) {
  Stage stage = with_fixtures("G@P.");
  Turn turn(stage.world);
  drop_item(turn, {stage.id<ItemKind>("gem")}, {0, 0});
  EXPECT_EQ(check_invariants(stage.world), std::nullopt);
  EXPECT_EQ(stage.world.floor.items.size(), 1U);
}

}  // namespace

}  // namespace emberdeep
