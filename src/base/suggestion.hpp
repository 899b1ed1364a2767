// What to say of a word that is not known.
//
// Most such words are slips of the finger, so the edit distance finds what was meant: the fewest
// letters to add, drop, change or swap with a neighbour. But some word is always the nearest, and
// "ice" is no slip for "web". A guess is made only when at most a third of the word has to change,
// or when it was merely cut short. Otherwise the writer is better served by the whole list.

#pragma once

#include <span>
#include <string>
#include <string_view>

namespace emberdeep {

// The known word that `word` is most likely a slip for. Empty if none is near.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known);

// "the nearest is 'colour'" if a word is near, and otherwise "it can be 'fire', 'gas' or 'web'".
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace emberdeep
