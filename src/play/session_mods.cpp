// How a Session changes its content. New runs have the mods that are on, while a saved run keeps
// those it began with, so opening or leaving a run may swap all of the content.

#include "base/text.hpp"
#include "mods/loading.hpp"
#include "play/session.hpp"
#include "run/run_setup.hpp"

namespace emberdeep::play {

void Session::use_content(ModdedContent modded) {
  const ui::RunChoices choices =
      carried_over(ui_.context().lobby.choices, *modded_.content, *modded.content);
  // The scenario and the depth were checked against the old content, and may not suit the new.
  next_setup_.scenario.reset();
  if (check_depth(*modded.content, next_setup_.depth.value_or(1))) next_setup_.depth.reset();
  modded_ = std::move(modded);
  saved_runs_ = SavedRuns(host_, modded_, library_);
  ui_.change_content(catalogue_of(modded_), choices, modded_.mods);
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
  const std::string loss = next_setup_.scenario ? " New runs no longer have the scenario." : "";
  const Failure trouble = news ? use_mods_for_new_run() : news.error();
  ui_.show_mods(name);
  if (news) ui_.announce(news->front() + loss);
  if (trouble) ui_.alert(news ? "The mods cannot be loaded" : "Nothing was changed", *trouble);
}

}  // namespace emberdeep::play
