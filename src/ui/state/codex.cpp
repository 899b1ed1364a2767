#include "ui/state/codex.hpp"

#include <set>

namespace emberdeep::ui {
namespace {

void enter_run(Codex& codex, const RunSummary& run) {
  const auto enter = [&](CodexChapter& chapter, const std::vector<Encounter>& met) {
    for (const auto& [id, count] : met) {
      CodexRecord& record = chapter[id];
      ++record.runs;
      record.count += count;
      if (count > 0 && run.state == RunState::Won) ++record.wins;
    }
  };
  enter(codex.monsters, run.met.monsters);
  enter(codex.items, run.met.items);
  enter(codex.boons, run.met.boons);
  enter(codex.routes, run.met.routes);
  if (run.state == RunState::Dead) ++codex.monsters[run.met.killer].deaths;
}

}  // namespace

Codex codex_of(const Lobby& lobby) {
  Codex codex;
  // One run may be open, saved and in the history at once. The freshest account of it counts.
  std::set<std::uint64_t> entered;
  const auto enter = [&](const RunSummary& run) {
    if (entered.insert(run.id).second) enter_run(codex, run);
  };
  if (const auto open = lobby.open_run ? lobby.open_run() : std::nullopt) enter(*open);
  for (const SavedRun& saved : lobby.runs.saved) {
    if (saved.run && !saved.run->is_practice()) enter(*saved.run);
  }
  for (const RunSummary& run : lobby.runs.history) {
    if (!run.is_practice()) enter(run);
  }
  return codex;
}

}  // namespace emberdeep::ui
