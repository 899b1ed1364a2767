#include <fmt/core.h>

#include <iostream>

#include "app/commands/commands.hpp"
#include "base/text.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "store/data_folder.hpp"

namespace emberdeep::app {

Failure print_scores(const Host& host, bool json) {
  if (!host.data_folder) return host.data_folder.error();
  const DataFolder folder(*host.storage, *host.data_folder);
  std::vector<RunSummary> history;
  for (const auto& [path, run] : folder.history()) {
    if (run) history.push_back(*run);
    if (!run) std::cerr << "emberdeep: skipped " << run.error().message << '\n';
  }

  bool any = false;
  for (const Mode mode : kAll<Mode>) {
    int rank = 0;
    for (const RunSummary& run : high_scores(history, mode)) {
      if (json) {
        Node line = encode(run, Lexicon());
        line.set("recording", Node(folder.recording_path(run.id).string()));
        std::cout << to_json(line) << '\n';
        continue;
      }
      if (++rank == 1) std::cout << (any ? "\n" : "") << capitalised(name_of(mode)) << '\n';
      std::cout << fmt::format("{:>3}. {:>6}  {}, {}, {} ({}; {})\n", rank, run.score, hero_of(run),
                               fate_of(run), counted(run.turn, "turn"), setup_of(run), run.started);
      any = true;
    }
  }
  if (!json && !any) std::cout << "No run has been scored yet.\n";
  return std::nullopt;
}

}  // namespace emberdeep::app
