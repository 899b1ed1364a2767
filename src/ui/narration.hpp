#pragma once

#include <vector>

#include "protocol/catalogue.hpp"
#include "protocol/event.hpp"
#include "protocol/message.hpp"
#include "ui/naming.hpp"

namespace emberdeep::ui {

// Whether a message gives an item's letter in the pack. Items have letters only on a screen.
enum class PackLetters : std::uint8_t { Shown, Hidden };

// One step's events in English, less those that the map tells well enough. `turn` is left at 0.
std::vector<Message> narrate(const Events& events, const Catalogue& catalogue,
                             PackLetters letters = PackLetters::Shown);

}  // namespace emberdeep::ui
