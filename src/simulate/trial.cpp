#include "simulate/trial.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "game/queries/queries.hpp"
#include "simulate/head_start.hpp"

namespace emberdeep::simulation {
namespace {

constexpr int kMostTurns = 30'000;
constexpr int kMostTurnsInAScenario = 3000;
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

void note_event(Habits& habits, const Event& happened, const View& view,
                const Catalogue& catalogue) {
  match(
      happened,
      [&](const event::Attacked& blow) {
        if (!blow.target.is_hero() || blow.outcome != Outcome::Dodge) return;
        const int percent = 100 * (blow.damage + blow.repaid) / std::max(1, view.hero.stamina);
        ++habits.dodges[catalogue.acts[view.act].first_depth][percent];
      },
      [&](const event::Traded& trade) { habits.offers_taken += trade.offer ? 1 : 0; },
      [&](const event::VaultChanged& change) {
        habits.vaults_entered += change.what == event::VaultNews::Entered ? 1 : 0;
        habits.vaults_opened += change.what == event::VaultNews::Opened ? 1 : 0;
      },
      [](const auto& /*other*/) {});
}

void note_bosses(Trial& trial, const Events& events, const View& view, const Catalogue& catalogue) {
  const auto note = [&](std::vector<MonsterKind>& list, MonsterKind kind) {
    if (catalogue.monsters[kind].boss && !contains(list, kind)) list.push_back(kind);
  };
  for (const MonsterView& monster : view.monsters) note(trial.bosses_met, monster.kind);
  for (const Event& happened : events) {
    const auto* befell = std::get_if<event::Befell>(&happened);
    if (befell && befell->what == event::Happening::Dies && befell->who.kind)
      note(trial.bosses_slain, *befell->who.kind);
    // A boss that takes another form has been beaten in this one.
    const auto* change = std::get_if<event::Transformed>(&happened);
    if (change && change->who.kind) note(trial.bosses_slain, *change->who.kind);
  }
}

// Notes what the pending choice offers, once it has been rigged if it is to be.
void note_offer(Trial& trial, World& world, std::optional<BoonKind> given) {
  if (world.choices.empty() || world.choices.front().boons.empty()) return;
  std::vector<BoonKind>& options = world.choices.front().boons;
  const auto& boons = world.content->boons;
  if (given && !contains(world.inventory.boons, *given) &&
      boons[*given].keystone == boons[options.front()].keystone)
    options = {*given};
  for (const BoonKind kind : options) {
    if (!contains(trial.offered, kind)) trial.offered.push_back(kind);
  }
}

// `view` is as it was when the command was given.
void note_command(Habits& habits, const Command& command, const View& view, int turns) {
  habits.turns_by_flame[view.hero.flame] += turns;
  if (view.monsters.empty() && view.heard.empty()) habits.quiet_turns += turns;
  habits.guards += std::holds_alternative<command::Guard>(command) ? 1 : 0;
  habits.heaves += std::holds_alternative<command::Heave>(command) ? 1 : 0;
  habits.lanterns_set_down += std::holds_alternative<command::SetDown>(command) ? 1 : 0;
}

bool has_enemies(const World& world) {
  return std::ranges::any_of(world.floor.monsters, [](const Creature& monster) {
    return monster.alive() && !monster.is_ally();
  });
}

// Says when a scenario's fight is over. One with no enemies is won by finding the way out.
class Referee {
 public:
  explicit Referee(const World& start) : depth_(start.floor.depth), is_fight_(has_enemies(start)) {}

  std::optional<Fate> verdict(const World& world) const {
    if (world.floor.depth != depth_) return is_fight_ ? Fate::Left : Fate::Won;
    return is_fight_ && !has_enemies(world) ? std::optional(Fate::Won) : std::nullopt;
  }

 private:
  int depth_;
  bool is_fight_;
};

void note_end(Trial& trial, const World& world) {
  if (world.state != RunState::Playing) {
    trial.fate = world.state == RunState::Won ? Fate::Won : Fate::Dead;
    trial.cause = world.killer ? world.killer->id : "";
  }
  trial.depth = world.floor.depth;
  trial.deepest = world.tally.deepest;
  trial.turns = world.turn;
  trial.hash = hash_of(world);
  trial.kit = world.kit;
  trial.vow = world.vow;
  trial.boons = world.inventory.boons;
  trial.took_ember = world.inventory.has_ember;
  trial.hp = std::max(0, world.hero.hp);
  trial.max_hp = world.hero.max_hp;
}

}  // namespace

void Habits::add(const Habits& more) {
  for (const Flame flame : kAll<Flame>) turns_by_flame[flame] += more.turns_by_flame[flame];
  for (const auto count :
       {&Habits::quiet_turns, &Habits::guards, &Habits::heaves, &Habits::lanterns_set_down,
        &Habits::offers_taken, &Habits::vaults_entered, &Habits::vaults_opened})
    this->*count += more.*count;
  for (const auto& [act, histogram] : more.dodges) {
    for (const auto& [percent, count] : histogram) dodges[act][percent] += count;
  }
}

Trial run_trial(const std::shared_ptr<const Content>& content, const Catalogue& catalogue,
                const RunSetup& setup, const Player& player,
                const std::function<void(const World&)>& on_turn) {
  World world = starting_world(content, setup);
  const Referee referee(world);
  const int most_turns = setup.scenario ? kMostTurnsInAScenario : kMostTurns;
  View view = view_of(world);
  Trial trial{.seed = setup.seed, .hero_class = setup.hero_class};
  if (setup.depth) trial.offered = world.inventory.boons;  // They were taken on the floors above.
  const Queries queries = queries_of(world);
  FightLog log;
  for (int free_commands = 0; view.state == RunState::Playing && trial.cause.empty();) {
    if (on_turn) on_turn(world);
    const Command command = pilot::next_move(player.bot, {catalogue, view, queries});
    const Result<Events> outcome = step(world, command);
    free_commands = world.turn == view.turn ? free_commands + 1 : 0;
    note_command(trial.habits, command, view, world.turn - view.turn);
    if (outcome) {
      for (const Event& happened : *outcome) note_event(trial.habits, happened, view, catalogue);
    }
    note_offer(trial, world, player.given);
    view = view_of(world);
    if (outcome) note_bosses(trial, *outcome, view, catalogue);
    log.note(command, view, catalogue);
    if (const auto verdict = setup.scenario ? referee.verdict(world) : std::nullopt) {
      trial.fate = *verdict;
      break;
    }
    if (!outcome) trial.cause = "refused: " + outcome.error().message;
    if (free_commands > kMostFreeCommands) trial.cause = "no move left";
    if (view.turn > most_turns) trial.cause = fmt::format("over {} turns", most_turns);
  }
  trial.fights = log.finish();
  note_end(trial, world);
  return trial;
}

std::string trial_line(const Trial& trial, const Lexicon& lexicon) {
  FieldWriter field(lexicon);
  field("seed", trial.seed);
  field("class", trial.hero_class);
  field("outcome", trial.fate);
  field("depth", trial.depth);
  field("turns", trial.turns);
  field("cause", trial.cause);
  field("hash", to_hex(trial.hash));
  field("kit", trial.kit);
  field("vow", trial.vow);
  field("boons", trial.boons);
  field("took_ember", trial.took_ember);
  field("bosses", trial.bosses_met);
  field("hp", trial.hp);
  field("max_hp", trial.max_hp);
  return to_json(field.finish()) + '\n';
}

}  // namespace emberdeep::simulation
