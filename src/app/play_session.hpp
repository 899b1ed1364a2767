#pragma once

#include <functional>
#include <optional>

#include "app/run_setup.hpp"
#include "app/run_shelf.hpp"
#include "app/settings_file.hpp"
#include "app/tip_file.hpp"
#include "app/tutorial.hpp"
#include "ui/ui.hpp"

namespace emberdeep::app {

// Where the seeds come from that neither a flag nor the player gives.
struct SeedSource {
  std::function<std::uint64_t()> fresh = random_seed;
  std::function<std::uint64_t()> daily = daily_seed;
};

// Joins the interface to a run: shows one, and carries out its requests on the other.
class PlaySession {
 public:
  // `setup` and `info` are the first run's, but for what the title may change.
  PlaySession(const Rulebook& rulebook, RunSetup setup, RunInfo info, SeedSource seeds = {});

  void start(const ui::request::NewRun& request);
  Failure continue_latest();
  void start_tutorial();

  ui::Ui& interface() { return ui_; }

  // Returns when the player quits, with the run saved or the reason why not.
  Failure run(ui::FrontEnd& front_end);

 private:
  // False once it is time to stop.
  bool serve(const ui::Request& request);
  const World* world() const;
  void save_settings();
  void play_turn(const Command& command);
  void save();
  void return_to_checkpoint();
  void resume(const std::string& file);
  void abandon(const std::string& file);
  void watch(const ui::request::Watch& request);

  void take_up(Run run);
  void after_move();
  Failure put_down();

  std::shared_ptr<const Content> content_;
  RunSetup setup_;
  RunInfo info_;
  SeedSource seeds_;
  RunShelf shelf_;
  SettingsFile settings_;
  ui::Ui ui_;
  std::optional<Run> run_;
  std::optional<Tutorial> tutorial_;  // Never both.
  TipFile tips_;
  bool first_run_ = true;
  bool just_taken_up_ = false;
  Failure unkept_;    // Why the run has no files at all.
  Failure reported_;  // The trouble with saving that the player last heard of.
};

}  // namespace emberdeep::app
