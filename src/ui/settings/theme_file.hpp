#pragma once

#include "codec/toml.hpp"
#include "ui/settings/theme.hpp"

namespace emberdeep::ui {

// The file's name gives the id. What the file leaves out, or gets wrong, stays as in `base`.
Theme read_theme(const SourceFile& file, Theme base, Problems& problems);

}  // namespace emberdeep::ui
