#include "store/save/save_file.hpp"

#include <fmt/core.h>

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

Error damaged_save(std::string_view how) {
  return coded_error(SaveError::Damaged, fmt::format("the save is damaged: {}", how));
}

// No text begins with the bytes that begin a table in CBOR.
Encoding encoding_of(std::string_view bytes) {
  constexpr int kTableType = 5;
  return static_cast<unsigned char>(bytes.front()) >> 5 == kTableType ? Encoding::Cbor
                                                                      : Encoding::Json;
}

Result<Node> parse_save(std::string_view bytes) {
  const bool cbor = encoding_of(bytes) == Encoding::Cbor;
  Result<Node> node = cbor ? parse_cbor(bytes) : parse_json(normalise_text(bytes));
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
  return encoding == Encoding::Cbor ? to_cbor(save) : to_readable_json(save);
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
  if (checksum != Node(to_hex(checksum_of(*save)))) {
    return damaged_save("it was edited or corrupted, and no longer matches its checksum");
  }
  migrate(*save, static_cast<int>(format));
  return SaveDocument{std::move(*save), encoding_of(bytes)};
}

Result<SaveDocument> read_save_file(const Storage& storage, const Path& path) {
  const Result<std::string> bytes = storage.read(path, limits::kSaveBytes);
  if (!bytes) return bytes.error();
  Result<SaveDocument> document = parse_save_file(*bytes);
  if (!document) return about_file(path, document.error());
  return document;
}

}  // namespace emberdeep
