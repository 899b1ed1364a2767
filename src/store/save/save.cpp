#include "store/save/save.hpp"

#include "game/dungeon/finale.hpp"
#include "game/dungeon/score.hpp"
#include "store/save/encounters.hpp"

namespace emberdeep {
namespace {

Result<Events> use_checkpoint(Save& save, CheckpointUse use) {
  if (save.info.mode != Mode::Explorer) return Error{"Only explorer mode has checkpoints."};
  if (use == CheckpointUse::Set) {
    if (save.world.state != RunState::Playing) return Error{"The run is over."};
    save.checkpoint = {save.world, save.messages};
    return Events{};
  }
  if (save.world.state == RunState::Won) return Error{"The run is over."};
  if (!save.checkpoint) return Error{"There is no checkpoint."};
  save.world = save.checkpoint->world;
  save.messages = save.checkpoint->messages;
  return Events{};
}

}  // namespace

Save new_save(RunInfo info, World world) {
  Save save{.info = std::move(info), .world = std::move(world)};
  if (save.info.mode == Mode::Explorer) save.checkpoint = {save.world, {}};
  note_encounters(save.met, save.world, {});
  return save;
}

Result<Events> make_move(Save& save, const PlayerMove& move) {
  if (move.command.has_value() == move.checkpoint.has_value()) return Error{"That is not a move."};
  Result<Events> events =
      move.command ? step(save.world, *move.command) : use_checkpoint(save, *move.checkpoint);
  if (!events) return events;
  ++save.moves;
  note_encounters(save.met, save.world, *events);
  return events;
}

RunSummary summary_of(const Save& save) {
  const World& world = save.world;
  const Lexicon& lexicon = world.content->lexicon;
  return {save.info,
          world.seed,
          lexicon.id_of(world.hero_class),
          lexicon.id_of(world.rules),
          world.state,
          world.floor.depth,
          world.turn,
          score_of(world),
          world.killer ? std::optional(world.killer->phrase) : std::nullopt,
          kRulesVersion,
          world.vow,
          world.kit ? std::optional(lexicon.id_of(*world.kit)) : std::nullopt,
          world.ending ? std::optional(world.content->endings[*world.ending].deed) : std::nullopt,
          save.met};
}

}  // namespace emberdeep
