#pragma once

#include "base/hash.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "game/game.hpp"
#include "pilot/bot.hpp"
#include "support/bot.hpp"

namespace emberdeep {

// The tactical bot plays one run to its end. The result is a line of bot_runs.jsonl: how the run
// ended, a digest of all its events as JSON, and the hash of its last state.
inline Node play_bot_run(const std::shared_ptr<const Content>& content, const RunSetup& setup) {
  constexpr int kMostMoves = 20'000;
  const Catalogue catalogue = catalogue_of(*content);
  World world = new_world(content, setup);
  Hasher digest;
  for (int moves = 0; world.state == RunState::Playing && moves < kMostMoves; ++moves) {
    const Result<Events> events = step(world, bot_move(world, catalogue));
    if (!events) break;
    for (const Event& event : *events) digest.add(to_json(encode(event, content->lexicon)));
  }
  FieldWriter field(content->lexicon);
  field("class", setup.hero_class);
  field("rules", setup.rules);
  field("seed", setup.seed);
  field("state", world.state);
  field("turns", world.turn);
  field("events", to_hex(digest.value()));
  field("hash", to_hex(hash_of(world)));
  return field.finish();
}

}  // namespace emberdeep
