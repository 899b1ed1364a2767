#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "store/save/save.hpp"

// The journal: how every move survives a crash, though the whole save is seldom written.
//
// Writing a save and waiting for the disk is far too slow to do on each key. But the rules are
// deterministic, so an old save and the moves since then are as good as a new save. Each move
// therefore adds one short line to a file. Databases call this a write-ahead log.
//
//   save, at move 40      journal                                       after a crash
//   +-------------+       <checksum> {move 41, north, hash 9f3c...}     made again
//   | whole world |   +   <checksum> {move 42, wait,  hash 07be...}     made again
//   +-------------+       <checksum> {move 43, eas                      torn, so dropped
//
// A line carries three guards. Its checksum finds a line that a crash tore. Its run and number
// find lines of another run, or ones that the save already holds. Its hash, of the world that the
// move led to, finds rules that have changed since, under which the move would do something else.
namespace emberdeep {

// Makes the line for the move that has just been made.
std::string journal_line(const Save& save, const PlayerMove& move);

// How replaying ended. Unless it is `Whole`, the journal holds moves that the save still lacks.
enum class JournalEnd : std::uint8_t { Whole, Damaged, RulesChanged, OfAnotherRun };

// It is called for each move, once that has been made again.
using MoveListener = std::function<void(Save&, const PlayerMove&, const Events&)>;

// Brings a save up to the last move of the journal that is sound and still plays out the same.
JournalEnd replay_journal(Save& save, std::string_view journal, const MoveListener& listener);

}  // namespace emberdeep
