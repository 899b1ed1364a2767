#pragma once

#include <gtest/gtest.h>

#include "base/algorithms.hpp"
#include "game/game.hpp"
#include "game/state/invariants.hpp"
#include "support/small_world.hpp"

namespace emberdeep {

// A scenario in the small world. All but `map` and `rules` are lines of TOML.
// The hero has 100 hit points, 10 in each stat, and fists for 2. Beyond the drawing is wall.
//   g  the foe: 100 hit points, hits for 4        d  a harmless dummy that acts every fourth turn
//   p  a harmless post that never moves           ^  spikes, for 7
//   !  a potion of healing      $  a gem      *  the Ember
struct Script {
  std::string map;
  std::string hero;     // The scenario's [hero].
  std::string perks;    // Laid over the hero's class.
  std::string power;    // The hero's ability.
  std::string foe;      // The scenario's [[monster]] for `g`.
  std::string kind;     // Laid over the foe's kind.
  std::string trick;    // An ability for the foe.
  std::string content;  // Any other definitions.
  std::string mind = "hunting";
  std::string rules = "sure";
  int depth = 1;
  std::uint64_t seed = 1;
};

template <class E>
std::vector<E> only(const Events& events) {
  std::vector<E> found;
  for (const Event& event : events) {
    if (const E* wanted = std::get_if<E>(&event)) found.push_back(*wanted);
  }
  return found;
}

// For a test that needs other content than the small world.
inline World drawn_world(const std::shared_ptr<const Content>& content, const std::string& scenario,
                         RunSetup setup = {}) {
  setup.scenario = or_throw(read_scenario({"drawn.toml", scenario}, *content));
  return new_world(content, setup);
}

// Plays a script, checking the world's invariants after every step.
class Stage {
 public:
  explicit Stage(const Script& script) {
    const auto content = small_world(mod_of(script));
    setup_ = {script.seed,
              {},
              content->lexicon.find<RulesKind>(script.rules).value(),
              or_throw(read_scenario({"stage.toml", scenario_of(script)}, *content))};
    world = new_world(content, setup_);
  }

  World world;
  Events events;  // All since the start.

  // The same script from the start, with other dice.
  Stage reseeded(std::uint64_t seed) const {
    Stage other = *this;
    other.setup_.seed = seed;
    other.world = new_world(world.content, other.setup_);
    other.events.clear();
    return other;
  }

  // On how many of so many seeds the trial comes true.
  int count_seeds(int seeds, auto trial) const {
    int count = 0;
    for (int seed = 0; seed < seeds; ++seed) {
      Stage stage = reseeded(seed);
      count += trial(stage) ? 1 : 0;
    }
    return count;
  }

  Stage& play(const Command& command, int times = 1) {
    for (; times > 0; --times) {
      append(events, or_throw(step(world, command)));
      if (const Failure broken = check_invariants(world)) throw std::runtime_error(broken->message);
    }
    return *this;
  }
  Stage& east(int times = 1) { return play(command::Move{Direction::E}, times); }
  Stage& west(int times = 1) { return play(command::Move{Direction::W}, times); }
  Stage& wait(int times = 1) { return play(command::Wait{}, times); }
  Stage& cast(std::optional<Point> target = {}) { return play(power(target)); }

  Command power(std::optional<Point> target = {}) const {
    return command::UseAbility{id<AbilityKind>("power"), target};
  }

  // Why the command is refused. It must be, and must change nothing.
  std::string refusal(const Command& command) {
    const std::uint64_t before = hash_of(world);
    const Result<Events> outcome = step(world, command);
    EXPECT_EQ(hash_of(world), before);
    return outcome ? "it was accepted" : outcome.error().message;
  }

  template <class K>
  K id(std::string_view name) const {
    return world.content->lexicon.find<K>(name).value();
  }

  View view() const { return view_of(world); }
  const Creature& hero() const { return world.hero; }
  // Monsters are in reading order, less the dead.
  const Creature& foe(int index = 0) const { return world.floor.monsters.at(index); }
  int foes() const { return count_of(world.floor.monsters); }
  std::string row(int y = 0) const { return world.floor.map.rows().at(y); }

  template <class E>
  std::vector<E> all() const {
    return only<E>(events);
  }
  bool saw(event::Notice what) const { return saw_one<event::Noted>(what); }
  bool saw(event::Happening what) const { return saw_one<event::Befell>(what); }
  bool saw(event::Handling what) const { return saw_one<event::ItemHandled>(what); }

 private:
  template <class E>
  bool saw_one(auto what) const {
    return std::ranges::count(all<E>(), what, &E::what) > 0;
  }

  static std::string mod_of(const Script& script) {
    return "[class.tester]\n" + script.perks + "\n[ability.power]\n" + script.power +
           "\n[ability.trick]\n" + script.trick + "\n[monster.foe]\n" + script.kind +
           (script.trick.empty() ? "\n" : "\nabilities = ['trick']\n") + script.content;
  }

  static std::string scenario_of(const Script& script) {
    std::string text = "depth = " + std::to_string(script.depth) + "\nmap = '''\n" + script.map +
                       "\n'''\n[hero]\n" + script.hero;
    const auto define = [&](char mark, const std::string& section, const std::string& rest) {
      if (contains(script.map, mark))
        text += "\n[[" + section + "]]\nmark = '" + mark + "'\n" + rest;
    };
    define('g', "monster", "kind = 'foe'\nstate = '" + script.mind + "'\n" + script.foe);
    define('d', "monster", "kind = 'dummy'\nstate = 'hunting'");
    define('p', "monster", "kind = 'post'\nstate = 'hunting'");
    define('^', "trap", "kind = 'spikes'");
    define('!', "item", "kind = 'healing'");
    define('$', "item", "kind = 'gem'");
    define('*', "item", "kind = 'ember'");
    return text;
  }

  RunSetup setup_;
};

// An ability's lines: `doing("{ do = 'gas' }", "aim = 'spot'")`.
inline std::string doing(const std::string& effects, const std::string& aim = "") {
  return aim + "\neffects = [" + effects + "]";
}

inline std::string at_spot(const std::string& effects) {
  return doing(effects, "aim = 'spot'");
}

inline std::ostream& operator<<(std::ostream& out, Point cell) {
  return out << '[' << cell.x << ", " << cell.y << ']';
}

inline testing::AssertionResult says(const std::string& text, std::string_view part) {
  return testing::AssertionResult(text.find(part) != std::string::npos) << text;
}

}  // namespace emberdeep
