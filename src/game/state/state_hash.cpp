#include "game/state/state_hash.hpp"

#include "codec/digest.hpp"
#include "game/game.hpp"

namespace emberdeep {

std::uint64_t digest_of(const Floor& floor) {
  Digest digest;
  digest.add(floor);
  return digest.value();
}

std::uint64_t hash_of(const World& world) {
  Digest digest;
  World::present_fields(world, digest);
  for (const Floor& floor : world.other_floors) digest.add(floor.digest);
  return digest.value();
}

}  // namespace emberdeep
