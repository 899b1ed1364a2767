#include "protocol/run_summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <tuple>

#include "base/text.hpp"

namespace emberdeep {

std::string hero_of(const RunSummary& run) {
  const std::string calling = spaced(run.hero_class);
  return run.name.empty() ? capitalised(calling) : run.name + " the " + calling;
}

std::string fate_of(const RunSummary& run) {
  if (run.state == RunState::Won) return run.ending ? "won: " + *run.ending : "won";
  if (run.state == RunState::Playing) return fmt::format("on floor {}", run.depth);
  return fmt::format("killed by {} on floor {}", run.cause.value_or("something"), run.depth);
}

std::string setup_of(const RunSummary& run) {
  std::string terms = fmt::format("{} rules, seed {}, {}", run.rules, run.seed, name_of(run.mode));
  if (run.kit) terms += fmt::format(", {} kit", spaced(*run.kit));
  if (run.vow > 0) terms += fmt::format(", vow {}", run.vow);
  if (run.daily) terms += ", daily run";
  if (run.from_scenario) terms += ", scenario";
  if (run.start_depth) terms += fmt::format(", begun on floor {}", *run.start_depth);
  for (const std::string& mod : run.mods) terms += ", with the mod " + mod;
  return terms;
}

std::optional<std::string> why_unranked(const RunInfo& run) {
  if (run.from_scenario) return "Not ranked: it began from a scenario.";
  if (run.start_depth) return "Not ranked: it began on a floor that was chosen.";
  if (!run.mods.empty()) return "Not ranked: it was played with a mod.";
  if (run.second_try) return "Not ranked: only the first try at a daily run is.";
  return std::nullopt;
}

std::vector<RunSummary> high_scores(std::vector<RunSummary> history, Mode mode) {
  std::erase_if(history,
                [&](const RunSummary& run) { return run.mode != mode || run.is_practice(); });
  std::ranges::sort(history, {},
                    [](const RunSummary& run) { return std::tuple(-run.score, run.turn, run.id); });
  return history;
}

std::vector<RunSummary> ranked_first(std::vector<RunSummary> history, Mode mode) {
  const std::vector<RunSummary> best = high_scores(std::move(history), mode);
  std::vector<RunSummary> runs;
  for (const bool ranked : {true, false}) {
    std::ranges::copy_if(best, std::back_inserter(runs),
                         [&](const RunSummary& run) { return !why_unranked(run) == ranked; });
  }
  return runs;
}

std::optional<int> best_vow(std::span<const RunSummary> history, std::string_view hero_class,
                            Mode mode) {
  std::optional<int> best;
  for (const RunSummary& run : history) {
    if (run.state == RunState::Won && run.hero_class == hero_class && run.mode == mode &&
        !why_unranked(run))
      best = std::max(best.value_or(0), run.vow);
  }
  return best;
}

}  // namespace emberdeep
