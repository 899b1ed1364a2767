#include "platform/web/visit.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "store/recording/playback.hpp"

namespace emberdeep::platform {

Visit::Visit(Host host, play::StartingMods mods, FrontEnd& front_end, Report report)
    : host_(std::move(host)),
      mods_(std::move(mods)),
      saved_runs_(host_, mods_.modded),
      front_end_(&front_end),
      report_(std::move(report)) {}

void Visit::begin(const play::Query& query) {
  Result<play::Launch> launch = play::launch_for(host_, mods_.modded, query);
  if (!launch) report_("This address names no run: " + launch.error().message);
  start(launch ? std::move(*launch) : usual_launch());
}

// With no parameters, nothing can be wrong.
play::Launch Visit::usual_launch() const {
  return play::launch_for(host_, mods_.modded, {}).value();
}

void Visit::start(play::Launch launch) {
  make_way();
  launch.mod_trouble = mods_.trouble;
  front_end_->attach(session_.emplace(host_, mods_.modded, std::move(launch)));
}

void Visit::follow_up() {
  if (session_->is_over()) return_to_title();
}

void Visit::return_to_title() {
  make_way();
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

// Ends the session and reads the mods again, since it may have turned some on or off.
void Visit::make_way() {
  if (!session_) return;
  end();
  mods_ = play::starting_mods(ModLibrary(host_)).value_or(mods_);
  saved_runs_ = SavedRuns(host_, mods_.modded);
}

// Gets every move into the files before they are copied. `settle` does nothing for the open run,
// which is locked, nor for one that will not load.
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

void Visit::install(const Storage& storage, const std::vector<Path>& zips) {
  session_->write_run();
  News all;
  bool changed = false;
  for (const Path& file : zips) {
    const Result<Mod> mod = read_mod(storage, file);
    const Result<News> news = mod ? install_mod(host_, *mod) : mod.error();
    append(all, news ? *news : News{"Not installed: " + first_line(news.error().message)});
    changed |= news.has_value();
  }
  report_(joined(all, " "));
  if (changed) return_to_title();
}

void Visit::open(const Storage& storage, const std::vector<Path>& files) {
  if (std::ranges::all_of(files, [&](const Path& file) { return is_zip_file(storage, file); })) {
    install(storage, files);
    return;
  }
  Result<Arrival> arrival = read_arrival(storage, files, ModLibrary(host_), mods_.modded);
  if (!arrival) {
    report_("Not opened: " + arrival.error().message);
    return;
  }
  if (!arrival->save) {
    start({.opening = replay_of(std::move(*arrival->recording))});
    return;
  }
  make_way();  // The file may be of the run that is open, which holds its lock.
  const Result<std::string> outcome = import_arrival(host_, *arrival);
  report_(outcome ? *outcome : "Not opened: " + outcome.error().message);
  start(usual_launch());
}

}  // namespace emberdeep::platform
