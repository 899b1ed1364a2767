// What a run adds to the codex.

#include <gmock/gmock.h>

#include "store/save/save.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Save save_of(const Script& script, Mode mode = Mode::Permadeath) {
  return new_save({.id = 1, .mode = mode}, Stage(script).world);
}

void play_on(Save& save, const Command& command) {
  ASSERT_TRUE(make_move(save, {command}));
}

TEST(Encounters, CountOnlyMonstersThatWereSeen) {
  EXPECT_THAT(save_of({.map = "@#g"}).met.monsters, IsEmpty());
  Save save = save_of({.map = "@g", .foe = "hp = 1"});
  EXPECT_THAT(save.met.monsters, ElementsAre(Encounter{"foe", 0}));
  play_on(save, command::Move{Direction::E});
  EXPECT_THAT(save.met.monsters, ElementsAre(Encounter{"foe", 1}));
}

TEST(Encounters, LeaveOutAnItemUntilItIsIdentified) {
  Save save = save_of({.map = "@!"});
  play_on(save, command::Move{Direction::E});
  play_on(save, command::PickUp{});
  ASSERT_FALSE(view_of(save.world).pack.at(0).item.kind);
  EXPECT_THAT(save.met.items, IsEmpty());
  play_on(save, command::Use{0});
  EXPECT_THAT(save.met.items, testing::Contains(Encounter{"healing", 1}));
}

TEST(Encounters, NameTheKillerAndOutlastAReturnToTheCheckpoint) {
  Save save = save_of({.map = "@g", .hero = "hp = 1"}, Mode::Explorer);
  play_on(save, command::Wait{});
  EXPECT_EQ(summary_of(save).met.killer, "foe");
  ASSERT_TRUE(make_move(save, {.checkpoint = CheckpointUse::Return}));
  EXPECT_EQ(save.met.killer, "");
  EXPECT_THAT(save.met.monsters, ElementsAre(Encounter{"foe", 0}));
}

}  // namespace
}  // namespace emberdeep
