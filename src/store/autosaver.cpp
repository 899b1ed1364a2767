#include "store/autosaver.hpp"

#include "base/limits.hpp"
#include "host/file_errors.hpp"
#include "store/recording/gzip.hpp"

namespace emberdeep {
namespace {

// The most that a power cut can take.
constexpr int kMovesBetweenSnapshots = 250;
// Keeps the journal well inside the limit for reading it.
constexpr int kLongestJournal = 50'000;

}  // namespace

Result<Autosaver> Autosaver::open(Storage& storage, const RunFiles& files,
                                  std::vector<std::string>& notices) {
  Autosaver autosaver;
  autosaver.files_->storage = &storage;
  autosaver.files_->names = files;
  if (files.save) {
    if (files.save == files.recording)
      return about_file(*files.save, "it cannot be both the save and the recording");
    Result<SaveSlot> slot = SaveSlot::take(storage, *files.save);
    if (!slot) return slot.error();
    autosaver.files_->slot.emplace(std::move(*slot));
  }
  if (files.recording) {
    if (Failure failure = autosaver.open_recording(notices)) return *failure;
  }
  return autosaver;
}

Failure Autosaver::open_recording(std::vector<std::string>& notices) {
  Storage& storage = *files_->storage;
  const Path& path = *files_->names.recording;
  Result<std::unique_ptr<Lock>> lock = lock_for(storage, path);
  if (!lock) return lock.error();
  files_->recording_lock = std::move(*lock);
  recorder_.emplace();
  if (!storage.has_content(path)) return std::nullopt;

  const Result<Recording> earlier = read_recording(storage, path);
  if (earlier) {
    recorder_.emplace(*earlier);
    return std::nullopt;
  }
  if (!files_->names.named_by_game) return earlier.error();
  if (Failure failure = set_aside(storage, path, ".damaged")) return failure;
  notices.emplace_back(
      "The recording so far cannot be read. It is kept, and a new one starts here.");
  return std::nullopt;
}

bool Autosaver::holds_a_save() const {
  return files_->slot && files_->storage->has(files_->slot->path());
}

Result<LoadedSave> Autosaver::load(const ModdedContent& modded) {
  return files_->slot.value().load(modded);
}

Failure Autosaver::set_run_aside(const Save& save) {
  if (!files_->slot) return std::nullopt;
  if (Failure failure = write_all(save)) return failure;
  return set_aside(*files_->storage, files_->slot->path(), "." + std::to_string(save.info.id));
}

void Autosaver::record_only(std::uint64_t run) {
  if (recorder_ && recorder_->run() != run) recorder_.emplace();
}

bool Autosaver::recording_ends_at(const Save& save) const {
  return recorder_ && recorder_->ends_at(save);
}

void Autosaver::record(const Save& save, const PlayerMove& move, std::span<const Message> said) {
  if (recorder_) recorder_->add(save, move, said);
}

Failure Autosaver::after_move(const Save& save, const PlayerMove& move) {
  if (snapshot_ && snapshot_->is_done() && std::exchange(snapshot_, nullptr)->outcome())
    write_failed_ = true;
  if (files_->slot && files_->slot->add_to_journal(save, move)) write_failed_ = true;
  if (write_failed_ || save.moves - written_move_ >= kLongestJournal) return write_all(save);

  const bool due = save.world.floor.depth != snapshot_depth_ ||
                   save.moves - snapshot_move_ >= kMovesBetweenSnapshots ||
                   save.world.state != RunState::Playing;
  if (due && !snapshot_ && (files_->slot || recorder_)) start_snapshot(save);
  return std::nullopt;
}

// The recording goes first, here and in write_all: only moves that the save lacks can be recorded
// again from the journal.
void Autosaver::start_snapshot(const Save& save) {
  snapshot_move_ = save.moves;
  snapshot_depth_ = save.world.floor.depth;
  snapshot_ = files_->storage->in_background([files = files_, save, recorder = recorder_] {
    const Failure failure =
        recorder ? files->storage->replace(*files->names.recording, recorder->bytes()) : Failure();
    return failure || !files->slot ? failure : files->slot->write_snapshot(save);
  });
}

Failure Autosaver::write_all(const Save& save) {
  snapshot_.reset();  // This waits for it.
  written_move_ = snapshot_move_ = save.moves;
  snapshot_depth_ = save.world.floor.depth;
  Failure unrecorded;
  if (recorder_) {
    if (!recorder_->ends_at(save)) recorder_->begin_chapter(save);
    unrecorded = files_->storage->replace(*files_->names.recording, recorder_->bytes());
  }
  const Failure unsaved = files_->slot ? files_->slot->write_all(save) : Failure();
  write_failed_ = unsaved || unrecorded;
  return unsaved ? unsaved : unrecorded;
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
  if (!recorder_) return Error{"this run was not recorded"};
  Result<std::string> text = gunzip(recorder_->bytes(), limits::kRecordingBytes);
  return text ? parse_recording(std::move(*text)) : text.error();
}

}  // namespace emberdeep
