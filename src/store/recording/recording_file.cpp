#include "store/recording/recording_file.hpp"

namespace emberdeep {

Result<Recorder> RecordingFile::read() {
  if (!storage_->has_content(path_)) return Recorder();
  Result<RecordingSoFar> earlier = read_recording_so_far(*storage_, path_);
  damaged_ = !earlier || earlier->torn;
  if (!earlier) return earlier.error();
  written_ = earlier->packed.size();
  Recorder recorder(std::move(*earlier));
  if (written_ > 0) closing_ = recorder.ending(written_).closing;
  return recorder;
}

Recorder::Ending RecordingFile::news_from(Recorder& recorder) {
  // Someone may have removed the file meanwhile.
  if (storage_->info(path_).size < written_) start_afresh();
  return recorder.ending(written_);
}

Failure RecordingFile::write(const Recorder::Ending& ending) {
  if (Failure failure = lock()) return failure;
  if (damaged_) {
    if (Failure failure = keep_as(*storage_, path_, free_name(*storage_, path_, ".damaged")))
      return failure;
    damaged_ = false;
  }
  if (ending.from == 0) {
    if (Failure failure = storage_->replace(path_, ending.lines + ending.closing)) return failure;
  } else if (ending.lines.empty()) {
    return std::nullopt;
  } else if (Failure failure =
                 storage_->replace_end(path_, ending.from, ending.lines + ending.closing)) {
    // The old end needs no more room than it had, so even a full disk may take it back.
    storage_->replace_end(path_, ending.from, closing_);
    return failure;
  }
  written_ = ending.from + ending.lines.size();
  closing_ = ending.closing;
  return std::nullopt;
}

}  // namespace emberdeep
