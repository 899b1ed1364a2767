#pragma once

#include "base/local_mask.hpp"
#include "codec/codec.hpp"
#include "model/tile_map.hpp"

namespace emberdeep {

// The terrain as rows of symbols, with lists of the few cells that hold a trap, gas or fire.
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
