#include "store/recording/recording.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "host/file_errors.hpp"
#include "store/recording/gzip.hpp"

namespace emberdeep {
namespace {

constexpr std::string_view kClosingLineStart = "{\"checksum\"";

Error not_a_recording() {
  return {"this is not an Emberdeep recording"};
}

Error damaged_recording(const std::string& how) {
  return {"the recording is damaged: " + first_line(how)};
}

Failure check_format(std::string_view first_line, int newest) {
  const Result<Node> node = parse_json(first_line);
  if (!node) return Error{not_a_recording().message + " (" + node.error().message + ")"};
  const Node* stated = node->find(kRecordingFormatKey);
  const auto* format = stated ? stated->as<std::int64_t>() : nullptr;
  if (!format || *format < 1) return not_a_recording();
  if (*format <= newest) return std::nullopt;
  return Error{
      fmt::format("a newer version of Emberdeep recorded this, in format {}; this one "
                  "reads up to format {}",
                  *format, newest)};
}

template <class K>
constexpr Between ids_allowed() {
  if (std::is_same_v<K, Terrain>)
    return {static_cast<int>(kTerrainSymbols.size()), kMostSmallKinds};
  if (std::is_same_v<K, Element>)
    return {static_cast<int>(kBuiltInElements.size()), kMostSmallKinds};
  if (std::is_same_v<K, TrapKind> || std::is_same_v<K, StatusKind>) return {0, kMostSmallKinds};
  if (std::is_same_v<K, Faction>)
    return {static_cast<int>(kBuiltInFactions.size()), kMostSmallKinds};
  constexpr bool kMayBeEmpty =
      OneOf<K, RuneKind, OfferKind, RouteKind, VaultKind, EndingKind, FamilyKind, KitKind, VowKind>;
  // Checking ids for repeats takes quadratic time, so their number is limited.
  return {kMayBeEmpty ? 0 : 1, 10'000};
}

// The ids are the keys of the catalogue's own tables, so today's content plays no part.
Result<Lexicon> lexicon_in(const Node& catalogue) {
  Lexicon lexicon;
  Failure failure;
  const auto learn =
      Overloaded{[&]<class K, class T>(std::string_view key, const Table<K, T>& /*table*/) {
                   std::vector<std::string> ids;
                   const Node* table = catalogue.find(key);
                   if (table && table->as<Node::Members>()) {
                     for (const Node::Member& row : *table->as<Node::Members>())
                       ids.push_back(row.key);
                   }
                   const Between allowed = ids_allowed<K>();
                   if (count_of(ids) < allowed.low || count_of(ids) > allowed.high)
                     failure = Error{fmt::format("its catalogue has {} {}", ids.size(), key)};
                   if (!table) failure = Error{fmt::format("its catalogue lacks {}", key)};
                   lexicon.define(kNounOf<K>, std::move(ids));
                 },
                 [](std::string_view /*key*/, const auto& /*other*/) {}};
  const Catalogue shape;
  Catalogue::fields(shape, learn);
  if (failure) return *failure;
  return lexicon;
}

Failure add_chapter(Recording& recording, const Node& node, Recording::Span line,
                    RecordingMigrations chain) {
  const Node* save = node.find("save");
  if (!save) return Error{"a chapter has no save"};
  Result<SaveHeading> heading = heading_of(save_in_chapter(node).value_or(*save));
  if (!heading) return heading.error();
  // A run that is resumed after an upgrade adds chapters of a newer format to its recording.
  const Node* stated = node.find("format");
  const std::int64_t format =
      stated && stated->as<std::int64_t>() ? *stated->as<std::int64_t>() : 1;
  if (format < 1 || format > count_of(chain) + 1)
    return Error{"a chapter is in a format from a newer version"};
  Node words = *node.find("catalogue");
  const RecordingMigrations steps = chain.subspan(static_cast<std::size_t>(format - 1));
  migrate(words, &RecordingMigration::catalogue, steps);
  Result<Lexicon> lexicon = lexicon_in(words);
  if (!lexicon) return lexicon.error();
  Result<Catalogue> catalogue = decoded<Catalogue>(words, *lexicon);
  if (!catalogue) return catalogue.error();
  auto terrains = std::make_shared<const TerrainTable>(catalogue->terrain_facts());
  recording.chapters.push_back({line, steps, std::move(*heading), std::move(*lexicon),
                                std::make_shared<const Catalogue>(std::move(*catalogue)),
                                std::move(terrains)});
  return std::nullopt;
}

Failure add_frame(Recording& recording, Node node, Recording::Span line) {
  if (recording.chapters.empty()) return Error{"a frame comes before any chapter"};
  migrate(node, &RecordingMigration::frame, recording.chapters.back().migrations);
  Recording::FrameLine frame{line, count_of(recording.chapters) - 1, count_of(recording.frames)};
  Problems problems;
  Decoder decoder(recording.chapters.back().lexicon, problems);
  FieldReader field(node, decoder);
  field("move", frame.move, Required{});
  field("hash", frame.hash, Required{});
  field("turn", frame.stamp.turn, Required{});
  field("depth", frame.stamp.depth, Required{});
  if (!problems.empty()) return problems.error();
  if (!node.find("view")) {
    const bool follows =
        !recording.frames.empty() && recording.frames.back().chapter == frame.chapter;
    if (!follows || !node.find("change")) return Error{"a frame has no view"};
    frame.keyframe = recording.frames.back().keyframe;
  }
  recording.frames.push_back(frame);
  return std::nullopt;
}

Failure add_line(Recording& recording, Recording::Span line, RecordingMigrations chain) {
  if (line.length > limits::kSaveBytes) return Error{over_limit(limits::kSaveBytes)};
  Result<Node> node = parse_json(std::string_view(recording.text).substr(line.offset, line.length));
  if (!node) return node.error();
  if (node->find("catalogue")) return add_chapter(recording, *node, line, chain);
  return add_frame(recording, std::move(*node), line);
}

Result<RecordingSoFar> unpack_so_far(std::string bytes) {
  if (!is_gzip(bytes)) return not_a_recording();
  Result<Unpacked> found = unpack_members(bytes, limits::kRecordingBytes);
  if (!found) return damaged_recording(found.error().message);
  std::string& text = found->text;
  if (text.empty() && found->tear) return damaged_recording(found->tear->message);

  const std::size_t last_line = text.rfind('\n', text.size() - 2) + 1;
  const bool closed = std::string_view(text).substr(last_line).starts_with(kClosingLineStart);
  const bool torn = found->tear || !closed;
  // The checksum was lost with the closing line, but each whole member has passed gzip's own check.
  if (!closed) text += closing_line(hash_lines(text));
  bytes.resize(!torn && last_line == found->last_text ? found->last_member : 0);

  Result<Recording> recording = parse_recording(std::move(text));
  if (!recording) return recording.error();
  return RecordingSoFar{std::move(*recording), std::move(bytes), torn};
}

}  // namespace

Hasher hash_lines(std::string_view text) {
  Hasher lines;
  if (text.ends_with('\n')) text.remove_suffix(1);
  for (const std::string_view line : split(text, '\n')) lines.add(line);
  return lines;
}

std::string closing_line(const Hasher& lines) {
  return fmt::format("{{\"checksum\":\"{}\"}}\n", to_hex(lines.value()));
}

Node Recording::node_at(Span line) const {
  return std::move(*parse_json(std::string_view(text).substr(line.offset, line.length)));
}

Node Recording::frame_node(const FrameLine& frame) const {
  Node node = node_at(frame.line);
  migrate(node, &RecordingMigration::frame, chapters[frame.chapter].migrations);
  return node;
}

std::optional<Node> save_in_chapter(const Node& chapter) {
  const Node* format = chapter.find("save_format");
  const auto* number = format ? format->as<std::int64_t>() : nullptr;
  if (!number || *number < 1 || *number > kSaveFormat) return std::nullopt;
  Node save = *chapter.find("save");
  migrate(save, static_cast<int>(*number));
  return save;
}

Result<Recording> parse_recording(std::string text, RecordingMigrations chain) {
  Recording recording{std::move(text)};
  const std::string_view all = recording.text;
  if (Failure failure = check_format(all.substr(0, all.find('\n')), count_of(chain) + 1))
    return *failure;

  Hasher lines;
  std::size_t offset = 0;
  for (int number = 1; !all.substr(offset).starts_with(kClosingLineStart); ++number) {
    const std::size_t end = all.find('\n', offset);
    if (end == std::string_view::npos) return damaged_recording("it is cut short (truncated)");
    lines.add(all.substr(offset, end - offset));
    const Failure failure =
        number == 1 ? Failure() : add_line(recording, {offset, end - offset}, chain);
    if (failure) return damaged_recording(fmt::format("line {}: {}", number, failure->message));
    offset = end + 1;
  }
  if (all.substr(offset) != closing_line(lines)) {
    return damaged_recording("it was edited or corrupted, and no longer matches its checksum");
  }
  if (recording.frames.empty()) return damaged_recording("it has no frames");
  recording.text.resize(offset);
  return recording;
}

Result<Recording> unpack_recording(std::string_view bytes) {
  if (!is_gzip(bytes)) return not_a_recording();
  Result<std::string> text = gunzip(bytes, limits::kRecordingBytes);
  if (!text) return damaged_recording(text.error().message);
  return parse_recording(std::move(*text));
}

Result<Recording> read_recording(const Storage& storage, const Path& path) {
  const Result<std::string> bytes = storage.read(path, limits::kRecordingBytes);
  if (!bytes) return bytes.error();
  Result<Recording> recording = unpack_recording(*bytes);
  if (!recording) return about_file(path, recording.error().message);
  return recording;
}

Result<RecordingSoFar> read_recording_so_far(const Storage& storage, const Path& path) {
  Result<std::string> bytes = storage.read(path, limits::kRecordingBytes);
  if (!bytes) return bytes.error();
  Result<RecordingSoFar> so_far = unpack_so_far(std::move(*bytes));
  if (!so_far) return about_file(path, so_far.error().message);
  return so_far;
}

}  // namespace emberdeep
