#include "app/simulate/trial.hpp"

#include <fmt/core.h>

#include "game/queries/queries.hpp"

namespace emberdeep::app {
namespace {

constexpr int kMostTurns = 30'000;
constexpr int kMostFreeCommands = 100;  // In a row, with no time passing.

// A fight runs from a blow until two turns pass with none, or a wounded boss is out of view.
class FightLog {
 public:
  void note(const Command& command, const View& after, const Catalogue& catalogue) {
    constexpr int kLull = 2;
    const bool boss_in_view = std::ranges::any_of(after.monsters, [&](const MonsterView& monster) {
      return catalogue.monsters[monster.kind].boss;
    });
    const bool boss_goes_on = current_.boss && boss_in_view;
    if ((after.quiet_turns > kLull && !boss_goes_on) || after.turn <= kLull) {
      if (current_.turns > 0) fights_.push_back(std::exchange(current_, {}));
      lull_ = {};
      return;
    }
    ++lull_.turns;
    lull_.waits += static_cast<int>(std::holds_alternative<command::Wait>(command));
    if (after.quiet_turns > 1) return;
    current_.turns += std::exchange(lull_.turns, 0);
    current_.waits += std::exchange(lull_.waits, 0);
    current_.boss |= std::ranges::any_of(after.monsters, [&](const MonsterView& monster) {
      return catalogue.monsters[monster.kind].boss && monster.hp < monster.max_hp;
    });
  }

  std::vector<Fight> finish() { return std::move(fights_); }

 private:
  std::vector<Fight> fights_;
  Fight current_;
  Fight lull_;  // Counts only if the fight goes on.
};

}  // namespace

Trial run_trial(const std::shared_ptr<const Content>& content, const Catalogue& catalogue,
                const RunSetup& setup, pilot::Bot bot) {
  World world = new_world(content, setup);
  View view = view_of(world);
  Trial trial{.seed = setup.seed, .hero_class = setup.hero_class};
  const Queries queries = queries_of(world);
  FightLog log;
  for (int free_commands = 0; view.state == RunState::Playing && trial.cause.empty();) {
    const Command command = pilot::next_move(bot, {catalogue, view, queries});
    const Result<Events> outcome = step(world, command);
    free_commands = world.turn == view.turn ? free_commands + 1 : 0;
    view = view_of(world);
    log.note(command, view, catalogue);
    if (!outcome) trial.cause = "refused: " + outcome.error().message;
    if (free_commands > kMostFreeCommands) trial.cause = "no move left";
    if (view.turn > kMostTurns) trial.cause = fmt::format("over {} turns", kMostTurns);
  }
  if (view.state != RunState::Playing) {
    trial.fate = view.state == RunState::Won ? Fate::Won : Fate::Dead;
    trial.cause = view.killer ? view.killer->id : "";
  }
  trial.depth = view.depth;
  trial.deepest = view.deepest;
  trial.turns = view.turn;
  trial.hash = hash_of(world);
  trial.fights = log.finish();
  return trial;
}

}  // namespace emberdeep::app
