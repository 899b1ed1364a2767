#pragma once

// No definition says that it is dangerous. That is read from what it does, so a mod cannot forget
// to say so, and monsters, routes and warnings all agree about its ground.

#include <span>

#include "content/content.hpp"

namespace emberdeep {

// The worst that these effects could do to whoever they fall on. Conditions and luck are taken to
// go against it, but a status in `immune` counts for nothing.
Danger danger_of(const Content& content, std::span<const Effect> effects, bool to_hero,
                 const KindSet<StatusKind>& immune = {});

// To a creature that it does not spare, and that does not fly.
Danger danger_of(const Content& content, const TerrainDef& terrain, bool to_hero);

TerrainTable terrain_facts_of(const Content& content);

}  // namespace emberdeep
