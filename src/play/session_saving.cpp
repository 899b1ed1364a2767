// When a Session writes its run, and what it tells the player if that fails. ActiveRun does the
// writing itself.

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "play/session.hpp"

namespace emberdeep::play {

void Session::do_deferred_work() {
  if (!std::exchange(first_write_due_, false)) return;
  if (const auto& given = ui_.tips_given()) tips_.remember(*given);
  saved_runs_.note_played(*run_);
  run_->start_saving();
  after_move();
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

void Session::after_move() {
  report_on_files();
  if (run_->world().state == RunState::Playing) return;
  const auto account = saved_runs_.record_ending(*run_);
  ui_.set_runs(list_runs());
  ui_.tell(account ? "An account of this run is in " + printable(account->string())
                   : "The score is not saved! " + account.error().message,
           account ? Tone::Quiet : Tone::Bad);
}

void Session::report_on_files() {
  tell_notices();
  if (const Failure& error = run_->save_error(); std::exchange(reported_error_, error) != error) {
    ui_.tell(error ? "Not saved! " + error->message : "Saving works again.",
             error ? Tone::Bad : Tone::Good);
  }
  const bool playing = run_->world().state == RunState::Playing;
  ui_.set_unsaved(playing && (why_no_files_ || reported_error_));
}

void Session::tell_notices() {
  for (std::string& notice : run_->take_notices()) ui_.tell(std::move(notice), Tone::Warning);
}

}  // namespace emberdeep::play
