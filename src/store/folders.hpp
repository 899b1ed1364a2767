#pragma once

#include <filesystem>

#include "base/result.hpp"

// Where the game's files live: the XDG folders, or all under EMBERDEEP_HOME. Nothing is created
// until something is written.
namespace emberdeep {

// Holds settings.toml.
Result<std::filesystem::path> config_folder();

// Holds runs in progress, recordings and scores.
Result<std::filesystem::path> data_folder();

}  // namespace emberdeep
