#pragma once

// No definition says that it is dangerous. That is read from what it does, so a mod cannot forget
// to say so, and monsters, routes and warnings all agree about its ground.

#include <span>

#include "content/content.hpp"

namespace emberdeep {

// What matters about a creature in judging whether an effect could harm it.
struct Sufferer {
  bool is_hero = false;
  EnumSet<Trait> traits;
  KindSet<StatusKind> immune;
};

// The worst that these effects could do. Conditions and luck are taken to go against the sufferer.
Danger danger_of(const Content& content, std::span<const Effect> effects, const Sufferer& sufferer);

// The caller must allow for flight, and for the traits that the terrain spares.
Danger danger_of(const Content& content, const TerrainDef& terrain, const Sufferer& sufferer);

bool is_proof_against(const ElementDef& element, EnumSet<Trait> traits,
                      const KindSet<StatusKind>& immune);

// Fills in each terrain's dangers, and the content's table of terrain facts.
void assess_terrain(Content& content);

}  // namespace emberdeep
