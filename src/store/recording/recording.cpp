#include "store/recording/recording.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "host/file_errors.hpp"
#include "store/recording/catalogue_migrations.hpp"
#include "store/recording/gzip.hpp"

namespace emberdeep {
namespace {

Error not_a_recording() {
  return {"this is not an Emberdeep recording"};
}

Error damaged_recording(const std::string& how) {
  return {"the recording is damaged: " + first_line(how)};
}

Failure check_format(std::string_view first_line) {
  const Result<Node> node = parse_json(first_line);
  if (!node) return Error{not_a_recording().message + " (" + node.error().message + ")"};
  const Node* stated = node->find(kRecordingFormatKey);
  const auto* format = stated ? stated->as<std::int64_t>() : nullptr;
  if (!format || *format < 1) return not_a_recording();
  if (*format <= kRecordingFormat) return std::nullopt;
  return Error{
      fmt::format("a newer version of Emberdeep recorded this, in format {}; this one "
                  "reads up to format {}",
                  *format, kRecordingFormat)};
}

template <class K>
constexpr Between ids_allowed() {
  if (std::is_same_v<K, Terrain>)
    return {static_cast<int>(kTerrainSymbols.size()), kMostSmallKinds};
  if (std::is_same_v<K, Element>)
    return {static_cast<int>(kBuiltInElements.size()), kMostSmallKinds};
  if (std::is_same_v<K, TrapKind> || std::is_same_v<K, StatusKind>) return {0, kMostSmallKinds};
  return {std::is_same_v<K, RuneKind> ? 0 : 1,
          10'000};  // A table's ids are each looked for among all the others.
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

Failure add_chapter(Recording& recording, const Node& node, Recording::Span line) {
  const Node* save = node.find("save");
  if (!save) return Error{"a chapter has no save"};
  Result<SaveHeading> heading = heading_of(*save);
  if (!heading) return heading.error();
  // A run that is resumed after an upgrade adds chapters of a newer format to its recording.
  const Node* stated = node.find("format");
  const std::int64_t format =
      stated && stated->as<std::int64_t>() ? *stated->as<std::int64_t>() : 1;
  if (format < 1 || format > kRecordingFormat)
    return Error{"a chapter is in a format from a newer version"};
  Node words = *node.find("catalogue");
  migrate_catalogue(words, static_cast<int>(format));
  Result<Lexicon> lexicon = lexicon_in(words);
  if (!lexicon) return lexicon.error();
  Result<Catalogue> catalogue = decoded<Catalogue>(words, *lexicon);
  if (!catalogue) return catalogue.error();
  auto terrains = std::make_shared<const TerrainTable>(catalogue->terrain_facts());
  recording.chapters.push_back({line, std::move(*heading), std::move(*lexicon),
                                std::make_shared<const Catalogue>(std::move(*catalogue)),
                                std::move(terrains)});
  return std::nullopt;
}

Failure add_frame(Recording& recording, const Node& node, Recording::Span line) {
  if (recording.chapters.empty()) return Error{"a frame comes before any chapter"};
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

Failure add_line(Recording& recording, Recording::Span line) {
  if (line.length > limits::kSaveBytes) return Error{over_limit(limits::kSaveBytes)};
  const Result<Node> node =
      parse_json(std::string_view(recording.text).substr(line.offset, line.length));
  if (!node) return node.error();
  return (node->find("catalogue") ? add_chapter : add_frame)(recording, *node, line);
}

}  // namespace

std::string closing_line(const Hasher& lines) {
  return fmt::format("{{\"checksum\":\"{}\"}}\n", to_hex(lines.value()));
}

Node Recording::node_at(Span line) const {
  return std::move(*parse_json(std::string_view(text).substr(line.offset, line.length)));
}

Result<Recording> parse_recording(std::string text) {
  Recording recording{std::move(text)};
  const std::string_view all = recording.text;
  if (Failure failure = check_format(all.substr(0, all.find('\n')))) return *failure;

  Hasher lines;
  std::size_t offset = 0;
  for (int number = 1; !all.substr(offset).starts_with("{\"checksum\""); ++number) {
    const std::size_t end = all.find('\n', offset);
    if (end == std::string_view::npos) return damaged_recording("it is cut short (truncated)");
    lines.add(all.substr(offset, end - offset));
    const Failure failure = number == 1 ? Failure() : add_line(recording, {offset, end - offset});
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

Result<Recording> read_recording(const Storage& storage, const Path& path) {
  const Result<std::string> bytes = storage.read(path, limits::kRecordingBytes);
  if (!bytes) return bytes.error();
  if (!is_gzip(*bytes)) return about_file(path, not_a_recording().message);
  Result<std::string> text = gunzip(*bytes, limits::kRecordingBytes);
  if (!text) return about_file(path, damaged_recording(text.error().message).message);
  Result<Recording> recording = parse_recording(std::move(*text));
  if (!recording) return about_file(path, recording.error().message);
  return recording;
}

}  // namespace emberdeep
