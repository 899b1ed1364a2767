#pragma once

#include <functional>
#include <optional>

#include "platform/web/front_end.hpp"
#include "play/address.hpp"
#include "run/transfer.hpp"

namespace emberdeep::platform {

// One visit to the page. A page cannot quit as a program does, so when a session ends, or a file is
// opened, another session takes its place.
class Visit {
 public:
  // Tells the player something that is no part of any run.
  using Report = std::function<void(const std::string& news)>;

  // The front end must outlive the visit.
  Visit(Host host, play::StartingMods mods, FrontEnd& front_end, Report report);

  void begin(const play::Query& query);
  // Call it after each input to the front end. It goes back to the title if the session is over.
  void follow_up();
  // Closes the run, as quitting would. Nothing else may follow.
  void end();

  std::vector<ListedRun> runs_in_progress() const { return saved_runs_.in_progress(); }
  std::vector<RunSummary> history() const { return saved_runs_.history(); }
  // These hold every move so far, whether or not the browser is keeping them.
  Result<ExportedFile> export_save(const Path& file);
  Result<ExportedFile> export_recording(std::uint64_t run);
  // Plays on from a save, shows a recording that comes alone, or installs mods. Bad files disturb
  // nothing.
  void open(const Storage& storage, const std::vector<Path>& files);

 private:
  void start(play::Launch launch);
  play::Launch usual_launch() const;
  void bring_up_to_date(const Path& file);
  void make_way();
  void return_to_title();
  void install(const Storage& storage, const std::vector<Path>& zips);

  Host host_;
  play::StartingMods mods_;
  SavedRuns saved_runs_;
  FrontEnd* front_end_;
  Report report_;
  std::optional<play::Session> session_;
};

}  // namespace emberdeep::platform
