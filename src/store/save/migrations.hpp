#pragma once

#include <array>
#include <span>

#include "codec/node.hpp"

namespace emberdeep {

// Rewrites a save of one format as the next. It must cope with any document at all.
using Migration = void (*)(Node& save);

// To change the format, add a step here and a save of the new format to tests/store/kept.
// The first step turns format 1 into format 2.
inline constexpr std::array<Migration, 0> kMigrations{};
inline constexpr int kSaveFormat = 1 + static_cast<int>(kMigrations.size());

// Takes a save from `format`, which is at least 1, to the end of the chain.
inline void migrate(Node& save, int format, std::span<const Migration> chain = kMigrations) {
  for (const Migration step : chain.subspan(format - 1)) step(save);
}

}  // namespace emberdeep
