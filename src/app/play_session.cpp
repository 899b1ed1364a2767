#include "app/play_session.hpp"

#include "base/algorithms.hpp"
#include "base/unicode.hpp"
#include "game/queries/queries.hpp"
#include "store/recording/playback.hpp"
#include "ui/screens/pages.hpp"
#include "ui/screens/runs.hpp"

namespace emberdeep::app {

PlaySession::PlaySession(const Rulebook& rulebook, RunSetup setup, RunInfo info, SeedSource seeds)
    : content_(rulebook.content),
      setup_(std::move(setup)),
      info_(std::move(info)),
      seeds_(std::move(seeds)),
      shelf_(rulebook),
      ui_(settings_.applied_to({.catalogue = catalogue_of(*content_),
                                .screen = ui::kSmallestScreen,
                                .hero_class = setup_.hero_class,
                                .rules = setup_.rules,
                                .hero_name = info_.name,
                                .mode = info_.mode,
                                .shelf = shelf_.list(),
                                .queries = queries_of([this] { return world(); })})) {
  if (tips_.is_first_launch()) ui_.welcome_newcomer();
}

void PlaySession::start(const ui::request::NewRun& request) {
  const bool seed_as_flagged = std::exchange(first_run_, false) && !request.seed && !request.daily;
  if (!seed_as_flagged) {
    info_.daily = request.daily;
    setup_.seed = request.daily ? seeds_.daily() : request.seed.value_or(seeds_.fresh());
  }
  setup_.hero_class = request.hero_class;
  setup_.rules = request.rules;
  info_.mode = ui_.state().mode;
  put_down();
  take_up(shelf_.start(fresh_save(content_, setup_, info_), unkept_));
}

Failure PlaySession::continue_latest() {
  Result<Run> run = shelf_.resume_latest();
  if (!run) return run.error();
  take_up(std::move(*run));
  return std::nullopt;
}

void PlaySession::start_tutorial() {
  put_down();
  Result<Tutorial> tutorial = Tutorial::load(content_);
  if (!tutorial) {
    ui_.open(
        ui::alert_screen(ui_.state(), "The tutorial does not suit this mod", tutorial.error()));
    return;
  }
  tutorial_.emplace(std::move(*tutorial)).begin(ui_);
  tips_.remember({});
}

Failure PlaySession::run(ui::FrontEnd& front_end) {
  std::optional<ui::Request> request = ui_.update(ui::Resize{front_end.size()});
  while (!request || serve(*request)) {
    if (const auto& given = ui_.state().tips_given) tips_.remember(*given);
    front_end.present(ui_.draw());
    if (run_ && std::exchange(just_taken_up_, false)) {
      run_->start_keeping();
      after_move();
      front_end.present(ui_.draw());
    }
    request = ui_.update(front_end.wait(ui_.patience()));
  }
  return put_down();
}

bool PlaySession::serve(const ui::Request& request) {
  namespace asked = ui::request;
  match(
      request, [&](const asked::Play& turn) { play_turn(turn.command); },
      [&](const asked::NewRun& run) { start(run); }, [&](asked::Save /*save*/) { save(); },
      [&](asked::ReturnToCheckpoint /*back*/) { return_to_checkpoint(); },
      [&](const asked::Resume& run) { resume(run.file); },
      [&](const asked::Abandon& run) { abandon(run.file); },
      [&](const asked::Watch& run) { watch(run); },
      [&](asked::Tutorial /*tutorial*/) { start_tutorial(); },
      [&](asked::SaveSettings /*save*/) { save_settings(); }, [](asked::Quit /*quit*/) {});
  return !std::holds_alternative<asked::Quit>(request);
}

const World* PlaySession::world() const {
  if (tutorial_) return tutorial_->world();
  return run_ ? &run_->world() : nullptr;
}

void PlaySession::save_settings() {
  if (const Failure failure = settings_.save(ui::settings_of(ui_.state()))) {
    ui_.announce("Changed for now, but not saved: " + failure->message);
  }
}

void PlaySession::play_turn(const Command& command) {
  if (tutorial_) tutorial_->play(ui_, command);
  if (!run_) return;
  Result<Events> events = run_->play(command);
  if (!events) {
    ui_.refuse(events.error());
    return;
  }
  ui_.advance(view_of(run_->world()), std::move(*events));
  after_move();
}

void PlaySession::save() {
  if (!run_) return;
  if (run_->world().state != RunState::Playing) {
    ui_.refuse({"The run is over."});
  } else if (const Failure failure = run_->save_now(); failure || unkept_) {
    ui_.tell("Not saved! " + (failure ? failure : unkept_)->message, Tone::Bad);
  } else {
    ui_.tell(run_->save().checkpoint ? "Saved, and the checkpoint is set." : "Saved.", Tone::Good);
  }
  reported_ = run_->trouble();
  ui_.set_unsaved(unkept_ || reported_);
}

void PlaySession::return_to_checkpoint() {
  if (!run_) return;
  if (const Result<Events> events = run_->return_to_checkpoint(); !events) {
    ui_.refuse(events.error());
    return;
  }
  ui_.begin(view_of(run_->world()), run_->save().messages);
  after_move();
}

void PlaySession::resume(const std::string& file) {
  put_down();
  Result<Run> run = shelf_.resume(file);
  if (!run) {
    ui_.open(ui::alert_screen(ui_.state(), "This run cannot be opened", run.error()));
    return;
  }
  take_up(std::move(*run));
}

void PlaySession::abandon(const std::string& file) {
  put_down();
  const Failure failure = RunShelf::abandon(file);
  ui_.restock(shelf_.list());
  if (failure) ui_.open(ui::alert_screen(ui_.state(), "This run cannot be abandoned", *failure));
}

void PlaySession::watch(const ui::request::Watch& request) {
  const bool current = run_ && request.run.value_or(run_->save().info.id) == run_->save().info.id;
  Result<Recording> recording =
      current ? run_->recording() : shelf_.recording_of(request.run.value_or(0));
  if (!recording) {
    ui_.open(ui::alert_screen(ui_.state(), "This run cannot be watched", recording.error()));
    return;
  }
  ui_.open(ui::replay_screen(ui_.state(), replay_of(std::move(*recording)),
                             request.run ? ui::Showing::Whole : ui::Showing::TheEnd));
}

void PlaySession::take_up(Run run) {
  run_.emplace(std::move(run));
  const Save& save = run_->save();
  ui_.introduce(save.info);
  ui_.allow_tips(save.info.from_scenario ? std::nullopt : std::optional(tips_.given()));
  ui_.begin(view_of(save.world), save.messages);
  if (run_->was_resumed()) ui_.tell("Your run is loaded. Welcome back.", Tone::Good);
  for (std::string& notice : run_->take_notices()) ui_.tell(std::move(notice), Tone::Warning);
  if (unkept_) ui_.tell("This run cannot be saved! " + unkept_->message, Tone::Bad);
  just_taken_up_ = true;
}

void PlaySession::after_move() {
  if (const Failure& trouble = run_->trouble(); std::exchange(reported_, trouble) != trouble) {
    ui_.tell(trouble ? "Not saved! " + trouble->message : "Saving works again.",
             trouble ? Tone::Bad : Tone::Good);
  }
  const bool playing = run_->world().state == RunState::Playing;
  ui_.set_unsaved(playing && (unkept_ || reported_));
  if (playing) return;
  const auto account = shelf_.conclude(*run_);
  ui_.restock(shelf_.list());
  ui_.tell(account ? "An account of this run is in " + printable(account->string())
                   : "The score is not saved! " + account.error().message,
           account ? Tone::Quiet : Tone::Bad);
}

// Between runs the result is dropped: the last one had ended, and was concluded then.
Failure PlaySession::put_down() {
  Failure failure = run_ ? run_->close() : Failure();
  if (unkept_ && ui_.state().unsaved) failure = Error{"the run was not saved: " + unkept_->message};
  ui_.set_unsaved(false);
  run_.reset();
  tutorial_.reset();
  unkept_ = reported_ = std::nullopt;
  return failure;
}

}  // namespace emberdeep::app
