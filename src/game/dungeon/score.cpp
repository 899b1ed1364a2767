#include "game/dungeon/score.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace emberdeep {

namespace {

// The View asks for the total on every turn, so a part's words are made only if they are wanted.
std::int64_t add_up(const World& world, const auto& note) {
  const DungeonDef& dungeon = world.content->dungeon;
  const Tally& tally = world.tally;
  std::int64_t total = 0;
  const auto add = [&](std::int64_t points, const auto& reason) {
    total += points;
    if (points != 0) note(points, reason);
  };

  const int bosses = tally.bosses - tally.unseen_bosses;
  add(std::int64_t{tally.deepest} * dungeon.score_per_floor,
      [&] { return counted(tally.deepest, "floor") + " reached"; });
  add(std::int64_t{bosses} * dungeon.score_per_boss,
      [&] { return fmt::format("{} {} slain", bosses, bosses == 1 ? "boss" : "bosses"); });
  add(tally.treasure, [&] { return counted(tally.gems, "gem") + " kept"; });
  if (world.state == RunState::Won) {
    add(dungeon.score_for_win, [] { return std::string("The win"); });
    if (const EndingDef* ending = world.ending ? &world.content->endings[*world.ending] : nullptr)
      add(std::max<std::int64_t>(ending->score, -total), [&] { return capitalised(ending->deed); });
    const int spare = std::max(0, dungeon.par_turns - world.turn);
    add(spare / 2, [&] { return counted(spare, "turn") + " under par"; });
  }
  const int percent = world.vow * dungeon.score_per_vow;
  add(total * percent / 100, [&] { return fmt::format("Vow {}, {}% more", world.vow, percent); });
  return total;
}

}  // namespace

int score_of(const World& world) {
  return storable(add_up(world, [](std::int64_t /*points*/, const auto& /*reason*/) {}));
}

std::vector<ScoreLine> score_lines(const World& world) {
  std::vector<ScoreLine> lines;
  add_up(world, [&](std::int64_t points, const auto& reason) {
    lines.push_back({reason(), points < 0 ? static_cast<int>(points) : storable(points)});
  });
  return lines;
}

}  // namespace emberdeep
