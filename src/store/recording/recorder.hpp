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
// Gzip streams laid end to end unpack as one. So finished chunks are packed once and kept, and
// writing the file packs only the tail.
namespace emberdeep {

class Recorder {
 public:
  Recorder();
  // Goes on from the end of an earlier one.
  explicit Recorder(const Recording& recording);

  // The id of the run that it ends with.
  std::uint64_t run() const { return end_.run; }
  // Whether the last frame shows this very save, so that the next move can follow on.
  bool ends_at(const Save& save) const;
  void begin_chapter(const Save& save);
  // For the move that has just been made, and what was said of it.
  void add(const Save& save, const PlayerMove& move, std::span<const Message> said);

  // The whole file, as it stands.
  std::string bytes() const;

 private:
  struct Position {
    std::uint64_t run = 0;
    Edition edition;
    int move = 0;
    std::uint64_t hash = 0;
    bool operator==(const Position&) const = default;
  };
  static Position position_of(const Save& save);
  void add_line(const Node& line);

  std::string packed_;
  std::string unpacked_;
  Hasher lines_;
  std::size_t size_ = 0;
  Position end_;
  Node last_view_;
};

}  // namespace emberdeep
