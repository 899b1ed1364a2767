#pragma once

#include "store/recording/recording.hpp"

namespace emberdeep {

// Rebuilds what the hero saw at one frame. This needs neither the rules nor the content.
Result<ReplayFrame> frame_at(const Recording& recording, int index);
Replay replay_of(Recording recording);

// The recording is of other rules or content, and does not play the same under these.
enum class VerifyError : std::uint8_t { OtherEdition };
constexpr auto names(VerifyError /*tag*/) {
  return words("other_edition");
}

// Makes every move again, and names the first turn that comes out differently.
Failure verify(const Recording& recording, const ModdedContent& modded);

}  // namespace emberdeep
