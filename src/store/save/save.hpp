#pragma once

#include <optional>
#include <vector>

#include "game/game.hpp"
#include "protocol/message.hpp"
#include "protocol/run_summary.hpp"

namespace emberdeep {

// Two games of the same edition give the same hashes for the same commands.
struct Edition {
  int rules = 0;
  std::uint64_t content = 0;

  static Edition of(const Content& content) { return {kRulesVersion, content.fingerprint}; }

  static void fields(auto& self, auto& field) {
    field("rules", self.rules, Required{});
    field("content", self.content, Required{});
  }
  bool operator==(const Edition&) const = default;
};

// The content being played, and the names of the mods that went into it.
struct ModdedContent {
  std::shared_ptr<const Content> content;
  std::vector<std::string> mods;
  bool from_image = false;  // It is the game's own, as the build loaded it.
};

struct Checkpoint {
  World world;
  std::vector<Message> messages;

  static void fields(auto& self, auto& field) {
    field("world", self.world, Required{});
    field("messages", self.messages);
  }
};

// The whole of a run.
struct Save {
  RunInfo info;
  int moves = 0;  // Unlike the turn, this grows with every move and never goes back.
  World world;
  std::vector<Message> messages;
  std::optional<Checkpoint> checkpoint;
  Encounters met;  // No rule reads it, so it is not hashed, and no checkpoint turns it back.
};

enum class CheckpointUse : std::uint8_t { Set, Return };
constexpr auto names(CheckpointUse /*tag*/) {
  return words("set", "return");
}

// Anything that changes a run: a command, or a use of the checkpoint. One of the two is set.
struct PlayerMove {
  std::optional<Command> command;
  std::optional<CheckpointUse> checkpoint;

  static void fields(auto& self, auto& field) {
    field("command", self.command);
    field("checkpoint", self.checkpoint);
  }
};

// An explorer starts with a checkpoint.
Save new_save(RunInfo info, World world);

// The only way to change a save, but for its messages. A refusal changes nothing.
Result<Events> make_move(Save& save, const PlayerMove& move);

RunSummary summary_of(const Save& save);

}  // namespace emberdeep
