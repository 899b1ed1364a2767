// A definition's `plural` and `article`, wherever its name is counted or introduced.

#include "base/nouns.hpp"

#include "narration/naming.hpp"
#include "narration/narration.hpp"
#include "support/physics.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

const std::string kOddNames = R"(
[monster.goose]
glyph = "G"
hp = 1
plural = "geese"
[monster.post]
name = "Grendel"
article = ""
[monster.dummy]
name = "heir"
article = "an"
[trap.spikes]
name = "black ice"
article = ""
[weapon.sword]
name = "hourglass"
article = "an"
[supply.oil]
name = "loaf"
plural = "loaves"
[look.oak]
name = "useless"
article = "a"
[ability.flock]
effects = [{ do = "summon", monster = "goose", count = 2 }, { do = "summon", monster = "dummy" }]
)";

std::string all_told(const Stage& stage) {
  std::string text;
  for (const Message& message : narrate(stage.events, catalogue_of(*stage.world.content)))
    text += message.text + " ";
  return text;
}

TEST(Nouns, FollowTheUsualRulesByDefault) {
  for (const auto& [one, many] : {std::pair("frost wolf", "frost wolves"),
                                  {"leech", "leeches"},
                                  {"jelly", "jellies"},
                                  {"key", "keys"},
                                  {"glass of milk", "glasses of milk"},
                                  {"boots", "boots"},
                                  {"rat", "rats"}})
    EXPECT_EQ(regular_plural(one), many);
}

TEST(Nouns, OfMonstersAndItemsAreAsContentGivesThem) {
  const Stage stage({.map = "@", .content = kOddNames});
  const Catalogue catalogue = catalogue_of(*stage.world.content);
  EXPECT_EQ(catalogue.abilities[stage.id<AbilityKind>("flock")].about.at(0),
            "Brings 2 geese; brings an heir.");
  EXPECT_EQ(a_monster(stage.id<MonsterKind>("dummy"), catalogue), "an heir");
  EXPECT_EQ(a_monster(stage.id<MonsterKind>("post"), catalogue), "Grendel");
  EXPECT_EQ(the_monster(stage.id<MonsterKind>("post"), catalogue), "Grendel");

  const auto sword = stage.id<ItemKind>("sword");
  EXPECT_EQ(item_name({.kind = sword}, catalogue), "an hourglass");
  EXPECT_EQ(item_name({.kind = sword, .bonus = 1}, catalogue), "a +1 hourglass");
  EXPECT_EQ(item_name({.kind = stage.id<ItemKind>("oil"), .count = 2}, catalogue), "2 loaves");
  EXPECT_EQ(item_name({.look = stage.id<LookKind>("oak")}, catalogue), "a useless wand");
}

TEST(Nouns, OfTrapsAndGroundAreTooInMessagesRefusalsAndEpitaphs) {
  Stage stage({.map = "@^",
               .hero = "hp = 1",
               .content = kOddNames + "[terrain.wall]\nname = 'masonry'\narticle = ''"});
  EXPECT_EQ(stage.refusal(command::Move{Direction::N}), "There is masonry in the way.");
  EXPECT_TRUE(
      says(all_told(stage.east()), "Black ice goes off! You take 7 damage from black ice."));
  EXPECT_EQ(stage.view().killer.value_or(Cause{}).phrase, "black ice");
}

}  // namespace
}  // namespace emberdeep
