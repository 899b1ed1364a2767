#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/fields.hpp"
#include "model/run.hpp"
#include "protocol/encounters.hpp"

namespace emberdeep {

// What is settled about a run as it starts, beyond its world.
struct RunInfo {
  std::uint64_t id = 0;  // Random. It names the run's files.
  std::string name;
  Mode mode = Mode::Permadeath;
  bool daily = false;
  bool second_try = false;  // Its seed is that of a daily run which had been tried before.
  bool from_scenario = false;
  std::string started;  // "2026-03-14 09:26", in UTC.
  std::vector<std::string> mods;
  std::optional<int> start_depth;  // If it was chosen.

  // Such a run is neither scored nor entered in the codex.
  bool is_practice() const { return from_scenario || start_depth; }

  static void fields(auto& self, auto& field) {
    field("id", self.id, Required{});
    field("name", self.name);
    field("mode", self.mode);
    field("daily", self.daily);
    field("scenario", self.from_scenario);
    field("started", self.started);
    field("mods", self.mods);
    field("second_try", self.second_try, OmitIfEmpty{});
    field("start_depth", self.start_depth, OmitIfEmpty{});
  }
};

// A run as a list shows it. It can be read without the content that the run was played with.
struct RunSummary : RunInfo {
  std::uint64_t seed = 0;
  std::string hero_class;
  std::string rules;
  RunState state{};
  int depth = 1;
  int turn = 0;
  int score = 0;
  std::optional<std::string> cause;  // It follows "killed by".
  int edition = 1;  // Of the rules that it was last played by. Release 0.1.0 did not write it.
  int vow = 0;
  std::optional<std::string> kit;
  std::optional<std::string> ending;  // Its deed: "carried the Ember out".
  Encounters met;

  static void fields(auto& self, auto& field) {
    RunInfo::fields(self, field);
    field("seed", self.seed);
    field("class", self.hero_class, Required{});
    field("rules", self.rules, Required{});
    field("state", self.state);
    field("depth", self.depth);
    field("turns", self.turn);
    field("score", self.score);
    field("cause", self.cause);
    field("edition", self.edition, Between{.low = 1});
    field("vow", self.vow, Between{.low = 0});
    field("kit", self.kit);
    field("ending", self.ending);
    field("met", self.met, OmitIfEmpty{});
  }
};

// "Ada the rogue", or "Rogue".
std::string hero_of(const RunSummary& run);

// "on floor 3", "killed by an orc on floor 3" or "won: carried the Ember out".
std::string fate_of(const RunSummary& run);

// "stamina rules, seed 7, explorer, with the mod bees".
std::string setup_of(const RunSummary& run);

// "Not ranked: it was played with a mod." Nothing for a run that is ranked.
std::optional<std::string> why_unranked(const RunInfo& run);

// The finished runs of one mode, best first, ranked or not. Practice is left out.
std::vector<RunSummary> high_scores(std::vector<RunSummary> history, Mode mode);
// The same, as a table of scores shows them: the ranked ones, and then the rest.
std::vector<RunSummary> ranked_first(std::vector<RunSummary> history, Mode mode);

// The highest vow under which a class has won a ranked run. Absent if it has won none.
std::optional<int> best_vow(std::span<const RunSummary> history, std::string_view hero_class,
                            Mode mode);

}  // namespace emberdeep
