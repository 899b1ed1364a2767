#pragma once

#include <fstream>
#include <sstream>

#include "support/small_world.hpp"

namespace emberdeep {

inline std::string example_text(const std::string& path) {
  std::stringstream text;
  text << std::ifstream(EMBERDEEP_SOURCE "/examples/" + path).rdbuf();
  return text.str();
}

// The game as it ships, with examples/frost.
inline std::shared_ptr<const Content> frost_world() {
  static const auto content = real_world_with(example_text("frost/frost.toml"));
  return content;
}

}  // namespace emberdeep
