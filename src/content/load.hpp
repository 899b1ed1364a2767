#pragma once

#include <vector>

#include "base/result.hpp"
#include "codec/toml.hpp"
#include "content/content.hpp"

namespace emberdeep {

// The files of the base game, or of one mod. Their order does not matter.
using ContentPack = std::vector<SourceFile>;

// The first pack is the game. Each other adds definitions to those before it, and overrides theirs
// key by key, but for the case that displaced.hpp explains.
// The error lists every mistake, with its file and line.
Result<Content> load_content(const std::vector<ContentPack>& packs);

}  // namespace emberdeep
