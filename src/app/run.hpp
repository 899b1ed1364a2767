#pragma once

#include <string>
#include <utility>
#include <vector>

#include "store/keeper.hpp"

namespace emberdeep::app {

// A run being played, with its save, journal and recording. Every front end plays through this.
// Dropping one without `close` loses no move, but counts as a crash.
class Run {
 public:
  // These fail if the files are locked or unreadable. A failure to write is `trouble` instead.
  static Result<Run> resume(const Rulebook& rulebook, const RunFiles& files);
  // Resumes the run in the save file if there is one, and otherwise starts `fresh`.
  static Result<Run> open(const Rulebook& rulebook, const RunFiles& files, Save fresh);

  // Puts another run in the same files. One that is under way is kept beside them.
  Failure replace(Save fresh);

  const Save& save() const { return save_; }
  const World& world() const { return save_.world; }
  const Catalogue& catalogue() const { return catalogue_; }
  bool was_resumed() const { return resumed_; }
  // No move can follow, not even a return to a checkpoint.
  bool is_over_for_good() const;

  // A refusal changes nothing, and is not recorded.
  // Writes the run for the first time. A new run of the library waits for this call or for its
  // first move, so that its first screen need not wait for the disk.
  void start_keeping();

  Result<Events> play(const Command& command) { return make({.command = command}); }
  Result<Events> return_to_checkpoint() { return make({.checkpoint = CheckpointUse::Return}); }
  // Writes everything out, and in explorer mode sets the checkpoint.
  Failure save_now();

  // Why the files are not up to date. Each move tries again.
  const Failure& trouble() const { return trouble_; }
  // What the player should hear about how the run was recovered.
  std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

  Result<Recording> recording() const { return keeper_.recording(); }
  Failure close() { return keeper_.close(save_); }
  void erase_save() { keeper_.erase_save(); }

 private:
  Run(Keeper keeper, Catalogue catalogue, std::vector<std::string> notices);
  static Result<Run> take_up(const Rulebook& rulebook, const RunFiles& files,
                             std::optional<Save> fresh);
  Failure load(const Rulebook& rulebook);
  Result<Events> make(const Move& move);
  std::vector<Message> tell(Save& save, const Move& move, const Events& events) const;

  Keeper keeper_;
  Catalogue catalogue_;
  std::vector<std::string> notices_;
  Save save_;
  Failure trouble_;
  bool resumed_ = false;
  bool kept_ = false;
};

}  // namespace emberdeep::app
