// How a Session opens, plays and closes a run or the tutorial.

#include "base/text.hpp"
#include "play/session.hpp"
#include "run/run_setup.hpp"
#include "store/recording/playback.hpp"

namespace emberdeep::play {

void Session::start_run(const ui::request::NewRun& request) {
  RunSetup& setup = next_setup_;
  RunInfo& info = next_info_;
  const bool seed_as_launched = std::exchange(first_run_, false) && !request.seed && !request.daily;
  if (!seed_as_launched) {
    info.daily = request.daily;
    setup.seed = request.daily ? daily_seed(host_) : request.seed.value_or(random_seed(host_));
  }
  setup.hero_class = request.hero_class;
  setup.rules = request.rules;
  setup.kit = request.kit;
  // A daily run is as hard for one player as for another.
  setup.vow = info.daily ? 0 : request.vow;
  info.mode = ui_.context().lobby.choices.mode;
  info.mods = modded_.mods;
  // A daily run is the same for everyone, from its first floor.
  RunSetup own = setup;
  if (info.daily) own.depth.reset();
  close_run();
  open_run(saved_runs_.start(fresh_save(host_, modded_.content, own, info), why_no_files_));
  if (setup.vow != request.vow) ui_.tell("A daily run is played with no vow.", Tone::Notable);
}

void Session::start_tutorial() {
  close_run();
  Result<Tutorial> tutorial = Tutorial::load(host_, modded_.content);
  if (!tutorial) {
    ui_.alert("The tutorial does not suit this mod", tutorial.error());
    return;
  }
  tutorial_.emplace(std::move(*tutorial)).begin(ui_);
  tips_.remember({});
}

void Session::resume(const std::string& file) {
  close_run();
  Result<ActiveRun> run = saved_runs_.resume(file);
  if (!run) {
    ui_.alert("This run cannot be opened", run.error());
    return;
  }
  open_run(std::move(*run));
}

void Session::open_run(ActiveRun run) {
  if (run.world().content != modded_.content) {
    has_runs_own_mods_ = true;
    use_content({run.world().content, run.save().info.mods});
  }
  run_.emplace(std::move(run));
  const Save& save = run_->save();
  ui_.introduce(save.info);
  ui_.allow_tips(save.info.from_scenario ? std::nullopt : std::optional(tips_.given()));
  ui_.begin(view_of(save.world), save.messages);
  if (run_->was_resumed()) ui_.tell("Your run is loaded. Welcome back.", Tone::Good);
  tell_notices();
  if (save.info.second_try) ui_.tell(*why_unranked(save.info), Tone::Notable);
  if (why_no_files_) ui_.tell("This run cannot be saved! " + why_no_files_->message, Tone::Bad);
  first_write_due_ = true;
}

void Session::play_turn(const Command& command) {
  const PackLetters letters =
      ui_.context().wording.typing ? PackLetters::Hidden : PackLetters::Shown;
  if (tutorial_) tutorial_->play(ui_, command, letters);
  if (!run_) return;
  Result<MoveReport> report = run_->play(command, letters);
  if (!report) {
    ui_.refuse(report.error());
    return;
  }
  ui_.advance(view_of(run_->world()), std::move(report->events), report->messages);
  after_move();
}

void Session::return_to_checkpoint() {
  if (!run_) return;
  if (const Failure failure = run_->return_to_checkpoint()) {
    ui_.refuse(*failure);
    return;
  }
  ui_.begin(view_of(run_->world()), run_->save().messages);
  after_move();
}

// Only quitting reports the result. Otherwise the run had already ended, and was recorded then.
Failure Session::close_run() {
  if (run_) saved_runs_.note_played(*run_);
  Failure failure = run_ ? run_->close() : Failure();
  if (why_no_files_ && ui_.context().run.unsaved)
    failure = Error{"the run was not saved: " + why_no_files_->message};
  ui_.set_unsaved(false);
  run_.reset();
  first_write_due_ = false;
  tutorial_.reset();
  why_no_files_ = reported_error_ = std::nullopt;
  return failure;
}

void Session::abandon(const std::string& file) {
  close_run();
  const Failure failure = saved_runs_.abandon(file);
  ui_.set_runs(list_runs());
  if (failure) ui_.alert("This run cannot be abandoned", *failure);
}

void Session::watch(const ui::request::Watch& request) {
  const bool current = run_ && request.run.value_or(run_->save().info.id) == run_->save().info.id;
  Result<Recording> recording =
      current ? run_->recording() : saved_runs_.recording_of(request.run.value_or(0));
  if (!recording) {
    ui_.alert("This run cannot be watched", recording.error());
    return;
  }
  ui_.watch(replay_of(std::move(*recording)),
            request.run ? ui::Showing::Whole : ui::Showing::TheEnd);
}

ui::RunList Session::list_runs() const {
  // A replay that is watched alone never shows them.
  if (std::holds_alternative<Replay>(opening_)) return {};
  ui::RunList runs{.history = saved_runs_.history()};
  for (const auto& [path, run] : saved_runs_.in_progress())
    runs.saved.push_back({path.string(), run});
  return runs;
}

}  // namespace emberdeep::play
