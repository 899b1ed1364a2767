#include "run/transfer.hpp"

#include <iostream>

#include "app/commands/commands.hpp"
#include "app/given_mods.hpp"
#include "base/unicode.hpp"
#include "run/saved_runs.hpp"

namespace emberdeep::app {

Failure export_latest_run(const Host& host, const std::string& folder,
                          const std::vector<std::string>& mod_flags) {
  const Result<GivenMods> mods = GivenMods::load(host, mod_flags);
  if (!mods) return mods.error();
  const SavedRuns saved(host, mods->modded, mods->library);
  const std::vector<ListedRun> runs = saved.in_progress();
  if (runs.empty()) return Error{"there is no run in progress to export"};
  const ListedRun& latest = runs.front();
  if (Failure failure = saved.settle(latest.path)) return failure;

  const Result<ExportedFile> save = export_save(host, latest.path);
  if (!save) return save.error();
  std::vector files{*save};
  // A run goes on without its recording.
  if (const auto recording = export_recording(host, latest.run->id)) files.push_back(*recording);
  for (const auto& [name, bytes] : files) {
    const Path path = Path(folder) / name;
    if (Failure failure = host.storage->replace(path, bytes)) return failure;
    std::cout << printable(path.generic_string()) << '\n';
  }
  return std::nullopt;
}

Failure import_run(const Host& host, const std::vector<std::string>& files,
                   const std::vector<std::string>& mod_flags) {
  const Result<GivenMods> mods = GivenMods::load(host, mod_flags);
  if (!mods) return mods.error();
  const Result<Arrival> arrival =
      read_arrival(*host.storage, {files.begin(), files.end()}, mods->library, mods->modded);
  if (!arrival) return arrival.error();
  if (!arrival->save) return Error{"that is only a recording: name its save too, or use replay"};
  const Result<std::string> outcome = import_arrival(host, *arrival);
  if (!outcome) return outcome.error();
  std::cout << printable(*outcome) << " Go on with: emberdeep --continue\n";
  return std::nullopt;
}

}  // namespace emberdeep::app
