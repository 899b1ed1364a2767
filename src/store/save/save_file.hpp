#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "codec/node.hpp"
#include "host/storage.hpp"

// The envelope of a save: its format number, its checksum, and JSON or CBOR.
namespace emberdeep {

enum class Encoding : std::uint8_t { Json, Cbor };

// The backup may stand in for a save that fails with one of these codes. A file that is not a save,
// or is from a newer version, fails with no code.
enum class SaveError : std::uint8_t { Damaged, Missing };
constexpr auto names(SaveError /*tag*/) {
  return words("damaged_save", "missing_save");
}

struct SaveDocument {
  Node save;  // In today's format.
  Encoding encoding{};
};

std::string to_save_file(Node save, Encoding encoding);
Result<SaveDocument> parse_save_file(std::string_view bytes);
Result<SaveDocument> read_save_file(const Storage& storage, const Path& path);

}  // namespace emberdeep
