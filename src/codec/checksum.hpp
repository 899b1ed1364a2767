#pragma once

#include <cstdint>

#include "codec/node.hpp"

namespace emberdeep {

// A digest of what a document says, whatever its format, its layout and the order of its keys.
// Stored files depend on it, so it must not change.
std::uint64_t checksum_of(const Node& node);

}  // namespace emberdeep
