#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "codec/node.hpp"

// The envelope of a save: its format number, its checksum, and JSON or CBOR.
namespace emberdeep {

enum class Encoding : std::uint8_t { Json, Cbor };

struct Unsealed {
  Node save;  // In today's format.
  Encoding encoding{};
};

std::string seal(Node save, Encoding encoding);
Result<Unsealed> unseal(std::string_view bytes);
Result<Unsealed> read_save_file(const std::filesystem::path& path);

// Whether it was refused as broken, rather than as foreign or too new.
bool is_damage(const Error& refusal);

}  // namespace emberdeep
