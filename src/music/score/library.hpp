#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/enums.hpp"
#include "base/result.hpp"
#include "codec/toml.hpp"
#include "music/score/piece.hpp"

namespace emberdeep::music {

// The tables of a music file that hold pieces.
enum class Shelf : std::uint8_t { Stage, Act, Boss, Ending };
constexpr auto names(Shelf /*tag*/) {
  return words("stage", "act", "boss", "ending");
}

struct Library {
  EnumMap<Shelf, std::map<std::string, Piece, std::less<>>> shelves;
  std::map<std::string, Murmurs, std::less<>> ambiences;  // By act.
  std::vector<std::string> first_acts;  // Those of the first pack, which stand in for any other.
};

// The music files of the base game, or of one mod.
using Pack = std::vector<SourceFile>;

// Each pack adds to those before it, or replaces their pieces, and may quote their phrases.
// The error lists the mistakes, each with its file and line.
Result<Library> load_music(const std::vector<Pack>& packs);

}  // namespace emberdeep::music
