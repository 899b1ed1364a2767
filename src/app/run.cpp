#include "app/run.hpp"

#include "base/algorithms.hpp"
#include "ui/message_log.hpp"
#include "ui/narration.hpp"

namespace emberdeep::app {

Run::Run(Keeper keeper, Catalogue catalogue, std::vector<std::string> notices)
    : keeper_(std::move(keeper)), catalogue_(std::move(catalogue)), notices_(std::move(notices)) {}

Result<Run> Run::resume(const Rulebook& rulebook, const RunFiles& files) {
  return take_up(rulebook, files, std::nullopt);
}

Result<Run> Run::open(const Rulebook& rulebook, const RunFiles& files, Save fresh) {
  return take_up(rulebook, files, std::move(fresh));
}

Result<Run> Run::take_up(const Rulebook& rulebook, const RunFiles& files,
                         std::optional<Save> fresh) {
  std::vector<std::string> notices;
  Result<Keeper> keeper = Keeper::open(files, notices);
  if (!keeper) return keeper.error();
  Run run(std::move(*keeper), catalogue_of(*rulebook.content), std::move(notices));
  if (fresh && !run.keeper_.holds_a_save()) {
    run.save_ = std::move(*fresh);
  } else if (Failure failure = run.load(rulebook)) {
    return *failure;
  }
  run.keeper_.record_only(run.save_.info.id);
  if (run.resumed_ || !files.in_library) run.start_keeping();
  return run;
}

void Run::start_keeping() {
  if (!std::exchange(kept_, true)) trouble_ = keeper_.write_all(save_);
}

Failure Run::load(const Rulebook& rulebook) {
  Result<Loaded> loaded = keeper_.load(rulebook);
  if (!loaded) return loaded.error();
  // The recording may already hold some of the journal's moves.
  bool in_step = keeper_.recording_ends_at(loaded->save);
  append(notices_, recover(*loaded, [&](Save& save, const Move& move, const Events& events) {
           const std::vector<Message> said = tell(save, move, events);
           if (in_step) keeper_.record(save, move, said);
           in_step = keeper_.recording_ends_at(save);
         }));
  save_ = std::move(loaded->save);
  resumed_ = true;
  return std::nullopt;
}

Failure Run::replace(Save fresh) {
  if (save_.moves > 0 && !is_over_for_good()) {
    if (Failure failure = keeper_.set_run_aside(save_)) return failure;
  }
  save_ = std::move(fresh);
  trouble_ = keeper_.write_all(save_);
  return std::nullopt;
}

bool Run::is_over_for_good() const {
  return world().state == RunState::Won || (world().state == RunState::Dead && !save_.checkpoint);
}

Failure Run::save_now() {
  if (save_.info.mode == Mode::Explorer) {
    if (const Result<Events> set = make({.checkpoint = CheckpointUse::Set}); !set)
      return set.error();
  }
  trouble_ = keeper_.write_all(save_);
  return trouble_;
}

Result<Events> Run::make(const Move& move) {
  start_keeping();
  Result<Events> events = make_move(save_, move);
  if (!events) return events;
  keeper_.record(save_, move, tell(save_, move, *events));
  trouble_ = keeper_.keep(save_, move);
  return events;
}

// Adds a move's messages to the save, and returns them.
std::vector<Message> Run::tell(Save& save, const Move& move, const Events& events) const {
  std::vector<Message> said = ui::narrate(events, catalogue_);
  if (move.checkpoint == CheckpointUse::Return)
    said.push_back({"You return to your checkpoint.", Tone::Notable});
  for (Message& message : said) message.turn = save.world.turn;
  std::vector<Message>& log = save.messages;
  append(log, said);
  log.erase(log.begin(), log.end() - std::min(count_of(log), ui::MessageLog::kCapacity));
  return said;
}

}  // namespace emberdeep::app
