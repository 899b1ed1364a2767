#include "game/dungeon/score.hpp"

namespace emberdeep {

int score_of(const World& world) {
  const DungeonDef& dungeon = world.content->dungeon;
  const Tally& tally = world.tally;
  const std::int64_t score =
      (tally.deepest * dungeon.score_per_floor) +
      (std::int64_t{(tally.bosses - tally.unseen_bosses)} * dungeon.score_per_boss) +
      tally.treasure;
  if (world.state != RunState::Won) return storable(score);
  return storable(score + dungeon.score_for_win +
                  (std::max(0, dungeon.par_turns - world.turn) / 2));
}

}  // namespace emberdeep
