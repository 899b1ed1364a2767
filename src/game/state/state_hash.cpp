#include "game/state/state_hash.hpp"

#include "codec/digest.hpp"
#include "game/game.hpp"

namespace emberdeep {

std::uint64_t digest_of(const Floor& floor, const Numbering& numbering) {
  Digest digest(numbering);
  digest.add(floor);
  return digest.value();
}

std::uint64_t hash_of(const World& world) {
  Digest digest(world.content->numbering);
  World::present_fields(world, digest);
  for (const Floor& floor : world.other_floors) digest.add(floor.digest);
  return digest.value();
}

bool has_hash(const World& world, std::uint64_t stored) {
  if (hash_of(world) == stored) return true;
  const Digest as_released(world.content->released_numbering, Digest::Fields::Released);
  Digest digest = as_released;
  World::present_fields(world, digest);
  for (const Floor& floor : world.other_floors) {
    Digest of_floor = as_released;
    of_floor.add(floor);
    digest.add(of_floor.value());
  }
  return digest.value() == stored;
}

}  // namespace emberdeep
