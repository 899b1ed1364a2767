// A recording's file. Writing all of it each time would cost the square of the run's length, so
// only its end is written. Each box here is one gzip member:
//
//   before   [ lines ][ lines ][closing]
//   after    [ lines ][ lines ][ new lines ][closing]
//                              ^-- a write starts here
//
// A write that is cut off can tear only what follows that point. The members before it are whole,
// and the moves since are still in the journal, so the run that is resumed mends the file.
#pragma once

#include "store/recording/recorder.hpp"
#include "store/side_files.hpp"

namespace emberdeep {

class RecordingFile {
 public:
  RecordingFile(Storage& storage, Path path) : storage_(&storage), path_(std::move(path)) {}

  // If this fails, `write` tries it again.
  Failure lock() { return lock_.take(*storage_, path_); }

  // Gives a recorder that goes on from what the file holds, even if its last write was torn.
  Result<Recorder> read();
  // Whether `read` found more than it could use. The next write then first keeps a copy.
  bool is_damaged() const { return damaged_; }

  // Makes the next write replace the whole file.
  void start_afresh() { written_ = 0; }
  // The part of the recording that the file does not hold yet.
  Recorder::Tail missing_tail(Recorder& recorder);
  // It may run on another thread, while nothing else uses this object.
  Failure write(const Recorder::Tail& tail);

 private:
  Storage* storage_;
  Path path_;
  FileLock lock_;
  std::size_t written_ = 0;  // The bytes that are known to be there, before the closing line.
  std::string closing_;      // What follows them.
  bool damaged_ = false;
};

}  // namespace emberdeep
