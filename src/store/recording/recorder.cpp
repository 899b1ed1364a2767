#include "store/recording/recorder.hpp"

#include "base/limits.hpp"
#include "codec/json.hpp"
#include "store/recording/delta.hpp"
#include "store/recording/gzip.hpp"
#include "store/save/map_forms.hpp"
#include "store/save/migrations.hpp"

namespace emberdeep {
namespace {

// Any frame is at most this many changes from a whole view, which makes jumps quick.
constexpr int kMovesBetweenViews = 200;
// Large enough to pack well, and small enough to pack between two keys.
constexpr std::size_t kChunkBytes = 128 * limits::kKiB;
// This leaves room for the closing line.
constexpr std::size_t kMostText = limits::kRecordingBytes - limits::kKiB;

// Gives nothing if the line is too large to be read back.
std::optional<std::string> as_line(const Node& node) {
  std::string json = to_json(node);
  const bool fits = json.size() <= kMostValues ||
                    (json.size() <= limits::kSaveBytes && count_values(node) <= kMostValues);
  return fits ? std::optional(std::move(json)) : std::nullopt;
}

}  // namespace

Recorder::Recorder() {
  Node format = Node::table();
  format.set(kRecordingFormatKey, Node(std::int64_t{kRecordingFormat}));
  add_lines({to_json(format)});
}

Recorder::Recorder(RecordingSoFar earlier)
    : packed_(earlier.packed.empty() ? gzip(earlier.recording.text) : std::move(earlier.packed)),
      lines_(hash_lines(earlier.recording.text)),
      size_(earlier.recording.text.size()),
      has_frames_(true) {
  const Recording& recording = earlier.recording;
  const Recording::FrameLine& last = recording.frames.back();
  const SaveHeading& heading = recording.chapters[last.chapter].heading;
  end_ = {heading.run.id, heading.edition, last.move, last.hash};
}

Recorder::Position Recorder::position_of(const Save& save) {
  return {save.info.id, Edition::of(*save.world.content), save.moves, hash_of(save.world)};
}

bool Recorder::ends_at(const Save& save) const {
  return end_ == position_of(save);
}

bool Recorder::is_behind(const Save& save) const {
  return end_.run != save.info.id || end_.move <= save.moves;
}

void Recorder::begin_chapter(const Save& save) {
  const Content& content = *save.world.content;
  FieldWriter field(content.lexicon);
  field("format", kRecordingFormat);
  field("save_format", kSaveFormat);
  field.put("save", save_to_node(save));
  field("catalogue", catalogue_of(content));
  Node chapter = field.finish();
  std::optional<std::string> line = as_line(chapter);
  if (!line) {
    // Only verifying needs the worlds, so without them the chapter can still be watched.
    for (const char* key : {"world", "checkpoint"}) chapter.find("save")->erase(key);
    line = as_line(chapter);
  }
  full_ = false;
  last_view_ = Node();
  end_ = position_of(save);
  add_lines({line, as_line(frame_of(save, {}, {}))});
  has_frames_ = has_frames_ || !full_;
}

void Recorder::add(const Save& save, const PlayerMove& move, std::span<const Message> said) {
  end_ = position_of(save);
  if (!full_) add_lines({as_line(frame_of(save, move, said))});
}

Node Recorder::frame_of(const Save& save, const PlayerMove& move, std::span<const Message> said) {
  const World& world = save.world;
  FieldWriter field(world.content->lexicon);
  field("move", save.moves);
  field("turn", world.turn);
  field("depth", world.floor.depth);
  PlayerMove::fields(move, field);
  field("hash", end_.hash);
  if (!said.empty()) field("said", std::vector(said.begin(), said.end()));

  Node view = encode(view_of(world), world.content->lexicon);
  if (last_view_.is_null() || save.moves % kMovesBetweenViews == 0) {
    field.put("view", view);
  } else {
    field.put("change", delta_between(last_view_, view));
  }
  last_view_ = std::move(view);
  return field.finish();
}

// They go in together or not at all, so that no chapter is parted from its first frame.
void Recorder::add_lines(std::initializer_list<std::optional<std::string>> lines) {
  std::size_t size = size_;
  for (const std::optional<std::string>& line : lines)
    size += line ? line->size() + 1 : kMostText + 1;
  full_ = size > kMostText;
  if (full_) return;
  size_ = size;
  for (const std::optional<std::string>& line : lines) {
    lines_.add(*line);
    unpacked_.append(*line).append("\n");
  }
  if (unpacked_.size() >= kChunkBytes) pack();
}

void Recorder::pack() {
  if (!unpacked_.empty()) packed_ += gzip(std::exchange(unpacked_, {}));
}

std::string Recorder::bytes() const {
  return packed_ + gzip(unpacked_ + closing_line(lines_));
}

Recorder::Tail Recorder::tail(std::size_t from) {
  pack();
  return {from, packed_.substr(from), gzip(closing_line(lines_))};
}

}  // namespace emberdeep
