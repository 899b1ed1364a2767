#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "content/content.hpp"

namespace emberdeep::app {

// The built-in content, with the mod in each folder laid over it in turn.
Result<std::shared_ptr<const Content>> load_with_mods(const std::vector<std::string>& folders);

}  // namespace emberdeep::app
