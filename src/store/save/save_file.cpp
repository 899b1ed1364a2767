#include "store/save/save_file.hpp"

#include <fmt/format.h>

#include <limits>

#include "base/hash.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/checksum.hpp"
#include "codec/json.hpp"
#include "host/file_errors.hpp"
#include "store/save/migrations.hpp"

namespace emberdeep {
namespace {

constexpr std::string_view kSaveFormatKey = "emberdeep_save";
constexpr std::string_view kChecksumKey = "checksum";

// The limits on a file are there to refuse the wrong one quickly, but no limit suits every mod and
// scenario. So a save that comes near them opens with this key, which lifts them.
constexpr std::string_view kUnlimitedKey = "over_limits";
constexpr std::size_t kOpeningBytes = 96;
constexpr std::size_t kNoLimit = std::numeric_limits<std::size_t>::max();

bool lifts_limits(std::string_view bytes) {
  return bytes.substr(0, kOpeningBytes).find(kUnlimitedKey) != std::string_view::npos;
}

Error damaged_save(std::string_view how) {
  return coded_error(SaveError::Damaged, fmt::format("the save is damaged: {}", how));
}

Encoding encoding_of(std::string_view bytes) {
  return is_cbor_table(bytes) ? Encoding::Cbor : Encoding::Json;
}

Result<Node> parse_save(std::string_view bytes) {
  const bool cbor = encoding_of(bytes) == Encoding::Cbor;
  const std::size_t most_values = lifts_limits(bytes) ? kNoLimit : kMostValues;
  Result<Node> node =
      cbor ? parse_cbor(bytes, most_values) : parse_json(normalise_text(bytes), most_values);
  if (node) return node;
  const Error& cause = node.error();
  if (cause.is(ParseError::Truncated)) return damaged_save("it is cut short (truncated)");
  return damaged_save("it is not a save at all, or not all of one (" + cause.message + ")");
}

}  // namespace

std::string to_save_file(Node save, Encoding encoding) {
  Node::Members envelope{{std::string(kSaveFormatKey), Node(std::int64_t{kSaveFormat})},
                         {std::string(kChecksumKey), Node(to_hex(checksum_of(save)))}};
  Node::Members& members = *save.as<Node::Members>();
  members.insert(members.begin(), envelope.begin(), envelope.end());
  const auto write = encoding == Encoding::Cbor ? to_cbor : to_readable_json;
  if (count_values(save) <= kMostValues) {
    // The margin leaves room for an editor's line endings and indentation.
    if (std::string bytes = write(save); bytes.size() <= limits::kSaveBytes / 2) return bytes;
  }
  members.insert(members.begin() + 1, {std::string(kUnlimitedKey), Node(true)});
  return write(save);
}

Result<SaveDocument> parse_save_file(std::string_view bytes) {
  if (bytes.empty()) return damaged_save("the file is empty");
  Result<Node> save = parse_save(bytes);
  if (!save) return save.error();
  const Node* stated = save->find(kSaveFormatKey);
  const std::int64_t format =
      stated && stated->as<std::int64_t>() ? *stated->as<std::int64_t>() : 0;
  if (format < 1 && save->find(kChecksumKey) && save->find("world"))
    return damaged_save("it has lost its format number");
  if (format < 1) return Error{"this is not an Emberdeep save"};
  if (format > kSaveFormat) {
    return Error{
        fmt::format("a newer version of Emberdeep saved this, in format {}; this one "
                    "reads up to format {}",
                    format, kSaveFormat)};
  }
  const Node checksum = save->find(kChecksumKey) ? *save->find(kChecksumKey) : Node();
  save->erase(kSaveFormatKey);
  save->erase(kChecksumKey);
  save->erase(kUnlimitedKey);
  if (checksum != Node(to_hex(checksum_of(*save)))) {
    return damaged_save("it was edited or corrupted, and no longer matches its checksum");
  }
  migrate(*save, static_cast<int>(format));
  return SaveDocument{std::move(*save), encoding_of(bytes)};
}

Result<SaveDocument> read_save_file(const Storage& storage, const Path& path) {
  const FileInfo file = storage.info(path);
  const bool unlimited = file.size > limits::kSaveBytes &&
                         lifts_limits(storage.read_start(path, kOpeningBytes).value_or(""));
  const Result<std::string> bytes = storage.read(path, unlimited ? kNoLimit : limits::kSaveBytes);
  if (!bytes && file.kind == FileKind::Missing)
    return coded_error(SaveError::Missing, bytes.error().message);
  if (!bytes) return bytes.error();
  Result<SaveDocument> document = parse_save_file(*bytes);
  if (!document) return about_file(path, document.error());
  return document;
}

}  // namespace emberdeep
