#include "store/autosaver.hpp"

#include "base/unicode.hpp"
#include "host/file_errors.hpp"
#include "store/side_files.hpp"

namespace emberdeep {
namespace {

// The journal is not synced, so a power cut can lose up to this many moves.
constexpr int kMovesBetweenSnapshots = 250;

}  // namespace

Result<Autosaver> Autosaver::open(Storage& storage, const RunFiles& files) {
  Autosaver autosaver;
  autosaver.files_->storage = &storage;
  autosaver.files_->names = files;
  if (files.save) {
    if (files.save == files.recording)
      return about_file(*files.save, "it cannot be both the save and the recording");
    SaveSlot& slot = autosaver.files_->slot.emplace(storage, *files.save);
    // No other game can be using a name that this one has just made up. So if a disk in trouble
    // refuses the lock, the run starts anyway, and the next write tries again.
    const bool can_wait = files.named_by_game && !autosaver.holds_a_save() &&
                          storage.info(backup_of(storage, *files.save)).kind != FileKind::File;
    if (Failure failure = slot.lock(); failure && (!can_wait || failure->is(LockError::Held)))
      return *failure;
  }
  if (files.recording) {
    if (Failure failure = autosaver.open_recording()) return *failure;
  }
  return autosaver;
}

Failure Autosaver::open_recording() {
  const bool is_needed = !files_->names.named_by_game;
  RecordingFile& file = files_->recording.emplace(*files_->storage, *files_->names.recording);
  if (Failure failure = file.lock(); failure && (is_needed || failure->is(LockError::Held)))
    return failure;
  Result<Recorder> recorder = file.read();
  if (!recorder && is_needed) return recorder.error();
  if (file.is_damaged()) {
    notices_.emplace_back(
        recorder
            ? "The end of the recording was damaged. It is kept, and the rest goes on from here."
            : "The recording so far cannot be read. It is kept, and a new one starts here.");
  }
  recorder_ = std::move(recorder).value_or(Recorder());
  return std::nullopt;
}

bool Autosaver::holds_a_save() const {
  if (!files_->slot) return false;
  const FileKind kind = files_->storage->info(files_->slot->path()).kind;
  return files_->names.named_by_game ? kind == FileKind::File : kind != FileKind::Missing;
}

Result<LoadedSave> Autosaver::load(const ModdedContent& modded) {
  return files_->slot.value().load(modded);
}

void Autosaver::keep_journal(const LoadedSave& loaded) {
  const Path copy = files_->slot.value().keep_journal(loaded);
  notices_.push_back("The whole journal is kept, beside a copy of its save: " +
                     printable(copy.string()));
}

void Autosaver::keep_for_old_mods(const LoadedSave& loaded) {
  const Path copy = files_->slot.value().keep_journal(loaded);
  notices_.push_back(
      "The game or a mod has changed since this run was saved. It is kept as it was in " +
      printable(copy.string()));
}

Failure Autosaver::set_run_aside(const Save& save) {
  if (!files_->slot) return std::nullopt;
  if (Failure failure = write_all(save)) return failure;
  Storage& storage = *files_->storage;
  const Path& path = files_->slot->path();
  return keep_as(storage, path, free_name(storage, path, "." + std::to_string(save.info.id)));
}

void Autosaver::record_only(std::uint64_t run) {
  if (!recorder_ || recorder_->run() == run) return;
  recorder_.emplace();
  files_->recording->start_afresh();
}

bool Autosaver::bring_recording_to(const Save& save) {
  if (!recorder_) return false;
  if (!recorder_->ends_at(save) && recorder_->is_behind(save)) recorder_->begin_chapter(save);
  return recorder_->ends_at(save);
}

void Autosaver::record(const Save& save, const PlayerMove& move, std::span<const Message> said) {
  if (recorder_) recorder_->add(save, move, said);
}

Failure Autosaver::after_move(const Save& save, const PlayerMove& move) {
  if (snapshot_ && snapshot_->is_done()) finish_snapshot();
  std::optional<SaveSlot>& slot = files_->slot;
  if (slot && slot->add_to_journal(save, move)) write_failed_ = true;
  if (write_failed_ || (slot && slot->journal_is_long())) return write_all(save);

  const bool due = save.world.floor.depth != snapshot_depth_ ||
                   save.moves - snapshot_move_ >= kMovesBetweenSnapshots ||
                   save.world.state != RunState::Playing;
  if (due && !snapshot_ && has_moves_since_snapshot(save)) start_snapshot(save);
  return std::nullopt;
}

bool Autosaver::has_moves_since_snapshot(const Save& save) const {
  return (files_->slot || recorder_) && save.moves != snapshot_move_;
}

Failure Autosaver::after_pause(const Save& save) {
  finish_snapshot();
  if (write_failed_) return write_all(save);
  start_snapshot(save);
  return std::nullopt;
}

std::optional<Recorder::Tail> Autosaver::unwritten_tail() {
  if (!recorder_) return std::nullopt;
  if (recorder_->is_full() && !std::exchange(told_full_, true))
    notices_.emplace_back("This run is too large to record any further. It is still saved.");
  if (!recorder_->has_frames()) return std::nullopt;
  return files_->recording->missing_tail(*recorder_);
}

// The recording goes first, here and in write_all: only moves that the save lacks can be recorded
// again from the journal.
void Autosaver::start_snapshot(const Save& save) {
  snapshot_move_ = save.moves;
  snapshot_depth_ = save.world.floor.depth;
  snapshot_ = files_->storage->in_background([files = files_, save, tail = unwritten_tail()] {
    if (tail) files->unrecorded = files->recording->write(*tail);
    return files->slot ? files->slot->write_snapshot(save) : Failure();
  });
}

void Autosaver::finish_snapshot() {
  if (snapshot_ && note_outcome(std::exchange(snapshot_, nullptr)->outcome())) write_failed_ = true;
}

// Returns the failure that the caller must act on. Trouble with a recording that the user did not
// ask for is only a notice, given when it begins and when it ends.
Failure Autosaver::note_outcome(const Failure& unsaved) {
  const Failure& unrecorded = files_->unrecorded;
  if (unsaved) return unsaved;
  if (!files_->names.named_by_game) return unrecorded;
  if (std::exchange(told_unrecorded_, unrecorded.has_value()) != unrecorded.has_value()) {
    notices_.push_back(unrecorded
                           ? "The run is saved, but its recording is not: " + unrecorded->message
                           : "The recording is written again, with nothing lost.");
  }
  return std::nullopt;
}

Failure Autosaver::write_all(const Save& save) {
  snapshot_.reset();  // This waits for it.
  snapshot_move_ = save.moves;
  snapshot_depth_ = save.world.floor.depth;
  if (recorder_ && !recorder_->ends_at(save)) recorder_->begin_chapter(save);
  if (const auto tail = unwritten_tail()) files_->unrecorded = files_->recording->write(*tail);
  Failure failure = note_outcome(files_->slot ? files_->slot->write_all(save) : Failure());
  write_failed_ = failure.has_value();
  return failure;
}

Failure Autosaver::close(const Save& save) {
  if (Failure failure = write_all(save)) return failure;
  if (files_->slot) {
    if (!files_->names.named_by_game) files_->slot->drop_backup();
    files_->slot->drop_journal();
  }
  return std::nullopt;
}

void Autosaver::erase_save() {
  snapshot_.reset();
  if (files_->slot) files_->slot->erase();
  files_->slot.reset();
}

Result<Recording> Autosaver::recording() const {
  if (!recorder_ || !recorder_->has_frames()) return Error{"this run was not recorded"};
  return unpack_recording(recorder_->bytes());
}

}  // namespace emberdeep
