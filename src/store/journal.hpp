#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "store/save.hpp"

// The moves made since a save was written: a line for each, with the hash that it led to.
namespace emberdeep {

// For the move that has just been made.
std::string journal_line(const Save& save, const Move& move);

enum class JournalEnd : std::uint8_t { Whole, Damaged, RulesChanged };

// Told of each move once it is made again.
using MoveListener = std::function<void(Save&, const Move&, const Events&)>;

// Brings a save up to the last move of the journal that is sound and still plays out the same.
JournalEnd catch_up(Save& save, std::string_view journal, const MoveListener& listener);

}  // namespace emberdeep
