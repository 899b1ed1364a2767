#pragma once

#include <random>

#include "host/host.hpp"

namespace emberdeep::platform {

// A host with the real date and real entropy, which C++ gives in the same way on every system.
inline Host real_host(std::shared_ptr<Storage> storage, Result<Path> config_folder,
                      Result<Path> data_folder) {
  return {.storage = std::move(storage),
          .config_folder = std::move(config_folder),
          .data_folder = std::move(data_folder),
          .now = [] { return std::chrono::system_clock::now(); },
          .random =
              [] {
                std::random_device entropy;
                return std::uniform_int_distribution<std::uint64_t>()(entropy);
              }};
}

}  // namespace emberdeep::platform
