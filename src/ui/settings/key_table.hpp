#pragma once

// The [keys] table of settings.toml, which gives each action its keys.

#include "codec/codec.hpp"
#include "ui/input/key_map.hpp"

namespace emberdeep::ui {

// An action that the table leaves out keeps those of its default keys that are still free.
KeyMap read_key_table(const Node& table, Decoder& decoder);
Node write_key_table(const KeyMap& keys);

}  // namespace emberdeep::ui
