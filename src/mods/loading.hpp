#pragma once

// The game's own files, with each mod laid over them in turn. An error lists every mistake.

#include "mods/load_order.hpp"
#include "music/score/library.hpp"
#include "sprites/sprites.hpp"
#include "store/save/save.hpp"

namespace emberdeep {

Result<ModdedContent> content_with(const Mods& mods);
// The same as the catalogue of its content, and quicker where there is an image of that.
Catalogue catalogue_of(const ModdedContent& modded);
Result<Sprites> sprites_with(const Mods& mods, const Content& content);
Result<music::Library> music_with(const Mods& mods);

// The content, but only if the sprites and the music load too.
Result<ModdedContent> checked_content_with(const Mods& mods);

}  // namespace emberdeep
