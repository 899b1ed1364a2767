#include "platform/web/visit.hpp"

#include "store/recording/playback.hpp"

namespace emberdeep::platform {

Visit::Visit(Host host, ModdedContent modded, FrontEnd& front_end, Report report)
    : host_(std::move(host)),
      modded_(std::move(modded)),
      saved_runs_(host_, modded_),
      front_end_(&front_end),
      report_(std::move(report)) {}

void Visit::begin(const play::Query& query) {
  Result<play::Launch> launch = play::launch_for(host_, modded_, query);
  if (!launch) report_("This address names no run: " + launch.error().message);
  start(launch ? std::move(*launch) : usual_launch());
}

// With no parameters, nothing can be wrong.
play::Launch Visit::usual_launch() const {
  return play::launch_for(host_, modded_, {}).value();
}

void Visit::start(play::Launch launch) {
  end();
  front_end_->attach(session_.emplace(host_, modded_, std::move(launch)));
}

void Visit::follow_up() {
  if (!session_->is_over()) return;
  play::Launch launch = usual_launch();
  launch.opening = play::opening::Title{};
  start(std::move(launch));
}

// A failure to save is not reported here, since the page is already showing it.
void Visit::end() {
  if (!session_) return;
  session_->update(ui::Close{});
  front_end_->detach();
  session_.reset();
}

// The open run is locked and cannot be settled, and one that will not load is copied as it is.
void Visit::bring_up_to_date(const Path& file) {
  session_->write_run();
  saved_runs_.settle(file);
}

Result<ExportedFile> Visit::export_save(const Path& file) {
  bring_up_to_date(file);
  return emberdeep::export_save(host_, file);
}

Result<ExportedFile> Visit::export_recording(std::uint64_t run) {
  for (const ListedRun& listed : runs_in_progress()) {
    if (listed.run && listed.run->id == run) bring_up_to_date(listed.path);
  }
  return emberdeep::export_recording(host_, run);
}

void Visit::open(const Storage& storage, const std::vector<Path>& files) {
  Result<Arrival> arrival = read_arrival(storage, files, modded_);
  if (!arrival) {
    report_("Not opened: " + arrival.error().message);
    return;
  }
  if (!arrival->save) {
    start({.opening = replay_of(std::move(*arrival->recording))});
    return;
  }
  end();  // The file may be of the run that is open, which holds its lock.
  const Result<std::string> outcome = import_arrival(host_, modded_, *arrival);
  report_(outcome ? *outcome : "Not opened: " + outcome.error().message);
  start(usual_launch());
}

}  // namespace emberdeep::platform
