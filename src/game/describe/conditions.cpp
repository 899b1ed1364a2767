#include "game/describe/conditions.hpp"

#include <fmt/format.h>

#include "base/nouns.hpp"
#include "base/text.hpp"

namespace emberdeep {

std::string trait_as_adjective(Trait trait) {
  constexpr EnumSet<Trait> kNouns{Trait::Boss,     Trait::Coward,     Trait::Lurker,
                                  Trait::Sentinel, Trait::Skirmisher, Trait::Tracker,
                                  Trait::WebWalker};
  return (kNouns.has(trait) ? "a " : "") + spaced(name_of(trait));
}

std::vector<std::string> describe_condition(const Content& content, const Condition& tests) {
  std::vector<std::string> parts;
  if (tests.lit) parts.emplace_back(*tests.lit ? "lit" : "unlit");
  if (tests.flame)
    parts.push_back(fmt::format("lit by a flame that is {} or more", name_of(*tests.flame)));
  if (tests.bloodied)
    parts.emplace_back(*tests.bloodied ? "below half health" : "at half health or more");
  if (tests.exhausted) parts.emplace_back(*tests.exhausted ? "exhausted" : "not exhausted");
  if (tests.wading) parts.emplace_back(*tests.wading ? "wading" : "not wading");
  if (tests.hero) parts.emplace_back(*tests.hero ? "it is you" : "it is a monster");
  if (tests.status) parts.push_back(content.statuses[*tests.status].name);
  if (tests.trait) parts.push_back(trait_as_adjective(*tests.trait));
  const auto say = [&](std::optional<bool> test, const char* yes, const char* no) {
    if (test) parts.emplace_back(*test ? yes : no);
  };
  say(tests.dim, "out of any open or high flame", "under an open or high flame");
  say(tests.unaware, "unaware", "aware");
  say(tests.asleep, "asleep", "awake");
  say(tests.rested, "free of fatigue", "at all fatigued");
  say(tests.winded, "at half stamina or worse", "under half stamina in fatigue");
  say(tests.unhurt, "at full health", "wounded");
  say(tests.engaged, "beside an enemy", "beside no enemy");
  say(tests.crowded, "beside two enemies or more", "beside one enemy at most");
  say(tests.narrow, "in a corridor or doorway", "in the open");
  say(tests.newcomer, "new to the floor", "native to the floor");
  if (tests.ground) parts.push_back("on " + as_stuff(content.terrains[*tests.ground]));
  if (tests.after) parts.push_back(fmt::format("fresh from a {}", name_of(*tests.after)));
  return parts;
}

}  // namespace emberdeep
