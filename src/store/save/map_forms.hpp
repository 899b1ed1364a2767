#pragma once

#include "base/local_mask.hpp"
#include "codec/codec.hpp"
#include "model/tile_map.hpp"

namespace emberdeep {

// The terrain as rows of symbols, with a list of the few cells that hold a trap, gas, fire or a
// terrain that has no symbol. A map that is read has no layers until it is given its terrains.
template <>
struct Codec<TileMap> {
  static Node write(const TileMap& map, const Lexicon& lexicon);
  static void read(const Node& node, TileMap& map, Decoder& decoder);
};

// The centre, and five hexadecimal digits for each row.
template <>
struct Codec<LocalMask> {
  static Node write(const LocalMask& mask, const Lexicon& lexicon);
  static void read(const Node& node, LocalMask& mask, Decoder& decoder);
};

}  // namespace emberdeep
