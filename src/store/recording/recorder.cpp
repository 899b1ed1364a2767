#include "store/recording/recorder.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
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

}  // namespace

Recorder::Recorder() {
  Node format = Node::table();
  format.set(kRecordingFormatKey, Node(std::int64_t{kRecordingFormat}));
  add_line(format);
}

Recorder::Recorder(const Recording& recording)
    : packed_(gzip(recording.text)), size_(recording.text.size()) {
  const std::string_view text = recording.text;
  for (const std::string_view line : split(text.substr(0, text.size() - 1), '\n')) lines_.add(line);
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

void Recorder::begin_chapter(const Save& save) {
  const Content& content = *save.world.content;
  FieldWriter field(content.lexicon);
  field("format", kRecordingFormat);
  field("save_format", kSaveFormat);
  field.put("save", save_to_node(save));
  field("catalogue", catalogue_of(content));
  add_line(field.finish());
  last_view_ = Node();
  add(save, {}, {});
}

void Recorder::add(const Save& save, const PlayerMove& move, std::span<const Message> said) {
  const World& world = save.world;
  end_ = position_of(save);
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
  add_line(field.finish());
}

void Recorder::add_line(const Node& line) {
  // A full recording stops growing, so that it can still be read.
  if (size_ > limits::kRecordingBytes - limits::kSaveBytes) return;
  const std::string json = to_json(line);
  lines_.add(json);
  size_ += json.size() + 1;
  unpacked_.append(json).append("\n");
  if (unpacked_.size() >= kChunkBytes) packed_ += gzip(std::exchange(unpacked_, {}));
}

std::string Recorder::bytes() const {
  return packed_ + gzip(unpacked_ + closing_line(lines_));
}

}  // namespace emberdeep
