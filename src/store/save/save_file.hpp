#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "codec/node.hpp"
#include "host/storage.hpp"

// The envelope of a save: its format number, its checksum, and JSON or CBOR.
namespace emberdeep {

enum class Encoding : std::uint8_t { Json, Cbor };

// A save that is broken or gone has a code, and its backup may stand in for it.
// One that is foreign or too new has not.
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
