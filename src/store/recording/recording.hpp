#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "codec/node.hpp"
#include "host/storage.hpp"
#include "protocol/replay.hpp"
#include "store/save/save_form.hpp"

namespace emberdeep {

inline constexpr std::string_view kRecordingFormatKey = "emberdeep_recording";
inline constexpr int kRecordingFormat = 2;

// The last line, which vouches for all those before it.
std::string closing_line(const Hasher& lines);

// A recording that has been read and indexed. docs/formats.md describes its lines.
struct Recording {
  struct Span {
    std::size_t offset = 0;
    std::size_t length = 0;
  };

  // It starts from a whole save, and runs for as long as moves follow on under one edition.
  struct Chapter {
    Span line;
    SaveHeading heading;
    Lexicon lexicon;
    std::shared_ptr<const Catalogue> catalogue;
    std::shared_ptr<const TerrainTable> terrains;
  };

  // Where a frame is in the text, and enough of it to find a turn or a floor without parsing.
  struct FrameLine {
    Span line;
    int chapter = 0;
    int keyframe = 0;  // The last frame, up to this one, that holds a whole view.
    int move = 0;
    std::uint64_t hash = 0;
    Replay::Stamp stamp;
  };

  std::string text;  // Without the closing line.
  std::vector<Chapter> chapters;
  std::vector<FrameLine> frames;  // There is at least one.

  // The line was parsed once already, so this cannot fail.
  Node node_at(Span line) const;
};

Result<Recording> parse_recording(std::string text);
Result<Recording> read_recording(const Storage& storage, const Path& path);

}  // namespace emberdeep
