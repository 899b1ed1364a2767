#pragma once

#include <cstddef>

// Input past these limits is refused before it can use much memory or time.
namespace emberdeep::limits {

inline constexpr std::size_t kKiB = 1024;
inline constexpr std::size_t kMiB = 1024 * kKiB;

inline constexpr std::size_t kRequestBytes = 64 * kKiB;
inline constexpr std::size_t kTextFileBytes = 4 * kMiB;
inline constexpr std::size_t kSaveBytes = 16 * kMiB;
inline constexpr std::size_t kRecordingBytes = 256 * kMiB;
inline constexpr std::size_t kModBytes = 64 * kMiB;  // Unpacked.
inline constexpr std::size_t kModFiles = 10'000;
inline constexpr int kNesting = 64;
inline constexpr int kMapSide = 256;
inline constexpr std::size_t kNameLength = 32;

}  // namespace emberdeep::limits
