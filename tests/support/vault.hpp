#pragma once

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/terrain/fixtures.hpp"
#include "support/stage.hpp"

namespace emberdeep {

// The hero starts in the doorway of this vault. `a` and `b` are 2 and 5 steps east, and the two
// pedestals are north of `a` and of the cell after it.
inline Stage in_doorway(const std::string& solutions, const std::string& hero = "") {
  const std::string drawing = "########\n#.**...#\n..a..b.#\n########";
  Stage stage({.map = "########\n#......#\n@......#\n########",
               .hero = hero,
               .power = at_spot("{ do = 'summon', monster = 'post', faction = 'dungeon' }"),
               .content = R"([fixture.pedestal]
states = [{ id = "caged", terrain = "cage" }, { id = "open", terrain = "pedestal", gives = true },
          { id = "bare", terrain = "bare_pedestal" }]
[vault.test]
riddle = "A test."
legend = [{ mark = "*", fixture = "pedestal" }, { mark = "a" }, { mark = "b" }]
map = ''')" + drawing + "'''\nsolutions = [" +
                          solutions + "]"});
  World& world = stage.world;
  world.floor.vaults.push_back(
      {stage.id<VaultKind>("test"), {0, 0, 8, 4}, {{'a', {2, 2}}, {'b', {5, 2}}}});
  add_fixture(world, stage.id<FixtureKind>("pedestal"), {2, 1},
              Item{stage.id<ItemKind>("healing")});
  add_fixture(world, stage.id<FixtureKind>("pedestal"), {3, 1}, Item{stage.id<ItemKind>("sword")});
  return stage;
}

inline std::string vault_step(char at, const std::string& needs, const std::string& more = "") {
  return fmt::format("{{ about = 'do it', at = '{}', needs = '{}'{} }}", at, needs, more);
}

inline std::string solution(const std::vector<std::string>& steps, const std::string& more = "") {
  return fmt::format("{{ steps = [{}]{} }}", joined(steps, ", "), more);
}

inline bool is_open(const Stage& stage) {
  return stage.world.floor.vaults.at(0).state == VaultState::Open;
}

}  // namespace emberdeep
