// A forecast has no rules of its own. It takes the world as the hero believes it to be, plays the
// command there with the real rules once for each way that the dice can fall, and adds up what
// happened. So it is right about a mod's effects without having heard of them, and it cannot tell
// what the hero does not know.
//
//   World --known_world--> belief --act, pass_time--> one outcome --Outcomes--> Forecast
//                                  ^-- Rehearsal: the next way for the dice to fall --'

#include <algorithm>
#include <limits>

#include "base/algorithms.hpp"
#include "game/commands/commands.hpp"
#include "game/effects/powers.hpp"
#include "game/game.hpp"
#include "game/items/knowledge.hpp"
#include "game/items/pack.hpp"
#include "game/queries/answers.hpp"
#include "game/queries/outcomes.hpp"
#include "game/queries/rehearsal.hpp"
#include "game/terrain/danger.hpp"
#include "game/turn/clock.hpp"
#include "spatial/footprint.hpp"

namespace emberdeep {
namespace {

// Few enough that an aiming cursor does not lag.
constexpr int kMostPlays = 800;
constexpr int kMostPlaysInFocus = 120;

class Forecaster {
 public:
  Forecaster(const World& known, const Command& command, Forecast& forecast)
      : known_(known), command_(command), forecast_(forecast), outcomes_(known, forecast) {}

  void run() {
    if (play_all(Rehearsal(), kMostPlays, true)) {
      outcomes_.settle_chances(std::nullopt);
    } else {
      outcomes_.forget_chances();
      forecast_.exact = false;
      play_in_focus(kHeroId);
      for (const Impact& target : forecast_.targets) play_in_focus(target.id);
    }
    outcomes_.finish();
  }

 private:
  // Most rolls fall on one creature and matter to no other. So each creature's own rolls are gone
  // through in full, against the least and the most that can happen to the rest.
  void play_in_focus(CreatureId subject) {
    for (const bool others_get_most : {true, false}) {
      play_all(Rehearsal(Focus{subject, others_get_most}), kMostPlaysInFocus, false);
      outcomes_.settle_chances(subject);
    }
  }

  // Plays each path of the dice in turn. False if there were more than `most`.
  bool play_all(Rehearsal rehearsal, int most, bool gives_up_early) {
    for (int plays = 0; plays < most; ++plays) {
      play(rehearsal);
      if (rehearsal.guessed()) forecast_.exact = false;
      // One path's breadth overstates the tree's, since a miss ends a path early.
      if (gives_up_early && rehearsal.breadth() > 4 * most) return false;
      if (!rehearsal.next()) return true;
    }
    return false;
  }

  void play(Rehearsal& rehearsal) {
    World world = known_;
    world.rehearsal = &rehearsal;
    Turn turn(world);
    const Cost cost = act(turn, command_);
    outcomes_.see_action(turn);
    forecast_.takes_turn = cost == Cost::Action;
    if (cost == Cost::Action && !turn.left_floor) pass_time(turn);
    outcomes_.see_end(turn, rehearsal.chance());
  }

  const World& known_;
  const Command& command_;
  Forecast& forecast_;
  Outcomes outcomes_;
};

bool may_stumble(const World& world, const Command& command) {
  const auto is_adjacent = [&](const auto& blow) {
    return distance(world.hero.at, blow.target) == 1;
  };
  const bool is_step = match(
      command, [](const command::Move&) { return true; },
      [&](const command::Attack& blow) { return is_adjacent(blow); },
      [&](const command::Heave& blow) { return is_adjacent(blow); },
      [](const auto& /*other*/) { return false; });
  return is_step && world.hero.profile.stumble > 0;
}

// A forecast does not warn of a hazard that the hero is in already, unless the hero would enter
// another cell of something deadly.
bool is_news(const World& world, const Hazard& hazard) {
  const Creature& hero = world.hero;
  const Tile here = world.floor.map[hero.at];
  const auto is_in = [&](int strength, Element cloud) {
    return strength > 0 && cloud_danger_to(world, hero, cloud) != Danger::None;
  };
  if (hazard.source == HazardSource::Fire) return !is_in(here.fire, Element::Fire);
  if (hazard.source == HazardSource::Gas) return !is_in(here.gas, Element::Poison);
  if (hazard.source != HazardSource::Terrain) return true;
  if (hazard.terrain != here.terrain ||
      terrain_danger_to(world, hero, here.terrain) == Danger::None)
    return true;
  return hazard.at != hero.at && hazard.danger >= Danger::Wounds;
}

// Only a status can make a hazard safe for a while, so most forecasts stop at the first test.
void add_stranding(const World& known, const Command& command, Forecast& forecast) {
  const auto is_hazardous = [&](Point cell) { return known.floor.map.is_hazardous(cell); };
  if (known.hero.statuses.empty() || !forecast.takes_turn ||
      std::ranges::none_of(forecast.ends, is_hazardous) ||
      std::ranges::any_of(forecast.hazards, &Hazard::is_grave))
    return;
  const std::optional<Hazard> hazard = stranding_of(known, command);
  if (hazard) forecast.hazards.push_back(*hazard);
  forecast.strands = hazard.has_value();
}

// A wind-up is not played out, since how hard it hits may hang on an owner who is out of sight.
void add_windups(const World& world, Forecast& forecast) {
  const auto lands_on = [&](Point cell, int by_action) {
    return std::ranges::any_of(world.floor.windups, [&](const Windup& windup) {
      return windup.due <= by_action && windup.covers(cell);
    });
  };
  if (!forecast.takes_turn || lands_on(world.hero.at, std::numeric_limits<int>::max())) return;
  for (const Point cell : forecast.ends) {
    if (lands_on(cell, world.actions + 1))
      forecast.hazards.push_back({cell, HazardSource::Windup, Danger::Wounds});
  }
}

}  // namespace

bool uses_unknown_item(const World& world, const Command& command) {
  const auto is_unknown = [&](int slot) {
    return !is_known(world, in_slot(world, slot)->item.kind);
  };
  return match(
      command, [&](const command::Use& use) { return is_unknown(use.slot); },
      [&](const command::Throw& toss) { return is_unknown(toss.slot); },
      [](const auto& /*other*/) { return false; });
}

Forecast forecast_of(const World& world, const Command& command) {
  const World known = known_world(world);
  Forecast forecast{.refusal = check(world, command)};
  if (const std::optional<Aiming> aiming = aiming_of(world, command)) {
    Footprint touched = footprint_on(known.floor, aiming->aim, world.hero.at, aiming->target);
    forecast.aim = aiming->aim;
    forecast.path = std::move(touched.path);
    forecast.impact = touched.impact;
    forecast.area = std::move(touched.area);
  }
  if (forecast.refusal) return forecast;
  if (uses_unknown_item(world, command)) {
    forecast.unknown = forecast.takes_turn = true;
    forecast.exact = false;
    forecast.hero = {kHeroId, world.hero.at};
    // It could be anything, so landing on the hero is taken for the worst. Drinking is a gamble
    // that the player has chosen.
    forecast.backfires = forecast.aim && forecast.aim->shape != Shape::Self &&
                         contains(forecast.area, world.hero.at);
    return forecast;
  }

  Forecaster(known, command, forecast).run();
  std::erase_if(forecast.hazards, [&](const Hazard& hazard) { return !is_news(known, hazard); });
  add_stranding(known, command, forecast);
  add_windups(known, forecast);
  forecast.stumbles = may_stumble(world, command);

  return forecast;
}

}  // namespace emberdeep
