#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "content/content.hpp"
#include "host/storage.hpp"
#include "sprites/sprites.hpp"
#include "store/save/save.hpp"

namespace emberdeep {

// The built-in content, with the mod in each folder laid over it in turn.
Result<std::shared_ptr<const Content>> load_with_mods(const Storage& storage,
                                                      const std::vector<std::string>& folders);

// Likewise the sprites, which a mod keeps in its folder sprites/.
Result<Sprites> sprites_with_mods(const Storage& storage, const std::vector<std::string>& folders,
                                  const Content& content);

// The content, with each mod named after its folder.
Result<ModdedContent> load_modded_content(const Storage& storage,
                                          const std::vector<std::string>& folders);

}  // namespace emberdeep
