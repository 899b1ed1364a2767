#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "pilot/bot.hpp"

namespace emberdeep::simulation {

// A scenario is one fight. It is won when no enemy is left, and `Left` if the hero goes before
// then.
enum class Fate : std::uint8_t { Won, Dead, Stuck, Left };
constexpr auto names(Fate /*tag*/) {
  return words("won", "dead", "stuck", "left");
}

// The hero's actions in one stretch of fighting.
struct Fight {
  int turns = 0;
  int waits = 0;
  bool boss = false;
};

// What a run shows of light and breath.
struct Habits {
  EnumMap<Flame, std::int64_t> turns_by_flame;
  std::int64_t quiet_turns = 0;  // With no monster seen or heard.
  std::int64_t guards = 0;
  std::int64_t heaves = 0;
  std::int64_t lanterns_set_down = 0;
  std::int64_t offers_taken = 0;
  std::int64_t vaults_entered = 0;
  std::int64_t vaults_opened = 0;
  // By the first depth of each act: how many blows that the hero dodged were each percentage of its
  // stamina. A guard halves what the hero pays, but the whole blow is counted.
  std::map<int, std::map<int, int>> dodges;

  void add(const Habits& more);
};

// Who plays a run.
struct Player {
  pilot::Bot bot = pilot::Bot::Tactical;
  // The only option of its first choice of boons, or of keystones if this is one. It shows what a
  // boon is worth to a bot that would seldom take it.
  std::optional<BoonKind> given;
};

// How one run by a bot went.
struct Trial {
  std::uint64_t seed = 0;
  ClassKind hero_class;
  Fate fate = Fate::Stuck;
  int depth = 1;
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

// As `simulate --json` prints it, with the newline.
std::string trial_line(const Trial& trial, const Lexicon& lexicon);

}  // namespace emberdeep::simulation
