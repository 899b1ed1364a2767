#include <fmt/format.h>

#include <iostream>
#include <set>

#include "app/commands/commands.hpp"
#include "base/text.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "store/data_folder.hpp"

namespace emberdeep::app {

namespace {

void print_as_json(const DataFolder& folder, const std::vector<RunSummary>& history) {
  for (const Mode mode : kAll<Mode>) {
    for (const RunSummary& run : high_scores(history, mode)) {
      Node line = encode(run, Lexicon());
      line.erase("met");
      line.set("ranked", Node(!why_unranked(run)));
      line.set("recording", Node(folder.recording_path(run.id).string()));
      std::cout << to_json(line) << '\n';
    }
  }
}

void print_best_vows(const std::vector<RunSummary>& history, Mode mode) {
  std::set<std::string> classes;
  for (const RunSummary& run : history) classes.insert(run.hero_class);
  std::vector<std::string> bests;
  for (const std::string& id : classes) {
    if (const std::optional<int> vow = best_vow(history, id, mode))
      bests.push_back(fmt::format("{} {}", spaced(id), *vow));
  }
  if (!bests.empty()) std::cout << "Best vow won: " << joined(bests, ", ") << ".\n";
}

void print_as_text(const std::vector<RunSummary>& history) {
  bool any = false;
  for (const Mode mode : kAll<Mode>) {
    int rank = 0;
    for (const RunSummary& run : ranked_first(history, mode)) {
      if (++rank == 1) std::cout << (any ? "\n" : "") << capitalised(name_of(mode)) << '\n';
      const std::optional<std::string> why = why_unranked(run);
      std::cout << fmt::format("{:>4} {:>6}  {}, {}, {} ({}; {}; edition {}){}\n",
                               why ? "-" : fmt::format("{}.", rank), run.score, hero_of(run),
                               fate_of(run), counted(run.turn, "turn"), setup_of(run), run.started,
                               run.edition, why ? " " + *why : "");
      any = true;
    }
    print_best_vows(history, mode);
  }
  if (!any) std::cout << "No run has been scored yet.\n";
}

}  // namespace

Failure print_scores(const Host& host, bool json) {
  if (!host.data_folder) return host.data_folder.error();
  const DataFolder folder(*host.storage, *host.data_folder);
  std::vector<RunSummary> history;
  for (const auto& [path, run] : folder.history()) {
    if (run) history.push_back(*run);
    if (!run) std::cerr << "emberdeep: skipped " << run.error().message << '\n';
  }

  json ? print_as_json(folder, history) : print_as_text(history);
  return std::nullopt;
}

}  // namespace emberdeep::app
