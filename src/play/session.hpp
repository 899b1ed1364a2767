#pragma once

#include <chrono>
#include <optional>
#include <variant>

#include "play/mods_in_play.hpp"
#include "play/preferences/settings_file.hpp"
#include "play/preferences/tips_file.hpp"
#include "play/tutorial.hpp"
#include "protocol/replay.hpp"
#include "run/saved_runs.hpp"
#include "ui/ui.hpp"

// The whole game for one sitting, with no loop of its own.
//
// A game that waits for keys inside its own loop runs only where a program may block, and a
// browser forbids that. So the loop is turned inside out. A session takes one input and returns,
// and can then be asked what to show and when it next wants a call. Each front end drives it in
// the way that its system prefers. This is the whole of a driver that may block:
//
//   session.begin();
//   while (!session.is_over()) {
//     show(session.user_interface().model());
//     session.update(next_input_or_idle(session.timeout()));
//   }
//   return session.outcome();
//
// Inside, the interface turns inputs into requests, and the session carries them out on the run
// and the player's files. Files, dates and random numbers all come from the Host.
namespace emberdeep::play {

namespace opening {
struct Title {};
struct NewRun {};
struct LatestRun {};
struct SavedRun {
  Path file;
};
struct Tutorial {};
}  // namespace opening

// What is shown first. A replay is watched alone, and leaving it ends the session.
using Opening = std::variant<opening::Title, opening::NewRun, opening::LatestRun, opening::SavedRun,
                             opening::Tutorial, Replay>;

struct Launch {
  Opening opening;
  // These describe the first new run. The title may change some of them.
  RunSetup setup;
  RunInfo info;
  std::optional<ModLibrary> library;  // Without one, only installed mods are within reach.
  Failure mod_trouble;                // Why the mods that are on were left out.
};

class Session {
 public:
  // This reads the player's files, and writes none.
  Session(Host host, const ModdedContent& modded, Launch launch);
  // The interface's queries point back at the session.
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  Session(Session&&) = delete;
  Session& operator=(Session&&) = delete;
  // Destroying a session that is not over loses no move, but leaves the files as a crash would.
  ~Session() = default;

  // Call it once, when there is a device to play on. If the opening fails, the session is over.
  void begin();
  // Once the session is over, this does nothing.
  void update(const ui::Input& input);

  ui::Ui& user_interface() { return ui_; }
  const Problems& settings_problems() const { return settings_.problems(); }
  // This changes when mods are turned on or off, and when a run with other mods is opened.
  const ModdedContent& modded() const { return modded_; }
  Result<Art> art() const { return art_for(library_, modded_); }
  // How long after the last update to send Idle, if no other input comes. Absent means never.
  std::optional<std::chrono::milliseconds> timeout() const;
  // A new run's first write is put off until its first screen is out, with a timeout of zero.
  // The next update does it. A driver that keeps no time can call this instead.
  void do_deferred_work();
  // A pause in play writes a snapshot. `timeout` and Idle see to that, but a driver that does not
  // use them calls `note_pause` itself, once no input has come for `kPauseInPlay`.
  bool awaits_pause() const { return run_ && run_->awaits_pause(); }
  void note_pause();

  // Writes out the run that is open, if any, so that its files can be copied.
  void write_run();

  bool is_over() const { return over_; }
  // Once it is over: why it could not begin, or why the run is not saved.
  const Failure& outcome() const { return outcome_; }

 private:
  void serve(const ui::Request& request);
  void end(Failure outcome);
  const World* world() const;
  void save_settings();

  // These are in session_runs.cpp.
  void start_run(const ui::request::NewRun& request);
  void start_tutorial();
  void resume(const std::string& file);
  void open_run(ActiveRun run);
  void play_turn(const Command& command);
  void return_to_checkpoint();
  Failure close_run();
  void abandon(const std::string& file);
  void watch(const ui::request::Watch& request);
  ui::RunList list_runs() const;

  // These are in session_saving.cpp.
  void save();
  void after_move();
  void report_on_files();
  void tell_notices();

  // These are in session_mods.cpp.
  void use_content(ModdedContent modded);
  Failure use_mods_for_new_run();
  void leave_run();
  void after_mods_change(const std::string& name, const Result<News>& news);

  Host host_;
  ModdedContent modded_;
  Opening opening_;
  // The next new run starts from these, with the player's choices laid over them.
  RunSetup next_setup_;
  RunInfo next_info_;
  ModLibrary library_;
  SavedRuns saved_runs_;
  SettingsFile settings_;
  TipsFile tips_;
  ui::Ui ui_;
  std::optional<ActiveRun> run_;
  std::optional<Tutorial> tutorial_;  // There is never both a run and a tutorial.
  bool has_runs_own_mods_ = false;    // The content is a saved run's, and not that for a new run.
  bool first_run_ = true;
  bool first_write_due_ = false;
  bool over_ = false;
  Failure outcome_;
  Failure why_no_files_;    // Set while the run has no files at all.
  Failure reported_error_;  // The failure to save that the player last heard of.
};

}  // namespace emberdeep::play
