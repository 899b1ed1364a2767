#include <fmt/format.h>

#include "content/mod_fixture.hpp"

namespace emberdeep {
namespace {

TEST(Mistakes, InKeysAndValues) {
  expect_mistakes(R"(
    [monster.bat]  #! monster.bat: the key 'hp' is missing
    glyph = "@"  #! '@' is the hero
    color = "red"  #! unknown key 'color'; the nearest is 'colour'
    damage = "2x6"  #! monster.bat.damage: bad dice '2x6'
    weight = -1  #! -1 is out of range: it must be from 0 to 10000
    traits = ["flyng"]  #! unknown value 'flyng'; the nearest is 'flying'
    abilities = ["blats"]  #! unknown ability 'blats'; the nearest is 'blast'
    name = "a bat with a name that is far too long"  #! over the limit of 32 characters
    lore = "\u001b[2J"  #! no control characters
    group = "1d100"  #! every roll must be from 1 to 20
    escorts = [{ monster = "rat", count = 500 }]  #! from 0 to 20
    [monster.rat]
    name = "ÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉÉ"
    min_depth = 4  #! 4 is deeper than max_depth, 3
    damage = "100d10000"  #! from 0 to 10000)");
}

TEST(Mistakes, InHeaders) {
  expect_mistakes(R"(
    trap = 3  #! expected a table such as [trap.some_id]
    [monsters.bat]  #! unknown table 'monsters'; the nearest is 'monster'
    [boon]
    weight = 3  #! the key 'weight' needs a header with an id above it
    [class.war-lord]  #! bad id 'war-lord'
    [class.a23456789012345678901234567890123]  #! use 1 to 32 letters
    [scroll.healing]  #! this id is taken by potion.healing at base.toml:)");
}

TEST(Mistakes, InSyntaxNeitherHideNorCauseOthers) {
  expect_mistakes(R"(
    [monster.bat]
    glyph = b  #! not valid TOML
    [monster.cat]
    glyph = “c”  #! (U+201C) may only stand between straight quotes
    [monster.dog  #! not valid TOML
    [potion.ale]
    effects = [{ do = "heal" ]  #! not valid TOML
    [monster.rat]
    escorts = [{ monster = "bat" }, { monster = "cat" }, { monster = "dog" }]
    hp = 0  #! out of range
    [monster.rat]  #! defined twice)");
}

TEST(Mistakes, InItems) {
  expect_mistakes(R"(
    [scroll.blank]  #! a scroll needs at least one effect
    colur = "blue"  #! unknown key 'colur'
    [wand.stick]
    effects = []  #! a wand needs at least one effect
    charges = "1d2-1"  #! a wand needs at least one charge
    [weapon.feather]  #! a weapon needs damage
    count = 2  #! from 1 to 1
    [supply.sand]
    count = 5000  #! from 1 to 99
    [look.shiny]
    for = "weapon"  #! only potions, scrolls and wands have looks)");
}

TEST(Mistakes, InAKeysNameAreNotAlsoBlamedOnItsAbsence) {
  expect_mistakes(R"(
    [wand.stick]
    efects = [{ do = "ignite" }]  #! the nearest is 'effects'
    charges = "many"  #! bad dice)");
}

TEST(Mistakes, InEffects) {
  expect_mistakes(R"(
    [ability.idle]  #! an ability needs at least one effect
    [trap.odd]
    effects = [
      { do = "explode", force = 3 },  #! unknown value 'explode'
      { do = "damage" },  #! the key 'dice' is missing
      { do = "attack", dice = "99d999" },  #! from 0 to 10000
      { do = "summon", monster = "rat", count = 21 },  #! from 0 to 20
      { do = "spread", terrain = "wall" },  #! only floor, moss, web, water, chasm, lava, ash, sigil
      { do = "spread", terrain = "lava" },
    ]
    [potion.healing.thrown]
    effects = [{ do = "spread", terrain = "exit" }]  #! potion.healing.thrown.effects.terrain
    [[class.fighter.on]]
    when = "kill"
    effects = [{ do = "spread", terrain = "door" }]  #! class.fighter.on.effects.terrain)");
}

TEST(Mistakes, InGear) {
  std::string stacks;
  for (int i = 0; i < kPackSlots; ++i) stacks += "{ kind = 'healing' },";
  expect_mistakes(fmt::format(R"(
    class.full.gear = [{0}]
    class.mule.gear = [{0} {{ kind = "healing" }}]  #! 21 stacks are more than the pack holds
    class.cheat.gear = [{{ kind = "ember" }}]  #! the Ember lies on the last floor only
    class.twin.gear = [{{ kind = "axe", count = 2 }}]  #! from 1 to 1
    weapon.axe.damage = 3)",
                              stacks));
}

TEST(Mistakes, InTheSupplyOfLooks) {
  const std::string potions = R"(
    potion.ale.effects = [{ do = "sleep" }]  CAUSE
    potion.tea.effects = [{ do = "sleep" }]
    )";
  const auto blamed = [&](std::string_view cause) {
    return std::string(potions).replace(potions.find("CAUSE"), 5, cause);
  };
  expect_mistakes(blamed("#! 3 kinds of potion but only 2 looks"));
  expect_mistakes(blamed("") + "look.hot.for = 'potion'");
  expect_mistakes(blamed("") + "look.hot.for = 'poton'  #! unknown value");
}

TEST(Mistakes, InActs) {
  expect_mistakes("act.upper.last_depth = 3  #! 'upper' and 'lower' overlap on floor 3");
  expect_mistakes("act.upper.last_depth = 1  #! no act covers floor 2");
  expect_mistakes("act.upper.first_depth = 2  #! no act covers floor 1");
  expect_mistakes("act.lower.first_depth = 5  #! it is above first_depth");
  expect_mistakes("act.upper.last_depth = 'two'  #! expected a whole number");
  expect_mistakes(R"(
    [act.abyss]
    first_depth = 6  #! no act covers floor 5
    last_depth = 7
    generators = []  #! an act needs at least one generator
    groups = 1000  #! from 0 to 100
    features = [{ terrain = "stairs_down", count = 1 }]  #! a feature is floor, moss)");
}

TEST(Mistakes, InTheEmber) {
  expect_mistakes("dungeon.ember = 'healing'  #! 'healing' is not a treasure");
  expect_mistakes("dungeon.ember = 'embr'  #! the nearest is 'ember'");
  expect_mistakes("treasure.ember.per_act = 1  #! there is only one");
}

TEST(Mistakes, InHowManyTrapsThereAre) {
  std::string traps;
  for (int i = 0; i < kMostSmallKinds; ++i) traps += fmt::format("trap.t{}.effects = []\n", i);
  expect_mistakes(traps);
  expect_mistakes(traps + "trap.a.effects = []  #! 256 kinds of trap are over the limit of 255");
}

TEST(Mistakes, InTerrain) {
  expect_mistakes(R"([terrain.a]
qualities = ["walkable"]               #! must be clear too
unicode = "火"                         #! one cell wide
[terrain.b]
becomes = { burnt = "lava" }           #! harmless ground
mixes = { water = "wall" }             #! can be spread
reacts = { ice = "ash" }               #! unknown key 'ice'
enter = [{ do = "status", status = "frozen", turns = 1 }]  #! unknown status 'frozen'
[terrain.floor]
qualities = ["clear"]                  #! cannot change for 'floor'
stay = [{ do = "stagger" }]            #! cannot change for 'floor'
)");
}

TEST(Mistakes, InStatusesElementsAndFixtures) {
  expect_mistakes(R"([status.a]
forbids = ["dancing"]                  #! unknown value 'dancing'
speed = 0                              #! from 25 to 200
on = []                                #! unknown key 'on'
[element.cold]
cloud = [{ do = "stagger" }]           #! only fire and poison
[fixture.a]
states = []                            #! at least one state
[fixture.b]
states = [
  { id = "x", terrain = "chasm" },     #! cannot be a door
  { id = "x", terrain = "ash" },       #! another state has this id
  { id = "y", terrain = "ash", next = "z" },  #! no such state
  { id = "w", terrain = "ash", effects = [{ do = "switch", fixture = "b", state = "z" }] },  #! 'b' has no such state
]
)");
}

}  // namespace
}  // namespace emberdeep
