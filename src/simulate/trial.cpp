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

// Notes the boons that the pending choice offers. If `given` belongs in that choice, it first
// becomes the only option.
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

Trial run_trial(const std::shared_ptr<const Content>& content, const Catalogue& catalogue,
                const RunSetup& setup, const Player& player,
                const std::function<void(const World&)>& on_turn) {
  World world = starting_world(content, setup);
  const Referee referee(world);
  const int most_turns = setup.scenario ? kMostTurnsInAScenario : kMostTurns;
  View view = view_of(world);
  Trial trial{.seed = setup.seed, .hero_class = setup.hero_class, .first_depth = world.floor.depth};
  if (setup.depth) trial.offered = world.inventory.boons;  // They were taken on the floors above.
  const Queries queries = queries_of(world);
  FightLog log;
  for (int free_commands = 0; view.state == RunState::Playing && trial.cause.empty();) {
    if (on_turn) on_turn(world);
    const Command command = pilot::next_move(player.bot, {catalogue, view, queries});
    const Result<Events> outcome = step(world, command);
    free_commands = world.turn == view.turn ? free_commands + 1 : 0;
    trial.habits.note_command(command, view, world.turn - view.turn);
    if (outcome) {
      for (const Event& happened : *outcome) trial.habits.note_event(happened, view, catalogue);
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
