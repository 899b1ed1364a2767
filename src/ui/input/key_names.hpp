#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/input/key.hpp"

namespace emberdeep::ui {

// The reverse of key_label. A letter's case matters; that of a name or a modifier does not.
std::optional<Key> parse_key(std::string_view label);

// "Up 8 k w".
std::string key_labels(std::span<const Key> keys);
// The same for the help pages, which leave out the numpad's centre key since 5 stands for it.
std::string key_labels_for_help(std::vector<Key> keys);

// Why a key cannot be bound, if a front end keeps it for itself.
std::optional<std::string> why_reserved(Key key);

}  // namespace emberdeep::ui
