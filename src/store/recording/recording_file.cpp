#include "store/recording/recording_file.hpp"

namespace emberdeep {

Result<Recorder> RecordingFile::read() {
  if (!storage_->has_content(path_)) return Recorder();
  Result<RecordingSoFar> earlier = read_recording_so_far(*storage_, path_);
  damaged_ = !earlier || earlier->torn;
  if (!earlier) return earlier.error();
  written_ = earlier->packed.size();
  Recorder recorder(std::move(*earlier));
  if (written_ > 0) closing_ = recorder.tail(written_).closing;
  return recorder;
}

Recorder::Tail RecordingFile::missing_tail(Recorder& recorder) {
  // Someone may have removed the file meanwhile.
  if (storage_->info(path_).size < written_) start_afresh();
  return recorder.tail(written_);
}

Failure RecordingFile::write(const Recorder::Tail& tail) {
  if (Failure failure = lock()) return failure;
  if (damaged_) {
    if (Failure failure = keep_as(*storage_, path_, free_name(*storage_, path_, ".damaged")))
      return failure;
    damaged_ = false;
  }
  if (tail.from == 0) {
    if (Failure failure = storage_->replace(path_, tail.lines + tail.closing)) return failure;
  } else if (tail.lines.empty()) {
    return std::nullopt;
  } else if (Failure failure = storage_->replace_end(path_, tail.from, tail.lines + tail.closing)) {
    // The old end needs no more room than it had, so even a full disk may take it back.
    storage_->replace_end(path_, tail.from, closing_);
    return failure;
  }
  written_ = tail.from + tail.lines.size();
  closing_ = tail.closing;
  return std::nullopt;
}

}  // namespace emberdeep
