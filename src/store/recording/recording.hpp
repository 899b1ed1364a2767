#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "codec/node.hpp"
#include "host/storage.hpp"
#include "protocol/replay.hpp"
#include "store/recording/migrations.hpp"
#include "store/save/save_form.hpp"

namespace emberdeep {

inline constexpr std::string_view kRecordingFormatKey = "emberdeep_recording";

// The last line of a recording, which holds the checksum of all those before it.
std::string closing_line(const Hasher& lines);
Hasher hash_lines(std::string_view text);

// A recording that has been read and indexed. docs/formats.md describes its lines.
struct Recording {
  struct Span {
    std::size_t offset = 0;
    std::size_t length = 0;
  };

  // A chapter starts from a whole save, and lasts while moves follow on under one edition.
  struct Chapter {
    Span line;
    RecordingMigrations migrations;  // The steps from its format to today's.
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
  // Gives the frame in today's format, except for its view or change, which are migrated later.
  Node frame_node(const FrameLine& frame) const;
};

// The save that a chapter starts from, in today's format. Nothing if it is in a newer one.
std::optional<Node> save_in_chapter(const Node& chapter);

Result<Recording> parse_recording(std::string text,
                                  RecordingMigrations chain = recording_migrations());
// Takes the bytes of a whole file, which are gzipped. An error does not name the file.
Result<Recording> unpack_recording(std::string_view bytes);
Result<Recording> read_recording(const Storage& storage, const Path& path);

// What a recorder needs in order to go on with a file.
struct RecordingSoFar {
  Recording recording;
  // The bytes before the closing line, if that is packed by itself. Otherwise it is empty.
  std::string packed;
  bool torn = false;  // A write was cut off, and `recording` is what came before it.
};
Result<RecordingSoFar> read_recording_so_far(const Storage& storage, const Path& path);

}  // namespace emberdeep
