#include "run/active_run.hpp"

#include "base/algorithms.hpp"
#include "mods/loading.hpp"

namespace emberdeep {
namespace {

constexpr int kMessagesSaved = 500;

}  // namespace

ActiveRun::ActiveRun(Autosaver autosaver, ModdedContent modded)
    : autosaver_(std::move(autosaver)), modded_(std::move(modded)) {}

const Catalogue& ActiveRun::catalogue() const {
  if (!catalogue_) catalogue_ = catalogue_of(modded_);
  return *catalogue_;
}

Result<ActiveRun> ActiveRun::resume(Storage& storage, const ModdedContent& modded,
                                    const RunFiles& files) {
  return open(storage, modded, files, std::nullopt);
}

Result<ActiveRun> ActiveRun::open(Storage& storage, const ModdedContent& modded,
                                  const RunFiles& files, std::optional<Save> fresh) {
  Result<Autosaver> autosaver = Autosaver::open(storage, files);
  if (!autosaver) return autosaver.error();
  ActiveRun run(std::move(*autosaver), modded);
  if (fresh && !run.autosaver_.holds_a_save()) {
    run.save_ = std::move(*fresh);
  } else if (Failure failure = run.load(modded)) {
    return *failure;
  }
  if (!run.resumed_) run.autosaver_.record_only(run.save_.info.id);
  if (run.resumed_ || !files.named_by_game) run.start_saving();
  return run;
}

void ActiveRun::start_saving() {
  if (!std::exchange(saving_, true)) save_error_ = autosaver_.write_all(save_);
}

Failure ActiveRun::load(const ModdedContent& modded) {
  Result<LoadedSave> loaded = autosaver_.load(modded);
  if (!loaded) return loaded.error();
  autosaver_.record_only(loaded->save.info.id);
  // The recording may already hold some of the journal's moves.
  bool in_step = loaded->journal && autosaver_.bring_recording_to(loaded->save);
  notices_ = recover(*loaded, [&](Save& save, const PlayerMove& move, const Events& events) {
    const std::vector<Message> said = add_to_log(save, move, events, PackLetters::Shown);
    if (in_step) autosaver_.record(save, move, said);
    in_step = autosaver_.bring_recording_to(save);
  });
  if (loaded->journal_end != JournalEnd::Whole) {
    autosaver_.keep_journal(*loaded);
  } else if (loaded->content_changed && !modded.mods.empty() && files().named_by_game) {
    autosaver_.keep_for_old_mods(*loaded);
  }
  save_ = std::move(loaded->save);
  resumed_ = true;
  return std::nullopt;
}

Failure ActiveRun::replace(Save fresh) {
  if (save_.moves > 0 && !is_over_for_good()) {
    if (Failure failure = autosaver_.set_run_aside(save_)) return failure;
  }
  save_ = std::move(fresh);
  save_error_ = autosaver_.write_all(save_);
  return std::nullopt;
}

bool ActiveRun::is_over_for_good() const {
  return world().state == RunState::Won || (world().state == RunState::Dead && !save_.checkpoint);
}

Result<MoveReport> ActiveRun::play(const Command& command, PackLetters letters) {
  return make({.command = command}, letters);
}

Failure ActiveRun::return_to_checkpoint() {
  return use_checkpoint(CheckpointUse::Return);
}

Failure ActiveRun::save_now() {
  if (save_.info.mode == Mode::Explorer) {
    if (Failure failure = use_checkpoint(CheckpointUse::Set)) return failure;
  }
  return write_all();
}

Failure ActiveRun::write_all() {
  save_error_ = autosaver_.write_all(save_);
  return save_error_;
}

void ActiveRun::note_pause() {
  if (awaits_pause()) save_error_ = autosaver_.after_pause(save_);
}

std::vector<std::string> ActiveRun::take_notices() {
  append(notices_, autosaver_.take_notices());
  return std::exchange(notices_, {});
}

Failure ActiveRun::use_checkpoint(CheckpointUse use) {
  const Result<MoveReport> report = make({.checkpoint = use}, PackLetters::Shown);
  return report ? Failure() : report.error();
}

Result<MoveReport> ActiveRun::make(const PlayerMove& move, PackLetters letters) {
  start_saving();
  Result<Events> events = make_move(save_, move);
  if (!events) return events.error();
  std::vector<Message> said = add_to_log(save_, move, *events, letters);
  autosaver_.record(save_, move, said);
  save_error_ = autosaver_.after_move(save_, move);
  return MoveReport{std::move(*events), std::move(said)};
}

// Narrates a move into the save's log, and returns what was added.
std::vector<Message> ActiveRun::add_to_log(Save& save, const PlayerMove& move, const Events& events,
                                           PackLetters letters) const {
  std::vector<Message> said = narrate(events, catalogue(), letters);
  if (move.checkpoint == CheckpointUse::Return)
    said.push_back({"You return to your checkpoint.", Tone::Notable});
  for (Message& message : said) message.turn = save.world.turn;
  std::vector<Message>& log = save.messages;
  append(log, said);
  log.erase(log.begin(), log.end() - std::min(count_of(log), kMessagesSaved));
  return said;
}

}  // namespace emberdeep
