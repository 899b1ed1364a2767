#pragma once

#include <string>

#include "support/tmux.hpp"

namespace emberdeep {

// An empty room, so that the turn counter counts the keys that were understood.
inline constexpr std::string_view kQuietRoom = R"(map = """
###########
#.........#
#.........#
#....@....#
#.........#
#.........#
###########
"""
)";

inline constexpr std::string_view kHopelessFight = R"(map = """
#####
#@T.#
#####
"""
[hero]
hp = 1

[[monster]]
mark = "T"
kind = "troll"
hp = 500
state = "hunting"
)";

inline testing::AssertionResult start_scene(const Tmux& tmux, std::string_view scenario,
                                            const std::string& prefix = "") {
  tmux.launch("--seed 1 --scenario " + tmux.dir().write("scene.toml", scenario), prefix);
  return tmux.shows("Esc menu");
}

}  // namespace emberdeep
