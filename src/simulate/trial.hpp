#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "pilot/bot.hpp"
#include "simulate/fights.hpp"
#include "simulate/habits.hpp"

namespace emberdeep::simulation {

// How a trial ended. A scenario is one fight: it is won when no enemy remains, and `Left` if the
// hero leaves the floor before then.
enum class Fate : std::uint8_t { Won, Dead, Stuck, Left };
constexpr auto names(Fate /*tag*/) {
  return words("won", "dead", "stuck", "left");
}

// Who plays a run.
struct Player {
  pilot::Bot bot = pilot::Bot::Tactical;
  // A boon that the bot is made to take, as the only option of its first choice of boons (or of
  // keystones). This shows the worth of a boon that the bot would seldom choose.
  std::optional<BoonKind> given;
};

// How one run by a bot went.
struct Trial {
  std::uint64_t seed = 0;
  ClassKind hero_class;
  Fate fate = Fate::Stuck;
  int first_depth = 1;
  int depth = 1;  // At the end.
  int deepest = 1;
  int turns = 0;
  std::string cause;  // Of its death, or of its being stuck.
  std::uint64_t hash = 0;
  std::vector<Fight> fights;
  Habits habits;
  std::optional<KitKind> kit;
  int vow = 0;
  std::vector<BoonKind> boons;
  std::vector<BoonKind> offered;
  std::vector<MonsterKind> bosses_met;
  std::vector<MonsterKind> bosses_slain;
  bool took_ember = false;
  int hp = 0;  // At the end.
  int max_hp = 1;
};

// `on_turn` sees the world before each command.
Trial run_trial(const std::shared_ptr<const Content>& content, const Catalogue& catalogue,
                const RunSetup& setup, const Player& player,
                const std::function<void(const World&)>& on_turn = {});

// The trial as `simulate --json` prints it, with the newline.
std::string trial_line(const Trial& trial, const Lexicon& lexicon);

}  // namespace emberdeep::simulation
