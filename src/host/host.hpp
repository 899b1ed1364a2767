#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>

#include "host/storage.hpp"

namespace emberdeep {

// All that the portable libraries need from the system that they run on. They reach for nothing
// themselves, so a test or another system hands in its own files, date and random bits.
struct Host {
  std::shared_ptr<Storage> storage;
  // Either is an error where the system has no place for a player's files.
  Result<Path> config_folder;  // Holds settings and themes.
  Result<Path> data_folder;    // Holds runs in progress, recordings and scores.
  std::function<std::chrono::system_clock::time_point()> now;
  // Gives 64 random bits, for seeds and the ids of runs. The rules never use it.
  std::function<std::uint64_t()> random;
};

}  // namespace emberdeep
