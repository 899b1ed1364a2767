#include <fmt/format.h>

#include "content/mod_fixture.hpp"

namespace emberdeep {
namespace {

TEST(Recursion, OfInvokedAbilities) {
  expect_mistakes(R"(
    ability.echo.effects = [{ do = "invoke", ability = "echo" }]  #! without end: echo invokes echo
    ability.ping.effects = [{ do = "invoke", ability = "pong" }]  #! ping invokes pong, which invokes ping
    ability.pong.effects = [{ do = "invoke", ability = "ping" }]
    ability.twice.effects = [{ do = "invoke", ability = "blast" }, { do = "invoke", ability = "blast" }])");
}

TEST(Recursion, OfSummoners) {
  expect_mistakes(R"(
    monster.rat.on = [{ when = "death", effects = [{ do = "summon", monster = "rat" }] }]  #! rat summons rat)");
  expect_mistakes(R"(
    ability.lay.effects = [{ do = "summon", monster = "egg" }]  #! lay summons egg, which uses hatch, which becomes hen, which uses brood, which invokes lay
    ability.hatch.effects = [{ do = "become", monster = "hen" }]
    ability.brood.effects = [{ do = "invoke", ability = "lay" }]
    monster.hen = { glyph = "h", hp = 1, abilities = ["brood"] }
    monster.egg = { glyph = "e", hp = 1, abilities = ["hatch"] })");
}

TEST(Recursion, OfDeaths) {
  expect_mistakes(R"(
    ability.rise.effects = [{ do = "become", monster = "rat" }]  #! comes back from death without end
    monster.rat.on = [{ when = "death", effects = [{ do = "invoke", ability = "rise" }] }])");
}

TEST(Recursion, IsFineWhereAMonsterMustLiveToComeBack) {
  expect_mistakes(R"(
    ability.rise.effects = [{ do = "become", monster = "rat" }]
    ability.call.effects = [{ do = "summon", monster = "rat" }]
    monster.rat.on = [{ when = "death", effects = [{ do = "become", monster = "bones" }] }]
    monster.bones = { glyph = "z", hp = 1, abilities = ["rise"] }
    monster.piper = { glyph = "p", hp = 1, abilities = ["call"] })");
}

TEST(Recursion, IsNeitherHiddenNorFakedByAnotherMistake) {
  // Left at its default, the misspelt id would be that of `aaa`.
  expect_mistakes(R"(
    ability.aaa.effects = [{ do = "invoke", ability = "bbb" }]  #! unknown ability 'bbb'
    ability.aab.effects = [
      { do = "damage", dice = "lots" },  #! bad dice
      { do = "invoke", ability = "aab" },  #! calls itself without end
    ])");
}

// Ability 0 has one effect, and each later one invokes the one before it twice.
std::string doubling_abilities(int last) {
  std::string mod = "ability.a0.effects = [{ do = 'gas' }]";
  for (int i = 1; i <= last; ++i) {
    const std::string invoke = fmt::format("{{ do = 'invoke', ability = 'a{}' }}", i - 1);
    mod += fmt::format("\nability.a{0}.effects = [{1}, {1}]", i, invoke);
  }
  return mod;
}

TEST(Recursion, MayNotFanOutPastTheLimit) {
  expect_mistakes(doubling_abilities(6));
  expect_mistakes(doubling_abilities(7) +
                  "  #! 382 effects, with those invoked, are over the limit of 256");
  expect_mistakes(R"(
    ability.a = { radius = 8, effects = [{ do = "gas" }] }
    ability.b = { radius = 8, effects = [{ do = "invoke", ability = "a" }] }
    ability.c = { radius = 8, effects = [{ do = "invoke", ability = "b" }] }  #! an area from each cell of an area)");
}

}  // namespace
}  // namespace emberdeep
