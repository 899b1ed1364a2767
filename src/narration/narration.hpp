#pragma once

#include <vector>

#include "narration/naming.hpp"
#include "protocol/catalogue.hpp"
#include "protocol/event.hpp"
#include "protocol/labels.hpp"
#include "protocol/message.hpp"

// The rules speak in events, which are data: who hit whom, and for how much. This module puts them
// into English. Keeping the two apart lets a bot read the data, a window animate it, and the words
// change without touching a rule. A move is narrated once, by whoever made it, for all to share.
namespace emberdeep {

// Whether a message gives an item's letter in the pack. Items have letters only on a screen.
enum class PackLetters : std::uint8_t { Shown, Hidden };

// One step's events in English, less those that the map tells well enough. `turn` is left at 0.
std::vector<Message> narrate(const Events& events, const Catalogue& catalogue,
                             PackLetters letters = PackLetters::Shown,
                             const Labels* labels = nullptr);

}  // namespace emberdeep
