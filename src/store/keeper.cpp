#include "store/keeper.hpp"

#include "base/limits.hpp"
#include "store/files.hpp"
#include "store/recording/gzip.hpp"

namespace emberdeep {
namespace {

// The most that a power cut can take.
constexpr int kMovesBetweenSnapshots = 250;
// Keeps the journal well inside the limit for reading it.
constexpr int kLongestJournal = 50'000;

}  // namespace

Result<Keeper> Keeper::open(const RunFiles& files, std::vector<std::string>& notices) {
  Keeper keeper;
  keeper.files_->names = files;
  if (files.save) {
    if (files.save == files.recording)
      return about_file(*files.save, "it cannot be both the save and the recording");
    Result<SaveSlot> slot = SaveSlot::take(*files.save);
    if (!slot) return slot.error();
    keeper.files_->slot.emplace(std::move(*slot));
  }
  if (files.recording) {
    if (Failure failure = keeper.open_recording(notices)) return *failure;
  }
  return keeper;
}

Failure Keeper::open_recording(std::vector<std::string>& notices) {
  const std::filesystem::path& path = *files_->names.recording;
  Result<FileLock> lock = lock_for(path);
  if (!lock) return lock.error();
  files_->recording_lock.emplace(std::move(*lock));
  recorder_.emplace();
  std::error_code ignored;
  if (!is_present(path) || std::filesystem::file_size(path, ignored) == 0) return std::nullopt;

  const Result<Recording> earlier = read_recording(path);
  if (earlier) {
    recorder_.emplace(*earlier);
    return std::nullopt;
  }
  if (!files_->names.in_library) return earlier.error();
  if (const auto copy = set_aside(path, ".damaged"); !copy) return copy.error();
  notices.emplace_back(
      "The recording so far cannot be read. It is kept, and a new one starts here.");
  return std::nullopt;
}

bool Keeper::holds_a_save() const {
  return files_->slot && is_present(files_->slot->path());
}

Result<Loaded> Keeper::load(const Rulebook& rulebook) {
  return files_->slot.value().load(rulebook);
}

Failure Keeper::set_run_aside(const Save& save) {
  if (!files_->slot) return std::nullopt;
  if (Failure failure = write_all(save)) return failure;
  const auto copy = set_aside(files_->slot->path(), "." + std::to_string(save.info.id));
  return copy ? Failure() : copy.error();
}

void Keeper::record_only(std::uint64_t run) {
  if (recorder_ && recorder_->run() != run) recorder_.emplace();
}

bool Keeper::recording_ends_at(const Save& save) const {
  return recorder_ && recorder_->ends_at(save);
}

void Keeper::record(const Save& save, const Move& move, std::span<const Message> said) {
  if (recorder_) recorder_->add(save, move, said);
}

Failure Keeper::keep(const Save& save, const Move& move) {
  if (snapshot_.valid() && !is_writing() && snapshot_.get()) troubled_ = true;
  if (files_->slot && files_->slot->note(save, move)) troubled_ = true;
  if (troubled_ || save.moves - written_move_ >= kLongestJournal) return write_all(save);

  const bool due = save.world.floor.depth != snapshot_depth_ ||
                   save.moves - snapshot_move_ >= kMovesBetweenSnapshots ||
                   save.world.state != RunState::Playing;
  if (due && !snapshot_.valid() && (files_->slot || recorder_)) start_snapshot(save);
  return std::nullopt;
}

bool Keeper::is_writing() const {
  return snapshot_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

// The recording goes first, here and in write_all: only moves that the save lacks can be recorded
// again from the journal.
void Keeper::start_snapshot(const Save& save) {
  snapshot_move_ = save.moves;
  snapshot_depth_ = save.world.floor.depth;
  snapshot_ = std::async(std::launch::async, [files = files_, save, recorder = recorder_] {
    const Failure failure =
        recorder ? write_file(*files->names.recording, recorder->bytes()) : Failure();
    return failure || !files->slot ? failure : files->slot->write_snapshot(save);
  });
}

Failure Keeper::write_all(const Save& save) {
  snapshot_ = {};  // Waits for it.
  written_move_ = snapshot_move_ = save.moves;
  snapshot_depth_ = save.world.floor.depth;
  Failure unrecorded;
  if (recorder_) {
    if (!recorder_->ends_at(save)) recorder_->begin_chapter(save);
    unrecorded = write_file(*files_->names.recording, recorder_->bytes());
  }
  const Failure unsaved = files_->slot ? files_->slot->write_all(save) : Failure();
  troubled_ = unsaved || unrecorded;
  return unsaved ? unsaved : unrecorded;
}

Failure Keeper::close(const Save& save) {
  if (Failure failure = write_all(save)) return failure;
  if (files_->slot) {
    if (!files_->names.in_library) files_->slot->drop_backup();
    files_->slot->drop_journal();
  }
  return std::nullopt;
}

void Keeper::erase_save() {
  snapshot_ = {};
  if (files_->slot) files_->slot->erase();
  files_->slot.reset();
}

Result<Recording> Keeper::recording() const {
  if (!recorder_) return Error{"this run was not recorded"};
  Result<std::string> text = gunzip(recorder_->bytes(), limits::kRecordingBytes);
  return text ? parse_recording(std::move(*text)) : text.error();
}

}  // namespace emberdeep
