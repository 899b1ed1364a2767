#include "store/save/journal.hpp"

#include "base/text.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "game/state/state_hash.hpp"

namespace emberdeep {
namespace {

struct JournalEntry {
  std::uint64_t run = 0;
  int number = 0;
  PlayerMove move;
  std::uint64_t hash = 0;

  static void fields(auto& self, auto& field) {
    field("run", self.run, Required{});
    field("move", self.number, Required{});
    PlayerMove::fields(self.move, field);
    field("hash", self.hash, Required{});
  }
};

std::string with_checksum(std::string_view json) {
  return to_hex(hash_text(json)).append(" ").append(json);
}

Result<Node> parse_journal_line(std::string_view line) {
  const std::string_view json = line.substr(line.find(' ') + 1);
  if (line != with_checksum(json)) return Error{"the line does not match its checksum"};
  return parse_json(json);
}

bool is_of(const Node& entry, const Save& save) {
  const Node* run = entry.find("run");
  return run && *run == Node(std::to_string(save.info.id));
}

// This is judged before the command is read, which may name content that is gone.
bool is_ahead_of(const Node& entry, const Save& save) {
  const Node* move = entry.find("move");
  return is_of(entry, save) && move && move->as<std::int64_t>() &&
         *move->as<std::int64_t>() > save.moves;
}

}  // namespace

std::string journal_line(const Save& save, const PlayerMove& move) {
  const JournalEntry entry{save.info.id, save.moves, move, hash_of(save.world)};
  return with_checksum(to_json(encode(entry, save.world.content->lexicon))) + '\n';
}

JournalEnd replay_journal(Save& save, std::string_view journal, const MoveListener& listener) {
  bool damaged = false;
  bool foreign = false;
  for (const std::string_view line : split(journal, '\n')) {
    if (trimmed(line).empty()) continue;
    const Result<Node> node = parse_journal_line(trimmed(line));
    // A later sound line clears this, since a lost move shows as a gap in numbers.
    damaged = !node;
    foreign = foreign || (node && !is_of(*node, save));
    if (damaged || !is_ahead_of(*node, save)) continue;

    const auto entry = decoded<JournalEntry>(*node, save.world.content->lexicon);
    if (!entry) return JournalEnd::RulesChanged;
    if (entry->number != save.moves + 1) return JournalEnd::Damaged;
    // A move cannot be undone, so it is tried on a copy.
    Save next = save;
    const Result<Events> events = make_move(next, entry->move);
    if (!events || !has_hash(next.world, entry->hash)) return JournalEnd::RulesChanged;
    save = std::move(next);
    listener(save, entry->move, *events);
  }
  if (damaged) return JournalEnd::Damaged;
  return foreign ? JournalEnd::OfAnotherRun : JournalEnd::Whole;
}

}  // namespace emberdeep
