// Could this turn be the hero's last? A forecast leaves the monsters out, since what they choose
// hangs on things that the hero cannot see. Auto-play and held keys need to know even so.
//
// So this plays the whole turn on the world as the hero believes it to be, with the monsters' real
// minds, dozens of times, with loaded dice, and keeps the worst. It needs no table of what each
// monster can do, so it is right about a slinger, a mod's monster, and three rats at once.
#include <algorithm>

#include "base/algorithms.hpp"
#include "game/commands/commands.hpp"
#include "game/effects/abilities.hpp"
#include "game/game.hpp"
#include "game/queries/answers.hpp"
#include "game/queries/outcomes.hpp"
#include "game/queries/rehearsal.hpp"
#include "game/turn/clock.hpp"

namespace emberdeep {
namespace {

// The first plays try the plain extremes. The rest stray from them at random.
constexpr int kPlainPlays = 4;
constexpr int kStrayPercent = 15;
constexpr int kProvokedTurns = 12;

// The worse that a search has seen the hero hurt, the longer it goes on looking for worse.
int plays_for(const World& known, const Peril& so_far) {
  if (!so_far.deadly && 2 * so_far.damage >= known.hero.hp) return 256;
  if (so_far.damage > 0) return 64;
  return known.floor.monsters.empty() ? 12 : 32;
}

// A middling roll can be the worst: a bolt that wounds a sleeper wakes it, where one that misses or
// kills does not. So in half the plays others have plain luck, and in a quarter everyone has.
IllLuck ill_luck_for(int play) {
  const int stray = play < kPlainPlays ? 0 : kStrayPercent;
  return {.others_get_most = play % 2 == 1,
          .hero_strays = play >= kPlainPlays && play % 4 == 3 ? 100 : stray,
          .others_stray = play >= kPlainPlays && play % 4 >= 2 ? 100 : stray,
          .rng = Rng(0, "ill luck", play)};
}

// What the hero cannot see of each monster is taken to be at its worst.
void assume_the_worst(World& world, int play) {
  for (Creature& monster : world.floor.monsters) {
    // An ally is mostly too late to help, but what it stirs up can do harm too.
    const bool is_late = monster.is_ally() && play % 3 != 2;
    monster.energy = is_late ? -kActionEnergy : kActionEnergy - 1;
    if (!monster.unaware()) {
      monster.brain.goal = world.hero.at;
      monster.brain.sensed_turn = world.turn;
    }
    const bool is_plain = play < kPlainPlays;
    if (!is_plain && world.rng.percent(50))
      monster.brain.provoked_until = world.turn + kProvokedTurns;
    // A monster uses an ability whenever it can, and its blow may be the worse of the two.
    for (const AbilityKind ability : abilities_of(world, monster)) {
      if (is_plain ? play >= kPlainPlays / 2 : world.rng.percent(50))
        start_cooldown(world, monster, ability);
    }
  }
}

// The hero sees only the marks of a wind-up whose owner is not in view, and not how hard it hits.
std::vector<Windup> take_unseen_windups(World& known) {
  std::vector<Windup> unseen;
  std::erase_if(known.floor.windups, [&](const Windup& windup) {
    const bool is_unseen = !windup.owner || !monster_with(known, *windup.owner);
    if (is_unseen && windup.due <= known.actions + 1) unseen.push_back(windup);
    return is_unseen;
  });
  return unseen;
}

// Whatever befalls the hero straight after a monster's ability is put down to that monster.
std::vector<CreatureId> attackers_in(const Events& events) {
  std::vector<CreatureId> attackers;
  std::optional<CreatureId> user;
  const auto note = [&](const Who& victim, std::optional<CreatureId> by) {
    if (victim.is_hero() && by) attackers.push_back(*by);
  };
  for (const Event& happened : events) {
    match(
        happened, [&](const event::AbilityUsed& used) { user = used.who.id; },
        [&](const event::Attacked& blow) { note(blow.target, blow.by.id); },
        [&](const event::Hurt& hurt) { note(hurt.who, hurt.ongoing ? std::nullopt : user); },
        [&](const event::StatusChanged& status) {
          note(status.who, status.change == event::Change::Began ? user : std::nullopt);
        },
        [&](const event::Moved& moved) { note(moved.who, user); }, [](const auto& /*other*/) {});
  }
  return attackers;
}

void add_hazards_underfoot(std::vector<Hazard>& found, const World& world) {
  for (const Hazard& hazard : hazards_at(world, world.hero.at, Protection::Lasting)) {
    if (hazard.is_lasting() && hazard.source != HazardSource::Windup && !contains(found, hazard))
      found.push_back(hazard);
  }
}

}  // namespace

Peril peril_of(const World& world, const Command& command) {
  Peril peril;
  if (check(world, command)) return peril;
  World known = known_world(world);
  const std::vector<Windup> unseen = take_unseen_windups(known);
  // What an unknown item does is a gamble, but the monsters will have their turn in any case.
  const Command played = uses_unknown_item(world, command) ? command::Wait{} : command;

  for (int play = 0; play < plays_for(known, peril); ++play) {
    Rehearsal rehearsal(ill_luck_for(play));
    World trial = known;
    trial.rehearsal = &rehearsal;
    trial.rng = Rng(0, "whims", play);
    assume_the_worst(trial, play);
    Turn turn(trial);
    // After the stairs, this floor's turn stands in for the next one's: hunters follow.
    const bool takes_turn = act(turn, played) == Cost::Action;
    const Point standing_at = trial.hero.at;
    const auto lands = [&](const Windup& windup) { return windup.covers(standing_at); };
    peril.deadly |= takes_turn && !turn.left_floor && std::ranges::any_of(unseen, lands);
    if (takes_turn) pass_time(turn);

    peril.damage = std::max(peril.damage, damage_to_hero(turn.events));
    peril.deadly |= !trial.hero.alive();
    add_hazards_underfoot(peril.hazards, trial);
    for (const CreatureId id : attackers_in(turn.events)) {
      const Creature* monster = monster_with(known, id);
      if (monster && !monster->is_ally() && !monster->unaware() && !contains(peril.attackers, id))
        peril.attackers.push_back(id);
    }
    if (known.floor.monsters.empty() && !rehearsal.has_forked()) break;
  }
  std::ranges::sort(peril.attackers);
  return peril;
}

}  // namespace emberdeep
