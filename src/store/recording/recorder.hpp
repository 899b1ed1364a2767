#pragma once

#include <span>
#include <string>

#include "store/recording/recording.hpp"

// Builds a recording in memory, packing it as it goes.
//
// A recording holds what the hero saw as well as what was pressed, so it can be watched after the
// rules have changed. A whole view for each move would be large, so it borrows from video: now and
// then a keyframe holds a whole view, and each frame between holds only what changed.
//
//   chapter | VIEW change change ... VIEW change change ... | checksum
//                                     ^---- a jump starts at the keyframe before its target
//
// Gzip streams laid end to end unpack as one. So finished chunks are packed once and kept, and the
// file grows by its end alone: see recording_file.hpp.
namespace emberdeep {

class Recorder {
 public:
  Recorder();
  // Goes on from the end of an earlier one.
  explicit Recorder(RecordingSoFar earlier);

  // The id of the run that it ends with.
  std::uint64_t run() const { return end_.run; }
  // Whether the last frame shows this very save, so that the next move can follow on.
  bool ends_at(const Save& save) const;
  // Whether the recording has not gone past this save.
  bool is_behind(const Save& save) const;
  void begin_chapter(const Save& save);
  // Adds a frame for the move that has just been made, with its messages.
  void add(const Save& save, const PlayerMove& move, std::span<const Message> said);

  // Rather than grow too large to be read, it stops recording until the next chapter.
  bool is_full() const { return full_; }
  bool has_frames() const { return has_frames_; }

  // The whole file, as it stands.
  std::string bytes() const;

  // The file from some byte to its end.
  struct Tail {
    std::size_t from = 0;
    std::string lines;
    std::string closing;  // The next tail is written over this.
  };
  // `from` is 0, or where the lines of an earlier tail stopped.
  Tail tail(std::size_t from);

 private:
  struct Position {
    std::uint64_t run = 0;
    Edition edition;
    int move = 0;
    std::uint64_t hash = 0;
    bool operator==(const Position&) const = default;
  };
  static Position position_of(const Save& save);
  Node frame_of(const Save& save, const PlayerMove& move, std::span<const Message> said);
  void add_lines(std::initializer_list<std::optional<std::string>> lines);
  void pack();

  std::string packed_;
  std::string unpacked_;
  Hasher lines_;
  std::size_t size_ = 0;
  Position end_;
  Node last_view_;
  bool full_ = false;
  bool has_frames_ = false;
};

}  // namespace emberdeep
