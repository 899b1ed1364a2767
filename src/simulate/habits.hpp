#pragma once

#include <cstdint>
#include <map>

#include "protocol/catalogue.hpp"
#include "protocol/command.hpp"
#include "protocol/event.hpp"
#include "protocol/view.hpp"

namespace emberdeep::simulation {

// How a bot spent a run: its use of the flame, of stamina and of the places that it found.
struct Habits {
  EnumMap<Flame, std::int64_t> turns_by_flame;
  std::int64_t quiet_turns = 0;  // With no monster seen or heard.
  std::int64_t guards = 0;
  std::int64_t heaves = 0;
  std::int64_t lanterns_set_down = 0;
  std::int64_t offers_taken = 0;
  std::int64_t vaults_entered = 0;
  std::int64_t vaults_opened = 0;
  // For each act, by its first depth, a histogram of the blows that the hero dodged, as percentages
  // of its stamina. A guard halves what the hero pays, but the whole blow is counted.
  std::map<int, std::map<int, int>> dodges;

  // In both, `view` is as it was when the command was given.
  void note_command(const Command& command, const View& view, int turns);
  void note_event(const Event& happened, const View& view, const Catalogue& catalogue);

  void add(const Habits& more);
};

}  // namespace emberdeep::simulation
