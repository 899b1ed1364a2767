#include "play/session.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "game/queries/queries.hpp"
#include "run/run_setup.hpp"
#include "store/recording/playback.hpp"

namespace emberdeep::play {

Session::Session(Host host, const ModdedContent& modded, Launch launch)
    : host_(std::move(host)),
      modded_(modded),
      launch_(std::move(launch)),
      library_(launch_.library.value_or(ModLibrary(host_))),
      saved_runs_(host_, modded, library_),
      settings_(host_),
      tips_(host_),
      ui_({.catalogue = catalogue_of(*modded.content),
           .queries = queries_of([this] { return world(); }),
           .settings = settings_.settings(),
           .themes = settings_.themes(),
           .lobby = {
               {launch_.setup.hero_class, launch_.setup.rules, launch_.info.mode, launch_.setup.kit,
                launch_.setup.vow},
               list_runs(),
               false,
               [this] { return run_ ? std::optional(summary_of(run_->save())) : std::nullopt; },
               modded.mods,
               [this] { return library_.list(); }},
           .hero_name = launch_.info.name}) {
  ui_.announce(first_mistake(settings_.problems()));
  if (launch_.mod_trouble)
    ui_.announce("Playing with no mods: " + first_line(launch_.mod_trouble->message));
  if (tips_.is_first_launch()) ui_.welcome_newcomer();
}

void Session::begin() {
  match(
      launch_.opening, [](opening::Title /*title*/) {},
      [&](opening::NewRun /*run*/) { start_run(ui_.context().lobby.choices.new_run()); },
      [&](opening::LatestRun /*run*/) {
        Result<ActiveRun> run = saved_runs_.resume_latest();
        run ? open_run(std::move(*run)) : end(run.error());
      },
      [&](const opening::SavedRun& run) { resume(run.file.string()); },
      [&](opening::Tutorial /*tutorial*/) { start_tutorial(); },
      [&](const Replay& replay) { ui_.watch(replay, ui::Showing::Alone); });
}

void Session::update(const ui::Input& input) {
  if (over_) return;
  // The interface must hear only of the time that it asked for itself.
  if (std::holds_alternative<ui::Idle>(input) && timeout() != ui_.timeout()) {
    first_write_due_ ? do_deferred_work() : note_pause();
    return;
  }
  do_deferred_work();
  if (const std::optional<ui::Request> request = ui_.update(input)) serve(*request);
  if (const auto& given = ui_.tips_given(); given && !first_write_due_) tips_.remember(*given);
}

std::optional<std::chrono::milliseconds> Session::timeout() const {
  if (first_write_due_) return std::chrono::milliseconds(0);
  return !ui_.timeout() && awaits_pause() ? kPauseInPlay : ui_.timeout();
}

void Session::note_pause() {
  if (!awaits_pause()) return;
  saved_runs_.note_played(*run_);
  run_->note_pause();
  report_on_files();
}

void Session::write_run() {
  do_deferred_work();
  if (!run_ || run_->is_over_for_good()) return;
  run_->write_all();
  report_on_files();
}

void Session::do_deferred_work() {
  if (!std::exchange(first_write_due_, false)) return;
  if (const auto& given = ui_.tips_given()) tips_.remember(*given);
  saved_runs_.note_played(*run_);
  run_->start_saving();
  after_move();
}

void Session::end(Failure outcome) {
  over_ = true;
  outcome_ = std::move(outcome);
}

ui::RunList Session::list_runs() const {
  // A replay that is watched alone never shows them.
  if (std::holds_alternative<Replay>(launch_.opening)) return {};
  ui::RunList runs{.history = saved_runs_.history()};
  for (const auto& [path, run] : saved_runs_.in_progress())
    runs.saved.push_back({path.string(), run});
  return runs;
}

void Session::start_run(const ui::request::NewRun& request) {
  RunSetup& setup = launch_.setup;
  RunInfo& info = launch_.info;
  const bool seed_as_launched = std::exchange(first_run_, false) && !request.seed && !request.daily;
  if (!seed_as_launched) {
    info.daily = request.daily;
    setup.seed = request.daily ? daily_seed(host_) : request.seed.value_or(random_seed(host_));
  }
  setup.hero_class = request.hero_class;
  setup.rules = request.rules;
  setup.kit = request.kit;
  // A vow changes the floors, and a daily run's are the same for everyone.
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

void Session::serve(const ui::Request& request) {
  namespace asked = ui::request;
  match(
      request, [&](const asked::Play& turn) { play_turn(turn.command); },
      [&](const asked::NewRun& run) { start_run(run); }, [&](asked::SaveNow /*save*/) { save(); },
      [&](asked::ReturnToCheckpoint /*back*/) { return_to_checkpoint(); },
      [&](const asked::Resume& run) { resume(run.file); },
      [&](const asked::Abandon& run) { abandon(run.file); },
      [&](const asked::Watch& run) { watch(run); },
      [&](asked::Tutorial /*tutorial*/) { start_tutorial(); },
      [&](asked::SaveSettings /*save*/) { save_settings(); },
      [&](const asked::TurnMod& mod) {
        after_mods_change(mod.name, turn_mod(host_, mod.name, mod.on));
      },
      [&](const asked::RemoveMod& mod) {
        close_run();
        after_mods_change(mod.name, remove_mod(host_, mod.name));
      },
      [&](asked::LeaveRun /*leave*/) { leave_run(); },
      [&](asked::Quit /*quit*/) { end(close_run()); });
}

const World* Session::world() const {
  if (tutorial_) return tutorial_->world();
  return run_ ? &run_->world() : nullptr;
}

void Session::save_settings() {
  if (const Failure failure = settings_.save(ui_.context().settings)) {
    ui_.announce(not_saved(*failure));
  }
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

void Session::save() {
  if (!run_) return;
  if (run_->world().state != RunState::Playing) {
    ui_.refuse({"The run is over."});
  } else if (const Failure failure = run_->save_now(); failure || why_no_files_) {
    ui_.tell("Not saved! " + (failure ? failure : why_no_files_)->message, Tone::Bad);
  } else {
    ui_.tell(run_->save().checkpoint ? "Saved, and the checkpoint is set." : "Saved.", Tone::Good);
  }
  reported_error_ = run_->save_error();
  ui_.set_unsaved(why_no_files_ || reported_error_);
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

void Session::resume(const std::string& file) {
  close_run();
  Result<ActiveRun> run = saved_runs_.resume(file);
  if (!run) {
    ui_.alert("This run cannot be opened", run.error());
    return;
  }
  open_run(std::move(*run));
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

void Session::use_content(ModdedContent modded) {
  const ui::RunChoices choices =
      carried_over(ui_.context().lobby.choices, *modded_.content, *modded.content);
  // These two were checked against the content that the sitting began with.
  launch_.setup.scenario.reset();
  if (check_depth(*modded.content, launch_.setup.depth.value_or(1))) launch_.setup.depth.reset();
  modded_ = std::move(modded);
  saved_runs_ = SavedRuns(host_, modded_, library_);
  ui_.change_content(catalogue_of(*modded_.content), choices, modded_.mods);
}

Failure Session::use_mods_for_new_run() {
  Result<StartingMods> mods = starting_mods(library_);
  if (!mods) return mods.error();
  close_run();
  use_content(std::move(mods->modded));
  has_runs_own_mods_ = false;
  return mods->trouble;
}

void Session::leave_run() {
  if (const Failure trouble = has_runs_own_mods_ ? use_mods_for_new_run() : Failure())
    ui_.alert("The mods cannot be loaded", *trouble);
}

void Session::after_mods_change(const std::string& name, const Result<News>& news) {
  const std::string loss = launch_.setup.scenario ? " New runs no longer have the scenario." : "";
  const Failure trouble = news ? use_mods_for_new_run() : news.error();
  ui_.show_mods(name);
  if (news) ui_.announce(news->front() + loss);
  if (trouble) ui_.alert(news ? "The mods cannot be loaded" : "Nothing was changed", *trouble);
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
  for (std::string& notice : run_->take_notices()) ui_.tell(std::move(notice), Tone::Warning);
  if (save.info.second_try) ui_.tell(*why_unranked(save.info), Tone::Notable);
  if (why_no_files_) ui_.tell("This run cannot be saved! " + why_no_files_->message, Tone::Bad);
  first_write_due_ = true;
}

void Session::report_on_files() {
  for (std::string& notice : run_->take_notices()) ui_.tell(std::move(notice), Tone::Warning);
  if (const Failure& error = run_->save_error(); std::exchange(reported_error_, error) != error) {
    ui_.tell(error ? "Not saved! " + error->message : "Saving works again.",
             error ? Tone::Bad : Tone::Good);
  }
  const bool playing = run_->world().state == RunState::Playing;
  ui_.set_unsaved(playing && (why_no_files_ || reported_error_));
}

void Session::after_move() {
  report_on_files();
  if (run_->world().state == RunState::Playing) return;
  const auto account = saved_runs_.record_ending(*run_);
  ui_.set_runs(list_runs());
  ui_.tell(account ? "An account of this run is in " + printable(account->string())
                   : "The score is not saved! " + account.error().message,
           account ? Tone::Quiet : Tone::Bad);
}

// Between runs the result is dropped: the last one had ended, and its ending was recorded then.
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

}  // namespace emberdeep::play
