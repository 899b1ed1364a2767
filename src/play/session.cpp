#include "play/session.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "game/queries/queries.hpp"
#include "mods/loading.hpp"

namespace emberdeep::play {

Session::Session(Host host, const ModdedContent& modded, Launch launch)
    : host_(std::move(host)),
      modded_(modded),
      opening_(std::move(launch.opening)),
      next_setup_(std::move(launch.setup)),
      next_info_(std::move(launch.info)),
      library_(launch.library ? std::move(*launch.library) : ModLibrary(host_)),
      saved_runs_(host_, modded, library_),
      settings_(host_),
      tips_(host_),
      ui_({.catalogue = catalogue_of(modded),
           .queries = queries_of([this] { return world(); }),
           .settings = settings_.settings(),
           .themes = settings_.themes(),
           .lobby = {
               {next_setup_.hero_class, next_setup_.rules, next_info_.mode, next_setup_.kit,
                next_setup_.vow},
               list_runs(),
               false,
               [this] { return run_ ? std::optional(summary_of(run_->save())) : std::nullopt; },
               modded.mods,
               [this] { return library_.list(); }},
           .hero_name = next_info_.name}) {
  ui_.announce(first_mistake(settings_.problems()));
  if (launch.mod_trouble)
    ui_.announce("Playing with no mods: " + first_line(launch.mod_trouble->message));
  if (tips_.is_first_launch()) ui_.welcome_newcomer();
}

void Session::begin() {
  match(
      opening_, [](opening::Title /*title*/) {},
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
  // If the timeout that ran out was the session's own, the interface must not see this Idle.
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

void Session::end(Failure outcome) {
  over_ = true;
  outcome_ = std::move(outcome);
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

}  // namespace emberdeep::play
