#include "simulate/duel.hpp"

#include <cmath>
#include <map>

#include "game/combat/attack.hpp"
#include "game/combat/breath.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/spawn.hpp"
#include "game/queries/rehearsal.hpp"
#include "game/state/profile.hpp"

namespace emberdeep::simulation {
namespace {

constexpr double kSettled = 1e-4;
constexpr int kMostSweeps = 5000;
constexpr double kNever = 1e9;

// One way that a blow can go.
struct BlowResult {
  double chance = 0;
  int wound = 0;
  int defender_pays = 0;
  int attacker_pays = 0;
};

// Every way that one sort of blow can go, for each exhaustion of its attacker and its defender.
class BlowTable {
 public:
  BlowTable(World& world, Creature attacker, Creature defender, const Strike& strike) {
    for (int own = 0; own <= kMostExhaustion; ++own) {
      for (int other = 0; other <= kMostExhaustion; ++other) {
        attacker.fatigue = attacker.stamina() + own;
        defender.fatigue = defender.stamina() + other;
        results_.at(own).at(other) =
            results_of(world, duel_between(world, attacker, defender, strike));
      }
    }
  }

  const std::vector<BlowResult>& at(int attacker_over, int defender_over) const {
    return results_[std::max(0, attacker_over)][std::max(0, defender_over)];
  }

 private:
  static std::vector<BlowResult> results_of(World& world, const Duel& duel) {
    std::map<std::tuple<int, int, int>, double> chances;
    Rehearsal rehearsal;
    world.rehearsal = &rehearsal;
    for (bool more = true; more; more = rehearsal.next()) {
      Luck luck(world);
      const Blow blow = stamina_resolver().resolve(duel, {}, luck);
      const bool hit = blow.outcome == Outcome::Hit;
      chances[{hit ? blow.damage : 0, hit ? 0 : blow.damage, blow.effort}] += rehearsal.chance();
    }
    world.rehearsal = nullptr;

    std::vector<BlowResult> results;
    results.reserve(chances.size());
    for (const auto& [result, chance] : chances)
      results.push_back({chance, std::get<0>(result), std::get<1>(result), std::get<2>(result)});
    return results;
  }

  std::array<std::array<std::vector<BlowResult>, kMostExhaustion + 1>, kMostExhaustion + 1>
      results_;
};

Creature on_guard(Creature creature) {
  creature.stances.add(Stance::Guarding);
  return creature;
}

class Solver {
 public:
  Solver(World& world, const Creature& foe)
      : hero_(world.hero),
        foe_(foe),
        attack_(world, hero_, foe, melee_strike(world, hero_)),
        heave_(world, hero_, foe, heave_strike(world, hero_)),
        threat_(world, foe, hero_, melee_strike(world, foe)),
        guarded_(world, foe, on_guard(hero_), melee_strike(world, foe)),
        size_{hero_.stamina() + kMostExhaustion + 1, foe.stamina() + kMostExhaustion + 1} {}

  double loss(Style style) {
    Losses to_move(size_, 0);
    foe_to_move_.assign(foe_.hp + 1, to_move);
    for (int hp = 1; hp <= foe_.hp; ++hp) {
      double change = kNever;
      for (int sweeps = 0; change > kSettled && sweeps < kMostSweeps; ++sweeps)
        change = sweep(style, hp, to_move);
    }
    return to_move[{0, 0}];
  }

 private:
  // The expected loss in each state, with the hero's fatigue as x and the monster's as y.
  using Losses = Grid<double>;

  Point within_limits(Point fatigue) const {
    return {std::clamp(fatigue.x, 0, size_.width - 1), std::clamp(fatigue.y, 0, size_.height - 1)};
  }

  double after_foes_move(const BlowTable& blows, const Losses& to_move, Point fatigue) const {
    if (fatigue.y > foe_.stamina())
      return to_move[within_limits(fatigue - Point{0, recovery_of(foe_)})];
    double sum = 0;
    for (const BlowResult& result : blows.at(0, fatigue.x - hero_.stamina())) {
      const Point next = within_limits(fatigue + Point{result.defender_pays, result.attacker_pays});
      sum += result.chance * (result.wound + to_move[next]);
    }
    return sum;
  }

  double after_blow(const BlowTable& blows, int hp, Point fatigue) const {
    double sum = 0;
    for (const BlowResult& result :
         blows.at(fatigue.x - hero_.stamina(), fatigue.y - foe_.stamina())) {
      const Point next = within_limits(fatigue + Point{result.attacker_pays, result.defender_pays});
      sum += result.chance * foe_to_move_[std::max(0, hp - result.wound)][next];
    }
    return sum;
  }

  double best(Style style, int hp, const Losses& to_move, Point fatigue) const {
    const bool exhausted = fatigue.x > hero_.stamina();
    const double wait = foe_to_move_[hp][within_limits(fatigue - Point{recovery_of(hero_), 0})];
    const double attack = after_blow(attack_, hp, fatigue);
    if (style == Style::AttackAndWait) return exhausted ? wait : attack;
    return std::min(
        {attack, style == Style::NoWait ? kNever : wait,
         style == Style::NoGuard ? kNever : after_foes_move(guarded_, to_move, fatigue),
         style == Style::NoHeave || exhausted ? kNever : after_blow(heave_, hp, fatigue)});
  }

  // Returns the most that any loss changed by.
  double sweep(Style style, int hp, Losses& to_move) {
    bounds(size_).for_each([&](Point fatigue) {
      foe_to_move_[hp][fatigue] = after_foes_move(threat_, to_move, fatigue);
    });
    double change = 0;
    bounds(size_).for_each([&](Point fatigue) {
      const double loss = best(style, hp, to_move, fatigue);
      change = std::max(change, std::abs(loss - std::exchange(to_move[fatigue], loss)));
    });
    return change;
  }

  Creature hero_;
  Creature foe_;
  BlowTable attack_;
  BlowTable heave_;
  BlowTable threat_;
  BlowTable guarded_;
  Size size_;
  std::vector<Losses> foe_to_move_;  // By the monster's health. With none, nothing more is lost.
};

}  // namespace

EnumMap<Style, double> solve_duel(World world, MonsterKind kind) {
  world.floor.route.reset();
  world.hero.statuses = {};
  refresh_profile(world, world.hero);
  world.inventory.lantern = Lantern::Open;
  world.inventory.turned_to.reset();
  world.inventory.lantern_at.reset();
  world.inventory.oil = world.content->dungeon.max_oil;
  look_around(world);

  Solver solver(world, make_monster(world, kind, world.hero.at, world.floor.depth));
  EnumMap<Style, double> losses;
  for (const Style style : kAll<Style>) losses[style] = solver.loss(style);
  return losses;
}

}  // namespace emberdeep::simulation
